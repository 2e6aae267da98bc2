from dataclasses import replace
from itertools import pairwise

import pytest

from ai.backgammon.analysis import CubeAction, Probabilities
from ai.backgammon.cube import payoff
from ai.backgammon.engine import Engine
from ai.backgammon.match_equity import match_winning_chance
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import Owner, Stakes


def last_roll(mine):
    return Position(side_with(mine), side_with({1: 1}))


def decision(stakes, win, win_gammon=0.0):
    """The cube decision in a contact position that has these chances."""
    engine = Engine(lambda positions: [Probabilities(win, win_gammon, 0, 0, 0)] * len(positions))
    return engine.cube(START, stakes, 1)


@pytest.mark.parametrize("depth", [1, 2, 3])
@pytest.mark.parametrize(
    ("mine", "ways", "action"),
    [
        ({4: 1, 3: 1}, 17, CubeAction.NO_DOUBLE),
        ({5: 1, 2: 1}, 19, CubeAction.DOUBLE_TAKE),
        ({2: 2}, 26, CubeAction.DOUBLE_TAKE),
        ({5: 1}, 31, CubeAction.DOUBLE_PASS),
    ],
)
def test_last_roll_positions_are_exact(mine, ways, action, depth):
    cube = Engine().cube(last_roll(mine), Stakes(), depth)
    assert cube.action is action
    assert cube.no_double == pytest.approx(2 * ways / 36 - 1, abs=1e-3)


@pytest.mark.parametrize(
    ("win", "win_gammon", "action"),
    [
        (0.55, 0, CubeAction.NO_DOUBLE),
        (0.73, 0, CubeAction.DOUBLE_TAKE),
        (0.82, 0, CubeAction.DOUBLE_PASS),
        (0.92, 0.6, CubeAction.TOO_GOOD),
    ],
)
def test_the_four_actions_in_unlimited_play(win, win_gammon, action):
    assert decision(Stakes(), win, win_gammon).action is action


def test_too_good_needs_a_gain_that_the_coach_would_name():
    cash = decision(Stakes(), 0.82)
    assert replace(cash, no_double=1.0005).action is CubeAction.DOUBLE_PASS
    assert replace(cash, no_double=1.002).action is CubeAction.TOO_GOOD


def test_a_redouble_needs_more_than_a_first_double():
    assert decision(Stakes(), 0.70).should_double
    assert not decision(Stakes(2, Owner.MINE), 0.70).should_double


def test_under_jacoby_no_position_is_too_good():
    assert decision(Stakes(jacoby=True), 0.92, 0.6).action is CubeAction.DOUBLE_PASS


@pytest.mark.parametrize(
    "stakes",
    [
        Stakes(2, Owner.THEIRS),
        Stakes(match_length=1),
        Stakes(match_length=5, their_score=4, crawford=True),
        Stakes(2, Owner.MINE, match_length=5, my_score=3),
    ],
)
def test_a_cube_that_cannot_be_turned_is_never_advised(stakes):
    cube = decision(stakes, 0.75)
    assert (cube.available, cube.action) == (False, CubeAction.NO_DOUBLE)


def test_the_trailer_doubles_at_once_after_crawford():
    stakes = Stakes(match_length=7, my_score=2, their_score=6)
    assert Engine().cube(START, stakes, 3).action is CubeAction.DOUBLE_TAKE


def test_the_take_point_follows_the_score():
    # Two away against two away, a pass leaves about 32%, so 28% is a pass there and only there.
    assert decision(Stakes(), 0.72).should_take
    assert not decision(Stakes(match_length=2), 0.72).should_take


def test_gammons_count_only_where_the_score_lets_them():
    one_point = Stakes(match_length=1)
    gammon_go = Stakes(match_length=5, my_score=3, their_score=4, crawford=True)
    assert [payoff(one_point, points) for points in (1, 2, -3)] == [1, 1, -1]
    assert payoff(gammon_go, 2) == pytest.approx(3, abs=0.1)
    assert payoff(gammon_go, -2) == -1


def test_checker_play_follows_the_score():
    """A stay for a last shot risks a gammon, which costs nothing in a one-point match."""
    engine = Engine()
    position = Position(side_with({24: 1, 6: 5, 5: 5, 4: 4}), side_with({2: 3, 3: 2}))
    gammon_save = Stakes(match_length=5, my_score=4, their_score=3, crawford=True)
    for stakes in (Stakes(match_length=1), gammon_save):
        for known in engine.plays(position, (6, 5), stakes, 1).moves:
            chances = known.probabilities
            gammon_cost = (-1 - payoff(stakes, -2)) * chances.lose_gammon
            assert known.equity == pytest.approx(2 * chances.win - 1 - gammon_cost, abs=1e-4)


def test_the_table_is_fair_and_goes_on_smoothly_past_25():
    assert match_winning_chance(1, 2, False) == pytest.approx(0.677, abs=0.001)
    for mine in (1, 2, 7, 25, 26, 64):
        for crawford_played in {False, mine == 1}:
            chances = [match_winning_chance(mine, n, crawford_played) for n in range(1, 70)]
            assert all(0 < a <= b + 1e-4 <= 1.0001 for a, b in pairwise(chances))
        for theirs in (3, 25, 40):
            both = match_winning_chance(mine, theirs, False) + match_winning_chance(
                theirs, mine, False
            )
            assert both == pytest.approx(1, abs=1e-4)


def test_a_very_long_match_plays_like_unlimited_play():
    long_match, money = (decision(replace(Stakes(), match_length=n), 0.73) for n in (99, 0))
    assert long_match.double_take == pytest.approx(money.double_take, abs=0.03)


def test_the_crawford_game_is_followed_by_games_with_the_cube():
    # Three away against one away: a win leaves two away, and a gammon one away. With the cube
    # back, two away is almost as good, at about 49%. Without it, it would be about 32%.
    crawford = Stakes(match_length=5, my_score=2, their_score=4, crawford=True)
    assert payoff(crawford, 2) == pytest.approx(1.05, abs=0.04)
