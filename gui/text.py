"""Inter, measured and set in pixels."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from assets import asset_path
from gui.sprites import blank, cached
from gui.theme import Colour

_LONGEST_LINE = 600
"""No window shows more characters than this on a line, so the rest is never measured."""


class Style(NamedTuple):
    """A size in layout units and a weight. With `aligned`, all digits are equally wide."""

    size: float
    weight: str = "Regular"
    aligned: bool = False


TITLE = Style(24, "Bold")
HEADING = Style(18, "SemiBold")
BODY = Style(15)
STRONG = Style(15, "SemiBold")
SMALL = Style(13)
CAPTION = Style(12, "SemiBold")
NUMBER = Style(15, aligned=True)
SMALL_NUMBER = Style(13, aligned=True)


class Face(NamedTuple):
    """A style at the window's scale."""

    pixels: int
    weight: str
    aligned: bool

    @property
    def enlargement(self) -> int:
        """SDL puts letters on whole pixels, so small ones are set larger to space them evenly."""
        return 3 if self.pixels < 20 else 2 if self.pixels < 40 else 1

    @property
    def font(self) -> pygame.Font:
        return _font(self.pixels * self.enlargement, self.weight)


@lru_cache(maxsize=64)
def _font(pixels: int, weight: str) -> pygame.Font:
    if not pygame.font.get_init():
        pygame.font.init()
    return pygame.Font(asset_path(f"fonts/Inter-{weight}.otf"), max(1, pixels))


def _printable(text: str) -> str:
    """Names come from files, and SDL refuses a null or a lone surrogate."""
    text = text[:_LONGEST_LINE]
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def _runs(text: str) -> list[str]:
    """Set in one run, the star of a hit between digits would become a multiplication sign."""
    return [run for run in re.split(r"(?<=\*)", text) if run]


@lru_cache(maxsize=1024)
def _advance(character: str, face: Face) -> int:
    return face.font.size("0" if character.isdigit() else character)[0]


@lru_cache(maxsize=256)
def _glyph(character: str, face: Face, colour: Colour) -> Surface:
    return face.font.render(character, True, colour)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face) -> int:
    text = _printable(text)
    if face.aligned:
        width = sum(_advance(character, face) for character in text)
    else:
        width = sum(face.font.size(run)[0] for run in _runs(text))
    return math.ceil(width / face.enlargement)


@cached
def rendered(text: str, face: Face, colour: Colour) -> Surface:
    font, factor, text = face.font, face.enlargement, _printable(text)
    top = -font.get_ascent() % factor  # a baseline on a pixel's edge stays sharp
    width, height = width_of(text, face), math.ceil((top + font.get_height()) / factor)
    if not width:
        return blank(1, height)
    large, x = blank(width * factor, height * factor, colour), 0
    if face.aligned:
        for character in text:
            if advance := _advance(character, face):
                glyph = _glyph(character, face, colour[:3])
                large.blit(glyph, (x + (advance - glyph.width) // 2, top))
            x += advance
    else:
        for run in _runs(text):
            if advance := font.size(run)[0]:
                large.blit(font.render(run, True, colour[:3]), (x, top))
            x += advance
    line = pygame.transform.smoothscale(large, (width, height))
    if len(colour) == 4:
        line.set_alpha(colour[3])
    return line


def _fitting_length(text: str, face: Face, width: float, suffix: str = "") -> int:
    low, high = 0, min(len(text), _LONGEST_LINE)
    while low < high:
        middle = (low + high + 1) // 2
        if width_of(text[:middle] + suffix, face) <= width:
            low = middle
        else:
            high = middle - 1
    return low


@lru_cache(maxsize=1024)
def shortened(text: str, face: Face, width: int) -> str:
    """The text, ending in an ellipsis if it is too wide."""
    if width_of(text, face) <= width:
        return text
    return text[: _fitting_length(text, face, width, "…")].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, width: int) -> tuple[str, ...]:
    """Lines that fit the width, broken at spaces where possible."""
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while width_of(rest, face) > width and len(rest) > 1:
            length = max(1, _fitting_length(rest, face, width))
            space = rest.rfind(" ", 1, length + 1)
            end = space if space > 0 else length
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)
