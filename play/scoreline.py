"""Whether the lead in a demo is more than luck.

People look at the score after every game, and an ordinary test would then raise a false alarm
sooner or later. This one compares the likelihood of the wins under "any chance of winning" with
that under "an even chance". Between equal players, the ratio ever reaches 100 in at most one demo
of 100, however long it runs (Ville's inequality).
"""

from math import lgamma, log

from languages import tr
from play.events import Names

_ODDS = 100
_FEWEST_WINS = 11
"""The shortest run of wins that reaches those odds. So many of the leader's wins must differ."""


def is_beyond_luck(wins: int, losses: int) -> bool:
    any_chance = lgamma(wins + 1) + lgamma(losses + 1) - lgamma(wins + losses + 2)
    return any_chance + (wins + losses) * log(2) >= log(_ODDS)


class Scoreline:
    """Counts games and not points, so that one high cube proves nothing."""

    def __init__(self, has_even_sides: bool) -> None:
        self._has_even_sides = has_even_sides
        self._games: dict[int | None, int] = {0: 0, 1: 0, None: 0}
        self._different: dict[int | None, set[int]] = {winner: set() for winner in self._games}

    def add(self, winner: int | None, moves: str) -> None:
        self._games[winner] += 1
        if len(self._different[winner]) < _FEWEST_WINS:
            self._different[winner].add(hash(moves))

    def verdict(self, names: Names) -> str:
        first, second, draws = self._games.values()
        if first + second + draws > 2 and sum(map(len, self._different.values())) == 1:
            return tr("It is the same game each time, which proves nothing.")
        if first == second:
            return tr("Neither side has won more games.")
        if not is_beyond_luck(first, second):
            return tr("So far, any lead could be luck.")
        leader = int(second > first)
        if len(self._different[leader]) < _FEWEST_WINS:
            return tr("The same few games repeat, which proves little.")
        if self._has_even_sides:
            return tr("{name} wins too often for it to be luck.", name=names[leader])
        return tr("More than luck for {name}, but sides never swap.", name=names[leader])
