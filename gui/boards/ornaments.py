"""Inlay and stitching: small patterns, repeated along a line or around a centre, in pixels."""

import math
import random
from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect, Surface, Vector2

from gui import sprites
from gui.boards.textures import add_sheen
from gui.box import Point
from gui.theme import BLACK, Colour, mix

Pattern = tuple[tuple[Colour, tuple[Point, ...]], ...]
"""Coloured polygons. Each corner goes from 0 to 1 along the line, then from 0 to 1 across it."""
_Place = Callable[[float, float], Vector2]

SHELL: Colour = (236, 236, 228)
EBONY: Colour = (26, 17, 15)
AMBER: Colour = (190, 126, 60)
_ROSEWOOD: Colour = (132, 54, 36)
_THREAD: Colour = (238, 218, 180)


def _stripe(start: float, end: float) -> tuple[Point, ...]:
    return (0, start), (1, start), (1, end), (0, end)


def diamonds(colour: Colour, size: float = 0.5) -> Pattern:
    return ((colour, ((0.5 - size, 0.5), (0.5, 0.5 - size), (0.5 + size, 0.5), (0.5, 0.5 + size))),)


def stitches(thread: Colour = _THREAD) -> Pattern:
    """A slanting stitch over its shadow, in the groove that the needle made."""
    stitch = ((0.1, 0.6), (0.24, 0.26), (0.74, 0.14), (0.9, 0.34), (0.76, 0.66), (0.26, 0.78))
    shadow = tuple((along, across + 0.22) for along, across in stitch)
    return ((0, 0, 0, 50), _stripe(0.2, 0.8)), ((0, 0, 0, 130), shadow), (thread, stitch)


def zigzag(colour: Colour, line: float) -> Pattern:
    """Around a centre, this is the outline of a star."""
    return ((colour, ((0, line), (0.5, 1), (1, line), (1, 0), (0.5, 1 - line * 1.2), (0, 0))),)


SAW: Pattern = (
    (AMBER, _stripe(0, 1)),
    (EBONY, _stripe(0.1, 0.9)),
    (SHELL, ((0.04, 0.86), (0.5, 0.14), (0.96, 0.86))),
)
CHAIN: Pattern = (
    (AMBER, _stripe(0, 1)),
    (EBONY, _stripe(0.06, 0.94)),
    (_ROSEWOOD, ((0, 0.14), (0.36, 0.5), (0, 0.86))),
    (_ROSEWOOD, ((1, 0.14), (0.64, 0.5), (1, 0.86))),
    *diamonds(SHELL, 0.3),
)
_PETALS: Pattern = (
    ((156, 100, 54), ((0, 0.5), (0.5, 1), (0.5, 0))),
    ((130, 74, 44), ((1, 0.5), (0.5, 1), (0.5, 0))),
)
_STAR: Pattern = ((SHELL, ((0.04, 0.55), (0.5, 1), (0.96, 0.55), (0.5, 0.1))),)


def _repeat(large: Surface, pattern: Pattern, count: int, place: _Place) -> None:
    """`place` finds the pixel for a share of the whole length and a share of the width."""
    chance = random.Random(count)
    for colour, corners in pattern:
        for index in range(count):
            # No two pieces of shell catch the light alike.
            ink = mix(colour, (120, 140, 150), chance.random() * 0.4) if colour == SHELL else colour
            outline = [place((index + along) / count, across) for along, across in corners]
            pygame.draw.polygon(large, ink, outline)


def _bend(centre: Point, inner: float, outer: float, turn: float) -> _Place:
    return lambda along, across: (
        Vector2(0, -inner - (outer - inner) * across).rotate(turn * along) + centre
    )


@sprites.cached
def strip(length: int, width: int, pattern: Pattern, pitch: float) -> Surface:
    """A straight band. `pitch` is the length of one repeat, in widths."""

    def paint(large: Surface, _factor: int) -> None:
        count = max(1, round(length / width / pitch))
        _repeat(
            large, pattern, count, lambda x, y: Vector2(x * large.width, (1 - y) * large.height)
        )

    return sprites.oversampled((length, width), BLACK, paint, least=3)


@sprites.cached
def _corner(radius: int, width: int, pattern: Pattern, pitch: float) -> Surface:
    def paint(large: Surface, factor: int) -> None:
        count = max(1 + (radius > width), round(1.57 * (radius / width - 0.5) / pitch))
        place = _bend((0, large.height), (radius - width) * factor, large.width, 90)
        _repeat(large, pattern, count, place)

    return sprites.oversampled((radius, radius), BLACK, paint)


def border(
    surface: Surface, area: Rect, radius: float, width: float, pattern: Pattern, pitch: float
) -> None:
    """A band just inside the area, with round corners."""
    width = max(1, math.ceil(width))
    radius = max(width, round(radius))
    if min(area.size) <= 2 * radius:
        return
    sides = ("midtop", "topright"), ("midleft", "topleft")
    sides_opposite = ("midbottom", "bottomleft"), ("midright", "bottomright")
    for turn, places in enumerate((*sides, *sides_opposite)):
        side = strip(area.size[turn % 2] - 2 * radius, width, pattern, pitch)
        for piece, at in zip((side, _corner(radius, width, pattern, pitch)), places, strict=True):
            piece = pygame.transform.rotate(piece, 90 * turn)
            if pattern in (SAW, CHAIN):
                add_sheen(piece, 2 * width, turn)
            surface.blit(piece, piece.get_rect(**{at: getattr(area, at)}))


def rings(size: int, *bands: tuple[Pattern, int, float, float]) -> Surface:
    """Each band is a pattern, its count, and where it starts and ends as shares of the radius."""

    def paint(large: Surface, _factor: int) -> None:
        half = large.width / 2
        for pattern, count, inner, outer in bands:
            place = _bend((half - 0.5, half - 0.5), inner * half, outer * half, 360)
            _repeat(large, pattern, count, place)

    return sprites.oversampled((size, size), BLACK, paint, least=3)


@sprites.cached
def medallion(size: int) -> Surface:
    """Dice land on it, so only its rim is of shell: white specks would look like pips."""
    sprite = rings(
        size,
        ((((100, 60, 38), _stripe(0, 1)),), 64, 0, 0.92),
        (SAW, 64, 0.9, 0.99),
        (diamonds(AMBER, 0.2), 16, 0.7, 0.94),
        (_PETALS, 8, 0.3, 0.86),
        (zigzag(AMBER, 0.1), 8, 0.56, 0.88),
        (zigzag(AMBER, 0.2), 8, 0.26, 0.4),
        (diamonds(AMBER, 0.45), 8, 0, 0.2),
    )
    add_sheen(sprite, size / 9, 0)
    return sprite


def rosette(size: int) -> Surface:
    return rings(size, (zigzag(AMBER, 0.3), 8, 0.64, 1), (_STAR, 8, 0, 0.56))


def _taper(large: Surface, inset: float, along: float, across: float) -> Vector2:
    """A place in a point that hangs from the top, `inset` of its width inside its edges."""
    narrowed = 1 - 2 * inset
    x = 0.5 + (across - 0.5) * (narrowed - along * narrowed)
    return Vector2(x * large.width, along * narrowed * large.height)


@sprites.cached
def plain_point(width: int, length: int, colour: Colour) -> Surface:
    def paint(large: Surface, _factor: int) -> None:
        _repeat(large, ((colour, _stripe(0, 1)),), 1, partial(_taper, large, 0))

    return sprites.oversampled((width, length), colour, paint, least=4)


@sprites.cached
def inlaid_point(width: int, length: int, colour: Colour, of_shell: bool) -> Surface:
    """Chevrons of shell or of wood, inside a fine line of the other and one of ebony."""

    def paint(large: Surface, _factor: int) -> None:
        for ink, inset in ((AMBER if of_shell else SHELL, 0), (EBONY, 0.018), (colour, 0.045)):
            _repeat(large, ((ink, _stripe(0, 1)),), 1, partial(_taper, large, inset))
        inside, chance = partial(_taper, large, 0.045), random.Random(1)
        for step in range(9):
            for edge in (0, 1):
                start, end = max(0, step - 0.7) / 9, min(1, (step + 1) / 9)
                piece = [(start, edge), (step / 9, 0.5), (end, 0.5), ((step + 0.3) / 9, edge)]
                outline = [inside(*corner) for corner in piece]
                tone = mix(colour, EBONY, 0.14 * ((step + edge) % 2) + 0.1 * chance.random())
                pygame.draw.polygon(large, tone, outline)
                seam = [(x, y) for x, y in outline[2:]]
                sprites.draw_stroke(large, seam, mix(colour, EBONY, 0.6), large.width / 70)

    return sprites.oversampled((width, length), EBONY, paint, least=3)


@sprites.cached
def stitched_point(width: int, length: int, colour: Colour) -> Surface:
    """A piece of leather with a dark cut edge, sewn on along both sides."""

    def paint(large: Surface, _factor: int) -> None:
        layers = (mix(colour, BLACK, 0.7), 0), (mix(colour, BLACK, 0.22), 0.016), (colour, 0.04)
        for ink, inset in layers:
            _repeat(large, ((ink, _stripe(0, 1)),), 1, partial(_taper, large, inset))
        thread = _THREAD if sum(colour) < 450 else mix(colour, (110, 66, 36), 0.8)
        pattern = ((mix(colour, BLACK, 0.4), stitches()[1][1]), stitches(thread)[2])
        for edge in (0, 1):
            _repeat(large, pattern, round(length / width * 5.5), partial(_seam, large, edge))

    return sprites.oversampled((width, length), BLACK, paint, least=3)


def _seam(large: Surface, edge: int, along: float, across: float) -> Vector2:
    return _taper(large, 0.1, along * 0.97, edge) + Vector2((across - 0.5) * large.width * 0.042, 0)
