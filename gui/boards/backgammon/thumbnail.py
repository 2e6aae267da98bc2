"""A small, still picture of a position."""

import pygame
from pygame import Surface

from games.backgammon.position import Position
from gui import sprites
from gui.boards.backgammon.geometry import ASPECT, Geometry, Sides, sides_of
from gui.boards.backgammon.painter import draw_board, draw_checkers
from gui.box import Box
from gui.canvas import Canvas
from gui.theme import THEMES

_DRAWN_AT_LEAST = 260
"""A narrower picture is drawn at this many pixels and shrunk, which keeps its proportions."""


def paint_thumbnail(
    canvas: Canvas, box: Box, position: Position, seat: int = 0, near: int = 0
) -> None:
    """`position` is seen by `seat`; `near` sits at the bottom."""
    width = canvas.pixels(box.fitted(ASPECT)).w
    if width >= 8:
        picture = _picture(width, sides_of(position, seat), near, canvas.theme.name)
        canvas.stamp(picture, box.centre)


@sprites.cached
def _picture(width: int, sides: Sides, near: int, theme: str) -> Surface:
    large = max(width, _DRAWN_AT_LEAST)
    surface = sprites.blank(large, large / ASPECT)
    canvas = Canvas(surface, large / _DRAWN_AT_LEAST, THEMES[theme])
    board = Geometry(canvas.box, near, clockwise=False)
    draw_board(canvas, board)
    draw_checkers(canvas, board, sides)
    return surface if large == width else pygame.transform.smoothscale_by(surface, width / large)
