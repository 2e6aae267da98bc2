"""Trying one position, for a review, a puzzle or a lesson: the board, the buttons, the verdict."""

from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from threading import Event
from typing import Any, Generic, Protocol, TypeVar

from ai.worker import NO_JOB, Priority
from gui.access import words
from gui.boards.registry import FACES
from gui.boards.stage import Marks
from gui.box import Box
from gui.shell import Shell
from gui.ui import Callback, Ui
from gui.widgets.buttons import button
from languages import tr
from play.kit import Kit
from play.review.subject import Answers


class _Verdict(Protocol):
    @property
    def is_right(self) -> bool: ...
    @property
    def best(self) -> Any: ...


Verdict = TypeVar("Verdict", bound=_Verdict)


class AttemptPhase(Enum):
    ASKING = auto()
    JUDGING = auto()
    WRONG = auto()
    RIGHT = auto()
    SHOWN = auto()


class Attempt(Generic[Verdict]):
    """`judge` runs on the worker. It gets None from someone who asks to be shown the answer."""

    marks_best_at: tuple[AttemptPhase, ...] = (AttemptPhase.SHOWN,)

    def __init__(
        self,
        app: Shell,
        kit: Kit,
        state: Any,
        judge: Callable[[Any, Event], Iterator[Verdict]],
        on_verdict: Callback = lambda: None,
    ) -> None:
        self._app, self.state, self._judge, self._on_verdict = app, state, judge, on_verdict
        self.stage = FACES[kit.name].stage(app, kit.actor(state) or 0, self._answer)
        self._job = NO_JOB
        self.verdict: Verdict | None = None
        self.tried: Any = None
        self.tries = 0
        self.ask()

    @property
    def is_over(self) -> bool:
        return self.step in (AttemptPhase.RIGHT, AttemptPhase.SHOWN)

    @property
    def was_right_at_once(self) -> bool:
        return self.step is AttemptPhase.RIGHT and self.tries == 1

    def ask(self) -> None:
        self.step = AttemptPhase.ASKING
        self.stage.show(self.state)
        self.stage.invite()

    def pause(self) -> None:
        """A try that has not been judged yet is forgotten."""
        if self.step is AttemptPhase.JUDGING:
            self._job.cancel()
            self.ask()

    def _check(self) -> None:
        if (move := self.stage.entered) is not None:
            self._answer(move)

    def _answer(self, action: Any) -> None:
        self.step, self.tried = AttemptPhase.JUDGING, action
        self.stage.show(self.state)
        task = partial(self._judge, action)
        self._job = self._app.worker.submit(task, Priority.ADVICE, on_result=self._judged)

    def _judged(self, verdict: Verdict) -> None:
        self.verdict, self.tries = verdict, self.tries + 1
        missed = AttemptPhase.SHOWN if self.tried is None else AttemptPhase.WRONG
        self.step = AttemptPhase.RIGHT if verdict.is_right else missed
        self._on_verdict()

    def draw_board(self, ui: Ui, box: Box) -> None:
        if self.step in self.marks_best_at and self.verdict:
            marks = Marks(hint=self.verdict.best)
        elif self.step is AttemptPhase.ASKING:
            marks = Marks(on_confirm=None if self.stage.entered is None else self._check)
        else:
            marks = Marks(played=self.tried)
        self.stage.draw(ui, box, marks)

    def draw_calls(self, ui: Ui, places: list[Box], answers: Answers) -> None:
        for place, ((label, key), action) in zip(places, answers.items(), strict=True):
            button(ui, ("call", key), place, label, partial(self._answer, action), key=key)

    def draw_move_buttons(self, ui: Ui, undo: Box, check: Box) -> None:
        moved, done = self.stage.is_touched, self.stage.entered is not None
        if done:
            ui.announce(words.check_move())
        label = tr("Take back")
        button(
            ui, "undo", undo, label, self.stage.take_back, icon="undo", key="ctrl+z", enabled=moved
        )
        label = tr("Check my move")
        button(ui, "check", check, label, self._check, "primary", key="enter space", enabled=done)

    def draw_show_me(self, ui: Ui, box: Box) -> None:
        show, can = partial(self._answer, None), self.step is not AttemptPhase.JUDGING
        button(ui, "show", box, tr("Show me"), show, "quiet", icon="bulb", key="h", enabled=can)
