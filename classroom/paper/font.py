"""The typeface of the pictures: which letters it has, and how wide they are."""

import json
from functools import cache
from typing import NamedTuple

from assets import asset_path

FONT = asset_path("fonts/Inter-Regular.otf")
GLYPHS = asset_path("fonts/Inter-Regular.json")
"""The letters' widths, stored in advance: a font library would add 10 MB to the program."""


class Glyph(NamedTuple):
    number: int
    width: float
    """As a share of the text's size."""


@cache
def glyphs() -> dict[str, Glyph]:
    table = json.loads(GLYPHS.read_bytes())
    units = table["units"]
    return {chr(code): Glyph(number, width / units) for code, number, width in table["glyphs"]}


def text_width(text: str, size: float) -> float:
    """A letter that the typeface lacks counts as a square."""
    known = glyphs()
    return size * sum(known[letter].width if letter in known else 1 for letter in text)
