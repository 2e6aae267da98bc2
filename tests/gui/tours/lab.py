"""The search lab, practice and homework."""

from functools import partial

from tests.gui.tours import ROOT, steps

TRANSLATED = False
AS_IT_IS = ()


def tour(driver):
    through = partial(steps, driver)
    driver.app.go.search_lab()
    yield from through("right", "a", "escape", "o", "escape", "t", "escape", "end", "Compare")
    driver.app.go.search_lab()
    driver.drop(ROOT / "examples/search_starter.py")
    yield from through("Run it", "end", "The lab’s tree", "end", "escape", "escape")
    driver.app.go.practice()
    yield from through("c", "h", "escape")
    driver.drop(ROOT / "tests/samples/hand-in-v1.plywork")
    yield from through("n", "ctrl+s")
