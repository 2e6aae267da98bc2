"""The 5×5 positions that are slowest to solve: all with up to four marks, and some with five.

`python -m ai.tictactoe.openings_maker` generates the table. It is compressed JSON, which gives
the mover's value and line for one of each set of mirrored and turned boards.
"""

import json
import zlib
from functools import cache
from itertools import product

from ai.search.result import Score
from assets import asset_path
from games.errors import InputError
from games.tictactoe import Board
from languages import tr

TABLE_PATH = asset_path("tictactoe-openings.bin")
HEADER = b"plyboard-tictactoe-openings 1\n"
_MOST_MARKS = 5
_SYMMETRIES = [
    [row * down + column * across for row in rows for column in columns]
    for down, across in ((5, 1), (1, 5))
    for rows, columns in product((range(5), range(4, -1, -1)), repeat=2)
]


def standard_form(board: Board) -> tuple[str, list[int]]:
    """The cells of the board as the table turns it, and where each of them came from."""
    cells = board.cells
    return min(("".join(cells[cell] for cell in order), order) for order in _SYMMETRIES)


def look_up(board: Board) -> Score | None:
    if board.size != 5 or (board.x | board.o).bit_count() > _MOST_MARKS:
        return None
    cells, origins = standard_form(board)
    if cells not in _table():
        return None
    value, *line = _table()[cells]
    return Score(value, line=tuple(origins[cell] for cell in line))


@cache
def _table() -> dict[str, list[int]]:
    try:
        return dict(json.loads(zlib.decompress(TABLE_PATH.read_bytes().removeprefix(HEADER))))
    except zlib.error:
        raise InputError(tr("{file} is damaged: install Plyboard again", file=TABLE_PATH)) from None
