"""The keys that work on the present screen, read from its own shortcuts."""

import math

from gui.box import Box
from gui.scene import Context
from gui.text import CAPTION, Style
from gui.ui import Shortcut, Ui
from gui.widgets.buttons import key_cap
from gui.widgets.dialog import Dialog
from gui.widgets.scrolling import ScrollArea
from languages import phrase, tr

_ROW = 31
_TIGHT_ROW = 26
_HEADING = 28
_MOVING_ABOUT = (
    Shortcut(("tab", "shift+tab"), phrase("Next or previous control"), None),
    Shortcut(("enter", "space"), phrase("Press the outlined control"), None),
)


class KeyListDialog(Dialog):
    width = 900

    def __init__(self, app: Context) -> None:
        super().__init__(app, tr("Keys"), choices=())
        shortcuts, general = app.ui.shortcuts, app.ui.general_shortcuts
        groups = {
            tr("ON THIS SCREEN"): shortcuts[general:],
            tr("EVERYWHERE"): [*_MOVING_ABOUT, *shortcuts[:general]],
        }
        self._groups = {
            heading: list({(one.keys, one.description): one for one in group}.values())
            for heading, group in groups.items()
            if group
        }
        self._area = ScrollArea(tr("Keys"))
        self.first_focus = self._area.id

    def _height(self, row: float) -> float:
        groups = self._groups.values()
        return sum(_HEADING + 8 + row * math.ceil(len(group) / 2) for group in groups) - 8

    def body_height(self, ui: Ui, width: float) -> float:
        return self._height(_ROW)

    def draw_body(self, ui: Ui, box: Box) -> None:
        ui.shortcut("? f1", tr("Close"), self.close)
        row = _ROW if self._height(_ROW) <= box.h + 1 else _TIGHT_ROW
        with self._area.showing(ui, box, self._height(row) - 1) as rest:
            for heading, group in self._groups.items():
                line, rest = rest.cut_top(_HEADING)
                ui.text(line, heading, CAPTION, ui.theme.muted)
                rows = math.ceil(len(group) / 2)
                table, rest = rest.cut_top(rows * row, 8)
                cells = [cell for column in table.columns(2, 36) for cell in column.rows(rows)]
                for cell, shortcut in zip(cells, group, strict=False):
                    _draw_shortcut(ui, cell, shortcut)


def _draw_shortcut(ui: Ui, row: Box, shortcut: Shortcut) -> None:
    names = [key_cap(key) for key in shortcut.keys]
    if len(names) > 4:
        names = [f"{names[0]} – {names[-1]}"]
    for name in reversed(names):
        cap, row = row.cut_right(max(26, ui.text_width(name, CAPTION) + 14), 5)
        ui.panel(cap.centred(h=23), 6, ui.theme.raised)
        ui.text(cap, name, CAPTION, align="centre")
    ui.text(row, tr(shortcut.description), Style(14))
