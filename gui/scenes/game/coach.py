"""The state of the hint, the tutor and "Why this move?"."""

from collections.abc import Callable, Iterator
from functools import partial
from threading import Event

from ai.coach.grades import Decision
from ai.worker import NO_JOB, Worker
from gui.ui import Callback
from play.analyst import Advice
from play.controller import Controller
from play.events import Strictness
from play.record import Assist


class Coach:
    def __init__(self, worker: Worker, controller: Controller) -> None:
        self._worker, self._controller = worker, controller
        self._analyst, self.job = controller.record.kit.analyst, NO_JOB
        self.advice: Advice | None = None
        self.held: object = None
        """The action that the tutor is looking over, or objects to if there is `advice`."""
        self.explained: int | None = None
        """Which of the record's actions "Why this move?" was asked about."""
        self.explanation: Decision | Advice | None = None
        self.speaks_to_the_mover = False
        self._explaining = NO_JOB

    def hint(self) -> None:
        self._ask(partial(self._analyst.hint, self._controller.state))

    def check(self, action: object, strictness: Strictness, on_approval: Callback) -> None:
        state = self._controller.state
        self._ask(partial(self._analyst.objection, state, action, strictness), on_approval)
        self.held = action

    def explain(self, index: int) -> None:
        """A game that has no review gets the hint that it would have had."""
        from play.review.opening import subject_of  # Late: a new game must not wait for it.

        record = self._controller.record
        before, action, _ = record.event(index)
        task: Callable[[Event], Iterator[Decision | Advice]] = partial(self._analyst.hint, before)
        if record.kit.can_review:
            subject = subject_of(record)
            task = partial(subject.second_try, before, action)
            self.speaks_to_the_mover = subject.speaks_to_the_mover
        self._explaining.cancel()
        self.explained, self.explanation = index, None
        self._controller.advised.add(before)  # The move may be taken back and played again.
        self._explaining = self._worker.submit(
            task, on_result=partial(setattr, self, "explanation"), on_failure=self._fail
        )

    def show_me(self) -> None:
        """Turn the objection into a hint."""
        self.held = None

    def clear(self) -> None:
        self.job.cancel()
        self._explaining.cancel()
        self.held = self.advice = self.explained = self.explanation = None

    def _ask(self, task: Callable[[Event], Iterator[Advice]], then: Callback | None = None) -> None:
        self.clear()
        self.job = self._worker.submit(
            task, on_result=self._advise, on_done=then, on_failure=self._fail
        )

    def _fail(self, error: Exception) -> None:
        self.clear()
        self._controller.fail(error)

    def _advise(self, advice: Advice) -> None:
        self.job.cancel()  # If the tutor's check finished, it would confirm the move.
        self.advice = advice
        if self._controller.record.kit.has_choice(self._controller.state):
            self._controller.mark(Assist.HINT if self.held is None else Assist.TUTOR)
