"""Opens a file that was chosen, dropped on the window or named on the command line."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from games.backgammon.transcript import Transcript
from gui import routes
from gui.widgets.loading import load_file
from play.lab.tree_file import TREE_FORMAT, TREE_SUFFIX
from play.record import Record
from play.reviewing import read_game_file

if TYPE_CHECKING:
    from gui.app import App

_READ_AT_ONCE_BYTES = 60_000


def open_path(app: "App", path: Path) -> None:
    """An InputError changes nothing. A long file is read by the worker, behind a notice."""
    if path.suffix.lower() == TREE_SUFFIX:
        routes.search_lab(app, TREE_FORMAT.read(path))
        return
    size = 0
    with suppress(OSError):
        size = path.stat().st_size
    if size <= _READ_AT_ONCE_BYTES:
        _show(app, read_game_file(path))
    else:
        load_file(app, path, read_game_file, partial(_show, app))


def _show(app: "App", source: Record | Transcript) -> None:
    if isinstance(source, Record) and not source.finished:
        routes.game(app, source)
    else:
        routes.review(app, source)
