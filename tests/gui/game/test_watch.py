"""Two computers playing each other."""

import pytest

from ai.opponent import Level
from games.backgammon.stakes import Stakes
from play.settings import Speed
from tests.gui.game.table import Table, backgammon, position, tictactoe

QUICK = (Level.INTERMEDIATE, Level.BEGINNER)


def test_pause_and_single_step(driver):
    table = Table(driver, tictactoe(seats=QUICK), speed=Speed.NORMAL)
    table.press("space")
    driver.wait(60, frames=3)
    assert "Paused." in driver.text and not table.record.actions
    driver.click("Step")
    driver.wait(60, frames=6)
    assert len(table.record.actions) == 1
    table.press("space")
    driver.wait_until(lambda: table.record.finished)


def test_it_repeats_with_a_running_score_until_repeat_is_off(driver):
    table = Table(driver, tictactoe("XX./OO./...", QUICK))
    watch = table.scene.game.watch
    driver.wait_until(lambda: watch.games == 3)
    driver.click("Repeat")
    driver.wait(60, frames=10)
    assert watch.score == [3, 0] and "Game 3" in driver.text
    assert "O\nEven\nX" in driver.text and "%" not in driver.text
    assert not driver.app.dialogs


def test_a_match_goes_on_to_its_next_game(driver):
    record = backgammon(position({1: 1}, {6: 1}), (2, 1), Stakes(match_length=3), seats=QUICK)
    table = Table(driver, record)
    driver.wait_until(lambda: table.state.game == 2)
    assert table.scene.game.watch.score == [1, 0]


def test_a_demo_leaves_a_persons_game_its_speed_and_its_overlay_alone(driver):
    Table(driver, tictactoe(), speed=Speed.SLOW).press("5", "escape")
    saved = list(driver.app.library.games())
    driver.click("Watch")
    driver.click("Tic-tac-toe")
    driver.press("1", "enter")
    driver.click("Max")
    driver.click("Overlay")
    driver.wait_until(lambda: driver.app.scene.game.watch.games)
    driver.press("escape")
    assert list(driver.app.library.games()) == saved
    assert driver.app.settings.current.speed is Speed.SLOW
    driver.click("Continue")
    assert driver.app.scene.game.record.actions == (4,)
    assert "nodes" not in driver.text and not driver.app.scene.game.record.assisted


@pytest.mark.parametrize(
    ("rows", "verdict"),
    [
        (".../.../...", "Draw"),
        ("XO./.../...", "X wins in 3"),
        ("..../..../..../....", "Draw"),
        ("XX.../O...O/.X.../...../....O", "X wins in "),
    ],
)
def test_the_overlay_gives_no_chances_in_tictactoe_whoever_plays(driver, rows, verdict):
    Table(driver, tictactoe(rows, seats=QUICK), overlay=True, speed=Speed.NORMAL)
    assert f"\n{verdict}" in driver.text and "%" not in driver.text
