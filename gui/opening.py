"""Where a file or pasted text leads. A match is also kept in Past games."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from games.backgammon.ids import Situation
from games.backgammon.matchfile.reader import looks_like_match, parse_match
from games.errors import InputError
from gui.clipboard import pasted_position, pasted_text
from gui.scene import Context
from gui.widgets.loading import read_file
from languages import tr
from play.history.importing import keep_match
from play.kits.backgammon.subject import MatchSubject
from play.record import Record
from play.reviewing import MatchFile, read_any_file


def open_game_file(app: Context, path: Path) -> None:
    read_file(app, path, read_any_file, partial(_show, app))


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
        app.go.stored(found)
    elif position := found.transcript.position:
        app.go.editor(Situation.of(position), analyse=True)
    else:
        app.go.review(MatchSubject(found.transcript))
        with suppress(InputError):  # It has no moves to keep.
            if keep_match(app.library, *found):
                app.toast(tr("This match is now in Past games."))
