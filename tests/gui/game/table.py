"""The playing screen, worked through input events."""

from ai.opponent import Level
from games.backgammon.match import Match
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import CUBELESS
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.settings import Speed
from play.setup import Setup
from tests.play.helpers import SEED

PEOPLE = (None, None)
AGAINST_CASUAL = (None, Level.CASUAL)


def position(mine, theirs):
    return Position(side_with(mine), side_with(theirs))


def backgammon(at=START, dice=None, stakes=CUBELESS, turn=0, seats=PEOPLE, **options):
    start = Match.from_position(at, stakes, dice, turn)
    return Record.new(Setup(BACKGAMMON, seats=seats, start=start, **options), SEED)


def tictactoe(rows=".../.../...", seats=PEOPLE):
    return Record.new(Setup(TICTACTOE, seats, start=rows))


class Table:
    def __init__(self, driver, record, overlay=False, **settings):
        self.driver = driver
        # Many positions here have one legal move, which the test wants to make by hand.
        usual = {"speed": Speed.INSTANT, "knows_assisted": True, "auto_forced": False}
        driver.app.settings.update(**usual | settings)
        driver.app.go.game(record)
        self.scene = driver.app.scene
        if overlay != self.scene.game.overlay.is_on:
            driver.press("o")
        self.settle()

    @property
    def record(self):
        return self.scene.game.record

    @property
    def state(self):
        return self.record.state

    @property
    def view(self):
        return self.scene.game.stage.view

    @property
    def entered(self):
        return [(step.source, step.target) for step in self.view.entry.steps]

    def settle(self):
        """Lets whatever takes no time happen."""
        self.driver.wait(0, frames=6)

    def at(self, point):
        return self.view.centre_of(self.state.turn, point)

    def click(self, *points):
        for point in points:
            self.driver.now += 1  # slowly, or two clicks would be a double one
            self.driver.click(self.at(point))

    def drag(self, *steps):
        for source, target in steps:
            self.driver.drag(self.at(source), self.at(target))

    def press(self, *keys):
        for key in keys:
            self.driver.press(key)
            self.settle()

    def wait_for_result(self):
        self.driver.wait_until(lambda: self.driver.app.dialogs)
