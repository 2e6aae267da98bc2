"""A board's frame and the fields in it, in each of the four materials, in pixels."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from gui import sprites
from gui.boards import ornaments, textures
from gui.box import Box
from gui.canvas import Canvas
from gui.theme import BLACK, LIGHT, WHITE, BoardColours, Colour, mix


def frame(size: tuple[int, int], radius: int, rail: int, colours: BoardColours) -> Surface:
    """A slab with a lit upper edge. Its top and bottom rails are `rail` high."""
    slab = Surface(size, pygame.SRCALPHA)
    (width, height), whole = size, slab.get_rect()
    if colours.name in ("walnut", "pearl"):
        _join_planks(slab, rail, colours.wood)
    else:
        slab.fill(colours.wood)
    band = min(rail, height / 20)
    if colours.name == "pearl":
        inset = round(band * 0.03)
        area = whole.inflate(-2 * inset, -2 * inset)
        ornaments.border(slab, area, radius - inset, band * 0.16, ornaments.SAW, 1.2)
    elif colours.name == "leather":
        textures.add_hide(slab, height, 0)
        inset = round(band * 0.08)
        area = whole.inflate(-2 * inset, -2 * inset)
        ornaments.border(slab, area, radius - inset, band * 0.08, ornaments.stitches(), 4)
    if colours.name != "flat":
        _edge(slab, whole, radius, max(1, height // 420), (255, 226, 184, 96), (0, 0, 0, 110))
    disc = sprites.rounded(2 * radius, 2 * radius, radius, WHITE, 0)
    for x, from_x in ((0, 0), (width - radius, radius)):
        for y, from_y in ((0, 0), (height - radius, radius)):
            corner = (from_x, from_y, radius, radius)
            slab.blit(disc, (x, y), corner, special_flags=pygame.BLEND_RGBA_MULT)
    return slab


def _join_planks(slab: Surface, rail: int, colour: Colour) -> None:
    width, height = slab.size
    textures.lay_plank(slab, Rect(0, 0, width, rail), colour, height)
    textures.lay_plank(slab, Rect(0, height - rail, width, rail), colour, height)
    # The uprights are all cut from one plank, laid side by side.
    plank = Surface((max(1, height // 5), max(1, height - 2 * rail)), pygame.SRCALPHA)
    textures.lay_plank(plank, plank.get_rect(), colour, height)
    for x in range(0, width, plank.width):
        slab.blit(pygame.transform.flip(plank, x // plank.width % 2 == 1, False), (x, rail))


def _edge(surface: Surface, area: Rect, radius: int, line: int, top: Colour, foot: Colour) -> None:
    """An outline that turns from one colour at the top to another at the foot."""
    ring = sprites.rounded(2 * radius, 2 * radius, radius, WHITE, line)
    for y, from_y, colour in ((area.y, 0, top), (area.bottom - radius, radius, foot)):
        tinted = sprites.shaded(ring, colour, colour)
        for x, from_x in ((area.x, 0), (area.right - radius, radius)):
            surface.blit(tinted, (x, y), (from_x, from_y, radius, radius))
        rule = sprites.gradient((max(1, area.w - 2 * radius), line), colour, colour)
        surface.blit(rule, (area.x + radius, area.bottom - line if from_y else y))
    side = sprites.gradient((line, max(1, area.h - 2 * radius)), top, foot)
    for x in (area.x, area.right - line):
        surface.blit(side, (x, area.y + radius))


def inlay_square(slab: Surface, box: Box, depth: int, colours: BoardColours) -> None:
    """A field without points, which has a line of inlay or a seam around it instead."""
    inlay(slab, box, depth, colours, lambda cloth, _area: _trim(cloth, depth, colours))


def _trim(cloth: Surface, depth: int, colours: BoardColours) -> None:
    area = cloth.get_rect().inflate((-2 * round(depth * 0.6),) * 2)
    if colours.name == "pearl":
        ornaments.border(cloth, area, 0, depth * 0.45, ornaments.CHAIN, 1.3)
    elif colours.name == "leather":
        thread = ornaments.stitches(colours.points[0])
        ornaments.border(cloth, area, depth * 0.5, depth * 0.22, thread, 4)


def inlay(
    slab: Surface,
    box: Box,
    depth: int,
    colours: BoardColours,
    paint: Callable[[Surface, Rect], None] | None = None,
) -> None:
    """Sink a field into the frame, whose walls shade it. `paint` gets it and its place."""
    area = Rect(round(box.x), round(box.y), max(2, round(box.w)), max(2, round(box.h)))
    cloth = Surface(area.size, pygame.SRCALPHA)
    cloth.fill(colours.felt)
    if colours.name == "pearl":
        textures.add_veneer(cloth, slab.height, area.x + 7 * area.y)
    if paint:
        paint(cloth, area)
    if colours.name == "walnut":
        textures.add_nap(cloth)
    elif colours.name == "leather":
        textures.add_hide(cloth, slab.height, area.x + 7 * area.y)
    radius = max(1, depth // 2)
    if colours.name != "flat":
        _sink(slab, cloth, area, depth)
    corners = [
        Rect(x, y, radius, radius) for x in (0, area.w - radius) for y in (0, area.h - radius)
    ]
    disc = sprites.rounded(2 * radius, 2 * radius, radius, WHITE, 0)
    for corner in corners:
        quarter = (radius * (corner.x > 0), radius * (corner.y > 0), radius, radius)
        cloth.blit(disc, corner, quarter, special_flags=pygame.BLEND_RGBA_MULT)
    slab.blit(cloth, area)


def _sink(slab: Surface, cloth: Surface, area: Rect, depth: int) -> None:
    line, clear = max(1, slab.height // 420), (0, 0, 0, 0)
    lip = area.inflate(2 * line, 2 * line)
    _edge(slab, lip, max(1, depth // 2) + line, line, (0, 0, 0, 130), (255, 226, 184, 80))
    cloth.blit(sprites.gradient((area.w, depth), (0, 0, 0, 110), clear), (0, 0))
    wall = sprites.gradient((area.h, max(1, depth * 2 // 3)), (0, 0, 0, 80), clear)
    cloth.blit(pygame.transform.rotate(wall, 90), (0, 0))
    cloth.blit(pygame.transform.rotate(wall, -90), (area.w - wall.height, 0))


def lay_board(canvas: Canvas, slab: Surface, box: Box, radius: float) -> None:
    """Draw a finished board."""
    # Only paper shows a shadow, and only where there is room around the board.
    if canvas.theme.name == LIGHT.name and canvas.box.h > box.h * 1.05:
        canvas.shadow(box, radius, min(16, box.h * 0.04), 0.42)
    # Only the corners need blending, which is several times slower than copying.
    (x, y), edge = (
        canvas.pixels(box).topleft,
        min(slab.height // 2, round(radius * canvas.scale) + 2),
    )
    middle = slab.subsurface(0, edge, slab.width, slab.height - 2 * edge)
    middle.set_alpha(None)
    canvas.surface.blit(middle, (x, y + edge))
    for top in (0, slab.height - edge):
        canvas.surface.blit(slab, (x, y + top), (0, top, slab.width, edge))


def shade(colour: Colour, amount: float) -> Colour:
    """Lighter by a positive amount, darker by a negative one."""
    return mix(colour, WHITE if amount > 0 else BLACK, abs(amount))
