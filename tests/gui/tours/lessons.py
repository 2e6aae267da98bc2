"""The lessons on search, and the learning lab."""

from functools import partial

from tests.gui.tours import steps

TRANSLATED = False
AS_IT_IS = ()


def tour(driver):
    through = partial(steps, driver)
    driver.app.go.learning_lab()
    yield from through("2", "1")
    yield from through("2", "t")
    driver.app.go.learn()
    yield from through("Move ordering", "n", "n", "n", "pagedown", "escape")
    yield from through("More than two players", "end", "escape")
    yield from through("Monte Carlo tree search", "end", "l", "a", "escape", "ctrl+p", "escape")
    yield from through("How to type a tree", "escape", "o")
