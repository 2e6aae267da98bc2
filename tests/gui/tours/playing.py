"""Starting and playing each game."""

from functools import partial

from ai.opponent import Level
from games.backgammon.match import Rules
from games.backgammon.stakes import Stakes
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.plain.kit import FileKit
from play.record import Record
from play.setup import Setup
from tests.gui.game.table import Table, backgammon, tictactoe
from tests.gui.tours import ROOT, steps
from tests.play.helpers import played

TRANSLATED = False
AS_IT_IS = ()
LONGEST_NAME = (None, Level.INTERMEDIATE)


def tour(driver):
    through = partial(steps, driver)
    yield from through("Tic-tac-toe", "Custom", "escape", "Two people", "escape")
    yield from through("Backgammon", "Match", "Unlimited", "Custom", "escape", "escape", "Watch")
    Table(driver, Record.new(Setup(BACKGAMMON, seats=LONGEST_NAME)))
    yield "opening"
    Table(driver, Record.new(Setup(BACKGAMMON, seats=LONGEST_NAME, manual_dice=True)))
    yield "real dice"
    Table(driver, backgammon(stakes=Stakes(match_length=25, my_score=12), seats=LONGEST_NAME))
    yield from through("h", "escape", "o", "Roll 66", "escape", "space", "?", "escape", "o", "h")
    yield from through("space", "g", "Resign", "escape")
    Table(driver, tictactoe("...../.XO../..X../...../...O.", LONGEST_NAME))
    yield "5×5"
    Table(
        driver, played(Setup(BACKGAMMON, seats=LONGEST_NAME, rules=Rules(1, cube=True)))
    ).wait_for_result()
    yield "result"
    Table(driver, backgammon(seats=(Level.INTERMEDIATE,) * 2), overlay=True)
    yield from through("space", "s", "o")
    Table(driver, Record.new(Setup(FileKit.run(ROOT / "examples/connect_four.py"), (None, None))))
    yield from through("4", "g", "Share position", "escape")
