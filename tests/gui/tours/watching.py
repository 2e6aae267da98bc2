"""A demo's commentary, its summary and its key moment."""

from ai.opponent import Level
from play.settings import Speed
from tests.gui.game.table import Table, backgammon, position, tictactoe
from tests.gui.tours import steps

AS_IT_IS = ()
LONG_NAMES = (Level.INTERMEDIATE,) * 2


def tour(driver):
    race = backgammon(position({3: 1, 4: 1}, {1: 1}), seats=LONG_NAMES)
    watch = Table(driver, race, overlay=True, speed=Speed.NORMAL).scene.game.watch
    driver.wait_until(lambda: watch.commentary.shown)
    yield "a roll"
    driver.wait_until(lambda: watch.games and watch.commentary.shown)
    yield "the summary"
    yield from steps(driver, "j", "escape")
    driver.wait_until(lambda: watch.commentary.shown and not driver.app.scene.game.is_over)
    yield "the next game"
    fork = tictactoe("X../.O./O.X", LONG_NAMES)
    watch = Table(driver, fork, speed=Speed.NORMAL).scene.game.watch
    driver.wait_until(lambda: watch.commentary.shown)
    yield "a fork"
    driver.click("Max")
    driver.click("Overlay")
    driver.wait_until(lambda: watch.games)
    yield "the verdict"
