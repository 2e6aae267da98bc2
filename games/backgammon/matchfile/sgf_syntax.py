"""The Smart Game Format's syntax: game trees, their nodes, and the nodes' properties."""

import codecs
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from games.backgammon.matchfile.recorder import MAX_MOVES
from games.backgammon.position import BAR, OFF, facing
from games.errors import InputError
from games.reading import Text, decode_text, tidied
from languages import tr

_MAX_PARTS = 10 * MAX_MOVES
_HEAD_BYTES = 4000
_START = re.compile(r"\(\s*+;\s*+[A-Z]{1,2}\s*+\[")
_FIRST_NODE = re.compile(rf"(?m)^[\W\xef\xff\xfe]{{0,9}}{_START.pattern}")
"""At the start of a line or after a byte order mark, and so not in a tag of match text."""
_TEXT = r"(?:[^\\\]]++|\\.)*+"
_VALUE = re.compile(rf"\[({_TEXT})\]", re.DOTALL)
_PART = re.compile(rf"\s*+(?:([();])|([A-Za-z]++)\s*+((?:\[{_TEXT}\]\s*+)++))", re.DOTALL)
_ESCAPE = re.compile(r"\\(?:\n|(.))", re.DOTALL)
_CHARSET = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w.-]{3,20})\s*\]")
_OLD_CHARSETS = ("iso8859", "cp125", "cp9", "koi8", "gb", "big5", "shift_jis", "euc", "mac-")
_BAR_LETTER, _OFF_LETTER = "y", "z"


class SgfNode(dict[str, str]):
    """Each property's values as they are written. Most are analysis that is never looked at."""

    def all(self, name: str) -> Iterator[str]:
        values = (value[1] for value in _VALUE.finditer(self.get(name, "")))
        return (_ESCAPE.sub(r"\1", value) if "\\" in value else value for value in values)

    def nth(self, name: str, index: int) -> str:
        return next(islice(self.all(name), index, None), "")

    def one(self, name: str) -> str:
        return self.nth(name, 0).strip() if name in self else ""


class GameTree(NamedTuple):
    start: int
    """Its place in the text."""
    nodes: list[SgfNode]


def is_sgf(data: bytes) -> bool:
    head = data[:_HEAD_BYTES].replace(b"\0", b"").decode("latin-1")
    return bool(_FIRST_NODE.search(head))


def main_lines(text: str) -> tuple[list[GameTree], bool]:
    """Each tree's first variation, and whether the file is whole. Text between trees is skipped."""
    trees, parts, at = list[GameTree](), 0, 0
    while start := _START.search(text, at):
        at, depth, on_main_line = start.start(), 0, True
        nodes: list[SgfNode] = []
        trees.append(GameTree(at, nodes))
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
                nodes.append(SgfNode())
            elif on_main_line:
                nodes[-1].setdefault(name, values)
            if not depth:
                break
        if depth:
            return trees, False
    return trees, True


def sgf_text(data: bytes) -> Text:
    """Decodes with the character set that the file names, unless the bytes are Unicode."""
    text = decode_text(data)
    if text.guess and (named := _CHARSET.search(data, 0, _HEAD_BYTES)):
        with suppress(LookupError, UnicodeError):
            if (codec := codecs.lookup(named[1].decode()).name).startswith(_OLD_CHARSETS):
                return Text(tidied(data.decode(codec)))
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
