"""Takes saved games and other programs' matches into the library, one or many."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from threading import Event

from games.backgammon.matchfile.reader import parse_matches
from games.backgammon.matchfile.text import MAX_ANALYSED_BYTES, read_bytes
from games.errors import InputError
from games.plain_text import plain_name
from languages import tr
from play.copies import Outcome
from play.history.backgammon.match_copies import MatchKeeper
from play.history.library import Library
from play.history.listing import Listing, Shelf
from play.record import Record
from play.record_file import GAME_FORMAT
from play.review.opening import MatchFile, game_files, is_saved_game, read_stored
from play.review.subject import Subject

MAX_FILES = 20_000
"""This limit stops the search if somebody drops a whole disk on the window by mistake."""


@dataclass
class Report:
    """How far an import has come. `refused` and `warned` hold each file's name and the cause.

    `total` and `read` count files. `outcomes` counts games and matches, of which a file can hold
    several. `guests` has the ids of the saved games that may or may not be the user's.
    """

    total: int = 0
    read: int = 0
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    guests: set[str] = field(default_factory=set)
    refused: list[tuple[str, str]] = field(default_factory=list)
    warned: list[tuple[str, str]] = field(default_factory=list)
    stopped: str = ""
    """Why the rest of the files were not read."""

    @property
    def added(self) -> int:
        return self.outcomes[Outcome.ADDED] + self.outcomes[Outcome.BOTH_KEPT]

    @property
    def improved(self) -> int:
        return self.outcomes[Outcome.IMPROVED]

    @property
    def duplicates(self) -> int:
        return self.outcomes[Outcome.DUPLICATE]

    def note(self, name: str, outcome: Outcome, flaws: Sequence[str] = ()) -> None:
        self.outcomes[outcome] += 1
        if outcome is Outcome.BOTH_KEPT:
            self.warned.append((name, both_kept_text()))
        if outcome is not Outcome.DUPLICATE:
            self.warned += [(name, flaw) for flaw in flaws if flaw]


def both_kept_text() -> str:
    return tr("Past games has a different copy of it. Both are kept, and only one can count")


def import_files(library: Library, paths: Sequence[Path], report: Report) -> Iterator[None]:
    """Yields after each file. Folders are searched with all their subfolders."""
    files = list(islice(game_files(paths), MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise InputError(
            tr("that is more than {limit:,} files; add them in smaller folders", limit=MAX_FILES)
        )
    report.total += len(files)
    keeper = MatchKeeper(library)
    for _ in keeper.prepare():
        pass
    for path in files:
        try:
            _import(library, keeper, path, report)
        except InputError as error:
            report.refused.append((plain_name(path.name), str(error)))
        report.read += 1
        library.storage.flush()  # Otherwise, on a slow disk, waiting writes fill the memory.
        if library.storage.trouble:
            raise InputError(library.storage.trouble)
        yield


def _import(library: Library, keeper: MatchKeeper, path: Path, report: Report) -> None:
    data, name = read_bytes(path), plain_name(path.name)
    if is_saved_game(path, data):
        guesses: list[str] = []
        outcome, record = library.keep_game(GAME_FORMAT.decode_edited(data, "", guesses.append))
        report.note(name, outcome, guesses)
        if outcome is not Outcome.DUPLICATE and library.is_guests(record):
            report.guests.add(record.id)
        return
    for transcript, part in parse_matches(data):
        try:
            outcome = keeper.keep(transcript, part, path.name)
        except InputError as error:  # The file's other matches may be sound.
            report.refused.append((name, str(error)))
        else:
            # Show two warnings, since the first may only be about the encoding.
            report.note(name, outcome, (transcript.problem, *transcript.warnings[:2]))


def open_listed(library: Library, listing: Listing) -> Record | Subject:
    if listing.shelf is not Shelf.IMPORTED:
        return library.record(listing)
    return read_stored(library.original(listing, MAX_ANALYSED_BYTES), listing.names)


def keep_matches(library: Library, file: MatchFile, _stop: Event) -> Iterator[list[Outcome]]:
    """Yields an empty list after each step, and at the end the outcome of every match."""
    keeper, outcomes = MatchKeeper(library), list[Outcome]()
    for _ in keeper.prepare():
        yield []
    for transcript, data in parse_matches(file.data):
        with suppress(InputError):  # The match has no moves to keep.
            outcomes.append(keeper.keep(transcript, data, file.name))
        yield []
    yield outcomes
