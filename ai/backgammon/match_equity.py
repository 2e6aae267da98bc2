"""The chance of winning a match from any score: Neil Kazaross's XG2 table."""

import json
import math
from functools import cache
from statistics import NormalDist

from assets import asset_path

_NORMAL = NormalDist()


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
    return _pre_crawford(i_need, they_need)


def _post_crawford(trailer_needs: int) -> float:
    """The trailer doubles every game, so beyond the table two more points cost a fixed factor."""
    table = _tables()[1]
    pairs_beyond = max(0, math.ceil((trailer_needs - len(table)) / 2))
    return table[trailer_needs - 2 * pairs_beyond - 1] * (table[-1] / table[-3]) ** pairs_beyond


def _pre_crawford(i_need: int, they_need: int) -> float:
    table = _tables()[0]
    size, longer = len(table), max(i_need, they_need)
    if longer <= size:
        return table[i_need - 1][they_need - 1]
    if i_need < they_need:
        return 1 - _pre_crawford(they_need, i_need)
    # Shrink the score onto the table's edge. As in any random walk, the same share of a
    # longer race is a surer lead, by the square root of the length.
    column = max(they_need * size / longer, 1) - 1
    left, right = (_NORMAL.inv_cdf(table[-1][round_to(column)]) for round_to in (int, math.ceil))
    deviations = left + (column % 1) * (right - left)
    return _NORMAL.cdf(deviations * math.sqrt(longer / size))
