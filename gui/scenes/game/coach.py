"""The state of the hint and the tutor."""

from collections.abc import Callable, Iterator
from functools import partial
from threading import Event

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

    def hint(self) -> None:
        self._ask(partial(self._analyst.hint, self._controller.state))

    def check(self, action: object, strictness: Strictness, on_approval: Callback) -> None:
        state = self._controller.state
        self._ask(partial(self._analyst.objection, state, action, strictness), on_approval)
        self.held = action

    def show_me(self) -> None:
        """Turn the objection into a hint."""
        self.held = None

    def clear(self) -> None:
        self.job.cancel()
        self.held = self.advice = None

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
        self._controller.mark(Assist.HINT)
