"""The table of results against each level."""

from collections.abc import Callable, Mapping

from ai.opponent import Level
from gui.box import Box
from gui.text import CAPTION, HEADING, SMALL, SMALL_NUMBER
from gui.ui import Ui
from gui.widgets.buttons import segmented
from languages import phrase_in, tr, tr_in
from play.history.library import LevelRecord
from play.kit import Kit
from play.kits.registry import KITS

_COLUMN_WIDTHS = {
    phrase_in("column", "Won"): 44,
    phrase_in("column", "Lost"): 46,
    phrase_in("column", "Drawn"): 58,
    phrase_in("column", "Assisted"): 72,
}


def draw_record(
    ui: Ui,
    box: Box,
    tallies: Mapping[tuple[str, Level], LevelRecord],
    kit: Kit,
    on_choose: Callable[[Kit], object],
) -> None:
    ui.panel(box)
    heading, box = box.inset(16, 14).cut_top(26, 8)
    ui.text(heading, tr("Your record"), HEADING)
    tabs, box = box.cut_top(32, 6)
    label = tr_in("kind", "Game")
    segmented(ui, "game", tabs, label, {one: tr(one.title) for one in KITS}, kit, on_choose)
    levels = kit.levels
    titles, *rows = box.rows(len(levels) + 1)
    for title, width in reversed(_COLUMN_WIDTHS.items()):
        cell, titles = titles.cut_right(width)
        ui.text(cell, tr(title), CAPTION, ui.theme.muted, "right")
    for row, level in zip(rows, levels, strict=True):
        tally = tallies.get((kit.name, level), LevelRecord())
        for count, width in zip(tally[::-1], reversed(_COLUMN_WIDTHS.values()), strict=True):
            cell, row = row.cut_right(width)
            colour = ui.theme.text if count else ui.theme.muted
            ui.text(cell, str(count or "–"), SMALL_NUMBER, colour, "right")
        ui.text(row, tr(level.title), SMALL)
