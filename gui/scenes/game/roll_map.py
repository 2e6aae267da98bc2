"""The 6×6 map of the next roll: the roller's chance after each, green where it is lucky."""

from functools import partial
from itertools import product

from ai.backgammon.analysis import RollAnalysis
from ai.coach.wording import percent
from games.backgammon.moves import ROLLS, roll_probability
from games.backgammon.notation import move_text
from gui.box import Box, clamp
from gui.interaction import DIRECTIONS
from gui.scenes.game.overlay import Overlay
from gui.text import CAPTION, Style
from gui.theme import mix
from gui.ui import Control, Ui
from play.commentary import dashed

_LABEL = "Map of rolls"
_FACE = Style(11.5)
_CHANCE = Style(12, "SemiBold")
_LEAST_SWING = 0.25
"""The equity that gets a full colour, at least: a quiet position should look quiet."""


class RollMap:
    def __init__(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self._cursor = (6, 5)

    def _best(self, first: int, second: int) -> RollAnalysis | None:
        rolls = self._overlay.rolls
        return rolls[ROLLS.index((max(first, second), min(first, second)))] if rolls else None

    def _choose(self, first: int, second: int) -> None:
        self._cursor = (first, second)
        if best := self._best(first, second):
            self._overlay.choose_roll(best)

    def _on_key(self, key: str) -> bool:
        if key in DIRECTIONS:
            (across, down), (first, second) = DIRECTIONS[key], self._cursor
            self._cursor = ((first + down - 1) % 6 + 1, (second + across - 1) % 6 + 1)
        elif key == "enter":
            self._choose(*self._cursor)
        return key in (*DIRECTIONS, "enter")

    def draw(self, ui: Ui, box: Box, names: tuple[str, str]) -> None:
        theme, overlay = ui.theme, self._overlay
        if overlay.map_of is None:
            return
        caption, box = box.cut_top(18, 2)
        name = names[overlay.map_of.turn]
        whose = "YOUR" if name == "You" else f"{name.upper()}’S"
        ui.text(caption, f"{whose} WIN % BY NEXT ROLL", CAPTION, theme.muted)
        whole = ui.add(Control(box, _LABEL, on_key=self._on_key))
        ui.shortcut("x", "Explore the map of rolls", lambda: ui.give_keyboard(_LABEL))
        corner, box = box.cut_left(12, 4)
        heads, grid = box.cut_top(15)
        for faces in (heads.columns(6, 2), corner.cut_top(15)[1].rows(6, 2)):
            for face, place in enumerate(faces, 1):
                ui.label(place.centre, str(face), _FACE, theme.muted)
        average = sum(roll_probability(best.dice) * best.equity for best in overlay.rolls)
        swing = max([_LEAST_SWING, *(abs(best.equity - average) for best in overlay.rolls)])
        cells = (cell for row in grid.rows(6, 2) for cell in row.columns(6, 2))
        for dice, cell in zip(product(range(1, 7), repeat=2), cells, strict=True):
            choose = partial(self._choose, *dice)
            control = ui.add(Control(cell, "Roll {}{}".format(*dice), choose, focusable=False))
            best = self._best(*dice)
            luck = (best.equity - average) / swing if best else 0
            tint = theme.good if luck > 0 else theme.bad
            ui.rect(cell, mix(theme.raised, tint, round(12 * clamp(abs(luck)) ** 0.7) / 21), 5)
            if best:
                chance, play = best.probabilities.win, move_text(best.move.steps)
                control.tooltip = f"{dashed(best.dice)}: {play}  ·  {percent(chance)} to win"
                ui.label(cell.centre, f"{100 * chance:.0f}", _CHANCE)
            if control.hovered or (ui.shows_focus(whole) and dice == self._cursor):
                ui.rect(cell, theme.accent, 5, 2)
