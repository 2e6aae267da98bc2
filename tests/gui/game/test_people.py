"""Two people at one screen: their names, the turning board, and typed moves."""

from datetime import date
from pathlib import Path

import pygame
import pytest

from games.backgammon.match import Call, Phase, Play, Roll, Rules
from games.backgammon.stakes import Stakes
from play.history.search import found
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.record_file import GAME_FORMAT
from play.review.opening import read_any_file, subject_of
from play.settings import Speed
from play.setup import Setup
from tests.gui.game.table import AGAINST_CASUAL, PEOPLE, Table, backgammon, position, tictactoe
from tests.play.helpers import played

SAMPLE = Path(__file__).parents[2] / "samples/game-v3-people.plyboard"


def write(driver, text):
    """Sends both the key and its text, as a keyboard does."""
    for letter in text:
        key = ord(letter.lower()) if letter.isascii() else 0
        driver.post(pygame.KEYDOWN, key=key, mod=0, unicode=letter)
        driver.type(letter)
        driver.post(pygame.KEYUP, key=key, mod=0)


def enter(table, *lines):
    for line in lines:
        write(table.driver, line)
        table.press("enter")


def fill(driver, label, text):
    driver.click(label)
    driver.press("ctrl+a")
    write(driver, text)


def two_people(driver, *labels):
    for label in (labels[0], "Two people", *labels[1:]):
        driver.click(label)


def listings(driver):
    driver.app.storage.flush()
    list(driver.app.library.refresh())
    return driver.app.library.listings()


def real_dice(driver, seats=PEOPLE, **settings):
    setup = Setup(BACKGAMMON, seats, Rules(3, cube=True), manual_dice=True)
    return Table(driver, Record.new(setup), **settings)


def test_names_are_shown_found_and_remembered_and_count_for_nobody(driver):
    driver.app.profiles.add("Ayşe")
    two_people(driver, "Backgammon", "Choose a profile", "Ayşe")
    fill(driver, "Dark", " Hugo   {x} ")
    driver.click("Start")
    assert {"Ayşe", "Hugo {x}"} <= set(driver.text.split("\n"))
    driver.press("space")
    (listing,) = found(listings(driver), "ayse hugo")
    assert (listing.title, listing.counts) == ("Ayşe vs Hugo {x}", False)
    driver.click("Home")
    two_people(driver, "Tic-tac-toe", "Start")
    assert driver.app.scene.game.record.setup.names == ("Ayşe", "Hugo {x}")


def test_remembered_names_are_no_part_of_a_game_against_the_computer(driver):
    two_people(driver, "Backgammon")
    fill(driver, "Light", "Ann")
    driver.click("Against the computer")
    driver.click("Start")
    assert b"Ann" not in GAME_FORMAT.encode(driver.app.scene.game.record)
    assert driver.app.settings.last_setup(BACKGAMMON).people == ("Ann", "")


@pytest.mark.parametrize(
    ("people", "names"),
    [(("Ann", "ann"), ("Ann 1", "ann 2")), (("Dark", ""), ("Dark 1", "Dark 2"))],
)
def test_equal_names_are_told_apart(people, names):
    assert Setup(BACKGAMMON, PEOPLE, people=people).names == names


def test_a_friends_game_does_not_call_them_you(driver):
    record = tictactoe(seats=AGAINST_CASUAL).then(0, 3, 1, 4, 2)
    driver.app.go.review(driver.app.library.keep_game(record)[1])
    assert "Guest vs Casual" in driver.text
    assert listings(driver)[0].title == "Guest vs Casual"


@pytest.mark.parametrize("written", ["01/02/2020", "2020-02-30", "2999-01-01", "1900-01-01"])
def test_an_unclear_date_is_refused_and_a_clear_one_kept(driver, written):
    two_people(driver, "Backgammon", "Enter real dice by hand")
    fill(driver, "Event", "Club night")
    fill(driver, "Date", written)
    driver.click("Start")
    assert "Write a date" in driver.text
    fill(driver, "Date", "1.2.2020")
    driver.click("Start")
    enter(Table(driver, driver.app.scene.game.record), "31: 8/5 6/5")
    assert found(listings(driver), "club 2020-02-01")
    assert driver.app.settings.last_setup(BACKGAMMON).played_on is None


@pytest.mark.parametrize("suffix", [".mat", ".sgf"])
@pytest.mark.parametrize(
    "people",
    [('A: "1", [b]\\;', "Wins 2 points"), ("山" * 29 + "一", "山" * 29 + "二"), ("علي", "7")],
)
def test_names_event_and_date_read_back_from_an_export(tmp_path, suffix, people):
    day, event, path = date(2020, 2, 1), 'Köln "Open" [B]', tmp_path / f"match{suffix}"
    setup = Setup(BACKGAMMON, PEOPLE, manual_dice=True, people=people, event=event, played_on=day)
    subject_of(GAME_FORMAT.decode(GAME_FORMAT.encode(played(setup)))).export(path, [])
    back = read_any_file(path).transcript
    assert (back.players, back.event, back.played_on) == (people, event, day)
    assert not back.warnings


def test_the_sample_with_names_opens():
    setup = GAME_FORMAT.read(SAMPLE).setup
    assert (setup.names, setup.turns_board) == (("Ayşe", "Hugo"), True)
    assert (setup.event, setup.played_on) == ("Club night", date(2020, 2, 1))


def test_a_match_is_typed_without_the_mouse_and_without_shortcuts(driver):
    table = real_dice(driver)
    enter(table, "13: 8/5 6/5", "62", "24/18 13/11", "61: 13/7* 8/7", "43: bar/21 24/21")
    table.press("pageup", "enter")
    enter(table, "double", "t", "22: 13/11(2) 11/9(2)", "D")
    assert table.state.phase is Phase.DOUBLED
    enter(table, "pass")
    table.wait_for_result()
    table.press("enter")
    enter(table, "65: 24/13")
    assert (table.state.game, table.state.score, table.state.turn) == (2, (2, 0), 1)
    assert not table.record.assisted


def test_a_refused_turn_keeps_its_text_and_plays_nothing(driver):
    table = real_dice(driver)
    enter(table, "31: 8/5 6/off")
    assert "31: 8/5 6/off" in driver.text
    assert "You can bear off only" in driver.text
    assert not (table.record.actions or table.scene.game.overlay.is_on)
    table.press("backspace", "backspace", "backspace")
    enter(table, "5")
    assert len(table.record.actions) == 2
    table.press("escape", "o")
    assert table.scene.game.overlay.is_on


def test_typing_ahead_answers_no_offer_and_moves_for_no_computer(driver):
    table = real_dice(driver)
    enter(table, "31: 8/5 6/5", "d", "43: bar/21 top")
    assert table.record.actions[-1] is Call.DOUBLE
    assert "Type your answer (T, P)" in driver.text
    table = real_dice(driver, AGAINST_CASUAL)
    enter(table, "13: 8/5 6/5")
    assert "Only a roll" in driver.text
    assert not table.record.actions


def test_the_next_roll_can_be_typed_while_a_blocked_one_is_shown(driver):
    shut_out = position({25: 1, 13: 5}, {6: 2, 13: 5})
    table = Table(driver, backgammon(shut_out, manual_dice=True))
    enter(table, "66:", "21: 13/10")
    assert table.record.actions[:3] == (Roll((6, 6)), Play(()), Roll((2, 1)))
    assert len(table.record.actions) == 4


@pytest.mark.parametrize("turns", [False, True])
def test_the_board_faces_the_one_on_roll_but_not_one_who_answers(driver, turns):
    record = backgammon(dice=(3, 1), stakes=Stakes(match_length=5), turns_board=turns)
    table = Table(driver, record)
    home = table.at(6)
    table.drag((8, 5), (6, 5))
    table.press("enter")
    assert (table.at(6) == home) is turns
    table.press("d")
    assert (table.state.phase, table.view.near) == (Phase.DOUBLED, int(turns))
    table.press("u", "u")
    assert (table.state.turn, table.at(6)) == (0, home)


@pytest.mark.parametrize("is_still", [False, True])
def test_the_turn_fades_unless_motion_is_reduced(driver, is_still):
    record = backgammon(dice=(3, 1), stakes=Stakes(match_length=5), turns_board=True)
    table = Table(driver, record, speed=Speed.NORMAL, reduced_motion=is_still)
    table.drag((8, 5), (6, 5))
    driver.wait(3, frames=9)
    table.press("enter")
    assert table.view.near == 1
    corner = driver.app.ui.pixels(table.view.box.cut_top(60)[0].cut_left(200)[0])
    first = pygame.image.tobytes(driver.app.ui.surface.subsurface(corner), "RGB")
    driver.wait(1, frames=3)
    assert (
        first == pygame.image.tobytes(driver.app.ui.surface.subsurface(corner), "RGB")
    ) is is_still
