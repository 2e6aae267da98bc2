"""The one way into a review, for the window and the command: from a game, a file or pasted text."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from games.backgammon.ids import Situation
from games.backgammon.matchfile.collection import MATCH_SUFFIXES, files_in
from games.backgammon.matchfile.reader import (
    is_match_file,
    looks_like_match,
    parse_match,
    parse_matches,
)
from games.backgammon.matchfile.text import opened
from games.backgammon.matchfile.xg_archive import XG_MARK
from games.backgammon.transcript import Transcript
from games.errors import InputError
from games.reading import Warn, decode_text, python_warning
from languages import tr
from play.record import Record
from play.record_file import GAME_FORMAT, SUFFIX
from play.review.backgammon import MatchSubject
from play.review.subject import Subject
from play.review.tictactoe import BoardSubject

_OWN_SUFFIXES = (SUFFIX, ".json")
_HEAD_BYTES = 4000
_SUBJECTS: dict[str, Callable[[Record], Subject]] = {
    "backgammon": MatchSubject.of_record,
    "tictactoe": BoardSubject,
}
"""How each game that `can_review` is reviewed, by the name of its kit."""


class MatchFile(NamedTuple):
    """A file's first match, with the bytes of the whole file for the library to keep."""

    transcript: Transcript
    data: bytes
    name: str

    @property
    def situation(self) -> Situation | None:
        """Set if the file holds a single position and not a match."""
        position = self.transcript.position
        return Situation.of(position) if position else None


def subject_of(source: Record | MatchFile | Subject) -> Subject:
    if isinstance(source, Subject):
        return source
    if isinstance(source, MatchFile):
        return MatchSubject(source.transcript)
    if not source.kit.can_review:
        raise InputError(tr("{game} has no review", game=source.kit.title))
    return _SUBJECTS[source.kit.name](source)


def game_files(paths: Sequence[Path]) -> Iterator[Path]:
    """The files themselves, and the matches and saved games anywhere below the folders."""
    return files_in(paths, (*MATCH_SUFFIXES, SUFFIX))


def is_saved_game(path: Path, data: bytes) -> bool:
    """The content decides. For a file of no known kind, the suffix picks the error message."""
    if data.startswith(XG_MARK):
        return False
    # Guessing a code page takes time, so it is done only if the file could be JSON.
    head = decode_text(data[:_HEAD_BYTES]).content if b"{" in data[:_HEAD_BYTES] else ""
    if head.lstrip().startswith("{") and "plyboard-" in head:
        return True
    return path.suffix.lower() in _OWN_SUFFIXES and not is_match_file(data)


def read_any_file(path: Path, warn: Warn = python_warning) -> Record | MatchFile:
    """The saved game, or the first match of the file."""
    with opened(path) as data:
        if is_saved_game(path, data):
            return GAME_FORMAT.decode_edited(data, path.name, warn)
        return MatchFile(parse_match(data), data, path.name)


def read_subjects(path: Path, warn: Warn = python_warning) -> list[Subject]:
    """The saved game, or every match of the file."""
    with opened(path) as data:
        if is_saved_game(path, data):
            return [subject_of(GAME_FORMAT.decode_edited(data, path.name, warn))]
        return [MatchSubject(found.transcript) for found in parse_matches(data)]


def read_pasted(text: str) -> MatchFile | None:
    """None if the text does not look like a match."""
    if not looks_like_match(text):
        return None
    data = text.encode(errors="replace")
    try:
        return MatchFile(parse_match(data), data, "")
    except InputError as error:
        raise InputError(tr("cannot read the pasted match: {cause}", cause=error)) from error


def read_stored(data: bytes, names: tuple[str, str] | None) -> Subject:
    """An imported match. It keeps its stored `names`, because they decide whose match it is."""
    transcript = parse_match(data)
    return MatchSubject(replace(transcript, players=names or transcript.players))
