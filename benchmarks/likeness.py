"""Where a person erred in a real match, how often does each level make the very same move?

    python -m benchmarks.likeness FOLDER [--seeds N]

The columns are for checker plays that give up at least so much at depth 3. Give it real matches,
and use them only to measure: a level that was fitted to them would prove nothing.
"""

import argparse
from functools import reduce
from itertools import compress
from pathlib import Path
from statistics import fmean, stdev

from ai.backgammon.coach.grading import move_loss
from ai.backgammon.engine import Engine
from ai.backgammon.player import Player
from ai.opponent import Custom, Level
from games.backgammon.match import Play
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.moves import apply_step
from games.errors import InputError

LEAST_LOSSES = (0.02, 0.04, 0.08)
LEVELS = (Level.BEGINNER, Level.CASUAL, Level.INTERMEDIATE, Level.EXPERT)


def plays_in(folder):
    """Each distinct decision and the position that the person left."""
    plays = {}
    for path in sorted(filter(Path.is_file, folder.iterdir())):
        try:
            games = parse_match(path.read_bytes()).games
        except InputError:
            print(f"Skipped {path.name}, which is no match")
            continue
        for before, action, _ in (entry for game in games for entry in game.entries):
            if isinstance(action, Play) and before.dice:
                after = reduce(apply_step, action.steps, before.position)
                plays[(before.position, before.dice, before.stakes), after] = None
    return list(plays)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, default=10, help="players of each level to average")
    args, engine = parser.parse_args(), Engine()
    errors = [
        (decision, after, loss)
        for decision, after in plays_in(args.folder)
        if (loss := move_loss(engine.plays(*decision, 3, keep=after), after)) >= LEAST_LOSSES[0]
    ]
    columns = [[loss >= least for *_, loss in errors] for least in LEAST_LOSSES]
    if sum(columns[-1]) < 2:
        parser.error("these matches hold too few errors")
    counts = (f"{sum(c)} of {least}+" for c, least in zip(columns, LEAST_LOSSES, strict=True))
    print(f"{'Errors':13}", *(f"{count:>14}" for count in counts))
    rivals = {one.value: [Player(one, seed) for seed in range(args.seeds)] for one in LEVELS}
    rivals["td-gammon-0"] = [Player(Custom(evaluator="td-gammon-0"))]
    for name, players in rivals.items():
        same = [
            fmean(player.move(*decision).after == after for player in players)
            for decision, after, _ in errors
        ]
        print(f"{name:13}", *(share([*compress(same, column)]) for column in columns))


def share(values):
    """The mean, with its 95% interval."""
    return f"{fmean(values):6.1%} ± {1.96 * stdev(values) / len(values) ** 0.5:5.1%}"


if __name__ == "__main__":
    main()
