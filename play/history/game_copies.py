"""Stores a saved game from a file, and decides which of its copies to keep."""

import fnmatch
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath

from play.copies import Outcome, worth_keeping
from play.history.listing import FAMILY_DIGITS, Shelf
from play.record import Record
from play.record_file import GAME_FORMAT
from play.storage import Storage

REMOVED = "removed"

_SHELVES = Shelf.PLAYED, Shelf.GUEST


def game_file(shelf: Shelf, record: Record) -> str:
    return f"{shelf.value}/{record.id}.json"


def holds_all(one: Record, other: Record) -> bool:
    """Whether `one` contains all of `other`.

    Marks of assistance are ignored if the ids are equal, because the fuller copy inherits them.
    Otherwise they count, because the mark of a second try says nothing about the first try.
    """
    return (
        (one.setup, one.seed, one.swapped) == (other.setup, other.seed, other.swapped)
        and one.actions[: len(other.actions)] == other.actions
        and (one.id == other.id or one.assisted >= other.assisted)
    )


def with_marks_of(record: Record, other: Record) -> Record:
    return replace(record, assisted=record.assisted | other.assisted)


def family_files(storage: Storage, shelf: Shelf, game_id: str) -> list[str]:
    pattern = f"{game_id[-FAMILY_DIGITS:].rjust(len(game_id), '?')}.json"
    names = set(fnmatch.filter(storage.unsaved(shelf.value), f"*/{pattern}"))
    with suppress(OSError):
        names |= {
            f"{shelf.value}/{one.name}" for one in (storage.folder / shelf.value).glob(pattern)
        }
    return sorted(names)


def shelf_of(storage: Storage, record: Record) -> Shelf | None:
    """Where the copies of this game are kept, if there are any."""
    return next((shelf for shelf in _SHELVES if family_files(storage, shelf, record.id)), None)


def as_another_copy(storage: Storage, record: Record) -> Record:
    """The record with the next id of its family, which shows that the copies are one game."""
    ids = (
        PurePosixPath(name).stem
        for shelf in _SHELVES
        for name in family_files(storage, shelf, record.id)
    )
    taken, start, family = {record.id, *ids}, record.id[:-FAMILY_DIGITS], record.id[-FAMILY_DIGITS:]
    while start + family in taken:
        start = f"{int(start, 16) + 1:0{len(start)}x}"[-len(start) :]
    return replace(record, id=start + family)


def keep_game(storage: Storage, record: Record) -> tuple[Outcome, Record]:
    """Takes in a game from a file. Gives the stored game that now holds all of it.

    A game that is not known here is a guest's: its file does not say who played it.
    """
    record = replace(record, name="")
    shelf = shelf_of(storage, record) or Shelf.GUEST
    loaded = {
        name: storage.load(name, GAME_FORMAT) for name in family_files(storage, shelf, record.id)
    }
    stored = {name: one for name, one in loaded.items() if one}
    if not any(one is record for one in worth_keeping([*stored.values(), record], holds_all)):
        name, holder = next(pair for pair in stored.items() if holds_all(pair[1], record))
        if (marked := with_marks_of(holder, record)) == holder:
            return Outcome.DUPLICATE, holder
        storage.save(name, GAME_FORMAT, marked)
        return Outcome.IMPROVED, marked
    if name := next((name for name, one in stored.items() if holds_all(record, one)), ""):
        record = replace(with_marks_of(record, stored[name]), id=stored[name].id)
        storage.save(name, GAME_FORMAT, record)
        return Outcome.IMPROVED, record
    if storage.has(game_file(shelf, record)):
        record = as_another_copy(storage, record)
    storage.save(game_file(shelf, record), GAME_FORMAT, record)
    return Outcome.BOTH_KEPT if stored else Outcome.ADDED, record
