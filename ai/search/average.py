"""The arithmetic that Star1 and Star2 share: an average of which only a part is known.

Each outcome lies between a floor and a ceiling, at first the ends of `search.value_range`.
So does their average. Once that range falls outside the window, the other outcomes can go.
"""

from math import inf, isfinite, nextafter
from typing import Generic

from ai.search.context import Search
from ai.search.result import Bound, Score
from games.protocol import Move, State

_UNIT = 2**1074
"""Every float is a whole number of 1 / _UNIT."""


class _Weighted(Generic[Move]):
    """A value for each outcome, and their weighted sum, which is kept up to date.

    Adding them up again for each outcome would take quadratic time. The sum is kept as a whole
    number, because with floats each change would leave a rounding error behind.
    """

    def __init__(self, chances: dict[Move, float], value: float) -> None:
        self._chances, self._first = chances, value
        self._terms: dict[Move, int] = {}  # An infinite value has no term.
        self._total = 0
        for outcome in chances:
            self[outcome] = value

    def __setitem__(self, outcome: Move, value: float) -> None:
        self._total -= self._terms.pop(outcome, 0)
        if isfinite(value):
            above, below = (self._chances[outcome] * value).as_integer_ratio()
            self._terms[outcome] = _UNIT * above >> (below.bit_length() - 1)
            self._total += self._terms[outcome]

    def total(self, without: tuple[Move, ...] = ()) -> float:
        known = [self._terms[outcome] for outcome in without if outcome in self._terms]
        if len(self._terms) - len(known) < len(self._chances) - len(without):
            return self._first  # Another outcome is still infinite.
        return (self._total - sum(known)) / _UNIT


class Average(Generic[State, Move]):
    """A chance node being searched, with what is known so far about each outcome."""

    def __init__(
        self, search: Search[State, Move], state: State, alpha: float, beta: float
    ) -> None:
        self.search, self.state, self.alpha, self.beta = search, state, alpha, beta
        self.chances = dict(search.outcomes(state))
        self.floors = _Weighted(self.chances, search.value_range[0])
        self.ceilings = _Weighted(self.chances, search.value_range[1])

    def window(self, outcome: Move) -> tuple[float, float]:
        """The values of one outcome for which the average could still land in the window."""
        chance = self.chances[outcome]
        low = (self.alpha - self.ceilings.total(without=(outcome,))) / chance
        high = (self.beta - self.floors.total(without=(outcome,))) / chance
        return low, max(high, nextafter(low, inf))  # Rounding must not shut it.

    def give_up(self, last: Score, bound: Bound, unfinished: bool = True) -> Score:
        """The node's score, once the `last` outcome has put the average outside the window."""
        # min and max keep a rounding error from putting the bound back inside it.
        if bound is Bound.UPPER:
            best = Score(min(self.ceilings.total(), self.alpha), bound, last.line)
        else:
            best = Score(max(self.floors.total(), self.beta), bound, last.line)
        self.search.update(last, best, self.alpha, self.beta)
        return self.search.cut(best, bound) if unfinished else best
