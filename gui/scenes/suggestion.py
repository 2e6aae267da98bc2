"""The home screen's one next thing to do: worked out on the worker, and put into words."""

from collections.abc import Iterator
from functools import partial
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from ai.opponent import Level
from ai.worker import Job, Priority
from gui.scene import Context
from gui.ui import Callback
from languages import tr, tr_n
from play.kits.registry import KITS
from play.record import Record
from play.setup import Setup

if TYPE_CHECKING:
    from play.improve.next_thing import NextThing


class SuggestedAction(NamedTuple):
    icon: str
    title: str
    detail: str
    button: str
    action: Callback


def play_against(app: Context, level: Level) -> None:
    """Backgammon, by the rules that were last chosen."""
    setup = Setup(KITS[0], (None, level), app.settings.last_setup(KITS[0]).rules)
    app.settings.remember(setup)
    app.go.game(Record.new(setup))


class Suggestion:
    """`offer` is None until it is known, and for somebody who has not played yet."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._job: Job[NextThing] | None = None
        self._revision = app.archivist.revision
        self.is_coming = not app.library.is_empty
        self._thing: NextThing | None = None
        self.cards_due = 0

    def update(self) -> None:
        if self.is_coming and self._revision != self._app.archivist.revision:
            self._revision = self._app.archivist.revision
            self.cancel()
            self._job = self._app.worker.submit(
                self._find, Priority.BACKGROUND, on_result=self._keep
            )

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _find(self, _stop: Event) -> Iterator["NextThing"]:
        from play.improve.next_thing import next_thing  # Its imports would slow the launch.

        yield next_thing(self._app.library)

    def _keep(self, thing: "NextThing") -> None:
        self._thing, self.cards_due = thing, thing.standing.cards_due

    @property
    def offer(self) -> SuggestedAction | None:
        if not (thing := self._thing):
            return None
        from play.improve.next_thing import Errand

        go = self._app.go
        match thing.errand:
            case Errand.NAME:
                why = tr("Your own matches count towards your progress.")
                return SuggestedAction(
                    "person", tr("Which name is yours?"), why, tr("Choose"), go.library
                )
            case Errand.CARDS:
                due, why = self.cards_due, tr("From your own games, until they stick.")
                title = tr_n("Try a mistake again", "Try {count:,} of your mistakes again", due)
                return SuggestedAction("repeat", title, why, tr("Practise"), go.cards)
            case Errand.LESSON:
                lesson, title = thing.standing.next_lesson or ("", "")
                why = tr("The next lesson of the backgammon course takes a few minutes.")
                return SuggestedAction(
                    "bulb", tr(title), why, tr("Start"), partial(go.course_lesson, lesson)
                )
            case Errand.DAILY:
                why = tr("The same one for everyone.")
                return SuggestedAction("clock", tr("Today’s position"), why, tr("Solve"), go.daily)
            case Errand.PLAY:
                title = tr("Play backgammon against {level}", level=tr(thing.level.title))
                why = tr("This level is the nearest to your strength.")
                play = partial(play_against, self._app, thing.level)
                return SuggestedAction("dice", title, why, tr("Start"), play)
