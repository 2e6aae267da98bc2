"""What each result pays at each height of the cube. `kernel/src/cube.c` does the rest."""

from collections.abc import Sequence
from functools import lru_cache

from ai.backgammon.analysis import CubeAnalysis
from ai.backgammon.kernel.searcher import probabilities_of
from ai.backgammon.kernel.structs import MAX_LEVELS, Ladder
from ai.backgammon.match_equity import cubeless_winning_chance, match_winning_chance
from games.backgammon.stakes import Stakes

_RESULTS = (1, 2, 3, -1, -2, -3)


def payoff(stakes: Stakes, points: int) -> float:
    """What winning `points` (losing, if negative) is worth, where one cube's worth is ±1."""
    if not stakes.match_length:
        return points / stakes.cube
    won, lost = _match_chance(stakes, stakes.cube), _match_chance(stakes, -stakes.cube)
    if won - lost < 1e-12:  # The lead is so large that this game changes almost nothing.
        return points / stakes.cube
    return (2 * _match_chance(stakes, points) - won - lost) / (won - lost)


def _match_chance(stakes: Stakes, points: int) -> float:
    i_need = stakes.match_length - stakes.my_score
    they_need = stakes.match_length - stakes.their_score
    if stakes.cubeless and points > 0:
        return cubeless_winning_chance(i_need - points, they_need, stakes.variant)
    if stakes.cubeless:
        return 1 - cubeless_winning_chance(they_need + points, i_need, stakes.variant)
    # If a side is already one away, this game is the Crawford game or a later one.
    crawford_played = min(i_need, they_need) == 1
    return match_winning_chance(
        i_need - max(points, 0), they_need + min(points, 0), crawford_played
    )


@lru_cache(maxsize=256)
def cube_ladder(stakes: Stakes) -> Ladder:
    """Player 0 is the one who sees these stakes."""
    ladder = Ladder()
    views = (stakes, stakes.swapped())  # each player's, as the holder of the cube above level 0
    for level in range(MAX_LEVELS):
        ladder.level_count = level + 1
        for outcome, result in enumerate(_RESULTS):
            points = views[0].points_for(abs(result))
            worth = payoff(stakes, points if result > 0 else -points)
            ladder.payoff[level][0][outcome] = worth
            ladder.payoff[level][1][_RESULTS.index(-result)] = -worth
        can_double = [view.may_double() and level + 1 < MAX_LEVELS for view in views]
        ladder.can_double[level][:] = can_double
        if not any(can_double):
            break
        views = (views[1].doubled().swapped(), views[0].doubled().swapped())
    ladder.unlimited = not stakes.match_length and not stakes.cubeless
    ladder.beavers = stakes.beavers and ladder.unlimited
    # The quick first ranking counts gammons even under the Jacoby rule: the cube may yet turn.
    for player, view in enumerate((stakes, stakes.swapped())):
        ladder.rough_payoff[player][:6] = _payoffs_at(view, stakes.cube)
    return ladder


def _payoffs_at(stakes: Stakes, cube: int) -> list[float]:
    """The worth of each of `_RESULTS` at this cube, with gammons counted."""
    return [payoff(stakes, sign * cube * points) for sign in (1, -1) for points in stakes.payoffs]


def cube_analysis(
    stakes: Stakes,
    no_double: float,
    double_take: float,
    outcomes: Sequence[float],
    depth: int,
    nodes: int,
    seconds: float,
) -> CubeAnalysis:
    if not stakes.may_double():  # What the same game would be worth for twice the points.
        worth = _payoffs_at(stakes, 2 * stakes.cube)
        double_take = sum(p * w for p, w in zip(outcomes, worth, strict=False))
    chances, available = probabilities_of(outcomes), stakes.may_double()
    beavers = bool(cube_ladder(stakes).beavers)
    return CubeAnalysis(
        no_double, double_take, 1.0, chances, available, depth, nodes, seconds, beavers
    )
