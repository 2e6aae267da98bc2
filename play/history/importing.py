"""Takes other programs' matches into the library, one or many."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path

from games.backgammon.matchfile.collection import MATCH_SUFFIXES, files_in, fingerprint
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.matchfile.sgf_syntax import is_sgf
from games.backgammon.matchfile.text import plain_name, read_bytes
from games.backgammon.matchfile.xg_archive import XG_MARK
from games.backgammon.transcript import Transcript
from games.errors import InputError
from languages import tr
from play.history.imported import CARD_FORMAT, FIRST_YEAR, LAST_YEAR, Card, Suffix, copy_name
from play.history.listing import Shelf
from play.library import Library
from play.record import Record
from play.record_file import GAME_FORMAT, SUFFIX
from play.reviewing import is_saved_game

MAX_FILES = 20_000
"""More than anyone's matches. It stops the search of a whole disk that was dropped by mistake."""

_LONGEST_TEXT = 200


def keep_match(library: Library, transcript: Transcript, data: bytes, source: str) -> bool:
    """False if the library has this match already, in whichever format."""
    if transcript.position:
        raise InputError(tr("it holds one position, not a match; open it by itself"))
    if not any(game.moves for game in transcript.games):
        raise InputError(tr("it holds no moves"))
    storage, stem = library.storage, fingerprint(transcript)
    name = f"{Shelf.IMPORTED.value}/{stem}.json"
    kept = storage.load(name, CARD_FORMAT)
    if not storage.may_write(name) or (not kept and library.has_played(stem)):
        return False
    card = _card(transcript, data, source)
    if kept and _quality(card) <= _quality(kept) and storage.has(copy_name(stem, kept)):
        return False
    storage.put(copy_name(stem, card), data)  # First, so that a kill leaves no card without it.
    storage.save(name, CARD_FORMAT, card)
    return not kept


def _quality(card: Card) -> tuple[int, bool]:
    """Of two copies, the sounder one is kept, and then the one with its program's analysis."""
    return -card.flaws, bool(card.analyst)


def _card(transcript: Transcript, data: bytes, source: str) -> Card:
    suffix: Suffix = ".xg" if data.startswith(XG_MARK) else ".sgf" if is_sgf(data) else ".mat"
    left, right = (name[:_LONGEST_TEXT] for name in transcript.players)
    day = transcript.played_on
    mine, theirs = transcript.games[-1].end.position_for(0)
    return Card(
        plain_name(source),
        suffix,
        f"{zlib.crc32(data):08x}",
        datetime.now(UTC).replace(microsecond=0),
        (left, right),
        transcript.rules.length,
        transcript.rules.cube,
        transcript.score,
        (mine, theirs),
        day if day and FIRST_YEAR <= day.year <= LAST_YEAR else None,
        transcript.event[:_LONGEST_TEXT],
        transcript.analyst,
        len(transcript.warnings) + bool(transcript.problem),
    )


def _keep_game(library: Library, record: Record) -> bool:
    name = f"{Shelf.PLAYED.value}/{record.id}.json"
    if is_new := not library.storage.has(name):
        library.storage.save(name, GAME_FORMAT, replace(record, name=""))
    return is_new


@dataclass
class Report:
    """How far an import has come. `refused` and `warned` hold each file's name and the cause."""

    total: int = 0
    added: int = 0
    duplicates: int = 0
    refused: list[tuple[str, str]] = field(default_factory=list)
    warned: list[tuple[str, str]] = field(default_factory=list)
    stopped: str = ""
    """Why the rest of the files were not read."""

    @property
    def read(self) -> int:
        return self.added + self.duplicates + len(self.refused)


def import_files(library: Library, paths: Sequence[Path], report: Report) -> Iterator[None]:
    """A step for each file. Folders are searched, with all that lies below them."""
    files: list[Path] = []
    for path in files_in(paths, (*MATCH_SUFFIXES, SUFFIX)):
        files.append(path)
        if len(files) > MAX_FILES:
            raise InputError(
                tr(
                    "that is more than {limit:,} files; add them in smaller folders",
                    limit=MAX_FILES,
                )
            )
    report.total += len(files)
    for path in files:
        try:
            is_new = _import(library, path, report)
        except InputError as error:
            report.refused.append((plain_name(path.name), str(error)))
        else:
            report.added += is_new
            report.duplicates += not is_new
        library.storage.flush()  # A slow disk must not fill the memory.
        if library.storage.trouble:
            raise InputError(library.storage.trouble)
        yield


def _import(library: Library, path: Path, report: Report) -> bool:
    data = read_bytes(path)
    if is_saved_game(path, data):
        return _keep_game(library, GAME_FORMAT.decode(data))
    transcript = parse_match(data)
    is_new = keep_match(library, transcript, data, path.name)
    if is_new and (cause := transcript.problem or next(iter(transcript.warnings), "")):
        report.warned.append((plain_name(path.name), cause))
    return is_new
