import pytest

from ai.backgammon.analysis import CubeAnalysis, Probabilities
from ai.coach.cube import doubling_advice, taking_advice
from ai.coach.grades import Grade, doubling_loss, grade_of, taking_loss
from ai.coach.wording import percent
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import Owner, Stakes


def cube(no_double, double_take, win=0.7, gammon=0.0, available=True):
    chances = Probabilities(win, gammon, 0, 0, 0)
    return CubeAnalysis(no_double, double_take, 1.0, chances, available, 1, 1, 0)


@pytest.mark.parametrize(
    ("analysis", "doubler", "taker", "losses"),
    [
        (cube(0.1, -0.2), "Do not double", "Take.", (0.3, 0, 0, 1.2)),
        (cube(0.6, 0.7), "should still take.", "Take.", (0, 0.1, 0, 0.3)),
        (cube(0.9, 1.3), "should pass.", "Pass.", (0, 0.1, 0.3, 0)),
        (cube(1.2, 2.0, gammon=0.4), "Too good to double", "Pass.", (0.2, 0, 1.0, 0)),
    ],
)
def test_advice_and_losses_follow_the_equities(analysis, doubler, taker, losses):
    assert doubler in doubling_advice(START, Stakes(), analysis)
    assert taking_advice(START, Stakes(), analysis).startswith(taker)
    found = [loss(analysis, yes) for loss in (doubling_loss, taking_loss) for yes in (True, False)]
    assert found == pytest.approx(losses)


def test_each_side_hears_its_own_chances_and_race():
    race = Position(side_with({6: 5}), side_with({6: 6}))
    stakes = Stakes(cube=2, owner=Owner.MINE)
    assert doubling_advice(race, stakes, cube(0.6, 0.7)).startswith(
        "Redouble. You win 70% of the time and lead the race by 6 pips"
    )
    assert taking_advice(race, stakes, cube(0.6, 0.7)) == (
        "Take. You win 30% of the time and trail the race by 6 pips: "
        "playing for 4 costs less than giving up 2 points."
    )


def test_a_pass_that_loses_the_match_is_named():
    stakes = Stakes(match_length=3, my_score=2)
    assert "passing would lose the match" in taking_advice(START, stakes, cube(0.6, 0.7))


def test_an_unavailable_cube_is_explained_and_costs_nothing():
    analysis = cube(0.6, 0.9, available=False)
    crawford = Stakes(match_length=3, their_score=2, crawford=True)
    assert "Crawford" in doubling_advice(START, crawford, analysis)
    assert doubling_loss(analysis, doubled=False) == 0


def test_grades_change_at_their_thresholds():
    assert [grade_of(loss) for loss in (0, 0.039, 0.04, 0.08, 0.16)] == list(Grade)


def test_a_likely_win_is_not_rounded_to_a_certain_one():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "under 1%", "over 99%", "100%"]
