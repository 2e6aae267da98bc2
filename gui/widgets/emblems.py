"""Each level's animal, and its medallion."""

import pygame
from pygame import Surface

from ai.opponent import Level, level_of
from assets import asset_path
from gui.box import Box
from gui.sprites import cached
from gui.ui import Ui
from languages import phrase
from play.setup import Seat

ANIMALS = {
    Level.BEGINNER: phrase("Rabbit"),
    Level.CASUAL: phrase("Raccoon"),
    Level.INTERMEDIATE: phrase("Fox"),
    Level.EXPERT: phrase("Wolf"),
    Level.MASTER: phrase("Owl"),
    Level.GRANDMASTER: phrase("Lion"),
}
"""The English names are also those of the files in `assets/emblems`."""


@cached
def _medallion(level: Level, pixels: int) -> Surface:
    path = asset_path(f"emblems/{ANIMALS[level].lower()}.svg")
    return pygame.image.load_sized_svg(path, (pixels, pixels))


def draw_emblem(ui: Ui, box: Box, seat: Seat) -> None:
    """A person or a custom opponent has no animal, and gets an icon."""
    size = min(box.w, box.h)
    if level := level_of(seat):
        ui.stamp(_medallion(level, max(1, round(size * ui.scale))), box.centre)
    else:
        ui.icon("settings" if seat else "person", box.centre, ui.theme.muted, size * 0.66)
