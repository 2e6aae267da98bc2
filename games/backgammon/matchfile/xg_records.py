"""The fields that we use of an .xg file's records, at the offsets of its makers' specification.

Player 1 is +1 and player 2 is −1. A board is 26 signed counts: the negative side's bar, the
positive side's points 1 to 24, and its bar.
"""

import re
import struct
from datetime import date, timedelta
from enum import IntEnum
from typing import NamedTuple

from games.backgammon.position import BAR, CHECKERS, Position
from games.errors import InputError
from games.plain_text import plain_name
from games.reading import decode_text
from languages import tr

RECORD_BYTES = 2560
KIND_OFFSET = 8

_UNLIMITED = 99_999
_DAY_ZERO = date(1899, 12, 30)
_FIRST_WITH_UNICODE, _FIRST_WITH_AUTOMATIC_DOUBLES = 24, 26


class RecordKind(IntEnum):
    MATCH = 0
    GAME = 1
    CUBE = 2
    MOVE = 3
    RESULT = 4


def _layout(*fields: tuple[int, str]) -> struct.Struct:
    """Builds a record's layout from each field's offset and type."""
    layout = "<"
    for offset, code in fields:
        layout += f"{offset - struct.calcsize(layout)}x{code}"
    return struct.Struct(layout)


class MatchRecord(NamedTuple):
    players: tuple[str, str]
    length: int
    variation: int
    crawford: bool
    jacoby: bool
    beavers: bool
    played_on: date | None
    event: str
    comments: tuple[int, int]
    has_automatic_doubles: bool
    warnings: tuple[str, ...]


_MATCH = _layout((92, "2i3?"), (128, "d"), (552, "i"), (576, "2i"))
_NARROW_TEXTS = _layout((9, "41p41p"), (136, "129p"))
_WIDE_TEXTS = _layout((622, "258s258s258s"))


def match_record(record: bytes) -> MatchRecord:
    length, variation, crawford, jacoby, beavers, days, version, before, after = _MATCH.unpack_from(
        record
    )
    event, first, second = (
        _wide_text(text) if version >= _FIRST_WITH_UNICODE else ""
        for text in _WIDE_TEXTS.unpack_from(record)
    )
    wide, warnings = [first, second, event], tuple[str, ...]()
    narrow = [
        b"" if known else re.sub(rb"[\0-\x1f]", b"", text)
        for known, text in zip(wide, _NARROW_TEXTS.unpack_from(record), strict=True)
    ]
    if any(narrow):
        # The code page is not stored. Guessing it from all the texts together works best.
        text = decode_text(b"\n".join(narrow))
        lines = [*text.content.split("\n"), "", ""]  # Damaged bytes can swallow a line end.
        first, second, event = (known or line for known, line in zip(wide, lines, strict=False))
        warnings = text.warnings
    return MatchRecord(
        (plain_name(first), plain_name(second)),
        0 if length == _UNLIMITED else length,
        variation,
        crawford,
        jacoby,
        beavers,
        _DAY_ZERO + timedelta(int(days)) if 2 < days < 400_000 else None,
        plain_name(event),
        (before, after),
        version >= _FIRST_WITH_AUTOMATIC_DOUBLES,
        warnings,
    )


def _wide_text(data: bytes) -> str:
    return data.decode("utf-16-le", errors="replace").partition("\0")[0]


class GameRecord(NamedTuple):
    first_score: int
    second_score: int
    crawford: bool
    board: bytes
    comment_before: int
    comment_after: int
    automatic_doubles: int


GAME = _layout((12, "2i?26s"), (56, "3i"))


class CubeRecord(NamedTuple):
    """Before every roll. The three answers are 0 for a pass, 1 for a take, 2 for a raise."""

    player: int
    doubled: int
    answer: int
    answer_to_beaver: int
    answer_to_raccoon: int
    cube: int
    """The cube as a power of two. The sign says who owns it."""
    board: bytes
    level: int
    should_beaver: int
    no_double: float
    double_take: float
    double_pass: float
    doubling_error: float
    answer_error: float
    comment: int


CUBE = _layout(
    (12, "6i26s"), (92, "i"), (122, "h"), (152, "3f"), (200, "d"), (216, "d"), (292, "i")
)


class MoveRecord(NamedTuple):
    """Player 1 sees `board`. The mover sees `after` and `best`."""

    board: bytes
    after: bytes
    player: int
    steps: bytes
    first_die: int
    second_die: int
    cube: int
    candidates: int
    best: bytes
    level: int
    error: float
    validity: int
    comment: int

    @property
    def paths(self) -> list[tuple[int, int]]:
        """Its steps count points from 0, and a source of −1 ends them."""
        paths = []
        for source, target in struct.iter_unpack("<2i", self.steps):
            if source < 0 or source == target:
                break
            paths.append((source + 1, max(0, target + 1)))
        return paths


MOVE = _layout(
    (9, "26s26s"),
    (64, "i32s3i"),
    (120, "i"),
    (192, "26s"),
    (1280, "h"),
    (2312, "d"),
    (2480, "i"),
    (2524, "i"),
)


class ResultRecord(NamedTuple):
    first_score: int
    second_score: int
    winner: int
    points: int


RESULT = _layout((12, "2i"), (24, "2i"))

# By a signed byte's value, the checkers that it gives to each side.
_POSITIVE = bytes(count if count < 128 else 0 for count in range(256))
_NEGATIVE = bytes(256 - count if count >= 128 else 0 for count in range(256))


def board_of(counts: bytes) -> Position | None:
    """As the positive side sees it; None for one that was never filled in, or is impossible."""
    mine, theirs = counts.translate(_POSITIVE), counts.translate(_NEGATIVE)[::-1]
    if mine[0] or theirs[0]:
        return None
    sides = [(CHECKERS - sum(side), *side[1 : BAR + 1]) for side in (mine, theirs)]
    return Position(*sides) if min(sides[0][0], sides[1][0]) >= 0 and any(counts) else None


def seat_of(player: int) -> int:
    if player not in (1, -1):
        raise InputError(tr("the record of this turn is damaged"))
    return int(player < 0)
