"""The Smart Game Format's syntax: game trees, their nodes, and the nodes' properties."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from games.backgammon.matchfile.decoding import decode_text
from games.backgammon.matchfile.recorder import MAX_MOVES
from games.backgammon.position import BAR, OFF, facing
from games.errors import InputError
from languages import tr

_MAX_PARTS = 10 * MAX_MOVES
_HEAD_BYTES = 4000
_START = re.compile(r"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
_FIRST_NODE = re.compile(rf"(?m)^[\W\xef\xff\xfe]{{0,9}}{_START.pattern}")
"""At the start of a line or after a byte order mark, and so not in a tag of match text."""
_TEXT = r"(?:[^\\\]]++|\\.)*+"
_VALUE = re.compile(rf"\[({_TEXT})\]", re.DOTALL)
_PART = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)\s*+((?:\[{_TEXT}\]\s*+)++))", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\r\n|\n|\r|(.))", re.DOTALL)
_CHARSET = re.compile(
    rb"CA\[(iso-8859-\d+|windows-\d+|koi8-[ru]|gb2312|gbk|big5|shift.jis|euc-..)\]", re.IGNORECASE
)
_BAR_LETTER, _OFF_LETTER = "y", "z"


class Node(dict[str, str]):
    """Each property's values as they are written. Most are analysis that is never looked at."""

    def all(self, name: str) -> Iterator[str]:
        values = (value[1] for value in _VALUE.finditer(self.get(name, "")))
        return (_ESCAPE.sub(r"\1", value) if "\\" in value else value for value in values)

    def nth(self, name: str, index: int) -> str:
        return next(islice(self.all(name), index, None), "")

    def one(self, name: str) -> str:
        return self.nth(name, 0).strip() if name in self else ""


def is_sgf(data: bytes) -> bool:
    head = data[:_HEAD_BYTES].replace(b"\0", b"").decode("latin-1")
    return bool(_FIRST_NODE.search(head))


def main_lines(data: bytes) -> tuple[list[list[Node]], bool]:
    """Each tree's first variation, and whether the file is whole. Text between trees is skipped."""
    text, trees, parts = _decoded(data), list[list[Node]](), 0
    at = 0
    while start := _START.search(text, at):
        at, depth, on_main_line = start.start(), 0, True
        trees.append(nodes := [])
        while part := _PART.match(text, at):
            at, parts = part.end(), parts + 1
            if parts > _MAX_PARTS:
                raise InputError(
                    tr("it passes the limit of {limit:,} nodes and properties", limit=_MAX_PARTS)
                )
            mark, name, values = part.groups()
            if mark == "(":
                depth += 1
            elif mark == ")":
                depth, on_main_line = depth - 1, False
            elif on_main_line and mark == ";":
                nodes.append(Node())
            elif on_main_line:
                nodes[-1].setdefault(name, values)
            if not depth:
                break
        if depth:
            return trees, False
    return trees, True


def _decoded(data: bytes) -> str:
    """A file that names an old character set is believed, unless it has since become UTF-8."""
    text = decode_text(data)
    if (named := _CHARSET.search(data, 0, _HEAD_BYTES)) and not data.endswith(text.encode()):
        with suppress(LookupError, UnicodeError):
            return data.decode(named[1].decode("latin-1"))
    return text


def escaped(text: str) -> str:
    return re.sub(r"[\\\]]", r"\\\g<0>", text)


def point_of(letter: str, colour: str) -> int:
    """White's points 1 to 24 are the letters a to x, and Black's are x to a."""
    if letter in (_BAR_LETTER, _OFF_LETTER):
        return BAR if letter == _BAR_LETTER else OFF
    point = ord(letter) - ord("a") + 1
    return point if colour == "W" else facing(point)


def letter_of(point: int, colour: str) -> str:
    if point in (BAR, OFF):
        return _BAR_LETTER if point == BAR else _OFF_LETTER
    return chr(ord("a") + (point if colour == "W" else facing(point)) - 1)
