"""Where a file or pasted text leads. A game or a match is also kept in Past games."""

from functools import partial
from pathlib import Path

from ai.coach.wording import sentence
from ai.worker import Priority
from gui.clipboard import pasted_position, pasted_text
from gui.scene import Context
from gui.widgets.loading import read_file
from languages import tr, tr_n
from play.copies import Outcome
from play.history.importing import both_kept_text, keep_matches
from play.record import Record
from play.review.opening import MatchFile, read_any_file, read_pasted, subject_of


def open_game_file(app: Context, path: Path) -> None:
    def warn(message: str) -> None:  # The file is read on another thread.
        app.post(partial(app.toast, message))

    read_file(app, path, partial(read_any_file, warn=warn), partial(_show, app))


def open_pasted(app: Context) -> None:
    """A match is reviewed, and a position analysed."""
    if match := read_pasted(pasted_text()):
        _show(app, match)
    else:
        app.go.editor(pasted_position(), analyse=True)


def _show(app: Context, found: Record | MatchFile) -> None:
    if isinstance(found, Record):
        _show_game(app, found)
    elif situation := found.situation:
        app.go.editor(situation, analyse=True)
    else:
        keep, tell = partial(keep_matches, app.library, found), partial(_tell_of_matches, app)
        app.worker.submit(keep, Priority.BACKGROUND, on_result=tell)
        app.go.review(subject_of(found))


def _show_game(app: Context, record: Record) -> None:
    outcome, stored = app.library.keep_game(record)
    app.go.stored(stored.first(len(record.actions)))
    if outcome is Outcome.BOTH_KEPT:
        app.toast(sentence(both_kept_text()))
    if app.library.is_guests(stored):
        app.toast(tr("This game counts as yours only if you press “I played this” in Past games."))
    elif len(record.actions) < len(stored.actions):
        app.toast(tr("Past games has this game further on. Playing on from here is assisted."))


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
