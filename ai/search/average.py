"""The arithmetic that Star1 and Star2 share: an average of which only a part is known.

Each outcome lies between a floor and a ceiling, at first the ends of `search.value_range`.
So does their average. Once that range falls outside the window, the other outcomes can go.
"""

from math import inf, nextafter
from typing import Generic

from ai.search.context import Search
from ai.search.result import Bound, Score
from games.protocol import Move, State


class Average(Generic[State, Move]):
    """A chance node being searched, with what is known so far about each outcome."""

    def __init__(
        self, search: Search[State, Move], state: State, alpha: float, beta: float
    ) -> None:
        self.search, self.state, self.alpha, self.beta = search, state, alpha, beta
        self.chances = dict(search.outcomes(state))
        self.floors = dict.fromkeys(self.chances, search.value_range[0])
        self.ceilings = dict.fromkeys(self.chances, search.value_range[1])

    def window(self, outcome: Move) -> tuple[float, float]:
        """The values of one outcome for which the average could still land in the window."""
        chance = self.chances[outcome]
        low = (self.alpha - self._weighted(self.ceilings, without=outcome)) / chance
        high = (self.beta - self._weighted(self.floors, without=outcome)) / chance
        return low, max(high, nextafter(low, inf))  # Rounding must not shut it.

    def give_up(self, last: Score, bound: Bound, unfinished: bool = True) -> Score:
        """The node's score, once the `last` outcome has put the average outside the window."""
        # min and max keep a rounding error from putting the bound back inside it.
        if bound is Bound.UPPER:
            best = Score(min(self._weighted(self.ceilings), self.alpha), bound, last.line)
        else:
            best = Score(max(self._weighted(self.floors), self.beta), bound, last.line)
        self.search.update(last, best, self.alpha, self.beta)
        return self.search.cut(best, bound) if unfinished else best

    def _weighted(self, values: dict[Move, float], without: Move | None = None) -> float:
        return sum(self.chances[key] * value for key, value in values.items() if key != without)
