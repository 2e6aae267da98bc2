"""No click or key that was meant for something else answers an offer."""

import pygame
import pytest

from ai.opponent import Level
from games.backgammon.match import Call, Phase, Resign
from games.backgammon.position import OFF
from games.backgammon.stakes import Stakes
from gui.boards import BOARD
from tests.gui.game.table import Table, backgammon, position, tictactoe

AGAINST_MASTER = (None, Level.MASTER)
LOSING = position({6: 5}, {6: 1, 5: 1, 1: 1})
TWO_LEFT = position({5: 1, 2: 1}, {1: 1})


def about_to_be_doubled(driver):
    race = position({2: 2, 3: 2, 4: 3, 5: 3, 6: 3, 7: 2}, {1: 2, 2: 2, 3: 2, 4: 3, 5: 3, 6: 3})
    table = Table(driver, backgammon(race, (2, 1), Stakes(beavers=True), seats=AGAINST_MASTER))
    table.drag((6, 4), (6, 5))
    return table


def answers(table):
    prompt = table.scene.prompt
    assert prompt.is_offer
    return [table.driver.find(command.label) for command in (prompt.primary, *prompt.others)]


def assert_nothing_is_answered_from(table, *boxes):
    before = table.record.actions, table.scene.prompt.text
    for answer in answers(table):
        assert all(min(answer.box.overlap(box)[2:]) <= 0 for box in boxes)
    for box in boxes:
        table.driver.click(box.centre)
    table.press("space", "enter")
    for arrow in ("right", "down", "down", "up", "left", "up"):
        table.press(arrow)
        assert not any(answer.focused for answer in answers(table))
    assert (table.record.actions, table.scene.prompt.text) == before


@pytest.mark.parametrize("size", [(1024, 540), (1024, 1400), (2400, 900)])
@pytest.mark.parametrize("language", ["en", "de"])
def test_a_second_click_on_done_does_not_take_a_double(driver, size, language):
    driver.resize(*size)
    driver.app.use_language(language)
    table = about_to_be_doubled(driver)
    used = [driver.find(label).box for label in ("Done", "Take back", "Dice on the board")]
    driver.click("Done")
    driver.wait_until(lambda: table.state.cube_offered)
    assert_nothing_is_answered_from(table, *used)
    driver.click("Take")
    assert table.record.actions[2] is Call.TAKE


def test_each_raise_between_two_people_moves_the_answers(driver):
    table = Table(driver, backgammon(stakes=Stakes(beavers=True)))
    for label in ("Double", "Beaver", "Raccoon"):
        used = driver.find(label).box
        driver.click(label)
        assert_nothing_is_answered_from(table, used)
    driver.click("Take")
    assert table.state.cube == 8


def test_a_second_click_does_not_accept_a_resignation(driver):
    table = Table(driver, backgammon(stakes=Stakes()))
    table.press("ctrl+r")
    used = driver.find("Backgammon: 3 points").box
    driver.click(used.centre)
    assert table.record.actions == (Resign(0, 3),)
    assert_nothing_is_answered_from(table, used)
    table.press("a")
    assert table.record.actions[-1] is Call.ACCEPT


def test_a_second_click_does_not_answer_the_tutor(driver):
    table = Table(driver, backgammon(TWO_LEFT, (5, 2)), tutor=True)
    table.drag((5, 3), (3, OFF))
    used = [driver.find(label).box for label in ("Done", "Take back", "Dice on the board")]
    driver.click("Done")
    table.settle()
    assert_nothing_is_answered_from(table, *used)
    table.press("a")
    assert not table.entered and not table.record.actions


def test_enter_does_not_answer_the_tutor_in_tictactoe(driver):
    table = Table(driver, tictactoe("XX./.O./..."), tutor=True)
    table.press("9", "space")
    assert table.scene.prompt.is_offer and not table.record.actions
    table.press("c")
    assert table.record.actions == (8,)


def test_the_tutor_and_the_cube_share_no_key_and_no_place(driver):
    table = Table(driver, backgammon(LOSING, stakes=Stakes()), tutor=True)
    table.press("d", "p", "c", "c")
    assert table.record.actions == (Call.DOUBLE,)
    table.press("p", "p")
    assert table.state.phase is Phase.DOUBLED
    table.press("a")
    used = driver.find("Pass").box
    driver.click("Pass")
    table.settle()
    assert driver.find("Show me")
    assert_nothing_is_answered_from(table, used)


def test_a_press_from_before_the_offer_does_not_answer_it(driver):
    table = Table(driver, backgammon(stakes=Stakes()))
    at = driver._position("Roll")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT)
    table.press("d")
    driver.post(pygame.MOUSEBUTTONUP, pos=driver._position("Take"), button=pygame.BUTTON_LEFT)
    assert table.record.actions == (Call.DOUBLE,)


def test_the_focus_reaches_an_answer_only_by_tab(driver):
    table = Table(driver, backgammon(stakes=Stakes()))

    def tab_to(label):
        for _ in range(20):
            if not driver.find(label).focused:
                table.press("tab")

    tab_to("Double")
    table.press("enter", "enter", "space")
    assert table.record.actions == (Call.DOUBLE,) and driver.app.ui.attention.focused == BOARD
    tab_to("Take")
    table.press("enter")
    assert table.record.actions[:2] == (Call.DOUBLE, Call.TAKE)


def test_a_held_key_does_not_answer_when_another_is_let_go(driver):
    table = Table(driver, backgammon(stakes=Stakes()))
    driver.post(pygame.KEYDOWN, key=pygame.K_t, mod=0, unicode="t")
    driver.click("Double")
    driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    driver.post(pygame.KEYDOWN, key=pygame.K_t, mod=0, unicode="t")
    assert table.record.actions == (Call.DOUBLE,)


def test_the_overlay_judges_a_double_in_a_low_window_too(driver):
    driver.resize(1024, 540)
    table = Table(driver, backgammon(stakes=Stakes()), overlay=True)
    table.press("d")
    assert "Double, pass" in driver.text and driver.find("Take")


def test_a_second_click_does_not_skip_the_result(driver):
    table = Table(driver, tictactoe("XX./OO./..."))
    table.press("3")
    table.wait_for_result()
    spot = driver.find("Review").box.centre
    table = Table(driver, tictactoe("OO./.../XX."))
    driver.click(spot)
    table.wait_for_result()
    driver.click(spot)
    assert driver.app.scene is table.scene and driver.app.dialogs
    driver.hover("Rematch")
    driver.click(spot)
    assert driver.app.scene is not table.scene
