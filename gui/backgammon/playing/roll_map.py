"""The 6×6 map of the next roll: the roller's chance after each, green above the average."""

import math
from functools import lru_cache, partial
from itertools import product
from typing import NamedTuple

from ai.backgammon.analysis import RollAnalysis
from ai.coach.wording import percent
from games.backgammon.moves import Dice, roll_probability
from games.backgammon.notation import move_text
from gui.backgammon.playing.overlay import RollOverlay
from gui.box import Box
from gui.interaction import DIRECTIONS
from gui.scenes.game.overlay_panel import FINE
from gui.text import Style
from gui.theme import mix
from gui.ui import Control, Id, Ui
from languages import current, phrase, tr
from play.events import Names
from play.kits.backgammon.words import dashed

MAP = Id()
_CHANCE = Style(12, "SemiBold")
_LEAST_SWING = 12
"""The least change in chance that gets a full colour, so small changes look small."""


class _Cell(NamedTuple):
    best: RollAnalysis
    luck: float  # how much of the good colour it gets; of the bad one if negative
    chance: str
    tooltip: str


@lru_cache(maxsize=1)
def _cells(rolls: tuple[RollAnalysis, ...], language: str) -> dict[Dice, _Cell]:
    """`language` is only there for the cache."""
    # Colours come from the rounded numbers on screen, so that the two always agree.
    shown = {best.dice: round(100 * best.probabilities.win) for best in rolls}
    average = round(sum(roll_probability(dice) * chance for dice, chance in shown.items()))
    swing = max([_LEAST_SWING, *(abs(chance - average) for chance in shown.values())])
    cells = {}
    for best in rolls:
        luck, chance = (shown[best.dice] - average) / swing, best.probabilities.win
        tint = math.copysign(round(12 * abs(luck) ** 0.7) / 21, luck)
        outlook = tr("{chance} to win", chance=percent(chance))
        tooltip = f"{dashed(best.dice)}: {move_text(best.move.steps)}  ·  {outlook}"
        high, low = best.dice
        cells[high, low] = cells[low, high] = _Cell(best, tint, str(shown[best.dice]), tooltip)
    return cells


class RollMap:
    def __init__(self, overlay: RollOverlay) -> None:
        self._overlay = overlay
        self._cursor = (6, 5)

    def _choose(self, dice: Dice) -> None:
        self._cursor = dice
        if cell := _cells(self._overlay.rolls, current()).get(dice):
            self._overlay.choose_roll(cell.best)

    def _on_key(self, key: str) -> bool:
        if key in DIRECTIONS:
            (across, down), (first, second) = DIRECTIONS[key], self._cursor
            self._cursor = ((first + down - 1) % 6 + 1, (second + across - 1) % 6 + 1)
        elif key == "enter":
            self._choose(self._cursor)
        return key in (*DIRECTIONS, "enter")

    def draw(self, ui: Ui, box: Box, names: Names) -> None:
        theme, overlay = ui.theme, self._overlay
        if overlay.map_of is None:
            return
        caption, box = box.cut_top(18, 4)
        name = names[overlay.map_of.turn]
        heading = name.says(
            phrase("Your win % by next roll"), phrase("{name}’s win % by next roll")
        )
        ui.text(caption, heading, FINE, theme.muted, "centre")
        whole = ui.add(Control(MAP, box, tr("Map of rolls"), on_key=self._on_key))
        corner, box = box.cut_left(12, 4)
        heads, grid = box.cut_top(15)
        for faces in (heads.columns(6, 2), corner.cut_top(15)[1].rows(6, 2)):
            for face, place in enumerate(faces, 1):
                ui.label(place.centre, str(face), FINE, theme.muted)
        cells = _cells(overlay.rolls, current())
        boxes = (cell for row in grid.rows(6, 2) for cell in row.columns(6, 2))
        for dice, place in zip(product(range(1, 7), range(1, 7)), boxes, strict=True):
            label = tr("Roll {first}{second}", first=dice[0], second=dice[1])
            on_click = partial(self._choose, dice)
            control = ui.add(Control((MAP, dice), place, label, on_click, focusable=False))
            if cell := cells.get(dice):
                control.tooltip = cell.tooltip
                ui.rect(
                    place,
                    mix(theme.raised, theme.good if cell.luck > 0 else theme.bad, abs(cell.luck)),
                    5,
                )
                ui.label(place.centre, cell.chance, _CHANCE)
            else:
                ui.rect(place, theme.raised, 5)
            if control.hovered or (ui.shows_focus(whole) and dice == self._cursor):
                ui.rect(place, theme.accent, 5, 2)
