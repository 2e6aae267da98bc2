"""Every page of the course with its answer, and the coach's longest explanations."""

from unittest.mock import patch

from ai.puzzles.collection import puzzles
from games.backgammon.ids import Situation
from languages import ENGLISH, current, tr
from play.improve.course import LESSONS
from play.improve.exercise import action_named, state_of
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.setup import Setup
from tests.gui.game.table import PEOPLE, Table
from tests.gui.tours import steps

# The longest that the puzzles' positions give.
LONGEST = {
    "XGID=-a--a-E-C---dE--ac-e----B-:0:0:1:52:0:0:0:0:10": "24/22 6/1*",
    "XGID=--BaBCC---------abbcbCbbAA:1:-1:-1:00:2:2:0:7:10": "double",
    "XGID=-EBa-aa-----c---ac-e-----A:0:0:1:D:2:2:0:5:10": "take",
}


def tour(driver):
    is_english = current() == ENGLISH  # It is toured three times, and is the shortest.
    if not is_english:
        yield from _course(driver)
    for puzzle in [one for one in puzzles() if one.position in LONGEST][
        : 1 if is_english else None
    ]:
        with patch("play.improve.series.puzzles_about", return_value=[puzzle]):
            driver.app.go.puzzles(puzzle.theme.value)
        yield from steps(driver, "h")
        yield from _explanations(driver, state_of(puzzle.position), LONGEST[puzzle.position])


def _course(driver):
    for lesson in LESSONS:
        driver.app.go.course_lesson(lesson.id)
        for page in lesson.pages:
            if not driver.app.scene.task.is_over:
                driver.press("h")
                driver.wait()
            # A text that has no room beside the answer is left out, so nothing is cut short.
            assert tr(page.text).split("\n\n")[0] in driver.text, page.title
            yield page.title
            driver.press("pagedown")
        driver.press("escape")


def _explanations(driver, state, choice):
    record = Record.new(Setup(BACKGAMMON, seats=PEOPLE, start=state))
    Table(driver, record)
    yield from steps(driver, "h")
    driver.app.go.editor(Situation.of(state), analyse=True)
    yield "analysis"
    driver.app.go.review(record.then(action_named(state, choice)))
    driver.wait()
    yield from steps(driver, "b", "t", "h")
