"""Asks which of the names in the imported matches is the user's."""

from collections.abc import Sequence
from functools import partial

from gui.box import Box
from gui.scene import Context
from gui.text import SMALL
from gui.ui import Control, Ui
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.scrolling import ListView
from languages import phrase, tr, tr_n
from play.history.imported import commonest_names

_ROW, _MOST_ROWS = 38, 6


def ask_once_for_name(app: Context) -> None:
    """Call it when the library's listings are fresh."""
    if app.library.own_names.asked or app.dialogs or app.archivist.is_importing:
        return
    if commonest_names(app.library.listings()):
        app.open_dialog(NamesDialog(app))


class NamesDialog(Dialog):
    """`first` are the names to put at the top. Closing it counts as an answer."""

    app: Context
    width = 520

    def __init__(self, app: Context, first: Sequence[str] = ()) -> None:
        message = tr(
            "Your own matches count towards your progress, and your mistakes in them "
            "become cards to try again. Tick each name that you play under."
        )
        super().__init__(app, tr("Which name is yours?"), message)
        names = commonest_names(app.library.listings())
        self._names = sorted(names, key=lambda one: one[0] not in first)
        self._ticked = {name for name, _ in names if name in app.library.own_names}
        self._list, self._cursor = ListView(phrase("Names"), _ROW), 0
        self.first_focus = self._list.id
        self._set_choices()

    def _set_choices(self) -> None:
        self.choices = (
            Choice(tr("Done"), primary=True) if self._ticked else Choice(tr("None of these")),
        )

    def _tick(self, index: int) -> None:
        self._cursor = index
        self._ticked ^= {self._names[index][0]}
        self._set_choices()

    def close(self) -> None:
        self.app.library.own_names.choose(self._ticked)
        self.app.archivist.wake()
        super().close()

    def body_height(self, ui: Ui, width: float) -> float:
        return super().body_height(ui, width) + 26 + _ROW * min(_MOST_ROWS, len(self._names))

    def draw_body(self, ui: Ui, box: Box) -> None:
        words, box = box.cut_top(super().body_height(ui, box.w), 14)
        super().draw_body(ui, words)
        ui.panel(box, 10, ui.theme.background)

        def draw_row(row: Box, index: int) -> None:
            name, matches = self._names[index]
            tick = partial(self._tick, index)
            ui.add(Control("tick", row.inset(-10, 0), name, tick, focusable=False))
            mark, row = row.cut_left(20, 12)
            if name in self._ticked:
                ui.rect(mark.centred(h=20), ui.theme.accent, 5)
                ui.icon("check", mark.centre, ui.theme.on_accent, 14)
            else:
                ui.rect(mark.centred(h=20), ui.theme.muted, 5, 1.5)
            count, row = row.cut_right(100, 8)
            ui.text(row, name)
            many = tr_n("{count} match", "{count:,} matches", matches)
            ui.text(count, many, SMALL, ui.theme.muted, "right")

        self._list.draw(
            ui,
            box.inset(6),
            len(self._names),
            draw_row,
            selected=self._cursor if ui.attention.by_keyboard else None,
            on_select=partial(setattr, self, "_cursor"),
        )
        if self._names:
            ui.shortcut("space", tr("Tick or untick"), partial(self._tick, self._cursor))
