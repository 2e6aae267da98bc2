"""The hint, the tutor and the overlay."""

from itertools import starmap

import pytest

from ai.backgammon.analysis import Probabilities, RollAnalysis
from ai.opponent import Custom, Level
from games.backgammon.match import Phase, Play
from games.backgammon.moves import ROLLS, Move
from games.backgammon.notation import move_text
from games.backgammon.position import BAR, OFF, START
from games.backgammon.stakes import Stakes
from gui.backgammon.playing import roll_map
from gui.boards.backgammon import marks
from play.record import Assist
from play.settings import Speed
from tests.gui.game.table import AGAINST_CASUAL, Table, backgammon, position, tictactoe

TWO_LEFT = position({5: 1, 2: 1}, {1: 1})
"""5-2 takes both off and wins; 5/3 with the 2 leaves one, and loses."""
FAR_AHEAD = position({2: 2, 1: 3}, {6: 3, 5: 3})


@pytest.fixture
def arrows(monkeypatch):
    """What the last frame drew arrows for."""
    drawn = []

    def note(_canvas, _board, _sides, moves, **options):
        drawn[:] = [(one.seat, move_text(one.steps)) for one in moves]

    monkeypatch.setattr(marks, "draw_arrows", note)
    return drawn


def test_a_hint_is_drawn_explained_and_playable(driver, arrows):
    table = Table(driver, backgammon(TWO_LEFT, (5, 2)))
    table.press("h")
    assert arrows == [(0, "5/off 2/off")]
    assert "100% to win" in driver.text
    assert table.record.assisted == {Assist.HINT}
    table.press("space", "space")
    table.wait_for_result()
    assert table.record.winner == 0 and "Assisted: hint" in driver.text


def test_a_hint_in_tictactoe(driver):
    table = Table(driver, tictactoe("XX./.O./..."))
    table.press("h")
    assert "blocks" in driver.text
    driver.click("Play it")
    assert table.record.actions == (2,)


@pytest.mark.parametrize(("at", "advice"), [(FAR_AHEAD.swapped(), "Roll"), (FAR_AHEAD, "Double")])
def test_cube_advice_depends_on_the_position(driver, at, advice):
    table = Table(driver, backgammon(at, stakes=Stakes()))
    table.press("h")
    assert str(table.scene.game.coach.advice.headline) == advice
    assert driver.find("Double").box.x < driver.find("Roll").box.x  # as before the hint
    prompt = driver.app.scene.prompt
    assert (prompt.others[0].advised, prompt.primary.calm) == (advice == "Double",) * 2
    table.press("d", "h")
    assert str(table.scene.game.coach.advice.headline) == ("Pass" if advice == "Double" else "Take")


@pytest.fixture
def objection(driver):
    table = Table(driver, backgammon(TWO_LEFT, (5, 2)), tutor=True)
    table.drag((5, 3), (3, OFF))
    table.press("space")
    assert "A better move wins the game at once." in driver.text
    assert "5/off 2/off" not in driver.text
    assert not table.record.actions
    return table


def test_the_tutor_lets_the_player_try_again(driver, objection):
    driver.click("Try again")
    objection.drag((5, OFF), (2, OFF))
    objection.press("space")
    assert objection.record.winner == 0


def test_the_tutor_shows_the_better_move(driver, objection, arrows):
    driver.click("Show me")
    assert arrows == [(0, "5/off 2/off")]
    assert not objection.entered


def test_the_tutor_can_be_overruled(driver, objection):
    driver.click("Play on")
    assert move_text(objection.record.actions[0].steps) == "5/off"
    assert objection.record.assisted == {Assist.TUTOR}


def test_the_tutor_is_silent_about_a_sound_move_but_not_a_losing_one(driver):
    table = Table(driver, tictactoe("X../.../..."), tutor=True)
    table.press("5")
    assert table.record.actions == (4,) and not table.record.assisted
    table.press("2", "9")
    assert "That lets your opponent force a win." in driver.text
    assert table.record.actions == (4, 1)


def test_the_tutor_stops_a_hopeless_take(driver):
    table = Table(driver, backgammon(FAR_AHEAD, stakes=Stakes()), tutor=True)
    table.press("d", "t")
    assert table.state.phase is Phase.DOUBLED and driver.find("Show me")


def test_the_overlay_is_off_at_first_and_values_every_empty_square(driver):
    table = Table(driver, tictactoe("XX./.O./O.."))
    assert "depth" not in driver.text
    table.press("o")
    on_the_board = driver.text.split("Tic-tac-toe")[0].splitlines()
    assert [line for line in on_the_board if " in " in line or line == "Draw"][:5] == [
        "Win in 1",
        *["Loss in 1"] * 4,
    ]
    assert "nodes" in driver.text and "X wins in 1" in driver.text
    assert table.record.assisted == {Assist.OVERLAY}


def test_the_overlay_draws_a_move_and_its_reply(driver, arrows):
    table = Table(driver, backgammon(dice=(3, 1)), overlay=True)
    options = table.scene.game.overlay.outlook.options
    assert [seat for seat, _ in arrows] == [0, 1]
    assert arrows[0][1] == str(options[0].label)
    assert "depth 3" in driver.text and "chance to win" in driver.text
    assert str(options[0].value) not in driver.text
    driver.app.settings.update(numbers=True)
    driver.app.redraw()
    assert str(options[0].value) in driver.text and "with a gammon" in driver.text
    driver.click("Candidates 2")
    assert arrows[0][1] == str(options[1].label)


def test_a_roll_on_the_map_shows_its_reply_and_the_line_goes_on(driver, arrows):
    shut_in = position({BAR: 1, 6: 14}, dict.fromkeys(range(1, 6), 2) | {13: 5})
    table = Table(driver, backgammon(shut_in, seats=AGAINST_CASUAL), overlay=True, auto_roll=False)
    driver.click("Next roll")
    assert "Your win % by next roll" in driver.text
    driver.click("Roll 21")
    assert "If you roll 2-1, there is no move." in driver.text
    assert "Casual’s win % by next roll" in driver.text
    table.press("backspace", "x", "up", "up", "left", "enter")
    assert "If you roll 6-6, the best play is bar/" in driver.text
    assert arrows[0][1].startswith("bar/")
    table.press("enter")
    assert arrows[0][0] == 1
    table.press("escape")
    assert driver.find("Roll") and not table.record.actions


def test_the_overlay_shows_the_computers_own_search_and_the_game_waits_for_a_look(driver):
    record = backgammon(dice=(3, 1), seats=(Level.EXPERT, None))
    table = Table(driver, record, overlay=True, speed=Speed.NORMAL)
    assert "depth 2" in driver.text
    driver.click("Candidates 2")
    driver.wait(60, frames=3)
    assert not table.record.actions
    driver.click("Back to game")
    driver.wait_until(lambda: table.record.actions)
    assert isinstance(table.record.actions[0], Play)


@pytest.mark.parametrize(
    "record",
    [
        tictactoe("X../.../...", (None, Custom("alphabeta", depth=4))),
        backgammon(
            position({13: 1, 6: 1}, {18: 1}),
            (6, 1),
            seats=(Custom("star2", "handcrafted", 2), None),
        ),
    ],
)
def test_a_pruned_move_is_shown_as_a_bound(driver, record):
    Table(driver, record, overlay=True, speed=Speed.NORMAL)
    assert "≤" in driver.text


def test_the_map_of_rolls_is_coloured_by_the_chances_that_it_shows():
    # The fewer wins a roll leaves here, the more gammons, and so the higher its equity.
    def roll(rank, dice):
        chances = Probabilities(0.7 - rank / 100, rank / 35, 0, 0, 0)
        return RollAnalysis(dice, Move((), START), chances.cubeless_equity(), chances)

    cells = roll_map._cells(tuple(starmap(roll, enumerate(ROLLS))), "en").values()
    tints = [cell.luck for cell in sorted(cells, key=lambda cell: int(cell.chance))]
    assert tints == sorted(tints) and tints[0] < 0 < tints[-1]
