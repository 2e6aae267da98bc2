import pytest

from games.backgammon.moves import ROLLS, legal_moves
from games.backgammon.notation import move_text
from games.backgammon.position import START, Position, side_with
from games.backgammon.typed_turn import split_turn, typed_play
from games.errors import InputError


def board(mine, theirs):
    return Position(side_with(mine), side_with(theirs))


ONE_BLOT = board({24: 1, 6: 5}, {7: 1, 3: 5})
TWO_BLOTS = board({24: 1, 6: 5}, {7: 1, 6: 1, 3: 5})
ON_THE_BAR = board({25: 1, 13: 5}, {6: 5})


@pytest.mark.parametrize(
    ("position", "dice", "text", "meant"),
    [
        (START, (3, 1), "8/5 6/5", "8/5 6/5"),
        (START, (3, 1), "6-5, 8-5", "8/5 6/5"),
        (START, (3, 1), "３１： ８/５ ６/５", "8/5 6/5"),
        (START, (3, 1), "31 8/5 6/5", "8/5 6/5"),
        (START, (3, 1), "3-1: 8/5 6/5", "8/5 6/5"),
        (START, (6, 5), "24 / 18 / 13", "24/13"),
        (START, (4, 4), "8/4(2) 13/9(2)", "13/9(2) 8/4(2)"),
        (ONE_BLOT, (6, 5), "24/18/13", "24/18*/13"),
        (ONE_BLOT, (6, 5), "24/13", "24/13"),
        (ON_THE_BAR, (3, 1), "Bar/22 13/12", "bar/22 13/12"),
        (board({6: 2, 5: 1}, {6: 5}), (6, 5), "6/off 5/off", "6/off 5/off"),
    ],
)
def test_a_move_is_read_as_people_write_it(position, dice, text, meant):
    assert move_text(typed_play(position, dice, split_turn(text, True)[1]).steps) == meant


@pytest.mark.parametrize(
    ("position", "dice", "text", "cause"),
    [
        (START, (3, 1), "8/5", "part of the roll 3-1 unplayed"),
        (START, (3, 1), "8/4 6/4", "3-1 cannot make those steps"),
        (START, (3, 1), "9/6 6/5", "not on point 9"),
        (START, (6, 5), "24/19 24/18", "the opponent holds"),
        (START, (3, 1), "6/9 6/7", "only move forward"),
        (START, (6, 5), "6/off 13/8", "all your checkers are in your home"),
        (START, (3, 1), "hello", "cannot understand"),
        (START, (3, 1), "71: 8/1 6/5", "1 to 6"),
        (ON_THE_BAR, (3, 1), "13/9", "must enter"),
        (ONE_BLOT, (6, 5), "24/13*", "Nothing is hit"),
        (TWO_BLOTS, (6, 5), "24/13", "can hit on the way"),
    ],
)
def test_a_refusal_names_its_cause(position, dice, text, cause):
    with pytest.raises(InputError, match=cause):
        typed_play(position, dice, split_turn(text, True)[1])


@pytest.mark.parametrize("position", [START, ONE_BLOT, TWO_BLOTS, ON_THE_BAR])
def test_every_move_that_plyboard_writes_can_be_typed(position):
    for dice in ROLLS:
        for move in legal_moves(position, dice):
            text = move_text(move.steps)
            assert split_turn(text, True) == (None, text)
            assert move_text(typed_play(position, dice, text).steps) == text
