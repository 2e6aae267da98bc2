"""An import's progress bar, and its report."""

from ai.coach.wording import sentence
from gui.box import Box
from gui.clipboard import copy_text
from gui.scene import Context
from gui.scenes.review.marks import draw_badge
from gui.text import SMALL, STRONG
from gui.ui import Callback, Ui
from gui.widgets.buttons import button
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.meters import progress_bar
from gui.widgets.scrolling import ListView
from languages import phrase, tr, tr_n
from play.history.importing import Report

_ROW, _MOST_ROWS = 62, 4


def draw_import(ui: Ui, box: Box, report: Report, stop: Callback) -> None:
    ui.panel(box)
    place, row = box.inset(16, 10).cut_right(76, 16)
    button(ui, "stop", place.centred(h=34), tr("Stop"), stop)
    words, bar = row.cut_left(210, 12)
    at = min(report.read + 1, report.total)
    reading = tr("Reading file {number:,} of {total:,}", number=at, total=report.total)
    ui.text(words, reading if report.total else tr("Looking for matches"), STRONG)
    progress_bar(ui, bar.centred(h=8), report.read / max(1, report.total))


def report_text(report: Report) -> str:
    if not report.total and not report.stopped:
        return tr("No match files were found. Plyboard looks for .xg, .sgf, .mat and .txt files.")
    added, twice, refused = report.added, report.duplicates, len(report.refused)
    improved, unread = report.improved, report.total - report.read
    mended = tr_n(
        "{count} stored copy was completed or mended.",
        "{count:,} stored copies were completed or mended.",
        improved,
    )
    skipped = tr_n("{count} duplicate was skipped.", "{count:,} duplicates were skipped.", twice)
    parts = (
        (added, tr_n("{count} match was added.", "{count:,} matches were added.", added)),
        (improved, mended),
        (twice, skipped),
        (refused, tr_n("{count} file was refused.", "{count:,} files were refused.", refused)),
        (unread, tr_n("{count} file was not read.", "{count:,} files were not read.", unread)),
    )
    said = [text for count, text in parts if count]
    return " ".join([*said, *[sentence(report.stopped)] * bool(report.stopped)])


class WhoPlayedDialog(Dialog):
    """Asks who played an imported game. If it is closed, the games count as a guest's."""

    def __init__(self, app: Context, ids: set[str]) -> None:
        def claim() -> None:
            try:
                app.library.claim(ids)
            finally:
                app.archivist.wake()

        message = tr_n(
            "You have added {count} saved game. It counts towards your progress only if you "
            "played it. You can also say so later, in the list.",
            "You have added {count:,} saved games. They count towards your progress only if you "
            "played them. You can also say so later, for each game in the list.",
            len(ids),
        )
        choices = (Choice(tr("I did"), claim), Choice(tr("Someone else"), primary=True))
        super().__init__(app, tr("Who played?"), message, choices)


class ReportDialog(Dialog):
    """Each file that was refused, and then each that was added with a warning."""

    width = 640

    def __init__(self, app: Context, report: Report) -> None:
        self._rows = [(name, cause, True) for name, cause in report.refused]
        self._rows += [(name, cause, False) for name, cause in report.warned]
        self._copy = Choice(tr("Copy the list"))
        choices = (*[self._copy] * bool(self._rows), Choice(tr("OK"), primary=True))
        title = tr("Matches added") if report.added or report.improved else tr("No new matches")
        super().__init__(app, title, report_text(report), choices)
        self._list = ListView(phrase("Files"), _ROW)
        self.first_focus = self._list.id

    def choose(self, choice: Choice) -> None:
        if choice is self._copy:
            copy_text("\n".join(f"{name}: {cause}" for name, cause, _ in self._rows))
            self.app.toast(tr("The list is copied."))
        else:
            super().choose(choice)

    def body_height(self, ui: Ui, width: float) -> float:
        self._list.row_height = max(_ROW, 24 + 2 * ui.line_height(SMALL))  # for larger text
        rows = 26 + self._list.row_height * min(_MOST_ROWS, len(self._rows)) if self._rows else 0
        return super().body_height(ui, width) + rows

    def draw_body(self, ui: Ui, box: Box) -> None:
        words, box = box.cut_top(super().body_height(ui, box.w), 14)
        super().draw_body(ui, words)
        if not self._rows:
            return
        ui.panel(box, 10, ui.theme.background)

        def draw_row(row: Box, index: int) -> None:
            name, cause, refused = self._rows[index]
            title, why = row.inset(0, 2).cut_top(22)
            verdict, colour = (
                (tr("Refused"), ui.theme.bad)
                if refused
                else (tr("Added, with a warning"), ui.theme.warning)
            )
            ui.text(draw_badge(ui, title, verdict, colour), name, STRONG)
            ui.paragraph(why, sentence(cause), SMALL, ui.theme.muted)

        self._list.draw(ui, box.inset(6), len(self._rows), draw_row)
