"""The home screen's one next thing to do: worked out on the worker."""

from collections.abc import Iterator
from threading import Event
from typing import NamedTuple

from ai.worker import NO_JOB, Priority
from gui.scene import Context
from gui.ui import Callback
from languages.later import Words


class SuggestedAction(NamedTuple):
    icon: str
    title: Words | str
    detail: Words | str
    button: Words | str
    action: Callback


class Suggestion:
    """`offer` is None until it is known, and for somebody who has not played yet."""

    def __init__(self, app: Context) -> None:
        self._app, self._job = app, NO_JOB
        self._revision = app.archivist.revision
        self.is_coming = not app.library.is_empty
        self.offer: SuggestedAction | None = None
        self.cards_due = 0

    def update(self) -> None:
        if self.is_coming and self._revision != self._app.archivist.revision:
            self._revision = self._app.archivist.revision
            self.cancel()
            self._job = self._app.worker.submit(
                self._find, Priority.BACKGROUND, on_result=self._keep
            )

    def cancel(self) -> None:
        self._job.cancel()

    def _find(self, _stop: Event) -> Iterator[tuple[SuggestedAction, int]]:
        yield self._app.go.suggest()

    def _keep(self, found: tuple[SuggestedAction, int]) -> None:
        self.offer, self.cards_due = found
