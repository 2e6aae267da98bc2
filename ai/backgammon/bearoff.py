"""The one-sided bear-off table: how many rolls each of the 54,264 home boards needs.

A row holds the chances, out of 65,535, of finishing in exactly 0 to 31 rolls, then those of
bearing the first checker off in exactly 0 to 7. Every roll is played to need the fewest rolls on
average. `python -m ai.backgammon.bearoff_maker` generates it; `kernel/src/bearoff.c` looks it up.
"""

import zlib
from functools import cache

from assets import asset_path
from games.errors import InputError
from languages import tr

TABLE_PATH = asset_path("bearoff.bin")
HEADER = b"plyboard-bearoff 1\n"
BOARDS = 54_264
MOST_ROLLS = 32
MOST_FIRST_ROLLS = 8
CERTAIN = 65_535


@cache
def bearoff_table() -> bytes:
    content = TABLE_PATH.read_bytes()
    try:
        table = zlib.decompress(content.removeprefix(HEADER))
    except zlib.error:
        table = b""
    if len(table) != 2 * BOARDS * (MOST_ROLLS + MOST_FIRST_ROLLS):
        raise InputError(tr("{file} is damaged: install Plyboard again", file=TABLE_PATH))
    return table
