"""A weighted sum of things that players look for, as in the first backgammon programs.

Both the features and their weights were chosen, not learned. It knows nothing of gammons.

>>> from games.backgammon.position import START
>>> [(term.name, term.amount) for term in terms(START) if term.amount]
[('Race lead', 4)]
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from ai.backgammon.analysis import Probabilities
from games.backgammon.position import (
    BAR,
    HOME_POINTS,
    OFF,
    Position,
    Side,
    facing,
    pip_count,
    rearmost,
)
from languages import phrase

_FEATURES = (
    (phrase("Race lead"), 0.03, phrase("Pips ahead in the race. Being on roll counts as four.")),
    (phrase("Borne off"), 0.10, phrase("Checkers borne off, mine less theirs.")),
    (phrase("Brought home"), 0.02, phrase("Checkers at home or borne off, mine less theirs.")),
    (phrase("Home points"), 0.18, phrase("Points held in the home board, mine less theirs.")),
    (phrase("Longest prime"), 0.12, phrase("Most points held in a row, mine less theirs.")),
    (phrase("Anchor"), 0.12, phrase("A point held in the other's home board, mine less theirs.")),
    (
        phrase("Back checkers"),
        -0.10,
        phrase("Checkers yet to escape the other's home, mine less theirs."),
    ),
    (phrase("On the bar"), -0.20, phrase("Checkers waiting to enter, mine less theirs.")),
    (phrase("Blots to hit"), 0.22, phrase("Their lone checkers within six pips of one of mine.")),
    (phrase("Blots to cover"), -0.06, phrase("My lone checkers within six pips of one of theirs.")),
)
_WEIGHTS = tuple(weight for _, weight, _ in _FEATURES)
_PIPS_FOR_THE_ROLL = 4
_FAR_HOME = facing(HOME_POINTS)


class Term(NamedTuple):
    """One line of the sum, for the side about to roll."""

    name: str
    weight: float
    meaning: str
    amount: int

    @property
    def contribution(self) -> float:
        return self.weight * self.amount


def terms(position: Position) -> list[Term]:
    pairs = zip(_FEATURES, _amounts(position), strict=True)
    return [Term(*feature, amount) for feature, amount in pairs]


def win_chance(total: float) -> float:
    """The sum of the terms, squashed to lie between 0 and 1."""
    return 1 / (1 + math.exp(-total))


def handcrafted(positions: Sequence[Position]) -> list[Probabilities]:
    totals = (sum(map(mul, _WEIGHTS, _amounts(position))) for position in positions)
    return [Probabilities(win_chance(total), 0.0, 0.0, 0.0, 0.0) for total in totals]


def _amounts(position: Position) -> tuple[int, ...]:
    """How much of each feature there is, in the order of `_FEATURES`."""
    mine, theirs = _survey(position.mine), _survey(position.theirs)
    # Once the two sides have passed each other, blocking and hitting mean nothing.
    contact = position.has_contact()
    return (
        theirs.pips - mine.pips + _PIPS_FOR_THE_ROLL,
        position.mine[OFF] - position.theirs[OFF],
        mine.home - theirs.home,
        contact * (mine.home_points - theirs.home_points),
        contact * (mine.prime - theirs.prime),
        contact * (mine.anchor - theirs.anchor),
        contact * (mine.back - theirs.back),
        position.mine[BAR] - position.theirs[BAR],
        sum(_can_reach(position.mine, facing(blot)) for blot in theirs.blots),
        sum(_can_reach(position.theirs, facing(blot)) for blot in mine.blots),
    )


class _Survey(NamedTuple):
    pips: int
    home: int
    home_points: int
    prime: int
    anchor: bool
    back: int
    blots: tuple[int, ...]


@lru_cache(maxsize=1024)  # Rival moves mostly leave one side as it was.
def _survey(side: Side) -> _Survey:
    prime = run = 0
    for count in side[1 : min(rearmost(side) + 1, BAR)]:
        run = run + 1 if count > 1 else 0
        if run > prime:
            prime = run
    return _Survey(
        pips=pip_count(side),
        home=sum(side[: HOME_POINTS + 1]),
        home_points=sum(count > 1 for count in side[1 : HOME_POINTS + 1]),
        prime=prime,
        anchor=max(side[_FAR_HOME:BAR]) > 1,
        back=sum(side[_FAR_HOME:]),
        blots=tuple(point for point in range(1, BAR) if side[point] == 1),
    )


def _can_reach(side: Side, point: int) -> bool:
    """Whether one die could bring one of this side's checkers to its `point`."""
    return any(side[point + 1 : point + 7])
