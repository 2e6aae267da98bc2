"""The home screen, its dialogs and the rules."""

from functools import partial

from play.kits.registry import KITS
from tests.gui.tours import steps

TRANSLATED = False
AS_IT_IS = ()


def tour(driver):
    through = partial(steps, driver)
    yield "home"
    yield from through("Settings", "Language", "escape", "escape", "?", "escape")
    for kind in KITS:
        driver.app.go.how_to_play(kind)
        while driver.find("Next"):
            yield kind.name
            driver.click("Next")
        yield kind.name
