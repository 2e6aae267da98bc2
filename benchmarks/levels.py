"""Measures the weak levels: their PR, and how each style differs from the plain level.

    python -m benchmarks.levels pr [--games N]
    python -m benchmarks.levels styles [--games N] [--level L]

`pr` reviews money games with the cube, of each level against itself. `styles` plays each style
against the plain level without the cube, and takes the loss of all on one set of positions.
Intervals are 95%.
"""

import argparse
import random
import threading
from statistics import fmean, stdev

from ai.backgammon.duel import play_game
from ai.backgammon.engine import Engine
from ai.backgammon.habits import anchors, back_checkers, prime
from ai.backgammon.player import Player
from ai.opponent import STYLED_LEVELS, Level, Style, Styled
from games.backgammon.match import Rules
from games.backgammon.position import BAR
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.review.opening import subject_of
from play.review.ratings import performance
from play.setup import Setup


def with_interval(values, spec):
    return f"{fmean(values):{spec}} ± {1.96 * stdev(values) / len(values) ** 0.5:{spec}}"


def reviewed_game(level, seed):
    record = Record.new(Setup(BACKGAMMON, (level, level), Rules(cube=True)), f"{seed:032x}")
    players = [BACKGAMMON.analyst.computer(level, 2 * seed + seat) for seat in (0, 1)]
    while not record.states[-1].result:
        action = None
        if record.actor is not None:
            *_, last = players[record.actor](record.states, record.actions, threading.Event())
            action = last.action
        record = record.then(action or record.next_roll())
    review = list(subject_of(record).review())
    return performance(review, 0).overall.plus(performance(review, 1).overall)


def report_pr(level, games):
    tallies = [reviewed_game(level, seed) for seed in range(games)]
    loss, decisions = (sum(column) for column in zip(*tallies, strict=True))
    # PR is a ratio of two sums, so its error comes from each game's distance from that ratio.
    spread = stdev(one.loss - one.decisions * loss / decisions for one in tallies)
    margin = 1.96 * 500 * spread * games**0.5 / decisions
    print(f"{level.title}: PR {500 * loss / decisions:.1f} ± {margin:.1f}, {decisions} decisions")


def habits_in_game(player, rival, seed):
    """Its hits, its turns with a prime of four, and its turns that are free or anchored."""
    turns = []

    def watched(position, dice, stakes):
        after = player.move(position, dice, stakes).after
        if position.has_contact():
            hit = after.theirs[BAR] > position.theirs[BAR]
            turns.append(
                (hit, prime(after) >= 4, not back_checkers(after.mine), anchors(after.mine) > 0)
            )
        return after

    seats = [watched, lambda *decision: rival.move(*decision).after]
    play_game(seats[:: -1 if seed % 2 else 1], random.Random(seed))
    return [100 * fmean(column) for column in zip(*turns, strict=True)]


def judged_positions(games):
    engine, judged = Engine(), []

    def move(*decision):
        moves = engine.plays(*decision, 2).moves
        if len(moves) > 1:
            judged.append((decision, {m.move.after: moves[0].equity - m.equity for m in moves}))
        return moves[0].move.after

    for seed in range(games):
        play_game([move, move], random.Random(f"positions {seed}"))
    return judged


def report_styles(level, games, judged):
    print(f"{level.title}: loss; % of turns in contact that hit, prime, have run, anchor")
    for one in (level, *(Styled(level, style) for style in Style)):
        player, rival = Player(one, 1), Player(level, 2)
        losses = [1000 * lost[player.move(*decision).after] for decision, lost in judged]
        seen = zip(*(habits_in_game(player, rival, seed) for seed in range(games)), strict=True)
        figures = (with_interval(column, "4.1f") for column in (losses, *seen))
        print(f"{one.value:23}", *figures, sep="   ", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("what", choices=("pr", "styles"))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--level", type=Level, choices=STYLED_LEVELS)
    args = parser.parse_args()
    judged = judged_positions(60) if args.what == "styles" else None
    for level in [args.level] if args.level else STYLED_LEVELS:
        report_styles(level, args.games, judged) if judged else report_pr(level, args.games)


if __name__ == "__main__":
    main()
