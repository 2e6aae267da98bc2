"""Reads a position from text that someone typed or pasted, whichever game it is of.

>>> [type(parse_position_or_tree(text)).__name__ for text in ("x../.../...", "min [1, 2]")]
['Board', 'Tree']
"""

import re
from pathlib import Path

from games.backgammon.ids import MAX_ID_LENGTH, Situation, count_ids, parse_id
from games.errors import InputError
from games.reading import decode_text, tidied
from games.tictactoe import Board, parse_board
from games.trees import Tree, looks_like_a_tree, parse_tree
from languages import tr

_OPENS_AN_SGF = re.compile(r"\s*\(\s*;\s*[A-Z]+\[")
_MAY_BE_A_POSITION = re.compile(r"[:/]|[\w+]{14}")


def parse_position(text: str) -> Board | Situation:
    """Tic-tac-toe rows, an XGID, a GNU Backgammon ID or the text of an .sgf position."""
    text = tidied(text)
    if _OPENS_AN_SGF.match(text):
        return _position_in(text.encode(errors="replace"))
    characters = "".join(text.split()).upper()
    # Allow a few wrong characters, so that a mistyped board gets a tic-tac-toe error message.
    row_like = "XO./-_" if "/" in characters and ":" not in characters else "XO./"
    if 2 * sum(character in row_like for character in characters) > len(characters):
        return parse_board(text)
    return parse_id(text)


def read_position(path: Path) -> Board | Situation:
    """From an .xgp or .sgf file, or from any text that holds one position."""
    from games.backgammon.matchfile.reader import is_match_file
    from games.backgammon.matchfile.text import MAX_FILE_BYTES, check_length, opened

    with opened(path) as data:
        if is_match_file(data):
            return _position_in(data)
        check_length(data, MAX_FILE_BYTES)
        text = decode_text(data).content.rstrip("\0\x1a")
        if "\0" in text:
            raise InputError(tr("it is not text, nor an .xgp file"))
        if count_ids(text) > 1:
            raise InputError(tr("it holds several positions; give them one at a time"))
        return parse_position(text[:MAX_ID_LENGTH])  # Long analysis may follow the ID.


def _position_in(data: bytes) -> Situation:
    from games.backgammon.matchfile.reader import parse_match  # Slow to import.

    if position := parse_match(data).position:
        return Situation.of(position)
    raise InputError(tr("it holds a whole game or match, not one position; review it instead"))


def parse_position_or_tree(text: str) -> Board | Situation | Tree:
    """Text that looks like neither gets the tree parser's error message."""
    text = tidied(text)
    if looks_like_a_tree(text) or not _MAY_BE_A_POSITION.search(text):
        return parse_tree(text)
    return parse_position(text)
