"""When things go wrong: the log of an unexpected error, and a last chance to keep the work."""

import platform
import sys
import tempfile
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from games.errors import InputError
from gui.files import ask_to_save
from gui.scene import Context
from gui.shell import Shell
from gui.ui import Callback
from gui.widgets.dialog import Choice, Dialog
from languages import tr, tr_n
from play.record import Record
from play.record_file import GAME_FORMAT, suggested_name
from play.storage import Storage

if TYPE_CHECKING:
    from classroom.homework.drafts import HomeworkDraft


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


def report_fatal(storage: Storage, error: BaseException) -> None:
    """For an error that the window cannot outlive."""
    where = "\n".join([*_rescue_homework(storage), write_crash_log(storage.folder, error)])
    with suppress(pygame.error):
        pygame.display.message_box(tr("Plyboard has to close"), where, "error")


def _rescue_homework(storage: Storage) -> Iterator[str]:
    """No window is left to ask in, so it goes to the temporary folder. Yields where each went."""
    for draft in unsaved_homework(storage):
        with suppress(OSError, InputError):
            path = Path(tempfile.mkdtemp(prefix="plyboard-"), draft.file_name)
            draft.save_as(path)
            yield tr("Your homework is in {path}", path=path)


def unsaved_homework(storage: Storage) -> list["HomeworkDraft"]:
    if storage.all_saved:
        return []
    from classroom.homework.drafts import unsaved_drafts  # Late, since it loads the searches.

    return unsaved_drafts(storage)


def offer_to_save_homework(app: Context) -> None:
    """After an error has closed the homework's screen."""
    for draft in unsaved_homework(app.storage):
        from gui.classroom.lab.hand_in import offer_to_save

        app.open_dialog(offer_to_save(app, draft, app.redraw))


def question_before_quitting(app: Context, quit_: Callback, end: Callback) -> Dialog | None:
    """None if nothing would be lost. Giving up one thing leads to the question about the next."""
    games = app.library.unsaved()
    question: Dialog | None = UnsavedDialog(app, games, quit_, end) if games else None
    for draft in unsaved_homework(app.storage):
        from gui.classroom.lab.hand_in import offer_to_save

        abandon = partial(app.open_dialog, question) if question else end
        question = offer_to_save(app, draft, quit_, Choice(tr("Quit anyway"), abandon))
    return question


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
