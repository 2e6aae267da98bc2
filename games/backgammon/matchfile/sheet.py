"""A match file's parts as they are written: tags, length, names, scores and cells."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain, pairwise

from games.backgammon.matchfile.layout import ColumnLayout
from games.backgammon.matchfile.recorder import check_size
from games.backgammon.matchfile.rows import MAX_ROW_LENGTH, Cell, CellKind, cells_in
from games.errors import InputError
from games.plain_text import plain_name

_TAG = re.compile(r'[;#\s]*\[([\w\s]+)["“](.*)["”]\s*\]')
_BEFORE_A_MATCH = re.compile(r"\s*+(?:$|[;#\[])")
"""A blank line, a remark or a tag."""
_LENGTH = re.compile(r"([0-9]{1,4})[\s-]*(?:points?|pts?)[\s-]+match\b", re.IGNORECASE)
_LENGTH_IN_PASSING = re.compile(
    rf"\W*(?:{_LENGTH.pattern}|(?:match\s+to|match\s*length)\W+([0-9]{{1,4}})\b)", re.IGNORECASE
)
_UNLIMITED = re.compile(r"(?:unlimited|money)\s+(?:match|session|game|play)\b", re.IGNORECASE)
_GAME = re.compile(r"game\s*#?([0-9]{1,6})\b", re.IGNORECASE)
_FIRST_ROW = re.compile(r"1\)\s+[1-6]{2}:")
_ANY_FIRST_ROW = re.compile(r"1 ?[).]|;\s*set\s+pos", re.IGNORECASE)
_NAMED_WINNER = re.compile(r"(?:[0-9]+\)\s+)?(.+) (wins [0-9]+ points?\b.*)", re.IGNORECASE)
_LEFT_SCORE = re.compile(r":\s*([0-9]{1,6})(\s+)")
_RATING = re.compile(r",\s*[0-9]{3,4}(?:\.[0-9]+)?(?:/[0-9]+)?$")


@dataclass
class WrittenGame:
    number: int
    line: int
    indent: int
    names: tuple[str, str] | None = None
    score: tuple[int, int] | None = None
    cells: list[Cell] = field(default_factory=list)
    has_gaps: bool = False
    """Whether the game still has runs of spaces. If so, a cell's indent can be trusted."""
    layout: ColumnLayout = field(default_factory=ColumnLayout)

    def seat_by_layout(self, cell: Cell) -> int | None:
        """The cell's column. Use this last, because mail and web pages squeeze spaces."""
        if cell.seat is not None:
            return cell.seat
        return self.layout.seat(cell.lead, self.indent, self.has_gaps)


@dataclass
class Sheet:
    tags: dict[str, str] = field(default_factory=dict)
    length: int | None = None
    length_in_passing: int | None = None
    """From a remark or a tag, for files with no line such as `7 point match`."""
    games: list[WrittenGame] = field(default_factory=list)
    cell_count: int = 0
    repeated_length_line: int = 0
    next_match_line: int = 0
    """Where another match gives its length, and the scan stopped."""


def scan(lines: Iterable[str], first_line: int = 1) -> Sheet:
    sheet, previous = Sheet(), ""
    filled = ((number, line) for number, line in enumerate(lines, first_line) if line.strip())
    for (number, line), (_, following) in pairwise(chain(filled, [(0, "")])):
        text = line.strip()[:MAX_ROW_LENGTH]
        if _is_title(sheet, text, following.strip()[:MAX_ROW_LENGTH]):
            continue
        if not sheet.cell_count and (stated := _LENGTH_IN_PASSING.match(text)):
            sheet.length_in_passing = int(stated[1] or stated[2])
        if not sheet.games and _FIRST_ROW.match(text):  # A single game may have no heading.
            sheet.games.append(WrittenGame(1, number, 1, *(_score_line(previous) or (None, None))))
        _scan_line(sheet, line, number)
        check_size(len(sheet.games), sheet.cell_count)
        if sheet.next_match_line:
            break
        previous = text
    rolls = [cell for game in sheet.games for cell in game.cells if cell.kind is CellKind.ROLL]
    layout = ColumnLayout(*([cell.lead for cell in rolls if cell.seat == seat] for seat in (0, 1)))
    for game in sheet.games:
        game.layout = layout
    return sheet


def split_lines(lines: list[str]) -> Iterator[tuple[int, str]]:
    """The text of each match, with the number of its first line."""
    start = 0
    while found := scan((lines[at] for at in range(start, len(lines))), start + 1).next_match_line:
        end = found - 1
        while _BEFORE_A_MATCH.match(lines[end - 1]) and end - 1 > start:
            end -= 1
        yield start + 1, "\n".join([*lines[start:end], ""])
        start = end
    yield start + 1, "\n".join(lines[start:])


def _is_title(sheet: Sheet, text: str, following: str) -> bool:
    """Whether the line only begins like a heading, as `Game 3 of the final` does."""
    heading = _GAME.match(text)
    start = heading or _LENGTH.match(text) or _UNLIMITED.match(text)
    if not start or not re.search(r"\w", text[start.end() :]) or _score_line(text):
        return False
    if heading:
        return not (_score_line(following) or _ANY_FIRST_ROW.match(following))
    return sheet.length is not None and not (sheet.cell_count and _GAME.match(following))


def _scan_line(sheet: Sheet, line: str, number: int) -> None:
    text = line.strip()[:MAX_ROW_LENGTH]
    game = sheet.games[-1] if sheet.games else None
    if game and ("  " in text or "\t" in text):
        game.has_gaps = True
    # The score line comes first, because a name can look like any other kind of line.
    if game and not game.names and not game.cells and (header := _score_line(text)):
        game.names, game.score = header
    elif tag := _TAG.match(text):
        sheet.tags.setdefault("".join(tag[1].split()).lower(), plain_name(tag[2]))
    elif (length := _LENGTH.match(text)) or _UNLIMITED.match(text):
        points = int(length[1]) if length else 0
        if not sheet.cell_count:
            sheet.length, sheet.games = points, []  # Any earlier "game" was only a title.
        elif points == sheet.length:
            sheet.repeated_length_line = number
        else:
            sheet.next_match_line = number
    elif heading := _GAME.match(text):
        # Games that were exported one by one and then joined each repeat the match's length.
        if game and sheet.repeated_length_line > game.line and int(heading[1]) <= game.number:
            sheet.next_match_line = sheet.repeated_length_line
        else:
            margin = line[: len(line) - len(line.lstrip())]
            sheet.games.append(WrittenGame(int(heading[1]), number, len(margin.expandtabs())))
    elif game and sheet.repeated_length_line > game.line:
        if _FIRST_ROW.match(text):
            sheet.next_match_line = sheet.repeated_length_line
    elif game:
        try:
            result = _named_winner(game, text, number)
            cells = [result] if result else cells_in(line, number)
        except InputError as error:
            cells = [Cell(CellKind.UNCLEAR, str(error), number)]
        game.cells += cells
        sheet.cell_count += len(cells)


def _named_winner(game: WrittenGame, text: str, number: int) -> Cell | None:
    found = _NAMED_WINNER.fullmatch(text.replace("\t", " "))
    if not (found and game.names and game.names.count(found[1]) == 1):
        return None
    return Cell(CellKind.WIN, found[2], number, game.names.index(found[1]))


def _score_line(text: str) -> tuple[tuple[str, str], tuple[int, int]] | None:
    """Names may hold colons and digits, so the left score is the one before the widest gap."""
    rest, _, right_score = text.replace("\t", "    " if " " in text else " ").rpartition(":")
    if not re.fullmatch(r"[0-9]{1,6}", right_score.strip()):
        return None
    if not (splits := list(_LEFT_SCORE.finditer(rest))):
        return None
    split = max(splits, key=lambda found: len(found[2]))
    left, right = (
        _RATING.sub("", plain_name(name)) for name in (rest[: split.start()], rest[split.end() :])
    )
    return (left, right), (int(split[1]), int(right_score))
