"""Opens what can be reviewed: a saved game, or another program's match or position."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from games.backgammon.matchfile.reader import is_match_file, parse_match, parse_matches
from games.backgammon.matchfile.text import MAX_ANALYSED_BYTES, opened
from games.backgammon.matchfile.xg_archive import XG_MARK
from games.backgammon.transcript import Transcript
from games.reading import Warn, decode_text, python_warning
from play.history.library import Library
from play.history.listing import Listing, Shelf
from play.kits.backgammon.subject import MatchSubject
from play.record import Record
from play.record_file import GAME_FORMAT, SUFFIX
from play.review.subject import Subject

_OWN_SUFFIXES = (SUFFIX, ".json")
_HEAD_BYTES = 4000


class MatchFile(NamedTuple):
    """With its bytes, for the library to keep."""

    transcript: Transcript
    data: bytes
    name: str


def is_saved_game(path: Path, data: bytes) -> bool:
    """By its content. The suffix only decides how a file that is neither is explained."""
    if data.startswith(XG_MARK):
        return False
    head = decode_text(data[:_HEAD_BYTES]).content
    if head.lstrip().startswith("{") and "plyboard-" in head:
        return True
    return path.suffix.lower() in _OWN_SUFFIXES and not is_match_file(data)


def read_any_file(path: Path, warn: Warn = python_warning) -> Record | MatchFile:
    """Of several matches, the first."""
    with opened(path) as data:
        if is_saved_game(path, data):
            return GAME_FORMAT.decode_edited(data, path.name, warn)
        return MatchFile(parse_match(data), data, path.name)


def read_subjects(path: Path, warn: Warn = python_warning) -> list[Subject]:
    """The saved game, or every match of the file."""
    with opened(path) as data:
        if is_saved_game(path, data):
            return [Subject.of(GAME_FORMAT.decode_edited(data, path.name, warn))]
        return [MatchSubject(found.transcript) for found in parse_matches(data)]


def open_listed(library: Library, listing: Listing) -> Record | Subject:
    if listing.shelf is not Shelf.IMPORTED:
        return library.record(listing)
    transcript = parse_match(library.original(listing, MAX_ANALYSED_BYTES))
    # The names decide whose match it is, so a new guess at the encoding must not change them.
    return MatchSubject(replace(transcript, players=listing.names or transcript.players))
