"""What makes a move look good to a person, and to a player of each style.

The weights were chosen from the usual advice to beginners, and not learned from anybody's moves.
Each function is given the position that a move leaves, and returns a bonus in equity.
"""

from collections.abc import Callable
from itertools import groupby

from ai.opponent import Style
from games.backgammon.position import BAR, HOME_POINTS, Position, Side, facing, pip_count, rearmost

_FAR_HOME = facing(HOME_POINTS)
_GOOD_POINTS = (4, 5, 6, 7, 8, 18, 20, 21)
"""The points that every book praises: the best blocks, and the advanced anchors."""


def appeal(after: Position, style: Style | None) -> float:
    """A player with a style has that style's taste, and less of the usual habits."""
    return _TASTES[style](after) + 0.4 * _usual_appeal(after) if style else _usual_appeal(after)


def _usual_appeal(after: Position) -> float:
    """People overrate what they can see at once: safety, a hit, a point made, an escape."""
    mine, theirs = after
    blots = [point for point in range(facing(rearmost(theirs)) + 1, BAR) if mine[point] == 1]
    # A blot in the other's home has little to lose, so it is not feared.
    in_range = [p for p in blots if p < _FAR_HOME and any(theirs[facing(p) + 1 : facing(p) + 7])]
    return (
        0.05 * theirs[BAR]
        - 0.04 * len(in_range)
        - 0.015 * len(blots)
        + 0.025 * sum(mine[point] > 1 for point in _GOOD_POINTS)
        + 0.015 * sum(count > 1 for count in mine[2:BAR])
        - 0.02 * back_checkers(mine)
        - 0.015 * (2 * mine[1] + mine[2])  # Even a beginner dislikes burying a checker.
    )


def back_checkers(side: Side) -> int:
    return sum(side[_FAR_HOME:])


def anchors(side: Side) -> int:
    return sum(count > 1 for count in side[_FAR_HOME:BAR])


def prime(after: Position) -> int:
    """The most points held in a row in front of the other side's last checker."""
    ahead = after.mine[facing(rearmost(after.theirs)) + 1 : 12]
    return max((len([*run]) for held, run in groupby(ahead, lambda n: n > 1) if held), default=0)


def _attack(after: Position) -> float:
    return 0.18 * after.theirs[BAR] + 0.035 * sum(n > 1 for n in after.mine[1 : HOME_POINTS + 1])


def _block(after: Position) -> float:
    # A checker on the edge of a prime is the start of its next point.
    return 0.12 * prime(after) + 0.05 * sum(min(count, 2) for count in after.mine[3:10])


def _run(after: Position) -> float:
    # Counting only the pips beyond the midpoint rewards every step of a back checker.
    return -0.012 * pip_count((0, *after.mine[14:])) - 0.05 * back_checkers(after.mine)


def _stay_back(after: Position) -> float:
    return 0.09 * min(anchors(after.mine), 2) + 0.03 * min(back_checkers(after.mine), 5)


_TASTES: dict[Style, Callable[[Position], float]] = {
    Style.ATTACKER: _attack,
    Style.PRIMER: _block,
    Style.RUNNER: _run,
    Style.BACK_GAME: _stay_back,
}
