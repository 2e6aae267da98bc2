"""When things go wrong: the log of an unexpected error, and a last chance to keep a game."""

import platform
import sys
import tempfile
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path

import pygame

from gui.files import ask_to_save
from gui.scene import Context
from gui.shell import Shell
from gui.ui import Callback
from gui.widgets.dialog import Choice, Dialog
from languages import tr, tr_n
from play.record import Record
from play.record_file import GAME_FORMAT, suggested_name


def write_crash_log(folder: Path, error: BaseException) -> str:
    """Add the error to the log, and return a sentence that says where that is."""
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  {platform.platform()}, {versions}\n"
    report = heading + "".join(traceback.format_exception(error))
    if sys.stderr:
        print(report, file=sys.stderr)
    for place in (folder, None):
        try:
            path = Path(place or tempfile.gettempdir(), "plyboard-errors.log")
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(report + "\n")
        except OSError:
            continue
        return tr("The details are in {path}", path=path)
    return tr("No log could be written. The error was {error}.", error=repr(error))


def report_fatal(folder: Path, error: BaseException) -> None:
    """For an error that the window cannot outlive."""
    where = write_crash_log(folder, error)
    with suppress(pygame.error):
        pygame.display.message_box(tr("Plyboard has to close"), where, "error")


def catch_thread_errors(app: Shell) -> None:
    """An error that ends any thread is raised again in the window's loop, which reports it."""

    def raise_again(failure: threading.ExceptHookArgs) -> None:
        raise failure.exc_value or failure.exc_type()

    threading.excepthook = lambda failure: app.post(partial(raise_again, failure))


class UnsavedDialog(Dialog):
    """Asks before quitting loses these games, each of which follows its name in the storage."""

    def __init__(
        self, app: Context, games: list[tuple[str, Record]], quit_: Callback, abandon: Callback
    ) -> None:
        name, record = games[0]
        advice = tr(
            "Save “{game}” somewhere else, such as on a USB stick, and open that file next time.",
            game=record.name or record.title,
        )
        message = f"{app.storage.trouble} {advice}"
        if len(games) > 1:
            message += " " + tr_n(
                "It is the latest of {count} game that is not saved.",
                "It is the latest of {count} games that are not saved.",
                len(games),
            )

        def save(path: Path) -> None:
            GAME_FORMAT.write(path, record)
            app.storage.give_up(name)
            app.post(quit_)

        rescue = partial(ask_to_save, app, tr("Save to a file"), suggested_name(record), save)
        keep = Choice(tr("Save to a file"), rescue, primary=True)
        choices = (Choice(tr("Quit anyway"), abandon), Choice(tr("Cancel")), keep)
        super().__init__(app, tr("Your game is not saved"), message, choices)
