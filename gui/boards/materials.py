"""Wood and felt, made from noise for whatever size is needed. Everything here is in pixels."""

import random
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from gui import sprites
from gui.box import Box
from gui.canvas import Canvas
from gui.theme import BLACK, LIGHT, WHITE, BoardColours, Colour, mix


def _noise(width: int, height: int, darkest: int, seed: int) -> Surface:
    """Random greys from `darkest` to white, to multiply a colour by."""
    data = random.Random(seed).randbytes(width * height)
    indexed = pygame.image.frombytes(data, (width, height), "P")
    indexed.set_palette([(darkest + (255 - darkest) * i // 255,) * 3 for i in range(256)])
    noise = Surface((width, height), pygame.SRCALPHA)
    noise.blit(indexed, (0, 0))
    return noise


def _multiply(surface: Surface, small: Surface, area: Rect) -> None:
    stretched = pygame.transform.smoothscale(small, area.size)
    surface.blit(stretched, area, special_flags=pygame.BLEND_RGB_MULT)


def _lay_plank(surface: Surface, area: Rect, colours: BoardColours, length: int) -> None:
    """The grain runs along the longer side. `length` is the whole board's, and sets its scale."""
    if not colours.textured or not area:
        surface.fill(colours.wood, area)
        return
    surface.fill(mix(colours.wood, (255, 190, 130), 0.15), area)
    along, across = max(area.size) / length, min(area.size) / length
    for octave, (waves, streaks, darkest) in enumerate(
        ((4, 60, 214), (9, 260, 216), (46, 700, 226))
    ):
        size = (2 + int(waves * along), 2 + int(streaks * across))
        size = size if area.w > area.h else size[::-1]
        _multiply(surface, _noise(*size, darkest, octave + 3 * (area.x + 7 * area.y)), area)


def frame(size: tuple[int, int], radius: int, rail: int, colours: BoardColours) -> Surface:
    """A slab of wood with a lit upper edge. Its top and bottom rails are `rail` high."""
    slab = Surface(size, pygame.SRCALPHA)
    width, height = size
    _lay_plank(slab, Rect(0, 0, width, rail), colours, height)
    _lay_plank(slab, Rect(0, height - rail, width, rail), colours, height)
    # The uprights are all cut from one plank, laid side by side.
    plank = Surface((max(1, height // 5), max(1, height - 2 * rail)), pygame.SRCALPHA)
    _lay_plank(plank, plank.get_rect(), colours, height)
    for x in range(0, width, plank.width):
        slab.blit(pygame.transform.flip(plank, x // plank.width % 2 == 1, False), (x, rail))
    line = max(1, height // 420)
    _edge(slab, slab.get_rect(), radius, line, (255, 226, 184, 96), (0, 0, 0, 110))
    disc = sprites.rounded(2 * radius, 2 * radius, radius, WHITE, 0)
    for x, from_x in ((0, 0), (width - radius, radius)):
        for y, from_y in ((0, 0), (height - radius, radius)):
            corner = (from_x, from_y, radius, radius)
            slab.blit(disc, (x, y), corner, special_flags=pygame.BLEND_RGBA_MULT)
    return slab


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


@sprites.cached
def _nap(grain: int) -> Surface:
    return pygame.transform.smoothscale_by(_noise(160, 160, 238, 0), grain)


def _weave(cloth: Surface, colours: BoardColours) -> None:
    """Give whatever is painted on the cloth the nap of felt, lit from the middle."""
    if not colours.textured:
        return
    tile = _nap(max(1, round(cloth.height / 900)))
    for x in range(0, cloth.width, tile.width):
        for y in range(0, cloth.height, tile.height):
            cloth.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    light = Surface((9, 9), pygame.SRCALPHA)
    for x in range(9):
        for y in range(9):
            light.set_at((x, y), (round(255 - 0.9 * (x - 4) ** 2 - 1.3 * (y - 4) ** 2),) * 3)
    _multiply(cloth, light, cloth.get_rect())


def inlay(
    slab: Surface,
    box: Box,
    depth: int,
    colours: BoardColours,
    paint: Callable[[Surface, Rect], None] | None = None,
) -> None:
    """Sink felt into the wood, whose walls cast a shadow on it. `paint` gets it and its place."""
    area = Rect(round(box.x), round(box.y), max(2, round(box.w)), max(2, round(box.h)))
    cloth = Surface(area.size, pygame.SRCALPHA)
    cloth.fill(colours.felt)
    if paint:
        paint(cloth, area)
    _weave(cloth, colours)
    radius, clear = max(1, depth // 2), (0, 0, 0, 0)
    line = max(1, slab.height // 420)
    lip = area.inflate(2 * line, 2 * line)
    _edge(slab, lip, radius + line, line, (0, 0, 0, 130), (255, 226, 184, 80))
    corners = [
        Rect(x, y, radius, radius) for x in (0, area.w - radius) for y in (0, area.h - radius)
    ]
    cloth.blit(sprites.gradient((area.w, depth), (0, 0, 0, 110), clear), (0, 0))
    wall = sprites.gradient((area.h, max(1, depth * 2 // 3)), (0, 0, 0, 80), clear)
    cloth.blit(pygame.transform.rotate(wall, 90), (0, 0))
    cloth.blit(pygame.transform.rotate(wall, -90), (area.w - wall.height, 0))
    disc = sprites.rounded(2 * radius, 2 * radius, radius, WHITE, 0)
    for corner in corners:
        quarter = (radius * (corner.x > 0), radius * (corner.y > 0), radius, radius)
        cloth.blit(disc, corner, quarter, special_flags=pygame.BLEND_RGBA_MULT)
    slab.blit(cloth, area)


def lay_board(canvas: Canvas, slab: Surface, box: Box, radius: float) -> None:
    """Draw a finished board."""
    # Only paper shows a shadow, and only where there is room around the board.
    if canvas.theme is LIGHT and canvas.box.h > box.h * 1.05:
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
