"""Saving a hand-in, and the questions that keep a student's answers from being lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from classroom.homework.assignment import HAND_IN_FORMAT, holds_all
from classroom.homework.drafts import HomeworkDraft
from games.errors import InputError
from gui.box import Box
from gui.files import ask_to_save
from gui.scene import Context
from gui.text import SMALL, STRONG
from gui.ui import Callback, Ui
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.scrolling import ListView
from languages import tr, tr_n
from play.database import unused_path

_ROW_HEIGHT, _MOST_ROWS = 54, 4


def save_hand_in(app: Context, draft: HomeworkDraft, then: Callable[[Path], object]) -> None:
    def write(path: Path) -> None:
        draft.save_as(path)
        app.toast(tr("Saved {path}", path=path))
        then(path)

    def write_or_ask(path: Path) -> None:
        draft.sync()
        if not _holds_other_answers(path, draft):
            write(path)
            return
        beside = unused_path(path.parent, f"{path.stem} - ", path.suffix)
        message = tr(
            "{file} holds answers that this copy does not have. "
            "To keep both, this copy is saved as {other}.",
            file=path.name,
            other=beside.name,
        )
        choices = (
            Choice(tr("Replace"), partial(write, path)),
            Choice(tr("Cancel")),
            Choice(tr("Keep both"), partial(write, beside), primary=True),
        )
        app.open_dialog(Dialog(app, tr("That file has other answers"), message, choices))

    ask_to_save(app, tr("Save the file to hand in"), draft.file_name, write_or_ask)


def _holds_other_answers(path: Path, draft: HomeworkDraft) -> bool:
    """False for an earlier save of the same work, which is replaced without asking."""
    try:
        there = HAND_IN_FORMAT.read(path)
    except InputError:
        return False
    return bool(there.pieces()) and not (holds_all(draft.work, there) or draft.was_saved_as(there))


def offer_to_save(app: Context, draft: HomeworkDraft, then: Callback, *refusals: Choice) -> Dialog:
    """Offers a file for answers that could not be stored. Calls `then` once they are saved."""
    advice = tr(
        "Save {student}’s answers to “{title}” somewhere else, such as on a USB stick, "
        "and open that file to go on.",
        student=draft.work.student,
        title=draft.work.assignment.title,
    )
    save = partial(save_hand_in, app, draft, lambda _path: app.post(then))
    choices = (*refusals, Choice(tr("Cancel")), Choice(tr("Save to a file"), save, primary=True))
    return Dialog(app, tr("Your homework is not saved"), f"{app.storage.trouble} {advice}", choices)


class CopiesDialog(Dialog):
    """Asks which copy of the homework to open, when no copy has all the answers."""

    width = 560

    def __init__(
        self, app: Context, drafts: list[HomeworkDraft], open_: Callable[[HomeworkDraft], object]
    ) -> None:
        message = tr("These copies have different answers. None of them will be lost.")
        go_on = Choice(tr("Go on with this copy"), lambda: open_(drafts[self._selected]), True)
        super().__init__(app, tr("Which copy?"), message, (Choice(tr("Cancel")), go_on))
        self._drafts, self._selected = drafts, 0
        self._list = ListView(tr("Copies"), _ROW_HEIGHT)
        self.first_focus = self._list.id

    def body_height(self, ui: Ui, width: float) -> float:
        rows = min(len(self._drafts), _MOST_ROWS)
        return super().body_height(ui, width) + 24 + rows * _ROW_HEIGHT

    def draw_body(self, ui: Ui, box: Box) -> None:
        words, rest = box.cut_top(super().body_height(ui, box.w), 12)
        super().draw_body(ui, words)
        ui.panel(rest, 10, ui.theme.background)
        self._list.draw(
            ui,
            rest.inset(6),
            len(self._drafts),
            partial(self._draw_row, ui),
            selected=self._selected,
            on_select=partial(setattr, self, "_selected"),
        )

    def _draw_row(self, ui: Ui, row: Box, index: int) -> None:
        draft = self._drafts[index]
        if not draft.source:
            origin = tr("Kept on this computer")
        elif draft.is_as_opened:
            origin = tr("The file {file}", file=draft.source)
        else:
            origin = tr("Changed here, from {file}", file=draft.source)
        answers = tr_n("{count} answer", "{count} answers", len(draft.work.pieces()))
        first, second = row.inset(0, 6).cut_top(22, 0)
        ui.text(first, origin, STRONG)
        ui.text(second, f"{draft.work.student} · {answers}", SMALL, ui.theme.muted)
