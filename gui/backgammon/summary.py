"""The summary of a reviewed match, as two tables."""

from collections.abc import Sequence

from ai.coach.grades import Decision
from gui.box import Box
from gui.shell import Shell
from gui.text import BODY, CAPTION, NUMBER, SMALL
from gui.ui import Control, Role, Ui
from gui.widgets.dialog import Dialog
from gui.widgets.scrolling import ScrollArea
from languages import tr
from play.improve.summary import MatchSummary, Rows
from play.review.subject import Subject

_ROW, _GAP = 26, 14


class SummaryDialog(Dialog):
    width = 760

    def __init__(self, app: Shell, subject: Subject, decisions: Sequence[Decision]) -> None:
        summary, names = MatchSummary(subject.transcript, decisions), subject.short_names
        super().__init__(app, tr("Summary"), summary.legend, choices=())
        self._tables = list(filter(None, (summary.player_rows(names), summary.game_rows(names))))
        self._height = sum(len(rows) * _ROW + _GAP for rows in self._tables) - _GAP
        self._area = ScrollArea(self.title)

    def body_height(self, ui: Ui, width: float) -> float:
        return self._height + _GAP + ui.paragraph_height(self.message, width, SMALL)

    def draw_body(self, ui: Ui, box: Box) -> None:
        legend, box = box.cut_bottom(ui.paragraph_height(self.message, box.w, SMALL), _GAP)
        ui.resting_focus = self._area.id
        with self._area.showing(ui, box, self._height - 0.5) as rest:
            for index, rows in enumerate(self._tables):
                place, rest = rest.cut_top(len(rows) * _ROW, _GAP)
                with ui.scope(index):
                    _draw_table(ui, place, rows)
        ui.paragraph(legend, self.message, SMALL, ui.theme.muted)


def _draw_table(ui: Ui, box: Box, rows: Rows) -> None:
    for index, (row, (title, *cells)) in enumerate(zip(box.rows(len(rows)), rows, strict=True)):
        if index % 2:
            ui.rect(row, ui.theme.raised, 6)
        named = (f"{heading}: {cell}" for heading, cell in zip(rows[0][1:], cells, strict=True))
        spoken = "; ".join((title, *named)) if index else title
        ui.tell(Control(index, row, title, role=Role.ROW, spoken=spoken, focusable=False))
        words, figures, ink = (BODY, NUMBER, None) if index else (CAPTION, CAPTION, ui.theme.accent)
        right, left = row.inset(10, 0).cut_right(min(row.w * 0.75, 190 * len(cells)))
        ui.text(left, title, words, ink)
        for place, cell in zip(right.columns(len(cells), 8), cells, strict=True):
            ui.text(place, cell, figures, ink, "right")
