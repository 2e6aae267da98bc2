"""Where a file or pasted text leads. A game or a match is also kept in Past games."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Event

from ai.coach.wording import sentence
from ai.worker import Priority
from games.backgammon.ids import Situation
from games.backgammon.matchfile.reader import looks_like_match, parse_match, parse_matches
from games.errors import InputError
from gui.clipboard import pasted_position, pasted_text
from gui.scene import Context
from gui.widgets.loading import read_file
from languages import tr, tr_n
from play.history.importing import both_kept_text
from play.history.library import Library
from play.history.match_copies import MatchKeeper
from play.history.outcome import Outcome
from play.kits.backgammon.subject import MatchSubject
from play.record import Record
from play.review.opening import MatchFile, read_any_file


def open_game_file(app: Context, path: Path) -> None:
    def warn(message: str) -> None:  # The file is read on another thread.
        app.post(partial(app.toast, message))

    read_file(app, path, partial(read_any_file, warn=warn), partial(_show, app))


def open_pasted(app: Context) -> None:
    """A match is reviewed, and a position analysed."""
    if looks_like_match(text := pasted_text()):
        data = text.encode(errors="replace")
        try:
            transcript = parse_match(data)
        except InputError as error:
            raise InputError(tr("cannot read the pasted match: {cause}", cause=error)) from error
        _show(app, MatchFile(transcript, data, ""))
    else:
        app.go.editor(pasted_position(), analyse=True)


def _show(app: Context, found: Record | MatchFile) -> None:
    if isinstance(found, Record):
        _show_game(app, found)
    elif position := found.transcript.position:
        app.go.editor(Situation.of(position), analyse=True)
    else:
        keep, tell = partial(_keep_matches, app.library, found), partial(_tell_of_matches, app)
        app.worker.submit(keep, Priority.BACKGROUND, on_result=tell)
        app.go.review(MatchSubject(found.transcript))


def _show_game(app: Context, record: Record) -> None:
    outcome, stored = app.library.keep_game(record)
    app.go.stored(stored.first(len(record.actions)))
    if outcome is Outcome.BOTH_KEPT:
        app.toast(sentence(both_kept_text()))
    if app.library.is_guests(stored):
        app.toast(tr("This game counts as yours only if you press “I played this” in Past games."))
    elif len(record.actions) < len(stored.actions):
        app.toast(tr("Past games has this game further on. Playing on from here is assisted."))


def _keep_matches(library: Library, file: MatchFile, _stop: Event) -> Iterator[list[Outcome]]:
    keeper, outcomes = MatchKeeper(library), list[Outcome]()
    for _ in keeper.prepare():
        yield []
    for transcript, data in parse_matches(file.data):
        with suppress(InputError):  # It has no moves to keep.
            outcomes.append(keeper.keep(transcript, data, file.name))
        yield []
    yield outcomes


def _tell_of_matches(app: Context, outcomes: list[Outcome]) -> None:
    if len(outcomes) > 1:
        app.toast(
            tr_n(
                "This file has {count} match. Past games has it.",
                "This file has {count:,} matches. Past games has them all.",
                len(outcomes),
            )
        )
    elif Outcome.BOTH_KEPT in outcomes:
        app.toast(sentence(both_kept_text()))
    elif outcomes and Outcome.DUPLICATE not in outcomes:
        app.toast(tr("This match is now in Past games."))
    if outcomes:
        app.archivist.wake()
