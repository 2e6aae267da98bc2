"""The moves so far. Choosing one shows it on the board."""

from functools import partial

from gui.box import Box
from gui.scenes.game.live import LiveGame
from gui.scenes.game.why import why_command
from gui.scenes.starring import star_button
from gui.text import CAPTION, SMALL_NUMBER, Style
from gui.ui import Ui
from gui.widgets.buttons import button, button_width
from gui.widgets.scrolling import ListView
from languages import capitals, current, phrase, tr
from play.kit import Row

_ROW = 28
_MOVE = Style(14)


class MoveList:
    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._list = ListView(phrase("Moves"), _ROW)
        self._listed: tuple[object, ...] = ()
        self._rows: list[tuple[int, Row]] = []  # each after the index of its action
        self._has_leads, self._language = False, current()

    def draw(self, ui: Ui, box: Box) -> None:
        game, theme = self._game, ui.theme
        ui.rect(box._replace(h=theme.line_width), theme.border)
        heading, box = box.cut_top(6)[1].cut_top(30, 2)
        self._draw_heading(ui, heading)
        if not self._rows:
            ui.text(box.inset(10, 0).cut_top(_ROW)[0], tr("None yet."), _MOVE, theme.muted)
            return
        indices = [index for index, _ in self._rows]
        shown = game.recalled
        row = indices.index(shown) if shown in indices else None
        earlier = (len(indices) if row is None else row) - 1
        later = game.return_to_game
        if row is not None and row + 1 < len(indices):
            later = partial(self._show, row + 1)
        ui.shortcut("pageup", tr("Look back a move"), partial(self._show, max(0, earlier)))
        ui.shortcut("pagedown", tr("Look forward again"), later)
        self._list.draw(
            ui,
            box._replace(h=box.h // _ROW * _ROW),
            len(indices),
            partial(self._draw_entry, ui),
            selected=row,
            on_select=self._show,
            resting_row=len(indices) - 1,
        )

    def _draw_heading(self, ui: Ui, row: Box) -> None:
        game, why = self._game, why_command(self._game)
        if game.kit.has_dice and game.kit.can_review:  # A one-file game has no page for its dice.
            place, row = row.cut_right(34)
            check = partial(game.app.go.dice, game.record)
            button(ui, "dice", place, tr("Check dice"), check, "quiet", icon="dice")
        last = next((at for at, one in reversed(self._rows) if one.seat is not None), None)
        if (index := last if game.recalled is None else game.recalled) is not None:
            event = game.record.event(index)
            row = star_button(ui, game.app, row, game.kit, event.before, event.action, "quiet")
        if why.action and (game.recalled is None or game.recalled != game.coach.explained):
            place, row = row.cut_right(button_width(ui, why.label, icon=True) - 14)
            button(ui, "why", place, why.label, why.action, "quiet", icon=why.icon)
        if row.w >= ui.text_width(tr("MOVES"), CAPTION) + 10:
            ui.text(row.cut_left(10)[1], tr("MOVES"), CAPTION, ui.theme.muted)

    def update(self) -> None:
        """Makes only the new rows. Making them all would be slow in a long match."""
        record = self._game.record
        if self._language != current():
            self._language, self._listed, self._rows = current(), (), []
        if self._listed is not record.actions:
            known = len(self._listed)
            if record.actions[:known] != self._listed:
                known, self._rows = 0, []
            for index in range(known, len(record.actions)):
                if row := record.kit.row(record.event(index)):
                    self._rows.append((index, row))
            self._listed = record.actions
            if self._game.recalled is None:
                self._list.reveal(len(self._rows) - 1)
            self._has_leads = record.kit.has_dice or any(row.lead for _, row in self._rows)

    def _show(self, row: int) -> None:
        self._game.look_back(self._rows[row][0])

    def _draw_entry(self, ui: Ui, row: Box, index: int) -> None:
        seat, roll, text = self._rows[index][1]
        if seat is None:
            ui.text(row, capitals(text), CAPTION, ui.theme.accent)
            return
        token, row = row.cut_left(15, 10)
        self._game.face.draw_token(ui, token, seat)
        dice, row = row.cut_left(28, 6) if self._has_leads else (row, row)
        ui.text(dice, roll, SMALL_NUMBER, ui.theme.muted)
        ui.text(row, text, _MOVE)
