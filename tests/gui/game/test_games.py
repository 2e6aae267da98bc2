"""Whole games from the home screen, the cube, resignation and the result."""

import pytest

from ai.opponent import Level
from games.backgammon.match import Call, Phase, Roll, WonBy
from games.backgammon.position import OFF
from games.backgammon.stakes import Stakes
from gui.autoplay import play_to_the_end
from play import record
from play.dice import fingerprint, in_groups
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.registry import KITS
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Assist, Record
from play.settings import Speed
from play.setup import Setup
from tests.gui.game.table import AGAINST_CASUAL, Table, backgammon, position, tictactoe
from tests.play.helpers import SEED

ALL_BUT_WON = position({1: 1}, {6: 14})


@pytest.mark.parametrize("by_keyboard", [False, True])
@pytest.mark.parametrize("kind", KITS)
def test_a_whole_game_two_steps_from_the_launch(driver, monkeypatch, kind, by_keyboard):
    monkeypatch.setattr(record, "new_seed", lambda: SEED)
    monkeypatch.setattr(record, "new_id", lambda: SEED[:16])
    driver.app.settings.update(speed=Speed.INSTANT)
    if by_keyboard:
        driver.press(kind.title[0].lower(), "enter")
    else:
        driver.click(kind.title)
        driver.click("Start")
    scene = driver.app.scene
    assert scene.game.record.setup == Setup(kind, AGAINST_CASUAL)
    play_to_the_end(driver, by_keyboard)
    assert list(driver.app.library.games()) == [scene.game.record]
    assert not scene.game.record.assisted
    driver.press("enter")
    assert not scene.game.record.actions and not driver.app.dialogs


def test_a_win_on_the_ninth_move_is_not_a_draw_and_ends_the_game(driver):
    table = Table(driver, tictactoe("XOO/XOX/.XO"))
    driver.click("a3")
    driver.press("enter", "enter")
    table.wait_for_result()
    assert "X wins" in driver.text
    driver.press("escape")
    driver.click(table.view.centre_of(0))
    assert table.record.actions == (6,)


def test_the_computer_takes_an_immediate_win(driver):
    table = Table(driver, tictactoe("XXO/OX./O..", (Level.MASTER, None)))
    assert table.state.winner() == "X" and len(table.record.actions) == 1


def test_a_taken_square_says_so(driver):
    table = Table(driver, tictactoe("X../.../..."))
    driver.click("a1")
    assert "a1 is taken." in driver.text
    assert not table.record.actions


def test_keys_pressed_during_the_computers_move_stay_on_the_board(driver):
    table = Table(driver, tictactoe(seats=AGAINST_CASUAL), speed=Speed.NORMAL)
    table.press("5", "up", "left", "enter")
    assert driver.app.scene is table.scene
    assert table.record.actions == (4,) and not table.record.assisted


def test_a_double_is_answered_only_by_its_own_keys(driver):
    table = Table(driver, backgammon(stakes=Stakes(match_length=5, my_score=2)))
    driver.click("Cube")
    table.press("space", "enter")
    assert "Light doubles to 2. Take (T) or pass (P)?" in driver.text
    table.press("t")
    assert "Dark takes the cube." in driver.text
    assert not driver.find("Double")


def test_a_passed_double_can_lead_to_the_crawford_game(driver):
    table = Table(driver, backgammon(stakes=Stakes(match_length=5, my_score=3)))
    table.press("d", "p")
    table.wait_for_result()
    assert "Dark passed the double." in driver.text and "4 – 0" in driver.text
    driver.click("Next game")
    assert "Match to 5  ·  Crawford" in driver.text
    assert table.view.cube is None


def test_the_computer_passes_a_hopeless_double(driver):
    table = Table(driver, backgammon(ALL_BUT_WON, stakes=Stakes(), seats=AGAINST_CASUAL))
    table.press("d")
    table.wait_for_result()
    assert table.state.result.ending is WonBy.PASSED
    driver.click("End session")
    table.wait_for_result()
    assert "You win the session" in driver.text


def test_too_small_a_resignation_is_refused_and_a_fair_one_accepted(driver):
    losing = position({24: 15}, {2: 1})
    table = Table(driver, backgammon(losing, seats=AGAINST_CASUAL))
    driver.press("ctrl+r")
    driver.click("Single game: 1 point")
    table.settle()
    assert "Casual refuses the resignation." in driver.text
    driver.press("ctrl+r")
    driver.click("Backgammon: 3 points")
    table.wait_for_result()
    assert table.state.score == (0, 3)


def test_the_computer_resigns_only_what_it_is_sure_to_lose(driver):
    table = Table(driver, backgammon(ALL_BUT_WON.swapped(), turn=1, seats=AGAINST_CASUAL))
    assert "Accept, and you win a single game, worth 1 point." in driver.text
    table.press("p")
    assert Call.REFUSE in table.record.actions and not table.record.finished


def won(driver, seats=AGAINST_CASUAL):
    table = Table(driver, backgammon(ALL_BUT_WON, (2, 1), seats=seats))
    table.drag((1, OFF))
    table.press("space")
    table.wait_for_result()
    return table


def test_the_fingerprint_comes_before_the_game_and_the_seed_after(driver):
    Table(driver, Record.new(Setup(BACKGAMMON), SEED))
    assert in_groups(fingerprint(SEED)[:16]) not in driver.text
    driver.click("Check dice")
    assert in_groups(fingerprint(SEED)[:16]) in driver.text
    assert in_groups(SEED) not in driver.text
    table = won(driver)
    driver.click("Check dice")
    assert in_groups(SEED) in driver.text
    driver.press("escape")
    driver.click("Result")
    driver.click("Replay with dice swapped")
    assert (table.record.seed, table.record.swapped) == (SEED, True)
    assert table.record.assisted == {Assist.REPLAYED_DICE}


def test_the_result_leads_to_the_review_and_back(driver):
    table = won(driver)
    driver.click("Review")
    assert type(driver.app.scene).__name__ == "ReviewScene"
    driver.press("escape")
    assert driver.app.scene is table.scene and driver.find("Rematch")


def test_an_unaided_winner_is_offered_the_next_level(driver):
    table = Table(driver, Record.new(Setup(TICTACTOE)).then(4, 1, 0, 2))
    table.press("9")
    table.wait_for_result()
    driver.click("Try Intermediate")
    assert table.record.setup.seats == (None, Level.INTERMEDIATE)
    assert driver.app.settings.current.setups["tictactoe"] == table.record.setup


def test_real_dice_are_entered_for_both_sides(driver):
    table = Table(driver, Record.new(Setup(BACKGAMMON, manual_dice=True)))
    table.press("escape", "3", "3", "enter")
    assert "opening roll cannot be a double" in driver.text
    driver.click("You: 1")
    driver.click("Use dice")
    table.settle()
    assert table.record.actions[0] == Roll((1, 3))
    assert (table.state.turn, table.state.phase) == (0, Phase.ROLL)
    table.press("6", "5", "enter")
    assert "You rolled 6 and 5." in driver.text


def test_an_earlier_move_can_be_looked_at_while_the_game_waits(driver):
    table = Table(driver, backgammon(dice=(6, 5), seats=AGAINST_CASUAL), speed=Speed.FAST)
    table.drag((24, 13))
    driver.click("Done")
    driver.click("Moves 1")
    driver.wait(30, frames=4)
    assert "You rolled 6-5 and played 24/13." in driver.text
    assert "156 pips" not in driver.text
    assert len(table.record.actions) == 1
    driver.click("Back to game")
    driver.wait_until(lambda: driver.find("Roll"))
    driver.press("pageup")
    assert "Casual rolled" in driver.text
    driver.press("pagedown")
    assert driver.find("Roll") and not table.record.assisted
