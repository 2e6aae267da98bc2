"""An attempt at an exercise of the course, a puzzle or a card."""

from collections.abc import Callable, Iterator
from functools import partial
from threading import Event

from ai.backgammon.review import choice_text
from ai.coach.wording import capitalised
from games.backgammon.match import Action, Phase, Play
from gui.box import Box
from gui.scenes.review.attempt import Attempt, AttemptPhase
from gui.shell import Shell
from gui.ui import Callback, Ui
from gui.widgets.buttons import button
from gui.widgets.meters import spinner
from languages import phrase, tr
from play.improve.exercise import Exercise, Feedback, judge
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.backgammon.words import dashed
from play.review.backgammon import cube_answers

Judge = Callable[[Exercise, Action | None, Event], Iterator[Feedback]]

_OFFERS = {
    Phase.DOUBLED: phrase("Your opponent doubles to {cube}. What do you answer?"),
    Phase.BEAVERED: phrase("Your opponent beavers to {cube}. What do you answer?"),
    Phase.RACCOONED: phrase("Your opponent raccoons to {cube}. What do you answer?"),
}


class Exercising(Attempt[Feedback]):
    # A move that is good enough need not be the best.
    marks_best_at = (AttemptPhase.SHOWN, AttemptPhase.RIGHT)

    def __init__(
        self, app: Shell, exercise: Exercise, on_verdict: Callback, judge: Judge = judge
    ) -> None:
        super().__init__(app, BACKGAMMON, exercise.state, partial(judge, exercise), on_verdict)
        self.exercise = exercise

    @property
    def question(self) -> str:
        state = self.exercise.state
        if state.dice:
            return tr("How do you play {roll}?", roll=dashed(state.dice))
        if state.cube_offered:
            return tr(_OFFERS[state.phase], cube=2 * state.cube)
        if state.owner is None:
            return tr("Do you double before you roll?")
        return tr("Do you redouble before you roll?")

    @property
    def best_text(self) -> str:
        assert self.verdict
        text = choice_text(self.verdict.best)
        return text if isinstance(self.verdict.best, Play) else capitalised(text)

    def draw_answers(self, ui: Ui, row: Box) -> None:
        """Draws the buttons for this position, until the attempt is over."""
        if self.step is AttemptPhase.JUDGING:
            spinner(ui, row.centre)
        elif self.step is AttemptPhase.WRONG:
            button(ui, "again", row, tr("Try again"), self.ask, "primary", key="enter space")
        elif answers := cube_answers(self.state):
            self.draw_calls(ui, row.columns(len(answers), 8), answers)
        else:
            self.draw_move_buttons(ui, *row.cut_left(row.h, 8))
