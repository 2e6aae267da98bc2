"""Keeps the library up to date on the worker: lists it, imports files, and analyses games."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from ai.worker import NO_JOB, Priority, Worker
from games.errors import InputError
from languages import tr
from languages.later import SILENCE
from play.history.library import Library
from play.history.listing import Listing

if TYPE_CHECKING:
    from ai.coach.grades import Decision
    from play.history.importing import Report
    from play.review.subject import Subject

_EARLY_LISTS, _FILES_BETWEEN_LISTS = (1, 5, 10, 25), 50


class Archivist:
    """`revision` grows whenever the library's listings or analyses may have changed.

    `worker` is asked for each time, and `on_imported` is called when the last file is read.
    """

    def __init__(
        self, library: Library, worker: Callable[[], Worker], on_imported: Callable[[], object]
    ) -> None:
        self._library, self._worker, self._on_imported = library, worker, on_imported
        self._listing = self._importing = self._analysing = self._looking_back = NO_JOB
        self._dropped: deque[Sequence[Path]] = deque()
        self._unusable: set[str] = set()
        self.revision = 0
        self.report: Report | None = None
        """The report of the running import, or of a finished one that has not been shown yet."""

    @property
    def is_listing(self) -> bool:
        return self._listing.active

    @property
    def is_importing(self) -> bool:
        return self._importing.active

    def wake(self) -> None:
        """Looks for games that are new or changed, and then analyses them."""
        self._listing.cancel()
        self._listing = self._worker().submit(
            lambda _stop: self._library.refresh(), Priority.BACKGROUND, on_done=self._analyse_next
        )

    def close(self) -> None:
        for job in (self._listing, self._importing, self._analysing, self._looking_back):
            job.cancel()

    def add(self, paths: Sequence[Path]) -> None:
        """Imports files and folders. Paths added during an import share that import's report."""
        from play.history.importing import Report

        self._dropped.append(paths)
        if not self.is_importing:
            self.report = Report()
            self._analysing.cancel()  # The worker would run this older job before the import.
            self._import_next()

    def stop_importing(self) -> None:
        if self.is_importing:
            self._importing.cancel()
            self._dropped.clear()
            self._import_next()

    def keep_review(self, subject: "Subject", decisions: Sequence["Decision"]) -> None:
        """Keeps the review of a game that has just ended, so that it is not analysed twice."""
        from play.history.backgammon.summing_up import keep_review

        if subject.record and subject.transcript:
            keep_review(self._library, subject.record, subject.transcript, decisions)

    def _import_next(self) -> None:
        if not self._dropped:
            self.wake()
            self._on_imported()
            return
        assert self.report
        self._importing = self._worker().submit(
            partial(self._import, self._dropped.popleft(), self.report),
            Priority.IDLE,
            on_result=self._hear,
            on_done=self._import_next,
            on_failure=self._give_up_importing,
        )

    def _import(self, paths: Sequence[Path], report: "Report", _stop: Event) -> Iterator[bool]:
        """Yields, for each file, whether the listings have been brought up to date."""
        from play.history.importing import import_files

        for count, _ in enumerate(import_files(self._library, paths, report), 1):
            is_due = count in _EARLY_LISTS or not count % _FILES_BETWEEN_LISTS
            if is_due:
                deque(self._library.refresh(), 0)
            yield is_due

    def _hear(self, has_changed: bool) -> None:
        self.revision += has_changed

    def _give_up_importing(self, error: Exception) -> None:
        self._dropped.clear()
        if not (isinstance(error, InputError) and self.report):
            raise error
        self.report.stopped = str(error)
        self._import_next()

    def _analyse_next(self) -> None:
        self.revision += 1
        if self._looking_back is NO_JOB and self._library.has_matches:
            self._looking_back = self._worker().submit(
                self._look_back, Priority.IDLE, on_done=self.wake
            )
        if self._analysing.active or self._looking_back.active:
            return
        waiting = (one for one in self._library.unanalysed() if one.id not in self._unusable)
        if listing := next(waiting, None):
            self._analysing = self._worker().submit(
                partial(self._analyse, listing),
                Priority.IDLE,
                on_done=self._analyse_next,
                on_failure=partial(self._pass_over, listing),
            )

    def _look_back(self, _stop: Event) -> Iterator[None]:
        """Once a session, lists the matches that version 1.0 missed in files with several."""
        from play.history.backgammon.match_copies import MatchKeeper

        return MatchKeeper(self._library).prepare()

    def _analyse(self, listing: Listing, stop: Event) -> Iterator[None]:
        """Yields after each decision, so that the computer's own move never waits for long."""
        from play.history.backgammon.summing_up import analysis_of
        from play.history.importing import open_listed
        from play.review.opening import subject_of

        subject, decisions = subject_of(open_listed(self._library, listing)), []
        subject.keep_in(self._library.storage.database, is_awaited=False)
        for decision in subject.review(stop):
            decisions.append(replace(decision, analysis=None, reasons=SILENCE, nudge=SILENCE))
            yield
        if not stop.is_set():
            analysis = analysis_of(listing.edition, subject.transcript, decisions)
            self._library.analyses.keep(listing, analysis)

    def _pass_over(self, listing: Listing, error: Exception) -> None:
        """Skips a game whose analysis failed. The error must not end the game being played."""
        self._unusable.add(listing.id)
        cause = str(error) if isinstance(error, InputError) else repr(error)
        self._library.storage.tell(
            tr("Cannot analyse {game}: {cause}.", game=listing.title, cause=cause)
        )
        self.wake()
