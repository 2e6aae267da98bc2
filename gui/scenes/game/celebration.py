"""What a win adds to the result. It is only drawn, so it never holds up a click or a key."""

import math
from random import Random

from gui.box import Box, clamp
from gui.theme import faded
from gui.ui import Ui

SECONDS = 2.6
_PIECES = 110
_STARS = ((30, 0.52, 14), (62, 0.26, 8), (80, 0.7, 6))
"""Each star's distance from the emblem, its height as a share of the emblem's, and its size."""
_NOTE_GAP, _POP = 0.11, 0.3


def draw_stars(ui: Ui, emblem: Box, age: float) -> None:
    """A pair of stars appears with each note of the fanfare, and stays."""
    for note, (distance, height, full_size) in enumerate(_STARS):
        grown = clamp((age - note * _NOTE_GAP) / _POP)
        # Whole sizes keep the number of cached sprites small.
        if size := round(full_size * (grown + 0.7 * math.sin(math.pi * grown))):
            y, waist = emblem.y + height * emblem.h, size * 0.26
            for x in (emblem.x - distance, emblem.right + distance):
                corners = [
                    (x + reach * math.cos(angle), y + reach * math.sin(angle))
                    for step in range(8)
                    for reach, angle in [(waist if step % 2 else size, step * math.tau / 8)]
                ]
                ui.polygon(corners, ui.theme.accent)


def draw_confetti(ui: Ui, dialog: Box, age: float) -> None:
    """Paper is thrown up from behind both sides of the dialog, and flutters down."""
    if age >= SECONDS:
        return
    ui.animate()
    theme, random = ui.theme, Random(0)
    colours = (theme.accent, theme.good, theme.accent, theme.second, theme.text)
    opacity = round(clamp((SECONDS - age) / 0.7), 1)
    for piece in range(_PIECES):
        side, time = piece % 2, max(0, age - random.uniform(0, 0.3))
        flown, turn = 1 - math.exp(-3.2 * time), random.uniform(5, 11) * time + piece
        x, y = dialog.at(0.94 if side else 0.06, 0.75)
        x += (1 if side else -1) * random.uniform(50, 330) * flown + 7 * math.sin(turn / 2)
        y += 95 * time**1.5 - random.uniform(0.3, 1.1) * dialog.h * flown
        paper = Box.around((x, y), 6 + piece % 3, 2 + 9 * abs(math.cos(turn)))
        ui.rect(paper, faded(colours[piece % len(colours)], opacity), 1.5)
