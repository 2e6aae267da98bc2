"""One row of a match file, split into cells at dice and keywords rather than at columns."""

import re
from bisect import bisect_right
from enum import Enum
from typing import NamedTuple

from games.errors import InputError
from languages import tr

MAX_ROW_LENGTH = 1000


class CellKind(Enum):
    """Each value is the pattern that starts such a cell."""

    ROLL = r"(?<![\w/(*?-])[0-9?](?:[-,]?[0-9?])? ?:"
    DOUBLE = r"\b(?:re)?doubles?\b"
    BEAVER = r"\b(?:beavers?|rac+oons?)\b"
    TAKE = r"\b(?:takes?|accepts?)\b"
    DROP = r"\b(?:drops?|(?<!: )pass|passes|rejects?|refuses?|declines?)\b"
    RESIGN = r"\b(?:resign|forfeit)(?:s|ed)?\b"
    WIN = r"\bwins?\b"
    LOSS = r"\blos(?:s?es|t)\b"
    BOARD = r"^ *; *set pos="
    UNCLEAR = r"(?!)"
    """Stands for a row that cannot be understood. Its text says why."""


class Cell(NamedTuple):
    """`seat` is known when a row has both cells; `lead` is what stands before it in its row."""

    kind: CellKind
    text: str
    line: int
    seat: int | None = None
    lead: str = ""

    @property
    def number(self) -> int | None:
        """The cube's value in a double, or the points in a result."""
        found = re.search(r"[0-9]{1,9}", self.text)
        return int(found[0]) if found else None


# A set board holds the players' names, which must not be mistaken for keywords.
_BOARD = re.compile(r"illegal play *\(.{0,200}?(?:; *+-?[0-9]++){28};? *+\)", re.IGNORECASE)
_REMARK = re.compile(r"(?:[;#]|//).*|\[[^][]*\]|\{[^{}]*\}")
_ROW_NUMBER = re.compile(r"^ *[0-9]+ ?[).]|(?<= )[0-9]+\)")
_CELL_START = re.compile(
    "|".join(f"(?P<{kind.name}>{kind.value})" for kind in CellKind), re.IGNORECASE
)
_GIVES_UP_ROLL = re.compile(r"(?<=: )resign(?!ed match)", re.IGNORECASE)
_STEP = re.compile(r" *(?:bar|[0-9]{1,2})/(?:off|[0-9]{1,2})(?![0-9/])", re.IGNORECASE)
_PLAIN_CALL = re.compile(
    r"\w++(?:[\W\d]|\b(?:points?|pts?|and|the|an?|to|by|of|on|cube|game|match"
    r"|time|timeout|forfeit|normal|single|gammon|backgammon|resign\w*+)\b)*+",
    re.IGNORECASE,
)
_RESULT_WITH_POINTS = re.compile(r"wins +[0-9]+ +points?\b", re.IGNORECASE)


def cells_in(row: str, line: int) -> list[Cell]:
    """No cells for prose; an InputError for a row of the game that cannot be understood."""
    written = row.rstrip()
    row = written.replace("\t", " ")
    if len(row) > MAX_ROW_LENGTH:
        if _ROW_NUMBER.match(row):
            raise InputError(tr("the row is longer than {limit} characters", limit=MAX_ROW_LENGTH))
        return []
    if board := re.match(CellKind.BOARD.value, row, re.IGNORECASE):
        return [Cell(CellKind.BOARD, row[board.end() :].strip(), line)]
    masked = _BOARD.sub(lambda board: "_" * len(board[0]), row)
    masked = _REMARK.sub(lambda remark: " " * len(remark[0]), masked)
    numbers = list(_ROW_NUMBER.finditer(masked))
    # A tab separates two cells, unless every space in the row was turned into a tab.
    spaced = written if " " in written else row
    cells = []
    # Some servers glue a row onto the end of the one before.
    for margin, start, end in zip(
        [0, *(number.start() for number in numbers)],
        [0, *(number.end() for number in numbers)],
        [*(number.start() for number in numbers), len(row)],
        strict=True,
    ):
        found = list(_CELL_START.finditer(masked, start, end))
        lead = masked[start : found[0].start() if found else end].strip(" -")
        if lead and (start or _STEP.match(masked)):
            raise InputError(tr("cannot understand {text!r}", text=lead[:30]))
        if lead:
            continue
        ends = [*(cell.start() for cell in found[1:]), end]
        # In `64: Resigns`, the word stands in place of the play, in the roller's column.
        columns = [cell.start() for cell in found if not _GIVES_UP_ROLL.match(spaced, cell.start())]
        for cell, cell_end in zip(found, ends, strict=False):
            seat = bisect_right(columns, cell.start()) - 1
            text = row[cell.start() : cell.start() + len(masked[cell.start() : cell_end].rstrip())]
            known_seat = seat if 0 <= seat < 2 <= len(columns) else None
            kind, before = CellKind[str(cell.lastgroup)], written[margin : cell.start()]
            cells.append(Cell(kind, text, line, known_seat, before))
    return [] if not numbers and any(map(_is_prose, cells)) else cells


def _is_prose(cell: Cell) -> bool:
    """Whether the text only begins like a cell, as `Double elimination` and `12:30` do."""
    if cell.kind is CellKind.ROLL:
        return bool(re.match(r"[^:]*:[0-9]{2}(?![/-])", cell.text))
    return not (_PLAIN_CALL.fullmatch(cell.text) or _RESULT_WITH_POINTS.match(cell.text))
