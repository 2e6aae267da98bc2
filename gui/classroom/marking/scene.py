"""The teacher chooses the hand-ins and the task, and watches them being marked."""

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from threading import Event

from ai.coach.wording import sentence
from ai.search.catalogue import METHODS
from ai.students.protocol import Fence
from ai.worker import NO_JOB, Priority
from classroom.class_work import holds_mostly, open_class
from classroom.downloads import is_zip
from classroom.grading.cases import ALGORITHMS
from classroom.grading.grader import USUAL_MEGABYTES, USUAL_SECONDS
from classroom.grading.judge import SearchTask
from classroom.homework.assignment import ASSIGNMENT_FORMAT, ASSIGNMENT_SUFFIX, Assignment
from classroom.homework.marking import is_hand_in, mark_folder
from classroom.marks.results import graded, homework_result
from classroom.sandbox.building import sandboxed
from games.errors import InputError
from gui.box import Box
from gui.classroom.marking.table import Marks, MarksScene
from gui.files import ask_for_folder, ask_to_open
from gui.scene import Context, Scene
from gui.text import SMALL
from gui.ui import Ui
from gui.widgets.buttons import button, button_width, segmented, toggle
from gui.widgets.meters import progress_bar, spinner
from gui.widgets.page import field_row, page
from languages import tr

_FENCE = Fence(USUAL_SECONDS, USUAL_MEGABYTES, hand_in=True)


class MarkingScene(Scene):
    def __init__(self, app: Context, source: Path | None = None) -> None:
        super().__init__(app)
        self._source: Path | None = None
        self._assignment: tuple[Path, Assignment] | None = None
        self._task, self._is_on_trees = SearchTask("alphabeta"), False
        self._job, self._problem, self._progress = NO_JOB, "", ("", 0.0)
        if source:
            self._use(source)

    def leave(self) -> None:
        self._job.cancel()

    def back(self) -> None:
        self.leave() if self._job.active else super().back()

    def drop_file(self, path: Path) -> None:
        if path.suffix.lower() == ASSIGNMENT_SUFFIX:
            self._use_assignment(path)
        elif is_zip(path.name) or path.is_dir():
            self._use(path)
        else:
            super().drop_file(path)

    def _use(self, source: Path) -> None:
        self.leave()
        self._is_on_trees = holds_mostly(source, is_hand_in)
        self._source, self._problem = source, ""

    def _use_assignment(self, path: Path) -> None:
        self.leave()
        self._assignment, self._problem = (path, ASSIGNMENT_FORMAT.read(path, self.app.toast)), ""
        self._is_on_trees = True

    def _start(self, source: Path) -> None:
        self._problem, self._progress = "", ("", 0)
        assignment = self._assignment if self._is_on_trees else None

        def work(stop: Event) -> Iterator[Marks]:
            if not assignment:
                yield self._graded(source, stop)
                return
            rows = mark_folder(assignment[1], source)
            yield [homework_result(assignment[1], row) for row in rows], []

        def show(marks: Marks) -> None:
            self.app.push(MarksScene(self.app, source, assignment and assignment[0], marks, work))

        self._job = self.app.worker.submit(
            work, Priority.BACKGROUND, on_result=show, on_bad_input=self._fail
        )

    def _graded(self, source: Path, stop: Event) -> Marks:
        """Runs on the worker, in one step: a cancelled job must still end its child processes."""

        def tell(status: str, share: float = 0) -> None:
            if not stop.is_set():
                self.app.post(partial(setattr, self, "_progress", (status, share)))

        with open_class(source) as (hand_ins, left_out):
            if not hand_ins:
                raise InputError(tr("{file} holds no Python files", file=source.name))
            done, total, fence = {}, len(hand_ins), sandboxed(_FENCE, tell)
            for hand_in, result in graded(hand_ins, self._task, 0, fence, os.cpu_count() or 1):
                done[hand_in] = result
                tell(tr("{done} of {total} marked", done=len(done), total=total), len(done) / total)
        return [done[hand_in] for hand_in in hand_ins], left_out

    def _fail(self, error: InputError) -> None:
        self._problem = sentence(str(error))

    def _set(self, name: str, value: object) -> None:
        self._task = replace(self._task, **{name: value})  # type: ignore[arg-type]
        if self._task.algorithm != "alphabeta":
            self._task = replace(self._task, strict=None, fail_hard=None)

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("Mark a class"), self.back, width=900)
        body = body._replace(h=min(body.h, 400))
        foot, body = body.cut_bottom(64, 10)
        ui.panel(body)
        row, body = field_row(ui, body.inset(20, 16), tr("Hand-ins"))
        with ui.scope("source"):
            place, row = row.cut_right(button_width(ui, folder := tr("A folder…"), icon=True), 8)
            ask = partial(ask_for_folder, self.app, tr("Hand-ins"), self._use, tr("Choose"))
            button(ui, "folder", place, folder, ask, icon="folder", enabled=not self._job.active)
            ask = partial(ask_to_open, self.app, tr("Hand-ins"), [".zip"], self._use)
            self._draw_file(ui, row, self._source.name if self._source else None, ask)
        if self._is_on_trees:
            row, _ = field_row(ui, body, tr("Assignment"))
            suffixes, title = [ASSIGNMENT_SUFFIX], self._assignment and self._assignment[1].title
            ask = partial(ask_to_open, self.app, tr("Assignment"), suffixes, self._use_assignment)
            self._draw_file(ui, row, title, ask)
        elif self._source:
            self._draw_task(ui, body)
        else:
            about = tr(
                "Download all the hand-ins from Canvas or Moodle, and leave the zip as it is. "
                "It may hold searches in Python, or homework on trees. You get a table of marks, "
                "your gradebook filled in, and a page of feedback for each student."
            )
            ui.paragraph(body, about, colour=ui.theme.muted)
        self._draw_foot(ui, foot)

    def _draw_file(self, ui: Ui, row: Box, name: str | None, ask: partial[None]) -> None:
        place, row = row.cut_right(button_width(ui, label := tr("Choose file"), icon=True), 8)
        ui.panel(row, 10, ui.theme.background)
        colour = ui.theme.text if name else ui.theme.muted
        ui.text(row.inset(12, 0), name or tr("Nothing is chosen yet"), colour=colour)
        button(ui, "file", place, label, ask, icon="file", enabled=not self._job.active)

    def _draw_task(self, ui: Ui, body: Box) -> None:
        task, is_idle = self._task, not self._job.active
        cuts, either = is_idle and task.algorithm == "alphabeta", tr("Either")

        def choice(box: Box, name: str, label: str, options: dict[object, str], on: bool) -> Box:
            row, rest = field_row(ui, box, label)
            change = partial(self._set, name)
            segmented(ui, name, row, label, options, getattr(task, name), change, enabled=on)
            return rest

        names: dict[object, str] = {name: tr(METHODS[name].title) for name in ALGORITHMS}
        left, right = choice(body, "algorithm", tr("Algorithm"), names, is_idle).columns(2, 28)
        ties: dict[object, str] = {None: either, False: "α ≥ β", True: "α > β"}
        left = choice(left, "strict", tr("Cut when"), ties, cuts)
        bounds: dict[object, str] = {None: either, False: tr("Fail-soft"), True: tr("Fail-hard")}
        right = choice(right, "fail_hard", tr("Bounds"), bounds, cuts)
        for box, name, label in (
            (left, "extra_turns", tr("A player may move twice in a row")),
            (right, "plain", tr("Only the plain algorithm")),
        ):
            place, change = box.cut_top(36)[0], partial(self._set, name)
            toggle(ui, name, place, label, getattr(task, name), change, enabled=is_idle)

    def _draw_foot(self, ui: Ui, foot: Box) -> None:
        start, cancel, source = tr("Start marking"), tr("Cancel"), self._source
        place, words = foot.cut_right(button_width(ui, start, cancel, least=180), 20)
        place, (status, share) = place.centred(h=46), self._progress
        if self._job.active:
            button(ui, "go", place, cancel, self.leave)
            line, bar = words.centred(h=40).cut_top(24, 8)
            dots, line = line.cut_right(26, 8)
            ui.text(line, status := status or tr("Getting ready"))
            ui.announce("" if share else status)  # A count that runs would be read without end.
            progress_bar(ui, bar, share)
            if not share:  # Drawing it all the time would take a core from the marking.
                spinner(ui, dots.centre)
            return
        lacks = self._is_on_trees and not self._assignment
        go, is_ready = partial(self._start, source or Path()), bool(source) and not lacks
        button(ui, "go", place, start, go, "primary", key="enter", enabled=is_ready)
        advice = tr("Each hand-in runs in a sandbox, where it sees only its own files.")
        if not source:
            advice = tr("Drop the zip or a folder here, or choose it above.")
        elif self._is_on_trees:
            advice = tr("Choose the .plytask file that you gave the class.") if lacks else ""
        text, colour = self._problem or advice, ui.theme.bad if self._problem else ui.theme.muted
        words = words.centred(h=ui.paragraph_height(text, words.w, SMALL))
        ui.paragraph(words, text, SMALL, colour)
        ui.announce(text)
