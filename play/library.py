"""Every game that a person has played, saved by name or imported, each in a file of its own."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import PurePosixPath
from typing import NamedTuple

from msgspec import structs

from ai.opponent import Level
from games.errors import InputError, reason
from languages import tr
from play.events import State
from play.history.analysis import Analyses, Slip
from play.history.imported import CARD_FORMAT, RATED_GAME, OwnNames, copy_name
from play.history.index import Index
from play.history.listing import Listing, Shelf, listing_of
from play.record import Assist, Record, new_id
from play.record_file import GAME_FORMAT, SKIMMED_FORMAT, printable_name
from play.storage import Storage

_PLAYED, _NAMED = Shelf.PLAYED.value, Shelf.NAMED.value
_REMOVED = "removed"
_CONTINUE_AMONG = 10
"""Continue looks only this far back, so that a long history never slows the launch."""


class Library:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.analyses, self.own_names = Analyses(storage), OwnNames(storage)
        self._indexes = {
            shelf: Index(storage, shelf.value, Listing, partial(self._describe, shelf))
            for shelf in Shelf
        }

    def refresh(self) -> Iterator[None]:
        """In steps, for the worker. Only the files that have changed are read."""
        for index in self._indexes.values():
            yield from index.refresh()
        self.analyses.refresh()
        self.own_names.refresh()

    def listings(self) -> list[Listing]:
        """As the last `refresh` found them, the latest first."""
        found = [one for index in self._indexes.values() for one in list(index.lines.values())]
        return sorted(map(self._seated, found), key=lambda one: one.when, reverse=True)

    def _seated(self, listing: Listing) -> Listing:
        if listing.shelf is not Shelf.IMPORTED:
            return listing
        return structs.replace(listing, seat=self.own_names.seat_in(listing.players))

    def _describe(self, shelf: Shelf, name: str) -> Listing | None:
        stem = PurePosixPath(name).stem
        if shelf is Shelf.IMPORTED:
            card = self.storage.load(name, CARD_FORMAT)
            return card.listing(stem) if card else None
        skimmed = self.storage.load(name, SKIMMED_FORMAT)
        return listing_of(shelf, stem, *skimmed) if skimmed else None

    @property
    def is_empty(self) -> bool:
        return not any(self.storage.has(shelf.value) for shelf in Shelf)

    def unfinished(self) -> Record | None:
        """The game that Continue opens."""
        for name in islice(self.storage.stamps(_PLAYED), _CONTINUE_AMONG):
            listing = self._describe(Shelf.PLAYED, name)
            if listing and not listing.finished and (game := self.storage.load(name, GAME_FORMAT)):
                return game
        return None

    def games(self) -> Iterator[Record]:
        """Those saved by name, and then those played, each replayed by the rules."""
        names = (*self.storage.stamps(_NAMED), *self.storage.stamps(_PLAYED))
        return filter(None, (self.storage.load(name, GAME_FORMAT) for name in names))

    def record(self, listing: Listing) -> Record:
        """Of a game that was played here."""
        if record := self.storage.load(listing.file, GAME_FORMAT):
            return record
        raise InputError(tr("this game's file is damaged or gone"))

    def original(self, listing: Listing, limit: int) -> bytes:
        """The file that an imported match was read from."""
        card = self.storage.load(listing.file, CARD_FORMAT)
        if data := card and self.storage.contents(copy_name(listing.id, card), limit):
            return data
        raise InputError(tr("the copy of this match's file is gone; add the file again"))

    def last_state(self, listing: Listing) -> State | None:
        """Only to be looked at."""
        if listing.shelf is Shelf.IMPORTED:
            card = self.storage.load(listing.file, CARD_FORMAT)
            return card.last_state if card else None
        skimmed = self.storage.load(listing.file, SKIMMED_FORMAT)
        return skimmed.last if skimmed else None

    def unanalysed(self) -> list[Listing]:
        """The backgammon that has a result and awaits its review. The user's own comes first."""
        waiting = [
            one
            for one in self.listings()
            if one.game == RATED_GAME
            and one.shelf is not Shelf.NAMED
            and (one.finished or any(one.score or ()))
            and not self.analyses.summary(one)
        ]
        return sorted(waiting, key=lambda one: one.seat is None)

    def mistakes(self, known: Container[str] = ()) -> Iterator[tuple[str, list[Slip]]]:
        """The user's own, for each game that has any and whose key is not `known`. Latest first."""
        for _ in self.refresh():
            pass
        for one in self.listings():
            key = f"{one.id}-{one.edition}"
            kept = self.analyses.summary(one)
            if kept and one.seat is not None and kept.sides[one.seat].themes and key not in known:
                yield key, self.analyses.slips(one, one.seat)

    def has_played(self, fingerprint: str) -> bool:
        """Whether a match is the export of one that was played here, and has been analysed."""
        played = list(self._indexes[Shelf.PLAYED].lines.values())
        return any(
            kept.fingerprint == fingerprint
            for kept in filter(None, map(self.analyses.summary, played))
        )

    def unsaved(self) -> list[tuple[str, Record]]:
        """The games that the disk has refused, each after its name in the storage."""
        names = self.storage.unsaved(_PLAYED) + self.storage.unsaved(_NAMED)
        loaded = ((name, self.storage.load(name, GAME_FORMAT)) for name in names)
        return [(name, record) for name, record in loaded if record]

    def save_as(self, record: Record, name: str) -> None:
        """Keep the game as it stands now. A name that is used twice replaces nothing."""
        if not (name := printable_name(name)):
            raise InputError(tr("a saved game needs a name"))
        self.storage.save(f"{_NAMED}/{new_id()}.json", GAME_FORMAT, replace(record, name=name))

    def remove(self, listing: Listing) -> None:
        """Takes a game off the list. Its file moves to `removed/`, from where it can be fetched."""
        is_imported = listing.shelf is Shelf.IMPORTED
        card = self.storage.load(listing.file, CARD_FORMAT) if is_imported else None
        try:
            self.storage.move(listing.file, _REMOVED)
            if card:
                self.storage.move(copy_name(listing.id, card), _REMOVED)
        except OSError as error:
            raise InputError(tr("cannot remove this game: {error}", error=reason(error))) from error
        self._indexes[listing.shelf].lines.pop(listing.file, None)


class Autosave:
    """Keeps one game's file up to date, and writes over nothing but its own last save."""

    def __init__(self, storage: Storage, record: Record) -> None:
        self._storage = storage
        self._saved: bytes | None = None
        self.record = replace(record, name="")
        """The record to play on with."""
        stored = storage.load(self._file, GAME_FORMAT)
        if stored == self.record:
            self._saved = storage.contents(self._file)
        elif storage.contents(self._file) is not None:
            # The game has gone on since this copy of it was made: what follows is a second try.
            self.record = replace(self.record, id=new_id()).marked(Assist.UNDO)

    @property
    def _file(self) -> str:
        return f"{_PLAYED}/{self.record.id}.json"

    def save(self, record: Record) -> Record:
        """Gives the record back, under a new id if it had to be saved as a separate game."""
        self.record = replace(record, id=self.record.id)
        if self._storage.contents(self._file) not in (self._saved, None):
            self.record = replace(record, id=new_id())
            self._storage.tell(
                tr(
                    "This game is also being played in another Plyboard window. "
                    "Both versions are kept, as separate games."
                )
            )
        elif not self._storage.may_write(self._file):
            self.record = replace(record, id=new_id())
        self._saved = self._storage.save(self._file, GAME_FORMAT, self.record)
        return self.record


class Tally(NamedTuple):
    """A person's results against one level. `assisted` of these games had some help."""

    won: int = 0
    lost: int = 0
    drawn: int = 0
    assisted: int = 0


def level_records(listings: Iterable[Listing]) -> dict[tuple[str, Level], Tally]:
    """By the game's name and the level. A copy saved by name is not counted again."""
    counts: defaultdict[tuple[str, Level], Counter[str]] = defaultdict(Counter)
    for one in listings:
        if one.finished and one.level and one.shelf is Shelf.PLAYED:
            count = counts[one.game, one.level]
            count[one.result.value] += 1
            count["assisted"] += bool(one.assisted)
    return {key: Tally(**count) for key, count in counts.items()}
