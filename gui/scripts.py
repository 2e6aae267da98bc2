"""Writing that Inter lacks: which of the system's fonts has it, and which way it runs.

The system's fonts are not looked at until such a name is shown.
"""

import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from assets import asset_path
from games.plain_text import JOINERS

_INTER = str(asset_path("fonts/Inter-Regular.otf"))
_FAVOURITES = """
    segoeui microsoftyahei yugothicregular malgungothic nirmalaui leelawadeeui segoeuisymbol
    arialhb geezapro pingfang hiraginosansgb applesdgothicneo arialunicode
    notosanshebrew notosansarabic notosanscjkjp dejavusans droidsansfallback
""".split()  # noqa: SIM905 (a line each for Windows, macOS and Linux)
"""Plain fonts that suit Inter, by pygame's names for them. They are tried before all others."""

_RIGHT_TO_LEFT = re.compile(r"R(?:[R0 -]*R)?0*")
_KINDS = {"R": "R", "AL": "R", "EN": "0", "AN": "0", "WS": " "}
_WITHIN_NAMES = "-_.'’"


class TextRun(NamedTuple):
    """A piece of a line that has one font and one direction."""

    start: int
    text: str
    font: str | None = None
    """The file of a system font, or None for Inter."""
    backwards: bool = False

    @property
    def script(self) -> str:
        """Its code in ISO 15924, which for Arabic, Hebrew and most others begins their names."""
        return _script(self.text[0])[:4].title().ljust(4)


def runs(text: str) -> list[TextRun]:
    """From left to right. A name in Hebrew or Arabic is turned round within its English line."""
    found, done = list[TextRun](), 0
    for name in _RIGHT_TO_LEFT.finditer(_kinds(text)):
        found += _by_font(text[done : name.start()], done, backwards=False)
        pieces: list[TextRun] = []
        for part in re.finditer(r"0+|[^0]+", name[0]):
            start, end = name.start() + part.start(), name.start() + part.end()
            is_number = part[0][0] == "0"  # Digits run to the right in every script.
            piece = list(_by_font(text[start:end], start, backwards=not is_number))
            pieces += reversed(piece) if is_number else piece
        found += reversed(pieces)
        done = name.end()
    return [*found, *_by_font(text[done:], done, backwards=False)]


def can_draw(text: str) -> bool:
    return all(_has(run.font or _INTER, letter) for run in runs(text) for letter in run.text)


def _is_attached(character: str) -> bool:
    """An accent, a vowel sign or a joiner belongs to the letter before it."""
    return unicodedata.category(character).startswith("M") or character in JOINERS


def _kinds(text: str) -> str:
    """A sign for each character: R runs to the left, 0 is a digit, and L ends a name."""
    kinds = "L"
    for character in text:
        kind = _KINDS.get(unicodedata.bidirectional(character), "L")
        kinds += (
            kinds[-1] if _is_attached(character) else "-" if character in _WITHIN_NAMES else kind
        )
    return kinds[1:]


def _by_font(text: str, start: int, backwards: bool) -> Iterator[TextRun]:
    fonts: list[str | None] = []
    for in_inter, letters in groupby(text, lambda one: _has(_INTER, one) and not _is_attached(one)):
        word = "".join(letters)
        # One font for a whole word looks better than the best for each letter.
        whole = None if in_inter else _first_with(word, _favourites())
        for letter in word:
            if fonts and _is_attached(letter):
                fonts.append(fonts[-1])
            else:
                fonts.append(None if in_inter else whole or _font_for(letter))
    done = 0
    for font, same in groupby(fonts):
        end = done + len(list(same))
        yield TextRun(start + done, text[done:end], font, backwards)
        done = end


_others: dict[str, str | None] = {}
"""For each script that no favourite has, the first font that does. Looking takes a moment."""


def _font_for(letter: str) -> str | None:
    if (font := _first_with(letter, _favourites())) or not letter.isalpha():
        return font
    if (script := _script(letter)) not in _others:
        plain_first = sorted(pygame.font.get_fonts(), key=lambda name: ("sans" not in name, name))
        _others[script] = _first_with(letter, _files(plain_first))
    return _others[script]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "?").split()[0]


@cache
def _favourites() -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # A system may have no list of its fonts.
        return list(_files(_FAVOURITES))


def _files(families: Iterable[str]) -> Iterator[str]:
    return filter(None, map(pygame.font.match_font, families))


def _first_with(word: str, fonts: Iterable[str]) -> str | None:
    return next((font for font in fonts if all(_has(font, letter) for letter in word)), None)


@lru_cache(maxsize=8192)
def _has(font: str, letter: str) -> bool:
    return (opened := _opened(font)) is not None and opened.get_metrics(letter) != [None]


@lru_cache(maxsize=12)
def _opened(font: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    with suppress(OSError, pygame.error):  # It is damaged, or has been removed.
        if (opened := pygame.freetype.Font(font, 12)).scalable:
            return opened
    return None


def bold(font: str) -> str:
    """The bold twin of a favourite, or else the font itself."""
    twins = (name for name in _FAVOURITES if pygame.font.match_font(name) == font)
    return pygame.font.match_font(next(twins, ""), bold=True) or font
