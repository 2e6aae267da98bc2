"""Lines of text, measured and set in pixels: in Inter, or in a system font where it lacks them."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from assets import asset_path
from games.plain_text import plain_line
from gui import scripts
from gui.scripts import TextRun
from gui.sprites import blank, cached
from gui.theme import Colour

_LONGEST_LINE = 600
"""No window shows more characters than this on a line, so the rest is never measured."""
_SURELY_IN_INTER = re.compile("[ -ſ–—‘’“”•…←↑→↓−∞≤≥αβλ]*")
"""Most lines have only these, and need no search for a font."""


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


class Typeface(NamedTuple):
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


@lru_cache(maxsize=12)
def _system_font(file: str, pixels: int, script: str, backwards: bool) -> pygame.Font:
    font = pygame.Font(file, pixels)
    font.set_script(script)
    font.set_direction(pygame.DIRECTION_RTL if backwards else pygame.DIRECTION_LTR)
    return font


def _font_of(run: TextRun, face: Typeface) -> pygame.Font:
    inter = face.font
    if run.font is None:
        return inter
    file = run.font if face.weight == "Regular" else scripts.bold(run.font)
    return _system_font(file, inter.point_size, run.script, run.backwards)


def forget_fonts() -> None:
    """Each keeps the letters that it has drawn, and large ones take megabytes."""
    for kept in (_font, _system_font, _glyph):
        kept.cache_clear()


def _runs(text: str) -> list[TextRun]:
    found = []
    for run in [TextRun(0, text)] if _SURELY_IN_INTER.fullmatch(text) else scripts.runs(text):
        if run.font:
            found.append(run)
        elif run.backwards:  # A few signs within a name, which need no shaping.
            found.append(run._replace(text=run.text[::-1]))
        else:
            # Set in one run, the star of a hit between digits would become a multiplication sign.
            parts = re.finditer(r"[^*]*\*|[^*]+", run.text)
            found += [TextRun(run.start + part.start(), part[0]) for part in parts]
    return found


def _is_foreign(runs: list[TextRun]) -> bool:
    return any(run.font for run in runs)


@lru_cache(maxsize=1024)
def _advance(character: str, face: Typeface) -> int:
    return face.font.size("0" if character.isdigit() else character)[0]


@lru_cache(maxsize=256)
def _glyph(character: str, face: Typeface, colour: Colour) -> Surface:
    return face.font.render(character, True, colour)


@lru_cache(maxsize=4096)
def width_of(text: str, face: Typeface) -> int:
    runs = _runs(text := plain_line(text[:_LONGEST_LINE]))
    if face.aligned and not _is_foreign(runs):
        width = sum(_advance(character, face) for character in text)
    else:
        width = sum(_font_of(run, face).size(run.text)[0] for run in runs)
    return math.ceil(width / face.enlargement)


@lru_cache(maxsize=1024)
def caret_offset(text: str, index: int, face: Typeface) -> int:
    """How far from the line's left end a caret stands that has `index` characters before it."""
    x, index = 0, min(max(index, 0), len(text), _LONGEST_LINE)
    for run in _runs(plain_line(text[:_LONGEST_LINE])):
        font, before = _font_of(run, face), index - run.start
        width = font.size(run.text)[0]
        if 0 < before <= len(run.text) or index == run.start == 0:
            passed = font.size(run.text[:before])[0]
            return math.ceil((x + (width - passed if run.backwards else passed)) / face.enlargement)
        x += width
    return 0


@cached
def rendered(text: str, face: Typeface, colour: Colour) -> Surface:
    font, factor = face.font, face.enlargement
    runs = _runs(text := plain_line(text[:_LONGEST_LINE]))
    top = -font.get_ascent() % factor  # a baseline on a pixel's edge stays sharp
    margin = face.pixels // 3 if _is_foreign(runs) else 0  # Arabic reaches higher and lower.
    width, height = width_of(text, face), math.ceil((top + font.get_height()) / factor) + 2 * margin
    if not width:
        return blank(1, height)
    large, x = blank(width * factor, height * factor, colour), 0
    if face.aligned and not _is_foreign(runs):
        for character in text:
            if advance := _advance(character, face):
                glyph = _glyph(character, face, colour[:3])
                large.blit(glyph, (x + (advance - glyph.width) // 2, top))
            x += advance
    else:
        baseline = margin * factor + top + font.get_ascent()
        for run in runs:
            own = _font_of(run, face)
            if advance := own.size(run.text)[0]:
                large.blit(own.render(run.text, True, colour[:3]), (x, baseline - own.get_ascent()))
            x += advance
    line = pygame.transform.smoothscale(large, (width, height))
    if len(colour) == 4:
        line.set_alpha(colour[3])
    return line


def _fitting_length(text: str, face: Typeface, width: float, suffix: str = "") -> int:
    low, high = 0, min(len(text), _LONGEST_LINE)
    while low < high:
        middle = (low + high + 1) // 2
        if width_of(text[:middle] + suffix, face) <= width:
            low = middle
        else:
            high = middle - 1
    return low


@lru_cache(maxsize=1024)
def shortened(text: str, face: Typeface, width: int) -> str:
    """The text, ending in an ellipsis if it is too wide."""
    if width_of(text, face) <= width:
        return text
    return text[: _fitting_length(text, face, width, "…")].rstrip() + "…"


@lru_cache(maxsize=512)
def wrapped(text: str, face: Typeface, width: int) -> tuple[str, ...]:
    """Lines that fit the width, broken at spaces where possible, or else after a hyphen."""
    lines = []
    for paragraph in text.split("\n"):
        rest = paragraph
        while width_of(rest, face) > width and len(rest) > 1:
            length = max(1, _fitting_length(rest, face, width))
            space = rest.rfind(" ", 1, length + 1)
            end = space if space > 0 else rest.rfind("-", 1, length) + 1 or length
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)
