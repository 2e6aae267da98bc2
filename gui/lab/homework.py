"""A student's assignment: Practice with trees of their own, no Check, and a file to hand in."""

import re
from functools import partial
from pathlib import Path
from zlib import crc32

from ai.search.catalogue import METHODS
from gui.box import Box
from gui.files import ask_to_save
from gui.lab.sheet import Sheet, draw_footer
from gui.scene import Context, Scene
from gui.text import SMALL, STRONG
from gui.ui import Ui
from gui.widgets.buttons import Weight, button, button_width, segmented
from gui.widgets.dialog import Choice, Dialog, TextDialog
from gui.widgets.page import page
from languages import phrase, tr
from play.homework.assignment import (
    ASSIGNMENT_FORMAT,
    HAND_IN_FORMAT,
    HAND_IN_SUFFIX,
    LONGEST_NAME,
    Assignment,
    Work,
)
from play.homework.names import identity

_ASK_FOR_A_NAME = phrase(
    "Type your name as your teacher knows it. Your trees are made from it, so the same name "
    "brings back the same trees, and your answers."
)


def open_homework(app: Context, path: Path) -> None:
    """An assignment asks who the student is. A hand-in goes on from where it was saved."""
    if path.suffix.lower() == HAND_IN_SUFFIX:
        app.push(HomeworkScene(app, HAND_IN_FORMAT.read(path)))
        return
    assignment = ASSIGNMENT_FORMAT.read(path)
    begin = partial(_begin, app, assignment)
    ask = TextDialog(
        app, assignment.title, tr(_ASK_FOR_A_NAME), begin, action=tr("Start"), limit=LONGEST_NAME
    )
    app.open_dialog(ask)


def _begin(app: Context, assignment: Assignment, student: str) -> None:
    work = Work(assignment, student)
    draft = app.storage.load(_draft_name(work), HAND_IN_FORMAT)
    is_theirs = draft and identity(draft.student) == identity(work.student)
    if draft and is_theirs and draft.assignment == assignment:
        work = draft
    app.push(HomeworkScene(app, work))


def _draft_name(work: Work) -> str:
    assignment = crc32(ASSIGNMENT_FORMAT.encode(work.assignment))
    return f"homework/{assignment:08x}-{crc32(identity(work.student).encode()):08x}.json"


class HomeworkScene(Scene):
    def __init__(self, app: Context, work: Work) -> None:
        super().__init__(app)
        self.work, self._index, self._saved_as = work, 0, ""
        boxes = work.assignment.with_boxes
        self.sheets = [Sheet(exercise, boxes, self._keep_draft) for exercise in work.exercises]

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self._index]

    def _keep_draft(self) -> None:
        self._saved_as = ""
        self.app.storage.save(_draft_name(self.work), HAND_IN_FORMAT, self.work)

    def _hand_in(self) -> None:
        unfinished = [str(n + 1) for n, sheet in enumerate(self.sheets) if sheet.blanks()]
        if not unfinished:
            self._ask_where()
            return
        message = tr(
            "There are blanks in these trees: {trees}. A blank earns no mark.",
            trees=", ".join(unfinished),
        )
        choices = (
            Choice(tr("Save anyway"), self._ask_where),
            Choice(tr("Keep working"), primary=True),
        )
        self.app.open_dialog(Dialog(self.app, tr("Not finished yet"), message, choices))

    def _ask_where(self) -> None:
        name = re.sub(r"[^\w -]", "", f"{self.work.assignment.title} - {self.work.student}")
        ask_to_save(self.app, tr("Save the file to hand in"), name + HAND_IN_SUFFIX, self._write)

    def _write(self, path: Path) -> None:
        HAND_IN_FORMAT.write(path, self.work)
        self._saved_as = path.name
        self.app.toast(tr("Saved {path}", path=path))

    def update(self, now: float) -> None:
        self.sheet.view.update(self.app, now)

    def draw(self, ui: Ui) -> None:
        count, task = len(self.sheets), self.sheet.exercise.task
        _, body = page(ui, self.work.assignment.title, self.back, self.work.student)
        row, body = body.cut_top(38, 10)
        place, row = row.cut_left(min(90 * count, 520), 16)
        trees = {
            n: tr("Tree {number}", number=n + 1) if count <= 6 else str(n + 1) for n in range(count)
        }
        segmented(ui, place, tr("Trees"), trees, self._index, partial(setattr, self, "_index"))
        title = tr(METHODS[task.algorithm].title)
        if task.prunes:
            title = (
                tr("Alpha-beta, cut when α ≥ β")
                if task.cut_on_ties
                else tr("Alpha-beta, cut only when α > β")
            )
        ui.text(row, title, STRONG)
        blanks = self.sheet.blanks()
        progress = (
            tr("Nodes to fill in: {count}", count=blanks)
            if blanks
            else tr("This tree is filled in")
        )
        ui.text(row, progress, SMALL, ui.theme.muted, "right")
        footer, body = body.cut_bottom(84, 10)
        self.sheet.draw(ui, body)
        self._draw_footer(ui, footer)

    def _draw_footer(self, ui: Ui, box: Box) -> None:
        message = "info", self.sheet.instructions, ui.theme.text
        if self._saved_as:
            message = "check", tr("Saved. Hand in {file}.", file=self._saved_as), ui.theme.good
        onward, save = tr("Next tree"), tr("Save hand-in")
        widths = button_width(ui, onward, least=126), button_width(ui, save, icon=True, least=156)
        left, right = draw_footer(ui, box, *message, room=sum(widths) + 8).cut_left(widths[0], 8)
        more = self._index + 1 < len(self.sheets)
        turn = partial(setattr, self, "_index", self._index + 1)
        button(ui, left, onward, turn, kind="primary", key="n", enabled=more)
        kind: Weight = "normal" if more else "primary"
        button(ui, right, save, self._hand_in, kind=kind, icon="save", key="ctrl+s")
