"""The lab's network in training: its settings, its course and the checkpoint in view."""

import math
from collections.abc import Iterator
from functools import partial
from threading import Event
from typing import NamedTuple

from ai.learning.course import Checkpoint, Course
from ai.learning.recipe import Recipe
from ai.learning.td import USUAL_LAMBDA, TdLearner
from ai.opponent import Custom
from ai.worker import NO_JOB, Job, Priority
from gui.files import ask_and_write
from gui.scene import Context
from languages import ENGLISH, speaking, tr, tr_n
from play.setup import CheckpointPath

LONGEST_COURSE = 100_000
_EARLIER_CURVES = 2
_STEPS_A_JOB = 12
_SECONDS_A_JOB = 0.6
"""The least time for a job. Otherwise a fast machine would train too quickly to watch."""


class TrainingSettings(NamedTuple):
    trace_decay: float = USUAL_LAMBDA
    rate: float = Recipe.rate
    hidden_units: int = Recipe.hidden_units

    def __str__(self) -> str:
        return tr_n(
            "λ {decay:g}, rate {rate:g}, {count} unit",
            "λ {decay:g}, rate {rate:g}, {count} units",
            self.hidden_units,
            decay=self.trace_decay,
            rate=self.rate,
        )


class Run(NamedTuple):
    settings: TrainingSettings
    course: Course


class Training:
    def __init__(self, app: Context) -> None:
        self.app, self.settings, self.running = app, TrainingSettings(), False
        self.run: Run | None = None
        self.earlier: tuple[Run, ...] = ()
        """Runs with other settings, whose curves stay for comparison."""
        self._chosen: int | None = None  # None means the latest
        self._job: Job[Course] = NO_JOB
        self._job_started = -math.inf

    @property
    def may_resume(self) -> bool:
        run = self.run
        return run is not None and run.settings == self.settings and not run.course.finished

    @property
    def checkpoints(self) -> tuple[Checkpoint, ...]:
        return self.run.course.checkpoints if self.run else ()

    @property
    def index(self) -> int | None:
        """The index of the checkpoint in view."""
        if self._chosen is None and self.checkpoints:
            return len(self.checkpoints) - 1
        return self._chosen

    def choose(self, index: int) -> None:
        self._chosen = max(0, index) if index < len(self.checkpoints) - 1 else None

    def change(self, settings: TrainingSettings) -> None:
        self.pause()
        self.settings = settings

    def start(self) -> None:
        """Starts to train a new network, from random weights."""
        self.pause()
        settings = self.settings
        runs = (*self.earlier, *([self.run] if self.run and self.checkpoints else []))
        self.earlier = tuple(run for run in runs if run.settings != settings)[-_EARLIER_CURVES:]
        recipe = Recipe(settings.rate, settings.hidden_units)
        learner = TdLearner.untrained(recipe, settings.trace_decay)
        self.run = Run(settings, Course(learner, LONGEST_COURSE))
        self.resume()

    def resume(self) -> None:
        self.running, self._chosen = True, None

    def pause(self) -> None:
        self.running = False
        self._job.cancel()

    def update(self, now: float) -> None:
        if not self.running or self.run is None or self._job.active:
            return
        if (wait := self._job_started + _SECONDS_A_JOB - now) > 0:
            self.app.redraw(wait)
            return
        self._job_started = now
        task = partial(_steps, self.run.course)
        self._job = self.app.worker.submit(task, Priority.BACKGROUND, on_result=self._advance)

    def _advance(self, course: Course) -> None:
        self.run = Run(self.settings, course)
        self.running = not course.finished

    def opponent(self) -> Custom:
        """Saves the checkpoint in view to a file, and returns a player that uses that file."""
        self.pause()
        assert self.run and self.index is not None
        checkpoint = self.checkpoints[self.index]
        folder = self.app.storage.folder / "networks" / "-".join(map(str, self.run.settings))
        with speaking(ENGLISH):
            path = folder / f"{title_of(checkpoint)}.weights"
        self.run.course.save(checkpoint, path)
        return Custom(evaluator=CheckpointPath.of(str(path), checkpoint.games), depth=1)

    def save(self) -> None:
        self.pause()
        assert self.run and self.index is not None
        course, checkpoint = self.run.course, self.checkpoints[self.index]
        name = f"after-{checkpoint.games}-games.weights"
        ask_and_write(self.app, tr("Save the network"), name, partial(course.save, checkpoint))


def title_of(checkpoint: Checkpoint) -> str:
    if not checkpoint.games:
        return tr("Untrained")
    return tr_n("After {count:,} game", "After {count:,} games", checkpoint.games)


def _steps(course: Course, _stop: Event) -> Iterator[Course]:
    for _ in range(_STEPS_A_JOB):
        if not course.finished:
            course = course.advanced()
            yield course
