"""The overlay's part of the side panel: the evaluation, the candidates and the map of rolls."""

from functools import partial

from ai.backgammon.analysis import CubeAction, CubeAnalysis, Probabilities
from gui.box import Box, clamp
from gui.scenes.game.overlay import Overlay
from gui.scenes.game.roll_map import RollMap
from gui.scenes.game.stage import draw_token
from gui.text import CAPTION, SMALL, SMALL_NUMBER, Style
from gui.ui import Ui
from gui.widgets.scrolling import ListView
from play.outlook import Option, Outlook, equity_text

_ROW = 24
_FINE = Style(12)
_SHARE = Style(14, "SemiBold")


class OverlayPanel:
    def __init__(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self._options = ListView("Candidates", _ROW)
        self._map = RollMap(overlay)
        self._share = 0.5

    def draw(self, ui: Ui, box: Box, names: tuple[str, str], has_dice: bool) -> None:
        overlay, outlook, muted = self._overlay, self._overlay.outlook, ui.theme.muted
        gap = clamp((box.h - 320) / 14, 2, 12)
        bar, box = box.cut_top(20)
        self._draw_evaluation(ui, bar, has_dice)
        if has_dice:
            gammons, box = box.cut_top(17)
            self._draw_gammons(ui, gammons.inset(21, 0))
            rolls, box = box.cut_bottom(min(box.h * 0.55, box.w * 0.66), gap)
            self._map.draw(ui, rolls, names)
        effort, box = box.cut_top(gap)[1].cut_top(20, 2)
        sequel, box = box.cut_bottom(18 if has_dice else 36, 2)
        if outlook is None:
            return
        seconds = outlook.seconds
        time = f"{seconds:.1f} s" if seconds >= 1 else f"{max(1, round(1000 * seconds))} ms"
        ui.text(effort, f"DEPTH {outlook.depth}", CAPTION, muted)
        ui.text(effort, f"{outlook.nodes:,} nodes  ·  {time}", _FINE, muted, "right")
        if overlay.sequel:
            ui.paragraph(sequel, f"Then {overlay.sequel}", _FINE, muted)
        if outlook.cube:
            _draw_cube(ui, box, outlook.cube)
        else:
            self._options.draw(
                ui,
                box._replace(h=box.h // _ROW * _ROW),
                len(outlook.options),
                partial(self._draw_option, ui, outlook.options),
                selected=overlay.choice or 0,
                on_select=overlay.choose,
            )

    def _draw_option(self, ui: Ui, options: tuple[Option, ...], row: Box, index: int) -> None:
        option, muted = options[index], ui.theme.muted
        value, row = row.cut_right(52 if option.probabilities else 110, 6)
        if option.probabilities:
            ui.text(value, option.value, SMALL_NUMBER, muted, "right")
            chance, row = row.cut_right(48, 4)
            ui.text(chance, f"{option.chance:.1%}", SMALL_NUMBER, align="right")
        else:
            ui.text(value, option.value, SMALL, align="right")
        if not index and self._overlay.shows_a_decision:
            # A weaker level's choice comes first, whatever it is worth.
            mark, row = row.cut_left(14, 5)
            ui.icon("check", mark.centre, ui.theme.accent, 14)
        ui.text(row, option.label, SMALL)

    def _standing(self) -> tuple[int, float, Probabilities | None] | None:
        """A seat and its chances, at the end of what the board shows."""
        overlay = self._overlay
        if overlay.line:
            before, best = overlay.line[-1]
            return before.turn, best.probabilities.win, best.probabilities
        judged: Option | Outlook | None = overlay.option or overlay.outlook
        if overlay.outlook is None or judged is None:
            return None
        return overlay.outlook.seat, judged.chance, judged.probabilities

    def _draw_evaluation(self, ui: Ui, box: Box, has_dice: bool) -> None:
        theme, standing = ui.theme, self._standing()
        colours = theme.board.checkers if has_dice else (theme.first, theme.second)
        first_token, box = box.cut_left(16, 5)
        second_token, box = box.cut_right(16, 5)
        draw_token(ui, first_token, 0, has_dice)
        draw_token(ui, second_token, 1, has_dice)
        left, box = box.cut_left(48)
        right, bar = box.cut_right(48)
        bar = bar.centred(h=14)
        if standing:
            seat, chance, _ = standing
            self._share = 1 - chance if seat else chance
            first = round(100 * self._share)
            ui.text(left, f"{first}%", _SHARE)
            ui.text(right, f"{100 - first}%", _SHARE, align="right")
        ui.rect(bar, colours[1], 7)
        with ui.clipped(bar._replace(w=bar.w * ui.ease("evaluation", self._share))):
            ui.rect(bar, colours[0], 7)
        ui.rect(bar, theme.muted, 7, theme.line_width)

    def _draw_gammons(self, ui: Ui, box: Box) -> None:
        standing = self._standing()
        if standing and (chances := standing[2]):
            chances, muted = chances.swapped() if standing[0] else chances, ui.theme.muted
            ui.text(box, f"{chances.win_gammon:.0%}", _FINE, muted)
            ui.text(box, "with a gammon", _FINE, muted, "centre")
            ui.text(box, f"{chances.lose_gammon:.0%}", _FINE, muted, "right")


def _draw_cube(ui: Ui, box: Box, cube: CubeAnalysis) -> None:
    if not cube.available:
        text = "No dice yet. Choose a roll below to see how it would be played."
        ui.paragraph(box.inset(0, 6), text, SMALL, ui.theme.muted)
        return
    equities = {
        "No double": cube.no_double,
        "Double, take": cube.double_take,
        "Double, pass": cube.double_pass,
    }
    best = (1 if cube.should_take else 2) if cube.should_double else 0
    for index, (label, equity) in enumerate(equities.items()):
        row, box = box.cut_top(_ROW)
        if index == best:
            ui.rect(row.inset(0, 1), ui.theme.selected, 8)
            label += "  ·  too good" if cube.action is CubeAction.TOO_GOOD else "  ·  best"
        ui.text(row.inset(10, 0), label, SMALL)
        ui.text(row.inset(10, 0), equity_text(equity), SMALL_NUMBER, align="right")
