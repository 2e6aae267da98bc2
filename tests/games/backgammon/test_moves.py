import pytest

from games.backgammon.game import Backgammon, BackgammonState
from games.backgammon.ids import parse_id
from games.backgammon.moves import ROLLS, apply_step, legal_moves, legal_routes
from games.backgammon.notation import move_text
from games.backgammon.position import START, Position, pip_count, side_with
from games.errors import InputError
from games.protocol import Turn
from tests.games.backgammon.positions import scattered_positions

HARD_CASES = {
    "both dice if any order allows": ("----b-M-A-------b-bi----A-", "62", {"24/22 8/2"}),
    "only one die fits: the larger": ("--b----------A-----m------", "65", {"13/7"}),
    "an oversized die bears off": ("--B-A--------------o------", "65", {"4/off 2/off"}),
    "order in the bear-off": ("--A--A-------------o------", "42", {"5/1 2/off", "5/off"}),
    "the last checker": ("-A-----------------o------", "65", {"1/off"}),
    "a closed board": ("------N-----c------bbbbbbA", "65", {"no move"}),
    "two on the bar, one enters": ("------M-----m------b-----B", "63", {"bar/22"}),
    "a hit on the way": (
        "----DDE--------a---eBccc--",
        "65",
        {"20/9", "20/15*/9", "20/15* 20/14", "20/14 6/1"},
    ),
}


def case(name):
    field, dice, _ = HARD_CASES[name]
    situation = parse_id(f"XGID={field}:0:0:1:{dice}:0:0:0:0:10")
    return situation.position, situation.dice


@pytest.mark.parametrize("name", HARD_CASES)
def test_hard_case(name):
    assert sorted(move_text(m.steps) for m in legal_moves(*case(name))) == sorted(
        HARD_CASES[name][2]
    )


def test_the_last_checker_ends_the_game_as_a_gammon():
    game, state = Backgammon(), BackgammonState(*case("the last checker"))
    end = game.play(state, *game.moves(state))
    assert (game.turn(end), game.utility(end)) == (Turn.OVER, 2)


def test_a_closed_board_is_a_pass_for_the_search_too():
    game, state = Backgammon(), BackgammonState(*case("a closed board"))
    after = game.play(state, *game.moves(state))
    assert after == BackgammonState(state.position.swapped(), None, first_on_roll=False)


def test_rolls_weigh_one_or_two_in_36():
    chances = dict(Backgammon().outcomes(BackgammonState(START)))
    assert (len(chances), chances[3, 3], chances[6, 5]) == (21, 1 / 36, 2 / 36)


@pytest.mark.parametrize(
    ("loser", "size"),
    [({1: 14}, 1), ({25: 1, 1: 13}, 1), ({18: 1, 1: 14}, 2), ({19: 1, 1: 14}, 3), ({25: 15}, 3)],
)
def test_size_of_a_win(loser, size):
    end = Position(side_with({}), side_with(loser))
    assert (end.result(), end.swapped().result()) == (size, -size)


def test_the_opening_position():
    assert pip_count(START.mine) == 167
    assert sum(len(legal_moves(START, dice)) for dice in ROLLS) == 447


def test_every_order_of_steps_reaches_the_same_sound_positions():
    for number, position in enumerate(scattered_positions(120, seed=1)):
        dice = ROLLS[number % 21]
        moves = legal_moves(position, dice)
        assert {route.after for route in legal_routes(position, dice)} == {m.after for m in moves}
        assert len({move_text(move.steps) for move in moves}) == len(moves)
        for move in moves:
            replayed = position
            for step in move.steps:
                replayed = apply_step(replayed, step)
            assert replayed.checked() == move.after


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (Position(side_with({6: 16}), START.theirs), "16 checkers"),
        (Position(side_with({19: 1}), START.theirs), "both sides have checkers on point 19"),
        (Position(START.mine[:-1], START.theirs), "26 checker counts"),
        (Position(side_with({}), side_with({})), "no checkers"),
    ],
)
def test_an_impossible_position_names_its_fault(position, cause):
    with pytest.raises(InputError, match=cause):
        position.checked()
