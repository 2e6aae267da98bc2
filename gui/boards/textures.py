"""The grain of wood, felt, leather and shell, made from noise. Everything here is in pixels."""

import math
import random

import pygame
from pygame import Rect, Surface

from gui import sprites
from gui.theme import WHITE, Colour, mix

_PEBBLES = 48  # along each side of a tile of leather
_SHEENS: tuple[Colour, ...] = (
    (255, 255, 255),
    (255, 220, 232),
    (206, 250, 236),
    (255, 248, 222),
    (208, 222, 255),
    (222, 226, 228),
)


def _noise(width: int, height: int, darkest: int, seed: int) -> Surface:
    """Random greys from `darkest` to white, to multiply a colour by."""
    greys: list[Colour] = [(darkest + (255 - darkest) * i // 255,) * 3 for i in range(256)]
    return _speckles(width, height, greys, seed)


def _speckles(width: int, height: int, palette: list[Colour], seed: int) -> Surface:
    data = random.Random(seed).randbytes(width * height)
    indexed = pygame.image.frombytes(data, (width, height), "P")
    indexed.set_palette(palette)
    noise = Surface((width, height), pygame.SRCALPHA)
    noise.blit(indexed, (0, 0))
    return noise


def _multiply(surface: Surface, small: Surface, area: Rect) -> None:
    stretched = pygame.transform.smoothscale(small, area.size)
    surface.blit(stretched, area, special_flags=pygame.BLEND_RGB_MULT)


def _tile(surface: Surface, tile: Surface) -> None:
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)


def lay_plank(surface: Surface, area: Rect, colour: Colour, length: int) -> None:
    """The grain runs along the longer side. `length` is the whole board's, and sets its scale."""
    if not area:
        return
    surface.fill(mix(colour, (255, 190, 130), 0.15), area)
    along, across = max(area.size) / length, min(area.size) / length
    for octave, (waves, streaks, darkest) in enumerate(
        ((4, 60, 214), (9, 260, 216), (46, 700, 226))
    ):
        size = (2 + int(waves * along), 2 + int(streaks * across))
        size = size if area.w > area.h else size[::-1]
        _multiply(surface, _noise(*size, darkest, octave + 3 * (area.x + 7 * area.y)), area)


def add_veneer(surface: Surface, length: int, seed: int) -> None:
    """Finer wood than a plank, with upright grain."""
    across, along = surface.width / length, surface.height / length
    grain = _noise(2 + int(640 * across), 2 + int(40 * along), 216, seed)
    _multiply(grain, _noise(2 + int(150 * across), 2 + int(7 * along), 212, seed), grain.get_rect())
    _multiply(grain, _noise(2 + int(24 * across), 2 + int(4 * along), 216, seed), grain.get_rect())
    _multiply(surface, grain, surface.get_rect())


@sprites.cached
def _nap(grain: int) -> Surface:
    return pygame.transform.smoothscale_by(_noise(160, 160, 238, 0), grain)


def add_nap(cloth: Surface) -> None:
    """Give whatever is painted on the cloth the nap of felt, lit from the middle."""
    _tile(cloth, _nap(max(1, round(cloth.height / 900))))
    light = Surface((9, 9), pygame.SRCALPHA)
    for x in range(9):
        for y in range(9):
            light.set_at((x, y), (round(255 - 0.9 * (x - 4) ** 2 - 1.3 * (y - 4) ** 2),) * 3)
    _multiply(cloth, light, cloth.get_rect())


@sprites.cached
def _pebbles(size: int) -> Surface:
    """Small domes, lit from above, with creases where they meet. The tile has no seam."""
    dome, chance, side = Surface((2 * size, 2 * size)), random.Random(0), size * _PEBBLES
    for x in range(dome.width):
        for y in range(dome.height):
            depth = math.hypot(x + 0.5 - size, y + 0.5 - size) / size
            dome.set_at((x, y), (min(255, round(261 - 38 * depth**2 - 15 * y / size)),) * 3)
    places = [
        (int((x + chance.random()) * size), int((y + chance.random()) * size))
        for x in range(_PEBBLES)
        for y in range(_PEBBLES)
    ]
    patch, tile = Surface((side + 2 * size,) * 2), sprites.blank(side, side, (210, 210, 210))
    patch.fblits([(dome, place) for place in places], pygame.BLEND_RGB_MAX)
    # What hangs over one edge of the tile comes in again at the opposite edge.
    tile.fblits([(patch, (x, y)) for x in (0, -side) for y in (0, -side)], pygame.BLEND_RGB_MAX)
    return tile


def add_hide(surface: Surface, length: int, seed: int) -> None:
    """Leather: pebbles, under the clouds that dye leaves."""
    _tile(surface, _pebbles(max(2, round(length / 250))))
    across, down = (2 + 9 * side // length for side in surface.size)
    clouds = _noise(5 * across, 5 * down, 245, seed)
    _multiply(clouds, _noise(across, down, 230, seed), clouds.get_rect())
    _multiply(surface, pygame.transform.box_blur(clouds, 1), surface.get_rect())


def add_sheen(surface: Surface, patch: float, seed: int, strength: float = 1) -> None:
    """Mother-of-pearl: rose, green and blue in soft patches of this size, with fine ripples."""
    palette = ([mix(WHITE, tint, strength) for tint in _SHEENS] * 43)[:256]
    across, down = (2 + int(side / max(2, patch)) for side in surface.size)
    sheen = pygame.transform.smoothscale_by(_speckles(across, down, palette, seed), 5)
    sheen = pygame.transform.box_blur(sheen, 1)
    _multiply(
        sheen, _noise(2 * across, 5 * down, round(255 - 17 * strength), seed), sheen.get_rect()
    )
    _multiply(surface, sheen, surface.get_rect())
