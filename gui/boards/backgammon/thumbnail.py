"""A small, still picture of a position."""

import pygame
from pygame import Surface

from games.backgammon.moves import Step
from games.backgammon.position import Position
from gui import sprites
from gui.boards.backgammon.geometry import ASPECT, Geometry, Sides, Spot, sides_of, with_change
from gui.boards.backgammon.marks import Arrows, draw_arrows
from gui.boards.backgammon.painter import draw_board, draw_checkers
from gui.box import Box
from gui.canvas import Canvas
from gui.theme import Theme

_DRAWN_AT_LEAST = 260
"""A narrower picture is drawn at this many pixels and shrunk, which keeps its proportions."""
_SMALLEST_WITH_ARROWS = 48
_ARROW_WEIGHT = 2.2


def paint_thumbnail(
    canvas: Canvas,
    box: Box,
    position: Position,
    seat: int = 0,
    near: int = 0,
    last: tuple[Step, ...] = (),
) -> None:
    """`position` is seen by `seat`; `near` sits at the bottom. Arrows show the `last` move."""
    width = canvas.pixels(box.fitted(ASPECT)).w
    if width >= 8:
        move = Arrows(1 - seat, last) if last and width >= _SMALLEST_WITH_ARROWS else None
        picture = _picture(width, sides_of(position, seat), near, move, canvas.theme)
        canvas.stamp(picture, box.centre)


@sprites.cached
def _picture(width: int, sides: Sides, near: int, move: Arrows | None, theme: Theme) -> Surface:
    large = max(width, _DRAWN_AT_LEAST)
    surface = sprites.blank(large, large / ASPECT)
    canvas = Canvas(surface, large / _DRAWN_AT_LEAST, theme)
    board = Geometry(canvas.box, near, clockwise=False)
    draw_board(canvas, board)
    draw_checkers(canvas, board, sides)
    if move:
        draw_arrows(canvas, board, _before(sides, move), [move], weight=_ARROW_WEIGHT)
    return surface if large == width else pygame.transform.smoothscale_by(surface, width / large)


def _before(sides: Sides, move: Arrows) -> Sides:
    for step in reversed(move.steps):
        sides = with_change(sides, Spot(move.seat, step.target), -1)
        sides = with_change(sides, Spot(move.seat, step.source), 1)
    return sides
