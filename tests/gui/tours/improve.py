"""Improve: its menus, a puzzle, the cards, and a lesson with each kind of task."""

from functools import partial

from tests.gui.improve.test_improve import with_cards
from tests.gui.tours import steps

TRANSLATED = False


def tour(driver):
    through, go = partial(steps, driver), driver.app.go
    go.improve()
    yield from through(
        "g", "escape", "Your mistakes", "escape", "Puzzles", "Taking or passing", "h"
    )
    with_cards(driver, driver.app.storage.folder.parent)
    go.improve()
    yield "with cards"
    yield from through("Your mistakes", "p", "enter", "t", "enter", "h", "enter")
    go.daily()
    yield from through("tab", "h")
    go.course_lesson("race")
    yield "a lesson"
    yield from through(*["pagedown"] * 6, "enter", *["h", "pagedown"] * 5)
    go.course_lesson("openings")
    yield "a move to follow"
