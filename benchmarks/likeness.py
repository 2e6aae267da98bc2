"""Where a person erred in a real match, how often does each level make the very same move?

    python -m benchmarks.likeness FOLDER [--seeds N]

An error is a checker play that gives up 0.02 or more at depth 3. Give it matches between people,
and use them only to measure: a level that was fitted to them would prove nothing.
"""

import argparse
from functools import reduce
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

ERROR = 0.02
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
        (decision, after)
        for decision, after in plays_in(args.folder)
        if move_loss(engine.plays(*decision, 3, keep=after), after) >= ERROR
    ]
    print(f"{len(errors)} errors")
    rivals = {one.value: [Player(one, seed) for seed in range(args.seeds)] for one in LEVELS}
    rivals["td-gammon-0"] = [Player(Custom(evaluator="td-gammon-0"))]
    for name, players in rivals.items():
        same = [
            fmean(player.move(*decision).after == after for player in players)
            for decision, after in errors
        ]
        print(f"{name:13}{fmean(same):6.1%} ± {1.96 * stdev(same) / len(same) ** 0.5:.1%}")


if __name__ == "__main__":
    main()
