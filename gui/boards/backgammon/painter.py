"""The empty board, and the checkers that rest on it."""

from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect, Surface

from games.backgammon.position import BAR, CHECKERS, OFF, facing
from gui import sprites
from gui.boards import materials, ornaments, textures
from gui.boards.backgammon.geometry import Geometry, Sides, Spot, pile_limit
from gui.boards.backgammon.pieces import draw_borne_off, draw_checker
from gui.boards.materials import shade
from gui.box import Box
from gui.canvas import Canvas
from gui.text import Style
from gui.theme import WHITE, BoardColours, Colour
from languages import tr

_POINT_LENGTH = 0.83
"""How far a point reaches towards the middle of the board."""

_SMALLEST_WITH_NUMBERS, _SMALLEST_WITH_BOTH = 17, 28


@sprites.cached
def _empty_board(width: int, height: int, clockwise: bool, colours: BoardColours) -> Surface:
    board = Geometry(Box(0, 0, width, height), 0, clockwise)
    corner, depth = max(1, round(board.corner)), max(2, round(board.unit * 0.2))
    slab = materials.frame((width, height), corner, round(board.rail), colours)
    for half, first in ((board.outer, 7), (board.home, 1)):
        materials.inlay(slab, half, depth, colours, partial(_paint_points, board, first, colours))
    darker = replace(colours, felt=shade(colours.felt, -0.22))
    for well in (board.area(Spot(0, OFF)), board.area(Spot(1, OFF)), board.cube_well):
        materials.inlay(slab, well, depth, darker)
    if colours.name == "walnut":
        _paint_fold(slab, board)
    elif colours.name != "flat":
        _trim_bar(slab, board, colours)
    return slab


def _paint_points(
    board: Geometry, first: int, colours: BoardColours, cloth: Surface, at: Rect
) -> None:
    for point in range(first, first + 6):
        for spot in (Spot(0, point), Spot(1, point)):
            _paint_point(cloth, board.area(spot).moved(-at.x, -at.y), spot, colours)
    if colours.name == "pearl":
        sprites.blit_centred(cloth, ornaments.medallion(max(2, round(board.unit * 2.3))))


def _paint_point(cloth: Surface, area: Box, spot: Spot, colours: BoardColours) -> None:
    width, length = round(area.w * 0.96), round(area.h * _POINT_LENGTH)
    colour = colours.points[(spot.point + spot.seat) % 2]
    base, tip = shade(colour, 0.06), shade(colour, -0.1)
    if colours.name != "walnut":
        sprite = _hanging_point(max(1, width), max(1, length), colour, colours)
        sprite = pygame.transform.flip(sprite, spot.point % 4 < 2, spot.seat == 0)
        if colours.name == "pearl":
            textures.add_sheen(sprite, width / 3, 2 * spot.point + spot.seat)
        y = 0 if spot.seat else cloth.height - length
    elif spot.seat == 0:
        shape = sprites.polygon(((0, length), (width, length), (width / 2, 0)), WHITE)
        sprite, y = sprites.shaded(shape, tip, base), cloth.height - length
    else:
        shape = sprites.polygon(((0, 0), (width, 0), (width / 2, length)), WHITE)
        sprite, y = sprites.shaded(shape, base, tip), 0
    cloth.blit(sprite, (round(area.centre[0] - width / 2), y))


def _hanging_point(width: int, length: int, colour: Colour, colours: BoardColours) -> Surface:
    if colours.name == "pearl":
        return ornaments.inlaid_point(width, length, colour, colour == colours.points[0])
    if colours.name == "leather":
        return ornaments.stitched_point(width, length, colour)
    return ornaments.plain_point(width, length, colour)


def _trim_bar(slab: Surface, board: Geometry, colours: BoardColours) -> None:
    """A panel along the bar, with room inside it for the checkers that wait there."""
    unit = board.unit
    area = Rect([round(part) for part in board.bar.inset(unit * 0.14, unit * 0.04)])
    if colours.name == "leather":
        ornaments.border(slab, area, unit * 0.2, unit * 0.046, ornaments.stitches(), 4)
        return
    ornaments.border(slab, area, 0, unit * 0.11, ornaments.SAW, 1.2)
    rosette = ornaments.rosette(max(2, round(unit * 0.52)))
    for step in range(-4, 5):
        slab.blit(rosette, rosette.get_rect(center=board.bar.at(0.5, 0.5 + step / 9)))


def _paint_fold(slab: Surface, board: Geometry) -> None:
    """The seam along which a real board closes, and its two brass hinges."""
    x, line = round(board.bar.centre[0]), max(1, round(board.unit / 36))
    for offset, colour in ((-line, (0, 0, 0, 120)), (0, (255, 226, 184, 34))):
        slab.blit(sprites.gradient((line, slab.height), colour, colour), (x + offset, 0))
    width, height = max(2, round(board.unit * 0.15)), max(2, round(board.unit * 0.3))
    knuckle = sprites.rounded(width, height, width / 3, WHITE, 0)
    knuckle = sprites.shaded(knuckle, (226, 190, 116), (140, 104, 48))
    for down in (0.055, 0.945):
        for part in (-1.5, -0.5, 0.5):
            slab.blit(knuckle, (x - width // 2, round(board.bar.at(0, down)[1] + part * height)))


def draw_board(canvas: Canvas, board: Geometry) -> None:
    colours, area = canvas.theme.board, canvas.pixels(board.box)
    slab = _empty_board(area.w, area.h, board.clockwise, colours)
    materials.lay_board(canvas, slab, board.box, board.corner)


def draw_numbers(canvas: Canvas, board: Geometry, sides: Sides, for_both: bool) -> None:
    """Each side writes its moves in its own numbers, and the near side's never leave the rail.

    With `for_both`, the far side's stand beside them, on that side's colour.
    """
    if board.unit < _SMALLEST_WITH_NUMBERS:
        return
    colours, unit = canvas.theme.board, board.unit
    for_both = for_both and unit >= _SMALLEST_WITH_BOTH
    style = Style(max(9, unit * (0.28 if for_both else 0.31)), "SemiBold")
    small = Style(unit * 0.24, "SemiBold")
    for point in range(1, BAR):
        x = board.area(Spot(board.near, point)).centre[0]
        y = board.box.bottom - board.rail / 2 if point <= 12 else board.box.y + board.rail / 2
        canvas.label((x - unit * 0.21 * for_both, y), str(point), style, colours.label)
        if for_both:
            chip = (x + unit * 0.24, y)
            canvas.circle(chip, unit * 0.215, colours.checkers[1 - board.near])
            canvas.label(chip, str(facing(point)), small, colours.checkers[board.near])
    for seat, side in enumerate(sides):
        if 0 < side[OFF] < CHECKERS - 3:  # a fuller tray has no room for it
            canvas.label(
                board.free_end(seat), tr("{count} off", count=side[OFF]), small, colours.label
            )


def draw_checkers(canvas: Canvas, board: Geometry, sides: Sides) -> None:
    for seat, side in enumerate(sides):
        for point, count in enumerate(side):
            if count:
                _draw_pile(canvas, board, Spot(seat, point), count)


def _draw_pile(canvas: Canvas, board: Geometry, spot: Spot, count: int) -> None:
    shown = min(count, pile_limit(spot.point))
    # From the top of the screen down, so that no shadow falls on the checker below.
    centres = sorted((board.slot(spot, index) for index in range(shown)), key=lambda at: at[1])
    for centre in centres:
        if spot.point == OFF:
            draw_borne_off(canvas, centre, board.unit, spot.seat)
        else:
            draw_checker(canvas, centre, board.unit * 0.49, spot.seat)
    if count > shown:
        _draw_count(canvas, board, spot, count)


def draw_counts_again(canvas: Canvas, board: Geometry, sides: Sides) -> None:
    """Arrows begin and end on a pile's top checker, which is where a tall pile says its height."""
    for seat, side in enumerate(sides):
        for point, count in enumerate(side):
            if count > pile_limit(point):
                spot, face = Spot(seat, point), canvas.theme.board.checkers[seat]
                canvas.circle(board.slot(spot, count), board.unit * 0.22, face)
                _draw_count(canvas, board, spot, count)


def _draw_count(canvas: Canvas, board: Geometry, spot: Spot, count: int) -> None:
    ink = canvas.theme.board.checkers[1 - spot.seat]
    canvas.label(board.slot(spot, count), str(count), Style(board.unit * 0.4, "Bold"), ink)
