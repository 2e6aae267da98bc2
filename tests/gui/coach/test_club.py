"""The summary, the cube at every score and stars, through the window."""

from dataclasses import replace
from datetime import UTC, datetime
from threading import Event

from ai.coach.grades import Grade
from games.backgammon.ids import Situation
from games.backgammon.match import Match, Roll
from games.backgammon.position import START
from games.backgammon.stakes import CUBELESS, Owner, Stakes
from play.improve.cards import Deck
from play.improve.exercise import theme_of
from play.improve.stars import Star
from play.review.backgammon import MatchSubject
from play.storage import Storage
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import read
from tests.gui.coach.test_details import RACE, review, worst_play
from tests.gui.improve.test_improve import with_cards

NOW = datetime(2030, 1, 1, tzinfo=UTC)
NOTE = "<b>{0}</b> =1+1 Çift"


def deck_of(driver):
    return Deck(driver.app.storage, driver.app.library)


def star(driver, note=""):
    driver.click("Star this position")
    driver.type(note)
    driver.press("enter")


def test_the_summary_opens_from_the_review(driver):
    review(driver, MatchSubject(read(THROWN_AWAY)))
    assert "Wrong passes" not in driver.text
    driver.tap("Summary")
    assert "Wrong passes" in driver.text and "1 (" in driver.text and "Game 2" in driver.text
    assert "\n−" in driver.text and "\n-" not in driver.text


def test_a_slightly_missed_double_is_among_the_moves_since_the_summary_counts_it(driver):
    subject = MatchSubject(read(THROWN_AWAY))
    graded = list(subject.review(Event()))
    at = next(n for n, one in enumerate(graded) if isinstance(one.action, Roll) and not one.loss)
    graded[at] = replace(graded[at], loss=0.02, grade=Grade.GOOD)
    driver.app.go.review(subject, graded)
    driver.wait()
    rolls = [one for one in driver.app.scene._moves if isinstance(one.action, Roll)]
    assert graded[at] in rolls and all(one.loss for one in rolls)


def test_the_button_shows_whether_the_position_is_starred(driver):
    review(driver, worst_play(START, (3, 1)))
    star(driver)
    assert not driver.find("Star this position")
    driver.click("Starred position")
    driver.click("Unstar")
    assert driver.find("Star this position")


def test_two_windows_keep_each_others_stars(driver):
    review(driver, worst_play(START, (3, 1)))
    other = Deck(Storage(driver.app.storage.folder), driver.app.library)
    theirs = Star.at(Match.from_position(RACE, CUBELESS, (4, 1)))
    other.star(theirs)
    star(driver, "mine")
    assert [one.note for one in other.stars().values()] == ["", "mine"]
    other.unstar(theirs)
    driver.app.go.stars()
    driver.wait()
    assert "mine" in driver.text and "No note" not in driver.text


def test_the_table_of_scores_needs_a_cube_that_the_roller_could_turn(driver):
    theirs = Stakes(2, Owner.THEIRS)
    for stakes, is_offered in ((CUBELESS, False), (theirs, False), (Stakes(2, Owner.MINE), True)):
        driver.app.go.editor(Situation(RACE, stakes), analyse=True)
        driver.press("i")
        driver.wait(0, frames=2)
        assert bool(driver.find("Scores")) == is_offered
    driver.tap("Scores")
    driver.wait(0, frames=2)
    assert driver.text.count("Dead cube") == 2 * 7  # The cube is on 2, so 2-away is dead too.


def test_a_star_is_found_edited_asked_and_removed(driver):
    review(driver, worst_play(START, (3, 1)))
    star(driver, NOTE)
    driver.app.go.editor(Situation(RACE, CUBELESS), analyse=True)
    star(driver, "no choice")
    assert len(deck_of(driver).stars()) == 2 and len(deck_of(driver).due(NOW)) == 1

    driver.app.go.cards()
    assert NOTE not in driver.text
    driver.press("h")
    driver.wait()
    assert NOTE in driver.text and deck_of(driver).learning == 1

    driver.app.go.improve()
    driver.click("Starred")
    driver.click("Search notes and themes")
    driver.type("cift")
    assert NOTE in driver.text and "no choice" not in driver.text
    driver.click("Edit")
    driver.type("çift again")
    driver.press("enter")
    assert "çift again" in driver.text and deck_of(driver).learning == 1
    driver.click("Edit")
    driver.click("Unstar")
    assert [one.note for one in deck_of(driver).stars().values()] == ["no choice"]
    assert deck_of(driver).learning == 0 and not deck_of(driver).due(NOW)


def test_a_star_in_a_game_keeps_a_played_move_and_is_no_help(driver):
    record = worst_play(START, (3, 1))
    driver.app.go.game(record)
    driver.wait()
    driver.press("pageup", "pageup", "pageup")
    star(driver)
    (kept,) = deck_of(driver).stars().values()
    assert kept.exercise.state.position == START and kept.exercise.played
    assert not driver.app.scene.game.record.assisted


def test_unstarring_leaves_the_card_of_a_mistake(driver, tmp_path):
    with_cards(driver, tmp_path)
    deck = deck_of(driver)
    cards = deck.due(NOW)
    for card in cards:
        state = card.exercise.state
        deck.star(Star(Star.at(state).position, state.phase, theme=theme_of(state)))
    starred = deck.due(NOW)
    assert len(starred) == len(cards) == 2 and all(card.is_from_star for card in starred)
    for card in starred:
        deck.answer(card, False, NOW)
    assert not deck.due(NOW)
    for kept in deck.stars().values():
        deck.unstar(kept)
    assert deck.due(NOW) == cards


def test_a_position_is_one_star_from_either_side():
    match = Match.from_position(RACE, Stakes(match_length=5, my_score=2), (1, 3))
    turned = Match.from_position(RACE, match.stakes, (3, 1), turn=1)
    assert Star.at(match).key == Star.at(turned).key
    assert Star.at(match).key != Star.at(replace(match, dice=(4, 1))).key
