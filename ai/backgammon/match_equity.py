"""The chance of winning a match from any score.

With the cube it comes from Neil Kazaross's XG2 table. Without the cube we compute it.
"""

import json
import math
from collections.abc import Callable
from functools import cache, partial
from statistics import NormalDist

from assets import asset_path
from games.backgammon.variants import Variant

_NORMAL = NormalDist()
_LONGEST_COMPUTED = 40
# Measured in the champion's games against itself, by benchmarks/cubeless_rates.py.
_SIZES = (0.728, 0.260, 0.012)
"""The share of wins that are single games, gammons and backgammons."""
_STARTER_WINS = 0.527
"""The chance of a side that starts with a fresh roll, which may be a double."""


@cache
def _tables() -> tuple[list[list[float]], list[float]]:
    tables = json.loads(asset_path("match-equity.json").read_text(encoding="utf-8"))
    return tables["pre_crawford"], tables["post_crawford"]


def match_winning_chance(i_need: int, they_need: int, crawford_played: bool) -> float:
    """My chance at the start of a game, given the points that each side still needs."""
    if i_need <= 0 or they_need <= 0:
        return float(i_need <= 0)
    if crawford_played and they_need == 1:
        return _post_crawford(i_need)
    if crawford_played and i_need == 1:
        return 1 - _post_crawford(they_need)
    table = _tables()[0]
    return _extended(
        lambda mine, theirs: table[mine - 1][theirs - 1], len(table), i_need, they_need
    )


def cubeless_winning_chance(winner_needs: int, loser_needs: int, variant: Variant) -> float:
    """The chance of the side that has just won a game, in a match with no cube."""
    if winner_needs <= 0:
        return 1.0
    return _extended(partial(_computed, variant), _LONGEST_COMPUTED, winner_needs, loser_needs)


@cache
def _computed(variant: Variant, winner_needs: int, loser_needs: int) -> float:
    """The mean over every result of the next game."""
    if winner_needs <= 0:
        return 1.0
    wins_again = _STARTER_WINS if variant.opening.winner_starts_next else 0.5
    chance = 0.0
    for share, points in zip(_SIZES, variant.payoffs, strict=True):
        if_won = _computed(variant, winner_needs - points, loser_needs)
        if_lost = 1 - _computed(variant, loser_needs - points, winner_needs)
        chance += share * (wins_again * if_won + (1 - wins_again) * if_lost)
    return chance


def _post_crawford(trailer_needs: int) -> float:
    """The trailer doubles every game, so beyond the table two more points cost a fixed factor."""
    table = _tables()[1]
    pairs_beyond = max(0, math.ceil((trailer_needs - len(table)) / 2))
    return table[trailer_needs - 2 * pairs_beyond - 1] * (table[-1] / table[-3]) ** pairs_beyond


def _extended(table: Callable[[int, int], float], size: int, i_need: int, they_need: int) -> float:
    """Looks a score up in a table that reaches `size` points, or estimates a longer one."""
    longer = max(i_need, they_need)
    if longer <= size:
        return table(i_need, they_need)
    if i_need < they_need:
        return 1 - _extended(table, size, they_need, i_need)
    # Shrink the score onto the table's edge. As in any random walk, the same share of a
    # longer race is a surer lead, by the square root of the length.
    column = max(they_need * size / longer, 1)
    left, right = (_NORMAL.inv_cdf(table(size, round_to(column))) for round_to in (int, math.ceil))
    deviations = left + (column % 1) * (right - left)
    return _NORMAL.cdf(deviations * math.sqrt(longer / size))
