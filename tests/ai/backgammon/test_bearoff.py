import random
from functools import cache

import pytest

from ai.backgammon.engine import Engine
from games.backgammon.moves import ROLLS, legal_moves, roll_probability
from games.backgammon.position import Position, side_with


@cache
def exact_win_chance(position):
    if position.result():
        return 0
    return sum(
        roll_probability(dice)
        * max(1 - exact_win_chance(move.after.swapped()) for move in legal_moves(position, dice))
        for dice in ROLLS
    )


def judged(mine, theirs):
    return Engine().judge([Position(side_with(mine), side_with(theirs))])[0]


@pytest.mark.parametrize(("mine", "ways"), [({6: 1}, 27), ({5: 1, 2: 1}, 19), ({6: 2}, 4)])
def test_last_roll_chances(mine, ways):
    assert judged(mine, {1: 1}).win == pytest.approx(ways / 36, abs=1e-4)


def test_the_table_agrees_with_a_full_search_of_small_endings():
    chance = random.Random(8)
    for _ in range(6):
        points = [chance.choices(range(1, 7), k=count) for count in (3, 2)]
        mine, theirs = ({point: side.count(point) for point in side} for side in points)
        exact = exact_win_chance(Position(side_with(mine), side_with(theirs)))
        # A one-sided table plays for the fewest rolls, whatever the opponent needs.
        assert judged(mine, theirs).win == pytest.approx(exact, abs=0.003)


def test_gammons_come_from_the_race_to_the_first_checker():
    assert judged({1: 2}, {6: 15}).win_gammon == 1
    # Doubles finish at once; otherwise the 19 rolls that bear no checker off the 6-point lose.
    assert judged({1: 3}, {6: 15}).win_gammon == pytest.approx(1 / 6 + 5 / 6 * 19 / 36, abs=1e-3)
