"""The dice, the editor, the review, Past games and Progress."""

from functools import partial

from ai.opponent import Level
from games.backgammon.ids import Situation
from games.backgammon.position import START
from games.backgammon.stakes import Stakes
from play.kits.backgammon.kit import BACKGAMMON
from play.setup import Setup
from tests.gui.coach.test_details import RACE, worst_play
from tests.gui.tours import steps
from tests.play.helpers import played

TRANSLATED = False
AS_IT_IS = ()
LONGEST_NAME = (None, Level.INTERMEDIATE)


def tour(driver):
    through = partial(steps, driver)
    driver.app.go.dice(played(Setup(BACKGAMMON, seats=LONGEST_NAME)))
    yield from through("tab", "ctrl+o", "escape")
    driver.app.go.editor()
    yield from through("Unlimited", "Match", "Play from here", "escape", "Tic-tac-toe")
    driver.app.go.review(worst_play(START, (3, 1)))
    yield from through("b", "f", "escape", "i", "escape", "Try it again")
    driver.app.go.editor(Situation(RACE, Stakes(match_length=25, my_score=12)), analyse=True)
    yield from through("tab", "i")
