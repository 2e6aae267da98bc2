"""Progress after a game from a position, which gives no rating."""

from games.backgammon.match import Call, Resign
from tests.gui.game.table import AGAINST_CASUAL, backgammon
from tests.gui.tours import steps
from tests.play.history.helpers import keep

AS_IT_IS = ()


def tour(driver):
    keep(driver.app.storage, backgammon(seats=AGAINST_CASUAL).then(Resign(0, 1), Call.ACCEPT))
    yield from steps(driver, "r")
