"""Moving checkers by mouse and by keyboard."""

import pygame
import pytest

from games.backgammon.ids import parse_id
from games.backgammon.match import Phase, Play
from games.backgammon.notation import move_text
from games.backgammon.position import BAR, OFF, START
from games.backgammon.stakes import CUBELESS, Owner, Stakes
from gui.boards.backgammon import dice as felt
from play.settings import Speed
from tests.gui.game.table import AGAINST_CASUAL, Table, backgammon, position

HIT_ON_THE_WAY = "----DDE--------a---eBccc--", 65


def from_xgid(field, dice):
    situation = parse_id(f"XGID={field}:0:0:1:{dice}:0:0:0:0:10")
    return backgammon(situation.position, situation.dice)


def finished_turns(table):
    """Every turn that can be dragged together, one die at a time, until Done lights up."""
    entry = table.view.entry
    if table.driver.find("Done"):
        return {entry.position: move_text(entry.steps)}
    found, made = {}, len(entry.steps)
    for source in range(BAR, OFF, -1):
        for target in {max(OFF, source - die) for die in entry.dice_left}:
            if entry.position.mine[source]:
                table.drag((source, target))
            if len(entry.steps) > made:
                found = finished_turns(table) | found
                table.driver.press("backspace")
    return found


@pytest.mark.parametrize(
    ("field", "dice", "turns"),
    [
        ("----b-M-A-------b-bi----A-", 62, {"24/22 8/2"}),
        ("--b----------A-----m------", 65, {"13/7"}),
        ("--B-A--------------o------", 65, {"4/off 2/off"}),
        ("--A--A-------------o------", 42, {"5/1 2/off", "5/off"}),
        ("------M-----m------b-----B", 63, {"bar/22"}),
        (*HIT_ON_THE_WAY, {"20/9", "20/15*/9", "20/15* 20/14", "20/14 6/1"}),
    ],
)
def test_the_board_accepts_exactly_the_legal_turns(driver, field, dice, turns):
    assert set(finished_turns(Table(driver, from_xgid(field, dice))).values()) == turns


def test_a_closed_board_is_passed_without_a_click(driver):
    table = Table(driver, from_xgid("------N-----c------bbbbbbA", 65), auto_roll=False)
    assert "Light rolled 6 and 5, and cannot move." in driver.text
    driver.wait_until(lambda: table.record.actions)
    assert table.record.actions == (Play(()),)
    assert "Light could not move. Dark: roll the dice." in driver.text


def test_the_last_checker_ends_the_game_unconfirmed(driver):
    table = Table(driver, from_xgid("-A-----------------o------", 65))
    table.click(OFF)
    assert "Happy with that?" not in driver.text
    table.wait_for_result()
    assert "Light wins a gammon" in driver.text


def test_two_clicks_play_both_dice_and_can_be_taken_back(driver):
    table = Table(driver, backgammon(dice=(6, 5)), one_click=False)
    table.click(24, 13)
    assert table.entered == [(24, 18), (18, 13)]
    assert "156 pips" in driver.text
    driver.click(table.at(13), pygame.BUTTON_RIGHT)
    assert table.view.entry.position == START
    assert not table.record.actions


@pytest.mark.parametrize("way", ["one click", "two clicks", "drag"])
def test_two_routes_with_different_hits_are_asked_about(driver, way):
    table = Table(driver, from_xgid(*HIT_ON_THE_WAY), one_click=way != "two clicks")
    if way == "drag":
        table.drag((20, 9))
    else:
        table.click(*[9] if way == "one click" else [20, 9])
    assert not table.entered
    assert "Two ways lead there" in driver.text
    table.click(15)
    driver.click("Done")
    assert "20/15*/9" in driver.text
    assert "Light hit a checker." in driver.text
    assert table.state.position.mine[BAR] == 1


def test_a_point_that_one_checker_can_reach_needs_only_a_click_on_it(driver):
    table = Table(driver, backgammon(dice=(6, 5)), one_click=False)
    table.click(18)
    assert table.entered == [(24, 18)]


def test_a_double_click_plays_the_larger_die_and_a_slow_one_puts_the_checker_down(driver):
    table = Table(driver, backgammon(dice=(2, 4)), one_click=False)
    table.click(13, 13)
    assert not table.entered and not table.view.is_holding
    table.click(8)
    driver.click(table.at(8))
    assert table.entered == [(8, 4)]


ON_THE_BAR = position({BAR: 1, 24: 1, 20: 1, 13: 2}, {6: 2})
HOME = position({6: 2, 5: 1, 3: 2, 1: 2}, {1: 2})


@pytest.mark.parametrize(
    ("at", "dice", "clicks", "played"),
    [
        (START, (2, 4), (13, 24), "24/22 13/9"),  # the higher die first
        (START, (5, 2), (24,), "24/22"),  # the 5 is blocked
        (START, (5, 2), (8, 8), "8/6 8/3"),  # a point of one's own is never a landing
        (START, (3, 1), (5,), "8/5 6/5"),
        (START, (6, 5), (18,), "24/18"),
        (START, (6, 4), (14,), "24/14"),
        (START, (2, 2), (4, 11), "13/11(2) 6/4(2)"),
        (START, (4, 4), (16,), "24/16(2)"),
        (START, (5, 5), (3, 3), "8/3(2)"),  # the second click meets a checker that is stuck
        (position({13: 1, 11: 1, 7: 2}, {1: 2}), (4, 2), (5,), "7/5"),  # not 11/5
        (position({8: 2, 6: 2}, {20: 1}), (3, 1), (5,), "8/5* 6/5"),
        (ON_THE_BAR, (6, 3), (BAR,), "bar/22"),
        (ON_THE_BAR, (3, 2), (22,), "bar/22 24/22"),
        (ON_THE_BAR, (5, 4), (20,), "bar/20"),  # one checker is enough for the point
        (HOME, (5, 3), (OFF,), "5/off 3/off"),
        (HOME, (3, 3), (OFF,), "6/off 3/off(2)"),
        (HOME, (6, 4), (OFF,), "6/off"),
        (HOME, (4, 2), (OFF,), "6/off"),
    ],
)
def test_what_single_clicks_play(driver, at, dice, clicks, played):
    table = Table(driver, backgammon(at, dice))
    table.click(*clicks)
    assert move_text(table.view.entry.steps) == played


@pytest.mark.parametrize(
    ("at", "dice", "point", "reason"),
    [
        (START, (6, 5), 19, "That point is blocked"),
        (START, (6, 5), 22, "None of your checkers can go there with a 6 and a 5."),
        (START, (5, 5), 24, "That checker cannot move a 5"),
        (START, (6, 5), OFF, "only when all your checkers are in your home board"),
        (ON_THE_BAR, (3, 2), 13, "bar must enter"),
        (ON_THE_BAR, (3, 2), 10, "bar must enter"),
    ],
)
def test_a_click_that_plays_nothing_says_why(driver, at, dice, point, reason):
    table = Table(driver, backgammon(at, dice))
    table.click(point)
    assert reason in driver.text and not table.entered


def test_a_click_on_the_dice_swaps_them_in_sight(driver, monkeypatch):
    table, places = Table(driver, backgammon(dice=(2, 4))), {}
    monkeypatch.setattr(
        felt, "draw_die", lambda _, box, face, *__, **___: places.update({face: box.x})
    )
    driver.hover("Swap the dice")
    assert places[4] < places[2]
    driver.click("Swap the dice")
    driver.wait(1, frames=30)
    assert places[2] < places[4]
    table.click(13)
    driver.click("Swap the dice")  # With one die left, the click must not reach a point.
    assert table.entered == [(13, 11)]


def test_a_made_point_is_taken_back_at_once(driver):
    table = Table(driver, backgammon(dice=(3, 1)))
    table.click(5)
    driver.click("Take back")
    assert table.view.entry.position == START


def test_an_unsteady_click_moves_and_a_drag_that_comes_back_does_not(driver):
    table = Table(driver, backgammon(dice=(6, 5)))
    x, y = table.at(13)
    driver.drag((x, y), (x, y + 80))
    table.drag((13, 11))
    assert not table.entered and not table.view.is_holding
    driver.drag((x, y), (x, y + 16))
    assert table.entered == [(13, 7)]


def test_a_dialog_in_mid_drag_puts_the_checker_back(driver):
    table = Table(driver, backgammon(dice=(6, 5)))
    driver.post(pygame.MOUSEBUTTONDOWN, pos=table.at(24), button=pygame.BUTTON_LEFT)
    driver.hover(table.at(18))
    assert table.view.is_holding
    driver.press("g", "escape")
    assert not table.view.is_holding and not table.entered


def test_a_turn_by_keyboard_alone(driver):
    table = Table(driver, backgammon(dice=(3, 1)))
    driver.press("down", "3", "left", "left", "enter", "enter")
    assert table.entered == [(6, 3), (8, 7)]
    driver.press("backspace", "backspace")
    assert not table.entered
    driver.press("1", "3", "space")
    assert move_text(table.record.actions[0].steps) == "6/2"


@pytest.mark.parametrize(
    ("at", "dice", "step", "reason"),
    [
        (START, (6, 5), (24, 19), "That point is blocked"),
        (START, (6, 5), (13, 18), "only move forward"),
        (START, (6, 5), (13, 11), "That is 2 away, and you have a 6 and a 5 to play."),
        (START, (6, 1), (6, OFF), "only when all your checkers are in your home board"),
        (START, (6, 5), (12, 7), "That is the other side’s."),
        (position({BAR: 1, 13: 2}, {1: 2}), (6, 5), (13, 7), "bar must enter"),
        (position({13: 1}, {23: 2}), (6, 5), (13, 8), "it must be the larger"),
        (position({4: 1, 2: 2}, {1: 1}), (6, 5), (2, OFF), "only from your highest point"),
    ],
)
def test_an_illegal_try_says_why_and_moves_nothing(driver, at, dice, step, reason):
    table = Table(driver, backgammon(at, dice))
    table.drag(step)
    assert reason in driver.text
    assert not table.entered


def test_used_dice_are_dimmed(driver, monkeypatch):
    table, drawn = Table(driver, backgammon(dice=(2, 2))), []
    monkeypatch.setattr(felt, "draw_die", lambda *_, spent: drawn.append(spent))
    table.drag((13, 9))
    assert drawn[-4:] == [True, True, False, False]
    assert "You have two 2s left." in driver.text


@pytest.mark.parametrize("clockwise", [False, True])
@pytest.mark.parametrize("seat", [0, 1])
def test_the_labels_are_the_players_own_notation(driver, monkeypatch, seat, clockwise):
    seats = AGAINST_CASUAL[:: -1 if seat else 1]
    table = Table(driver, backgammon(dice=(6, 5), turn=seat, seats=seats), clockwise=clockwise)
    labels = {}
    monkeypatch.setattr(
        type(driver.app.ui), "label", lambda _, at, text, *__: labels.setdefault(text, at)
    )
    driver.hover(table.at(1))
    assert (labels["1"][0] < labels["12"][0]) == clockwise
    driver.drag(labels["24"], labels["13"])
    driver.click("Done")
    assert "24/13" in driver.text.splitlines()


def test_two_people_each_have_their_numbers_on_the_rail(driver):
    Table(driver, backgammon())
    assert driver.text.splitlines()[:4] == ["1", "24", "2", "23"]


def test_the_dice_on_the_board_roll_and_confirm(driver):
    table = Table(driver, backgammon(position({13: 1}, {1: 1})), auto_roll=False)
    driver.click("Dice on the board")
    assert table.state.phase is Phase.MOVE
    driver.press("enter", *["enter"] * 2 * len(table.view.entry.dice_left))
    driver.click("Dice on the board")
    assert (table.state.turn, table.state.phase) == (1, Phase.ROLL)


def test_a_tumbling_roll_is_not_given_away_and_does_not_hold_up_a_move(driver):
    table = Table(driver, backgammon(), speed=Speed.NORMAL)
    table.press("space")
    assert "Rolling…" in driver.text and "rolled" not in driver.text
    target = next(iter(table.view.entry.ways_from(13)))
    table.drag((13, target))
    assert table.entered[-1][1] == target


def test_an_early_arrow_key_does_not_turn_space_into_a_double(driver):
    table = Table(driver, backgammon(stakes=Stakes()))
    table.press("left", "left", "space")
    assert table.state.phase is Phase.MOVE


@pytest.mark.parametrize(
    ("stakes", "options", "rolls"),
    [
        (CUBELESS, {}, True),
        (Stakes(cube=2, owner=Owner.THEIRS), {}, True),
        (Stakes(match_length=5, their_score=4, crawford=True), {}, True),
        (Stakes(match_length=5, my_score=3, cube=2, owner=Owner.MINE), {}, True),
        (Stakes(), {}, False),
        (Stakes(cube=2, owner=Owner.MINE), {}, False),
        (CUBELESS, {"manual_dice": True}, False),
    ],
)
def test_the_dice_roll_themselves_unless_there_is_a_cube_to_decide_on(
    driver, stakes, options, rolls
):
    table = Table(driver, backgammon(stakes=stakes, **options))
    assert (table.state.phase is Phase.MOVE) == rolls


def test_the_roll_waits_until_the_other_move_has_been_seen(driver):
    table = Table(driver, backgammon(turn=1, seats=AGAINST_CASUAL), speed=Speed.NORMAL)
    while table.state.turn == 1 or table.view.busy:
        driver.wait(0.1)
    driver.wait(0.5, frames=5)
    assert table.state.phase is Phase.ROLL and "Rolling…" in driver.text
    driver.wait(0.5, frames=5)
    assert table.state.phase is Phase.MOVE


def test_undo_goes_back_past_automatic_rolls_and_stays_there(driver):
    table = Table(driver, backgammon(dice=(3, 1), seats=AGAINST_CASUAL))
    table.click(5)
    table.press("space")
    driver.wait_until(lambda: len(table.record.actions) == 4)
    table.press("u")
    driver.wait(5, frames=5)
    assert not table.record.actions and table.state.dice == (3, 1)


def test_forced_moves_are_played_if_the_settings_say_so(driver):
    table = Table(driver, from_xgid("--b----------A-----m------", 65), auto_forced=True)
    assert move_text(table.record.actions[0].steps) == "13/7"
