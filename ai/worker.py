"""The one thread on which the computer thinks, so that the window never waits for it.

A task takes a stop flag and yields results. Its callbacks run in `drain`, on the caller's own
thread, and never after `cancel`: that is how a stale answer is kept from a newer game.
"""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from typing import Any, Generic, TypeVar

from games.errors import InputError

Result = TypeVar("Result")
_Task = Callable[[threading.Event], Iterable[Result]]

_LONGEST_WAIT_ASIDE = 0.02
_running: "ContextVar[Job[Any] | None]" = ContextVar("running", default=None)


def is_unwanted() -> bool:
    """Whether the job on this thread has been dropped, so that not even a part of it is needed."""
    job = _running.get()
    return job is not None and (job._rerun or not job.active)


class Priority(IntEnum):
    MOVE = 0
    """The computer's own turn. Nothing interrupts it."""
    ADVICE = 1
    """A search that can start again: a move stops it at once, and it is rerun afterwards."""
    BACKGROUND = 2
    """Long work in short steps: it pauses at its next result, and later goes on from there."""
    IDLE = 3
    """The same, for work that nobody is waiting for."""


class _StopFlag(threading.Event):
    """Every search asks this often, so here it also waits while the worker stands aside."""

    def __init__(self, may_run: threading.Event) -> None:
        super().__init__()
        self._may_run = may_run

    def is_set(self) -> bool:
        if not self._may_run.is_set():
            self._may_run.wait(_LONGEST_WAIT_ASIDE)
        return super().is_set()


@dataclass(eq=False)
class Job(Generic[Result]):
    priority: Priority
    _task: _Task[Result]
    _on_result: Callable[[Result], object] | None
    _on_done: Callable[[], object] | None
    _on_failure: Callable[[Exception], object] | None
    _stop: threading.Event
    active: bool = True
    """True until the job is cancelled, or its end has been delivered."""
    _on_bad_input: Callable[[InputError], object] | None = None
    _steps: Iterator[Result] | None = None
    _rerun: bool = False

    def cancel(self) -> None:
        """Stop, and deliver nothing more, not even results that are already waiting."""
        self.active = False
        self._stop.set()

    def hurry(self) -> None:
        """Stop, but deliver what has been found so far, and then the end."""
        self._stop.set()


NO_JOB: Job[Any] = Job(Priority.IDLE, lambda _: (), None, None, None, threading.Event(), False)
"""Never active, and harmless to cancel. It stands in until a first job is submitted."""


class Worker:
    """Runs jobs by priority, then by age. `wake` is called from the thread when there is news."""

    def __init__(self, wake: Callable[[], object] = lambda: None) -> None:
        self._wake = wake
        self._changed = threading.Condition()
        self._jobs: list[Job[Any]] = []
        self._news: deque[tuple[Job[Any], Callable[[], object]]] = deque()
        self._thread: threading.Thread | None = None
        self._closed = False
        self._may_run = threading.Event()
        self._may_run.set()

    def submit(
        self,
        task: _Task[Result],
        priority: Priority = Priority.ADVICE,
        *,
        on_result: Callable[[Result], object] | None = None,
        on_done: Callable[[], object] | None = None,
        on_failure: Callable[[Exception], object] | None = None,
        on_bad_input: Callable[[InputError], object] | None = None,
    ) -> Job[Result]:
        """`on_bad_input` takes only an InputError. `drain` raises an error that nothing takes."""
        stop = _StopFlag(self._may_run)
        job = Job(priority, task, on_result, on_done, on_failure, stop, _on_bad_input=on_bad_input)
        with self._changed:
            for other in self._jobs:
                overtaken = priority < other.priority == Priority.ADVICE
                if overtaken and other._steps is not None and not other._stop.is_set():
                    other._rerun = True
                    other._stop.set()
            self._jobs.append(job)
            self._changed.notify()
        self._start()
        return job

    def drain(self) -> bool:
        """Run the callbacks that are due, and say whether there were any."""
        delivered = False
        for _ in range(len(self._news)):
            job, callback = self._news.popleft()
            if job.active:
                delivered = True
                callback()
        return delivered

    @contextmanager
    def standing_aside(self) -> Iterator[None]:
        """A search in Python would otherwise take every other turn at the interpreter."""
        self._may_run.clear()
        try:
            yield
        finally:
            self._may_run.set()

    @property
    def busy(self) -> bool:
        return bool(self._jobs or self._news)

    @property
    def awaited(self) -> bool:
        """Whether it has work that somebody is waiting for."""
        return any(job.priority < Priority.IDLE for job in self._jobs)

    def close(self) -> None:
        """Cancel everything. A task that ignores its stop flag cannot hold up the exit."""
        with self._changed:
            self._closed = True
            for job in self._jobs:
                job.cancel()
            self._changed.notify()
        if self._thread:
            self._thread.join(timeout=0.2)

    def _start(self) -> None:
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="worker", daemon=True)
            self._thread.start()

    def _serve(self) -> None:
        while not self._closed:
            self._step()
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._closed)

    def _step(self) -> None:
        """Take the most urgent job as far as its next result."""
        with self._changed:
            self._jobs = [job for job in self._jobs if job.active]
            if not self._jobs:
                return
            job = min(self._jobs, key=lambda job: job.priority)  # of equals, the oldest
            if job._steps is None or job._rerun:
                if job._rerun:
                    job._stop, job._rerun = _StopFlag(self._may_run), False
                job._steps = _results(job._task, job._stop)
        _running.set(job)
        try:
            result = next(job._steps)
        except StopIteration:
            self._end(job, job._on_done or (lambda: None))
        except InputError as error:
            self._end(job, partial(job._on_bad_input or job._on_failure or _raise, error))
        except Exception as error:
            self._end(job, partial(job._on_failure or _raise, error))
        else:
            if job._on_result and not job._rerun:
                self._news.append((job, partial(job._on_result, result)))
                self._wake()
        finally:
            _running.set(None)

    def _end(self, job: Job[Any], callback: Callable[[], object]) -> None:
        def deliver() -> None:
            job.active = False
            callback()

        with self._changed:
            if job._rerun:
                return
            self._news.append((job, deliver))
            self._jobs.remove(job)
        self._wake()


class InlineWorker(Worker):
    """For tests: no thread. Jobs wait until `drain`, which runs them to their end."""

    def _start(self) -> None:
        self._wake()

    def drain(self) -> bool:
        while self._jobs:
            self._step()
        return super().drain()


def _results(task: _Task[Result], stop: threading.Event) -> Iterator[Result]:
    """Puts off the call itself, so that a task which is no generator also runs on the thread."""
    yield from task(stop)


def _raise(error: Exception) -> None:
    raise error
