"""A review that is worked out in the background, and the sums that screens show of it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from ai.coach.grades import Decision
from ai.worker import NO_JOB, Priority
from gui.shell import Shell
from play.review.ratings import Performance, Rating, Split, performance, rating
from play.review.subject import Subject

_BATCH = 8


def _in_batches(decisions: Iterator[Decision]) -> Iterator[list[Decision]]:
    """Each delivery draws a frame, which costs about as much as grading one decision."""
    while batch := list(islice(decisions, _BATCH)):
        yield batch


class RunningReview:
    """`ratings` and `split` stay empty until every decision is graded.

    It goes on from the first decisions, if those have been `graded` already.
    """

    def __init__(self, app: Shell, subject: Subject, graded: Sequence[Decision] = ()) -> None:
        self._app, self.subject = app, subject
        subject.keep_in(app.storage.database)
        self._total = subject.decision_count
        self._job = NO_JOB
        self.decisions = list(graded)
        self.ratings: list[Rating] = []
        self.split: Split | None = None
        self.prs: list[Performance] = []
        self.is_confirming = False
        self.revision = len(graded)
        """Grows whenever `decisions` changes."""

    @property
    def done(self) -> bool:
        return bool(self.ratings)

    @property
    def share(self) -> float:
        return len(self.decisions) / max(1, self._total)

    @property
    def unconfirmed(self) -> list[int]:
        """The places in `decisions` of the errors that rest on the search alone."""
        return [
            at for at, one in enumerate(self.decisions) if one.is_error and not one.is_confirmed
        ]

    def set_confirming(self, wanted: bool) -> None:
        """Once the review is done, each error is graded again by the strongest level."""
        self.pause()
        self.is_confirming = wanted
        self.resume()

    def _confirm(self, graded: tuple[int, Decision]) -> None:
        index, self.decisions[index] = graded
        self.revision += 1
        self._sum_up()

    def resume(self) -> None:
        if self.done and self.is_confirming:
            waiting, confirmed = self.unconfirmed, self.subject.confirmed
            self._job = self._app.worker.submit(
                lambda stop: ((at, one) for at in waiting for one in confirmed(at, stop)),
                Priority.BACKGROUND,
                on_result=self._confirm,
            )
        elif not self.done:
            graded = len(self.decisions)
            self._job = self._app.worker.submit(
                lambda stop: _in_batches(self.subject.review(stop, skip=graded)),
                Priority.BACKGROUND,
                on_result=self._extend,
                on_done=self._sum_up,
            )

    def pause(self) -> None:
        self._job.cancel()

    def _extend(self, batch: list[Decision]) -> None:
        self.decisions += batch
        self.revision += 1

    def _sum_up(self) -> None:
        if not self.unconfirmed and any(one.is_confirmed for one in self.decisions):
            self.is_confirming = True
        self.prs = [performance(self.decisions, seat) for seat in (0, 1)]
        self.ratings = [rating(self.decisions, seat) for seat in (0, 1)]
        # The engine judges resignations, and that must not hold up the window.
        decisions = list(self.decisions)
        self._app.worker.submit(
            lambda _stop: [self.subject.split(decisions)], on_result=partial(setattr, self, "split")
        )
