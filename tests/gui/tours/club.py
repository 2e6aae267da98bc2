"""For the club player: the summary, the cube at every score, and stars."""

from functools import partial

from games.backgammon.ids import Situation
from games.backgammon.position import START
from games.backgammon.stakes import Stakes
from play.review.backgammon import MatchSubject
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import read
from tests.gui.coach.test_details import RACE, worst_play
from tests.gui.tours import steps

AS_IT_IS = (r"\b(Ann|Bo|PR|Zzz)\b",)


def tour(driver):
    through, go = partial(steps, driver), driver.app.go
    go.stars()
    yield "no stars"
    go.review(MatchSubject(read(THROWN_AWAY)))
    driver.wait(0, frames=3)
    yield from through("Summary", "escape", "Star this position")
    driver.type("Zzz " * 50)
    yield from through("enter")
    go.editor(Situation(RACE, Stakes(match_length=25, my_score=12, their_score=3)), analyse=True)
    yield from through("i", "o", "escape")
    go.game(worst_play(START, (3, 1)))
    yield from through("k", "enter")
    go.improve()
    yield from through("Starred", "down", "Edit", "escape", "escape", "Your cards", "h")
