"""“Try it again”: the same position and the same dice, and a verdict on the new answer."""

from collections.abc import Iterator
from functools import partial
from threading import Event
from typing import NamedTuple

from ai.coach.grades import Decision, Grade
from ai.opponent import Level, level_of
from gui.box import Box
from gui.clipboard import copy_and_say
from gui.scene import Context, Scene
from gui.scenes.review import marks
from gui.scenes.review.attempt import Attempt, AttemptPhase
from gui.text import BODY, HEADING, SMALL
from gui.theme import Colour
from gui.ui import Callback, Ui
from gui.widgets.buttons import button
from gui.widgets.meters import spinner
from gui.widgets.page import page
from gui.widgets.terms import coach_paragraph, fitting
from languages import tr
from play.record import Record
from play.review.subject import Subject
from play.setup import Seat, Setup


class _Verdict(NamedTuple):
    is_right: bool
    best: object
    graded: Decision


class RetryScene(Scene):
    def __init__(self, app: Context, subject: Subject, decision: Decision) -> None:
        super().__init__(app)
        self._subject, self._first = subject, decision
        self._attempt = Attempt(app, subject.kit, decision.before, self._judge)

    def _judge(self, action: object, stop: Event) -> Iterator[_Verdict]:
        if action is None:
            yield _Verdict(False, self._first.best, self._first)
        else:
            for graded in self._subject.second_try(self._first.before, action, stop):
                yield _Verdict(graded.grade is Grade.BEST, graded.best, graded)

    def leave(self) -> None:
        self._attempt.pause()

    def update(self, now: float) -> None:
        self._attempt.stage.update()

    def _play_on(self) -> None:
        seat, record = self._first.seat, self._subject.record
        rival: Seat = record.setup.seats[1 - seat] if record else None
        setup = Setup.at(
            self._subject.kit,
            self._first.before,
            seat,
            rival if level_of(rival) else Level.MASTER,
        )
        self.app.go.game(Record.new(setup), practice=True)

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("Try it again"), self.back, self._subject.stakes_text(self._first))
        side, board = body.cut_right(320, 16)
        text = self._subject.kit.position_text(self._first.before)
        ui.shortcut("ctrl+c", tr("Copy the position"), partial(copy_and_say, self.app, text))
        ui.panel(side)
        actions, words = side.inset(18).cut_bottom(3 * 44 + 2 * 8, 12)
        top, middle, bottom = actions.rows(3, 8)
        attempt = self._attempt
        attempt.draw_board(ui, board)
        if attempt.step is AttemptPhase.ASKING:
            self._draw_question(ui, words, middle, bottom)
            attempt.draw_show_me(ui, top)
        elif attempt.step is AttemptPhase.JUDGING:
            spinner(ui, words.centre)
        else:
            self._draw_verdict(ui, words)
            self._draw_ways_on(ui, top, middle, bottom)

    def _draw_question(self, ui: Ui, words: Box, middle: Box, bottom: Box) -> None:
        attempt, first = self._attempt, self._first
        heading, how, answers = self._subject.question(first.before)
        if answers:
            attempt.draw_calls(ui, [middle, *bottom.columns(len(answers) - 1, 8)], answers)
        elif attempt.stage.has_steps:
            attempt.draw_move_buttons(ui, middle, bottom)
        note = tr("In the game: {move}.", move=first.played_text)
        note += f" {first.clue if first.is_error else ''}"
        self._draw_words(ui, words, heading, attempt.stage.complaint or how, note)

    def _draw_verdict(self, ui: Ui, box: Box) -> None:
        assert self._attempt.verdict
        step, graded = self._attempt.step, self._attempt.verdict.graded
        if step is AttemptPhase.SHOWN:
            self._draw_words(ui, box, tr("Best: {move}", move=graded.best_text), graded.comment)
        elif step is AttemptPhase.RIGHT:
            self._draw_words(ui, box, tr("That is the best!"), graded.comment, colour=ui.theme.good)
        else:
            colour = marks.grade_colour(ui.theme, graded.grade)
            loss = self._subject.loss_text(graded)
            said = tr("{move} costs {loss}.", move=graded.played_text, loss=loss)
            said = said if self.app.settings.current.numbers else ""
            progress = _progress_text(self._first, graded)
            self._draw_words(ui, box, graded.grade.title, progress, said, colour)

    def _draw_ways_on(self, ui: Ui, top: Box, middle: Box, bottom: Box) -> None:
        attempt = self._attempt
        again: tuple[str, Callback] = (tr("Try once more"), attempt.ask)
        if attempt.is_over:
            button(ui, "again", top, *again, kind="quiet", icon="repeat", key="t")
        else:
            attempt.draw_show_me(ui, top)
        button(ui, "play on", middle, tr("Play on from here"), self._play_on, icon="play", key="p")
        label, action = (tr("Back to the review"), self.back) if attempt.is_over else again
        button(ui, "onward", bottom, label, action, "primary", key="space enter")

    def _draw_words(
        self,
        ui: Ui,
        box: Box,
        heading: str,
        text: str,
        note: str = "",
        colour: Colour | None = None,
    ) -> None:
        ui.announce(heading, text, note)
        box = box.cut_top(ui.paragraph(box, heading, HEADING, colour), 8)[1]
        room = box.cut_bottom(ui.paragraph_height(note, box.w, SMALL) + 12 if note else 0)[1]
        # A long note leaves at least a few lines to the text above it.
        room = room._replace(h=max(room.h, box.h / 4))
        terms = self._subject.kit.analyst.terms
        box = box.cut_top(coach_paragraph(ui, room, text, BODY, terms), 12)[1]
        ui.paragraph(box, note, fitting(ui, box, note, SMALL), ui.theme.muted)


def _progress_text(first: Decision, second: Decision) -> str:
    if second.played_text == first.played_text:
        return tr("That is what was played in the game. There is something better.")
    if second.loss < first.loss:
        return tr("Better than in the game, but there is something better still.")
    return tr("That is no better than what was played in the game.")
