"""The moves so far. Choosing one shows it on the board."""

from functools import partial
from typing import TYPE_CHECKING

from games.backgammon.match import Match
from gui.box import Box
from gui.scenes.game.menu import why_this_move
from gui.scenes.game.stage import draw_token
from gui.text import CAPTION, SMALL_NUMBER, Style
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.scrolling import ListView
from play.commentary import Entry, entries
from play.record import Action, Record

if TYPE_CHECKING:
    from gui.scenes.game.scene import GameScene

_ROW = 28
_MOVE = Style(14)


class MoveList:
    def __init__(self, scene: "GameScene") -> None:
        self._scene = scene
        self._list = ListView("Moves", _ROW)
        self._listed: tuple[Action, ...] = ()
        self._entries: list[Entry] = []
        self._height = 0.0

    def draw(self, ui: Ui, box: Box) -> None:
        scene, theme = self._scene, ui.theme
        self._catch_up(scene.record)
        if self._height != box.h and scene.look_back.index is None:
            self._height = box.h
            self._list.reveal(len(self._entries) - 1)
        ui.rect(box._replace(h=theme.line_width), theme.border)
        heading, box = box.cut_top(6)[1].cut_top(30, 2)
        ui.text(heading.inset(10, 0), "MOVES", CAPTION, theme.muted)
        if why := why_this_move(scene):
            place, tip = heading.cut_right(164)[0], "Step through the search for this move"
            button(ui, place, "Why this move?", why, kind="quiet", icon="tree", tooltip=tip)
        if not self._entries:
            ui.text(box.inset(10, 0).cut_top(_ROW)[0], "None yet.", _MOVE, theme.muted)
            return
        indices = [entry.action_index for entry in self._entries]
        shown = scene.look_back.index
        row = indices.index(shown) if shown in indices else None
        earlier = (len(indices) if row is None else row) - 1
        later = scene.return_to_game
        if row is not None and row + 1 < len(indices):
            later = partial(self._show, row + 1)
        ui.shortcut("pageup", "Look back a move", partial(self._show, max(0, earlier)))
        ui.shortcut("pagedown", "Look forward again", later)
        self._list.draw(
            ui,
            box._replace(h=box.h // _ROW * _ROW),
            len(indices),
            partial(self._draw_entry, ui),
            selected=row,
            on_select=self._show,
        )

    def _catch_up(self, record: Record) -> None:
        """Only new rows are written, or a long match would stutter at every move."""
        if self._listed is not record.actions:
            known = len(self._listed)
            if record.actions[:known] != self._listed:
                known, self._entries = 0, []
            self._entries += entries(record, known)
            self._listed, self._height = record.actions, 0

    def _show(self, row: int) -> None:
        self._scene.look_back.show(self._scene.record, self._entries[row].action_index)

    def _draw_entry(self, ui: Ui, row: Box, index: int) -> None:
        _, seat, roll, text = self._entries[index]
        if seat is None:
            ui.text(row, text.upper(), CAPTION, ui.theme.accent)
            return
        token, row = row.cut_left(15, 10)
        draw_token(ui, token, seat, isinstance(self._scene.record.state, Match))
        dice, row = row.cut_left(28, 6)
        ui.text(dice, roll, SMALL_NUMBER, ui.theme.muted)
        ui.text(row, text, _MOVE)
