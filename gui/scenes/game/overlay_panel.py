"""The overlay's part of the side panel: the evaluation, the candidates and the map of rolls."""

from functools import partial

from ai.backgammon.analysis import CubeAnalysis, Probabilities, RollAnalysis
from ai.coach.wording import percent
from games.backgammon.moves import ROLLS, roll_probability
from games.backgammon.notation import move_text, roll_text
from gui.box import Box, clamp
from gui.scenes.game.overlay import Overlay
from gui.scenes.game.stage import draw_token
from gui.text import CAPTION, SMALL, SMALL_NUMBER, Style
from gui.theme import mix
from gui.ui import Control, Ui
from gui.widgets.scrolling import ListView
from play.outlook import Option, Outlook, equity_text

_ROW = 24
_FINE = Style(12)
_CELL = Style(12, "SemiBold")
_SHARE = Style(14, "SemiBold")
_LEAST_SWING = 0.25
"""The equity that gets a full colour, at least: a quiet position should look quiet."""


class OverlayPanel:
    def __init__(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self._options = ListView("Candidates", _ROW)
        self._share = 0.5

    def draw(self, ui: Ui, box: Box, names: tuple[str, str], has_dice: bool) -> None:
        overlay, outlook = self._overlay, self._overlay.outlook
        bar, box = box.cut_top(20, 4)
        self._draw_evaluation(ui, bar, has_dice)
        if has_dice:
            gammons, box = box.cut_top(16, 2)
            self._draw_gammons(ui, gammons.inset(21, 0))
            rolls, box = box.cut_bottom(min(box.h - 3 * _ROW - 48, box.w * 0.66), 4)
            _draw_roll_map(ui, rolls, overlay, names)
        effort, box = box.cut_top(20, 2)
        sequel, box = box.cut_bottom(18 if has_dice else 40, 2)
        if outlook is None:
            ui.text(effort, "The search appears here.", SMALL, ui.theme.muted)
            return
        seconds = outlook.seconds
        time = f"{seconds:.1f} s" if seconds >= 1 else f"{max(1, round(1000 * seconds))} ms"
        ui.text(effort, f"Depth {outlook.depth}  ·  {outlook.nodes:,} nodes  ·  {time}", _FINE)
        if overlay.sequel:
            ui.paragraph(sequel, f"Then {overlay.sequel}", _FINE, ui.theme.muted)
        if outlook.cube:
            _draw_cube(ui, box, outlook.cube)
        else:
            rows = box._replace(h=box.h // _ROW * _ROW)
            self._options.draw(
                ui,
                rows,
                len(outlook.options),
                partial(_draw_option, ui, outlook.options),
                selected=overlay.choice or 0,
                on_select=overlay.choose,
            )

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
        left, box = box.cut_left(44)
        right, bar = box.cut_right(44)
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


def _draw_option(ui: Ui, options: tuple[Option, ...], row: Box, index: int) -> None:
    option = options[index]
    value, row = row.cut_right(52 if option.probabilities else 110, 6)
    ui.text(value, option.value, SMALL_NUMBER if option.probabilities else SMALL, None, "right")
    if option.probabilities:
        chance, row = row.cut_right(46, 4)
        ui.text(chance, f"{option.chance:.1%}", SMALL_NUMBER, align="right")
    ui.text(row, option.label, SMALL)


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
            label += "  ·  best"
        ui.text(row.inset(10, 0), label, SMALL)
        ui.text(row.inset(10, 0), equity_text(equity), SMALL_NUMBER, align="right")


def _draw_roll_map(ui: Ui, box: Box, overlay: Overlay, names: tuple[str, str]) -> None:
    """Each cell has the roller's chance of winning, and is green if the roll is a lucky one."""
    theme = ui.theme
    if overlay.map_of is None:
        return
    caption, box = box.cut_top(18)
    name = names[overlay.map_of.turn]
    whose = "YOUR" if name == "You" else f"{name.upper()}’S"
    ui.text(caption, f"{whose} NEXT ROLL: WIN %", CAPTION, theme.muted)
    corner, box = box.cut_left(14, 2)
    heads, grid = box.cut_top(16)
    sides = corner.cut_top(16)[1].rows(6, 2)
    for face, (head, side) in enumerate(zip(heads.columns(6, 2), sides, strict=True), 1):
        ui.label(head.centre, str(face), _FINE, theme.muted)
        ui.label(side.centre, str(face), _FINE, theme.muted)
    rolls = dict(zip(ROLLS, overlay.rolls, strict=False))
    average = sum(roll_probability(dice) * best.equity for dice, best in rolls.items())
    swing = max([_LEAST_SWING, *(abs(best.equity - average) for best in rolls.values())])
    for first, row in enumerate(grid.rows(6, 2), 1):
        for second, cell in enumerate(row.columns(6, 2), 1):
            best = rolls.get((max(first, second), min(first, second)))
            luck = (best.equity - average) / swing if best else 0
            _draw_roll(ui, cell, f"Roll {first}{second}", best, luck, overlay)


def _draw_roll(
    ui: Ui, cell: Box, label: str, best: RollAnalysis | None, luck: float, overlay: Overlay
) -> None:
    theme = ui.theme
    # A cell is a control even while it is empty, so that it keeps the keyboard's focus.
    control = ui.add(Control(cell, label, partial(overlay.choose_roll, best) if best else None))
    tint = theme.good if luck > 0 else theme.bad
    ui.rect(cell, mix(theme.raised, tint, 0.55 * clamp(abs(luck)) ** 0.7), 5)
    if best:
        chance = best.probabilities.win
        play = move_text(best.move.steps)
        control.tooltip = f"{roll_text(best.dice)}: {play}  ·  {percent(chance)} to win"
        ui.label(cell.centre, f"{100 * chance:.0f}", _CELL)
    if control.hovered or ui.shows_focus(control):
        ui.rect(cell, theme.accent, 5, 2)
