"""Tavla and a match with no cube in the window, and the running score of rematches."""

import pytest

from games.backgammon.match import TAVLA_MATCH, Call, Phase, Resign, Roll, Rules
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.record_file import GAME_FORMAT
from play.setup import Setup
from tests.gui.game.table import PEOPLE, Table


def by_hand(rules):
    return Record.new(Setup(BACKGAMMON, PEOPLE, rules, manual_dice=True))


@pytest.mark.parametrize(
    ("labels", "rules"), [(["Tavla"], TAVLA_MATCH), (["Tavla", "Match", "Doubling cube"], Rules(5))]
)
def test_choosing_a_match_with_no_cube(driver, labels, rules):
    for label in ("Backgammon", *labels, "Start"):
        driver.click(label)
    assert driver.app.scene.game.record.state.rules == rules


def test_with_real_dice_the_starter_throws_again(driver):
    driver.app.use_language("tr")
    table = Table(driver, by_hand(TAVLA_MATCH))
    driver.type("25")
    table.press("enter")
    assert (table.state.turn, table.state.phase) == (1, Phase.ROLL)
    driver.type("66")
    table.press("enter")
    assert table.state.dice == (6, 6)
    assert "Düşeş (6-6)" in driver.text


def test_rematches_keep_a_running_score(driver, tmp_path):
    table = Table(driver, Record.new(Setup(TICTACTOE, PEOPLE)))
    for squares in ("14253", "142596", "14253"):
        table.press(*squares)
        table.wait_for_result()
        said = driver.text
        table.press("enter")
    assert "Running score: X 2, O 1" in said
    GAME_FORMAT.write(tmp_path / "a.plyboard", table.record)
    assert GAME_FORMAT.read(tmp_path / "a.plyboard").running_score == (2, 1)


@pytest.mark.parametrize(("rules", "score"), [(Rules(), (0, 2)), (Rules(2), (0, 1))])
def test_a_gammon_counts_two_in_the_running_score_and_a_match_one(rules, score):
    lost = by_hand(rules).then(Roll((3, 1)), Resign(0, 2), Call.ACCEPT)
    assert lost.rematch().running_score == score


def test_a_click_does_not_take_the_keyboard_from_a_typist(driver):
    table = Table(driver, by_hand(Rules(5)))
    driver.type("31: 8/5 6/5")
    table.press("enter")
    driver.click("Undo")
    driver.type("24/20")
    assert driver.app.scene.game.turn_field.text == "24/20"
    table.press("escape")
    driver.type("3")
    assert driver.app.scene.game.turn_field.text == "24/20"


def test_a_turn_typed_after_a_first_click_on_the_board_is_text(driver):
    Table(driver, by_hand(Rules(5)))
    game = driver.app.scene.game
    driver.click(game.stage.view.centre_of(0, 13))
    driver.wait()
    driver.type("31: 8/5 6/5")
    assert game.turn_field.text == "31: 8/5 6/5"


def test_a_finished_game_with_real_dice_draws_no_more_frames(driver):
    Table(driver, by_hand(Rules(1)).then(Roll((3, 1)), Resign(0, 1), Call.ACCEPT)).wait_for_result()
    driver.press("escape")
    driver.wait(30, frames=30)
    driver.now += 3600
    assert not driver.app.step()
