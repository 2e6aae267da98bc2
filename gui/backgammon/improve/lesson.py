"""One lesson of the course: a few pages, each beside a board on which its task is done."""

from functools import partial

from gui.backgammon.improve.frame import (
    BUTTON_HEIGHT,
    TintedNote,
    draw_frame,
    draw_standing,
    draw_text,
    text_height,
)
from gui.backgammon.improve.tasks import PageTask, task_for
from gui.box import Box
from gui.scene import Context, Scene
from gui.text import BODY, CAPTION, SMALL, TITLE
from gui.ui import Ui
from gui.widgets.buttons import Weight, button
from languages import tr, tr_n
from play.improve.course import LESSONS, lesson_for
from play.improve.course.pages import CourseLesson
from play.improve.notebook import Notebook


class CourseLessonScene(Scene):
    """After the last page comes one more, which sums up."""

    def __init__(self, app: Context, name: str) -> None:
        super().__init__(app)
        self._lesson = lesson = lesson_for(name)
        self._tasks = [task_for(app, page, self._on_answer) for page in lesson.pages]
        self._only_to_look_at = PageTask(app, lesson.pages[-1])
        self._index = 0
        self._turn_to(0)

    @property
    def task(self) -> PageTask:
        return self._tasks[min(self._index, len(self._tasks) - 1)]

    @property
    def _open_pages(self) -> list[int]:
        return [index for index, task in enumerate(self._tasks) if not task.is_over]

    def _turn_to(self, index: int) -> None:
        self.task.pause()
        self._index = index
        self.app.focus(self.task.first_focus if index < len(self._tasks) else None)

    def _on_answer(self) -> None:
        if not self._open_pages:
            Notebook(self.app.storage).finish(self._lesson.id)

    def _leave_for(self, lesson: CourseLesson | None) -> None:
        self.app.pop()
        if lesson:
            self.app.go.course_lesson(lesson.id)
        else:
            self.app.go.puzzles(self._lesson.themes[0].value)

    def leave(self) -> None:
        self.task.pause()

    def update(self, now: float) -> None:
        self.task.stage.update()

    def draw(self, ui: Ui) -> None:
        lesson, task = self._lesson, self.task
        number = tr(
            "Lesson {number} of {total}", number=LESSONS.index(lesson) + 1, total=len(LESSONS)
        )
        board, line, side = draw_frame(ui, tr(lesson.title), number, self.back)
        is_end = self._index == len(lesson.pages)
        # The board must not ask for a move here, or it would take Enter from the summary.
        (self._only_to_look_at if is_end and task.stage.invited else task).draw_board(ui, board)
        draw_standing(ui, line, task.page.state, task.shows_pips)
        row, side = side.cut_bottom(BUTTON_HEIGHT, 8)
        caption, side = side.cut_top(16, 2)
        place = (
            tr("THE END")
            if is_end
            else tr("{number} OF {total}", number=self._index + 1, total=len(lesson.pages))
        )
        ui.text(caption, place, CAPTION, ui.theme.accent)
        title, side = side.cut_top(30, 6)
        back, row = row.cut_left(BUTTON_HEIGHT, 8)
        previous = partial(self._turn_to, self._index - 1)
        if not is_end:
            self._draw_page(ui, title, side, task)
        label, enabled = tr("Previous"), self._index > 0
        button(ui, "previous", back, label, previous, icon="left", key="pageup", enabled=enabled)
        if is_end:
            self._draw_end(ui, title, side, row)
        else:
            self._draw_turning(ui, row, task)

    def _draw_page(self, ui: Ui, title: Box, box: Box, task: PageTask) -> None:
        heading, text = tr(task.page.title), tr(task.page.text)
        ui.text(title, heading, TITLE)
        ui.announce(heading, text)
        if task.has_answers:
            row, box = box.cut_bottom(BUTTON_HEIGHT, 8)
            task.draw_answers(ui, row)
        if note := task.note(ui.theme):
            box = self._draw_note(ui, box, note, text)
        if box.h >= text_height(ui, text, box.w, SMALL):
            draw_text(ui, box, text)

    def _draw_note(self, ui: Ui, box: Box, note: TintedNote, text: str) -> Box:
        """Returns the room that is left above it."""
        needed = note.height(ui, box.w) + 8 + text_height(ui, text, box.w, BODY)
        style = BODY if needed <= box.h else SMALL
        place, rest = box.cut_bottom(note.height(ui, box.w, style), 8)
        note.draw(ui, place, style)
        return rest

    def _draw_turning(self, ui: Ui, row: Box, task: PageTask) -> None:
        onward = partial(self._turn_to, self._index + 1)
        if task.is_over:
            button(ui, "next", row, tr("Next"), onward, "primary", key="enter pagedown")
            return
        show, skip = row.columns(2, 8)
        task.draw_show_me(ui, show)
        button(ui, "skip", skip, tr("Skip"), onward, "quiet", key="pagedown")

    def _draw_end(self, ui: Ui, title: Box, box: Box, row: Box) -> None:
        if skipped := self._open_pages:
            ui.text(title, tr("Nearly there"), TITLE)
            words = tr_n("You skipped {count} task.", "You skipped {count} tasks.", len(skipped))
            draw_text(ui, box, words)
            ui.announce(words)
            go_back = partial(self._turn_to, skipped[0])
            button(ui, "first", row, tr("Go to the first"), go_back, "primary", key="enter")
            return
        ui.text(title, tr("Lesson finished"), TITLE)
        asked = [task for task in self._tasks if task.asks]
        right = sum(task.was_right_at_once for task in asked)
        words = tr(
            "You got {right} of {total} right at the first try.", right=right, total=len(asked)
        )
        later = LESSONS[LESSONS.index(self._lesson) + 1 :]
        practise = partial(self._leave_for, None)
        kind: Weight = "normal" if later else "primary"
        if later:
            words += "\n\n" + tr("Next: {lesson}.", lesson=tr(later[0].title))
            onward = partial(self._leave_for, later[0])
            button(ui, "next lesson", row, tr("Next lesson"), onward, "primary", key="enter")
            row, box = box.cut_bottom(BUTTON_HEIGHT, 8)
        else:
            words += "\n\n" + tr("That was the last lesson. The puzzles will keep it all fresh.")
        label = tr("Puzzles on this")
        button(ui, "puzzles", row, label, practise, kind, key="p" if later else "enter")
        draw_text(ui, box, words)
        ui.announce(words)
