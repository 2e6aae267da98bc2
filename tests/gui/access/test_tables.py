"""A figure in a table is read with its row and its column."""

from games.backgammon.ids import Situation
from games.backgammon.stakes import Stakes
from play.review.backgammon import MatchSubject
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import read
from tests.gui.coach.test_details import RACE, review


def test_the_summary_names_the_player_of_each_figure(driver, listener):
    review(driver, MatchSubject(read(THROWN_AWAY)))
    listener.click("Summary")
    assert listener["Wrong takes"].label == "Wrong takes; Ann: 0; Bo: 0"


def test_each_score_is_read_with_its_action(driver, listener):
    driver.app.go.editor(Situation(RACE, Stakes()), analyse=True)
    driver.wait()
    listener.click("Details")
    driver.wait()
    listener.click("Scores")
    driver.wait()
    assert listener["Doubler needs 1, opponent 3"].label.endswith("Dead cube")
    cell = listener["Doubler needs 2, opponent 2"]
    assert cell.label.endswith("Double, take") and "Double, pass: +1.000" in cell.description
