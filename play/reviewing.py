"""Opens what can be reviewed: a saved game, or another program's match or position."""

from pathlib import Path
from typing import NamedTuple

from games.backgammon.matchfile.reader import looks_like_match, parse_match
from games.backgammon.matchfile.text import MAX_ANALYSED_BYTES, opened
from games.backgammon.matchfile.xg_archive import XG_MARK
from games.backgammon.transcript import Transcript
from play.history.listing import Listing, Shelf
from play.kits.backgammon.subject import MatchSubject
from play.library import Library
from play.record import Record
from play.record_file import GAME_FORMAT, SUFFIX
from play.subject import Subject as Subject

_OWN_SUFFIXES = (SUFFIX, ".json")
_HEAD_BYTES = 4000


class MatchFile(NamedTuple):
    """With its bytes, for the library to keep."""

    transcript: Transcript
    data: bytes
    name: str


def is_saved_game(path: Path, data: bytes) -> bool:
    """By its content. The suffix only decides how a file that is neither is explained."""
    head = data[:_HEAD_BYTES].decode("utf-8-sig", errors="replace")
    if head.lstrip().startswith("{") and "plyboard-" in head:
        return True
    is_match = data.startswith(XG_MARK) or looks_like_match(head)
    return path.suffix.lower() in _OWN_SUFFIXES and not is_match


def read_any_file(path: Path) -> Record | MatchFile:
    with opened(path) as data:
        if is_saved_game(path, data):
            return GAME_FORMAT.decode(data)
        return MatchFile(parse_match(data), data, path.name)


def read_game_file(path: Path) -> Record | Subject:
    found = read_any_file(path)
    return found if isinstance(found, Record) else MatchSubject(found.transcript)


def open_listed(library: Library, listing: Listing) -> Record | Subject:
    if listing.shelf is not Shelf.IMPORTED:
        return library.record(listing)
    return MatchSubject(parse_match(library.original(listing, MAX_ANALYSED_BYTES)))
