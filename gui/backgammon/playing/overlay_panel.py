"""Backgammon's overlay in the side panel: gammons, the cube and the map of rolls."""

from functools import partial

from ai.backgammon.analysis import CubeAction
from gui.backgammon.playing.overlay import RollOverlay
from gui.backgammon.playing.roll_map import MAP, RollMap
from gui.boards.face import Face
from gui.box import Box
from gui.scenes.game.overlay_panel import FINE, ROW, OverlayPanel
from gui.text import SMALL, SMALL_NUMBER
from gui.ui import Ui
from gui.widgets.buttons import segmented
from languages import number, tr, tr_in
from play.analyst import Outlook
from play.events import Names
from play.kits.backgammon.outlook import CubeOutlook

_MAP_HEIGHT = 204
_LEAST_WITH_TABS, _LEAST_WITH_BOTH = 190, 380


class RollPanel(OverlayPanel):
    _overlay: RollOverlay
    full_height, chance_width = 460, 48

    def __init__(self, overlay: RollOverlay, face: Face) -> None:
        super().__init__(overlay, face)
        self._map = RollMap(overlay)
        self._on_map = False
        """Which tab is open, where the moves and the map do not both fit."""

    def _draw_verdict(self, ui: Ui, row: Box) -> None:
        standing, muted = self._overlay.standing, ui.theme.muted
        if standing and standing.gammons and self._overlay.shows_numbers:
            row = row.inset(31, 0)
            ui.text(row, number(standing.gammons[standing.seat], ".0%"), FINE, muted)
            ui.text(row, tr("with a gammon"), FINE, muted, "centre")
            ui.text(row, number(standing.gammons[1 - standing.seat], ".0%"), FINE, muted, "right")
        elif standing:
            ui.text(row, tr("chance to win"), FINE, muted, "centre")

    def _draw_body(self, ui: Ui, box: Box, names: Names, beside_card: bool) -> None:
        if not beside_card and box.h >= _LEAST_WITH_TABS:
            ui.shortcut("x", tr("Explore the map of rolls"), partial(self._explore, ui))
            if box.h >= _LEAST_WITH_BOTH:
                rolls, box = box.cut_bottom(_MAP_HEIGHT + 8)
                self._map.draw(ui, rolls.cut_bottom(8)[1], names)
            else:
                row, box = box.cut_top(32, 8)
                tabs = {False: tr("Best moves"), True: tr("Next roll")}
                on_tab = partial(setattr, self, "_on_map")
                segmented(ui, "overlay tab", row, tr("View"), tabs, self._on_map, on_tab)
                if self._on_map:
                    self._map.draw(ui, box.cut_top(min(box.h - 2, _MAP_HEIGHT))[0], names)
                    return
        super()._draw_body(ui, box, names, beside_card)

    def _explore(self, ui: Ui) -> None:
        self._on_map = True
        ui.give_keyboard(MAP)

    def _draw_choices(self, ui: Ui, box: Box, outlook: Outlook) -> None:
        if not isinstance(outlook, CubeOutlook):
            super()._draw_choices(ui, box, outlook)
            return
        cube, state = outlook.cube, self._overlay.state
        is_offered = bool(state and state.cube_offered)
        best = (1 if cube.should_take else 2) if cube.should_double or is_offered else 0
        is_too_good = cube.action is CubeAction.TOO_GOOD and not is_offered
        numbers = self._overlay.shows_numbers and box.h >= len(outlook.calls) * ROW
        shown = (0, 1, 2) if numbers else (1, 2) if is_offered else (best,)
        for index, (call, equity) in enumerate(outlook.calls.items()):
            if index not in shown:
                continue
            row, box = box.cut_top(ROW)
            label = str(call)
            if index == best:
                ui.rect(row.inset(0, 1), ui.theme.selected, 8)
                label += "  ·  " + (tr("too good") if is_too_good else tr_in("cube action", "best"))
            ui.text(row.inset(10, 0), label, SMALL)
            if numbers:
                ui.text(row.inset(10, 0), str(equity), SMALL_NUMBER, align="right")
        text = tr("No dice yet. Choose a roll on the map to see how it would be played.")
        if not is_offered and ui.paragraph_height(text, box.w - 20, SMALL) <= box.h - 20:
            ui.paragraph(box.inset(10), text, SMALL, ui.theme.muted)
