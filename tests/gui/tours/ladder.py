"""The ladder of levels, the styles, and the emblems beside a game."""

from dataclasses import replace

from ai.opponent import Level, Style, Styled
from games.backgammon.match import Call, Resign, Rules
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Assist, Record
from play.setup import Setup
from tests.gui.game.table import SEED, Table
from tests.gui.tours import steps
from tests.play.history.helpers import keep

LONGEST = Styled(Level.INTERMEDIATE, Style.BACK_GAME)


def win_against(opponent):
    record = Record.new(Setup(BACKGAMMON, (None, opponent)))
    return record.then(record.next_roll(), Resign(1, 1), Call.ACCEPT)


def tour(driver):
    keep(driver.app.storage, win_against(Level.BEGINNER))
    keep(driver.app.storage, win_against(LONGEST).marked(Assist.HINT))
    yield from steps(driver, "Backgammon", "Intermediate", "Back game", "Two computers")
    yield from steps(driver, "Intermediate", "Back game", "Match", "Start")
    rematch = Record.new(Setup(BACKGAMMON, (None, LONGEST), Rules(5, cube=True)), SEED)
    Table(driver, replace(rematch, earlier=(1, 12)))
    yield "a rematch"
    Table(driver, win_against(LONGEST)).wait_for_result()
    yield "the result"
    yield from steps(driver, "Review")
    driver.app.go.home()
    yield from steps(driver, "Past games")
