"""Homework that is kept on this computer, answer by answer, so that two windows can share it."""

import json
import re
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path

from msgspec import Struct, structs

from classroom.homework.assignment import HAND_IN_FORMAT, HAND_IN_SUFFIX, Pieces, Work, holds_all
from classroom.homework.names import identity
from games.errors import InputError
from languages import tr
from play.copies import worth_keeping
from play.documents import Json
from play.storage import Storage
from play.tables import Change, OldFiles, Table


class _Row(Struct, frozen=True):
    start: Json
    """The hand-in that this copy began as."""
    changes: Pieces = {}
    """Each answer given since. An empty text is an answer that the student took back."""
    source: str = ""
    """The name of the file that it began as, if any."""
    in_a_file: str = ""
    """The fingerprint of its answers when they were last read from a hand-in, or saved as one."""


_TABLE = Table("homework", _Row)


class HomeworkDraft:
    """One copy of a student's work. It is stored once it is changed."""

    def __init__(self, storage: Storage, key: str, row: _Row) -> None:
        self._database, self._key, self._row = storage.database, key, row
        self.work = HAND_IN_FORMAT.from_json(row.start)
        self.work.fill_in(row.changes)
        self._seen = self.work.pieces()

    @property
    def source(self) -> str:
        return self._row.source

    @property
    def file_name(self) -> str:
        """The file name to suggest for the hand-in."""
        words = f"{self.work.assignment.title} - {self.work.student}"
        return re.sub(r"[^\w -]", "", words) + HAND_IN_SUFFIX

    @property
    def is_as_opened(self) -> bool:
        return not self._row.changes

    @property
    def is_only_in_memory(self) -> bool:
        is_waiting = self._key in self._database.unsaved(_TABLE)
        return is_waiting and not self.was_saved_as(self.work)

    def was_saved_as(self, hand_in: Work) -> bool:
        """Whether this copy was last read from such a hand-in, or saved as one."""
        return self._row.in_a_file == _fingerprint(hand_in)

    def save_as(self, path: Path) -> None:
        HAND_IN_FORMAT.write(path, self.work)
        self._store({}, in_a_file=_fingerprint(self.work))

    def catch_up_with(self, hand_in: Work) -> None:
        """Copies in the answers of a hand-in that has more of them."""
        self.work.fill_in(hand_in.pieces())
        self.sync()
        self._store({}, in_a_file=_fingerprint(hand_in))

    def holds_all(self, other: "HomeworkDraft") -> bool:
        """Whether this copy has all the work of `other`. Erasing an answer counts as work."""
        taken_back = {place for place, text in other._row.changes.items() if not text}
        return holds_all(self.work, other.work) and taken_back.isdisjoint(self._seen)

    def sync(self) -> None:
        """Stores the answers that have changed in `work`, and brings in another window's."""
        now, seen = self.work.pieces(), self._seen
        edits = {at: now.get(at, "") for at in now | seen if now.get(at) != seen.get(at)}
        if edits:
            self._store(edits)
        self._row = self._database.get(_TABLE, self._key) or self._row
        self.work.fill_in(self._row.changes)
        self._seen = self.work.pieces()

    def _store(self, edits: Pieces, **fields: str) -> None:
        known = self._row

        def changed(stored: _Row | None) -> _Row:
            row = stored or known
            return structs.replace(row, changes=row.changes | edits, **fields)

        self._database.change(_TABLE.update(self._key, changed))
        self._row = changed(known)


def drafts_to_open(storage: Storage, work: Work, source: str = "") -> list[HomeworkDraft]:
    """The copies of `work` that the student could continue, the last changed first.

    `work` is blank, or was read from the file that `source` names.
    """
    storage.database.migrate(OldFiles("homework/*.json", HAND_IN_FORMAT, _migrated))
    rows = storage.database.all(_TABLE)
    theirs = {key: rows[key] for key in reversed(rows) if key.startswith(_owner(work))}
    kept = worth_keeping(_readable(storage, theirs), HomeworkDraft.holds_all)
    key = next(key for key in _keys(work) if key not in rows)
    new = HomeworkDraft(
        storage, key, _Row(HAND_IN_FORMAT.to_json(work), {}, source, _fingerprint(work))
    )
    if fuller := [draft for draft in kept if draft.holds_all(new)]:
        return fuller
    for draft in kept:
        if new.holds_all(draft) and draft.work.tree_key == work.tree_key:
            draft.catch_up_with(work)  # Then no second copy is left behind.
    return worth_keeping([*kept, new], HomeworkDraft.holds_all)


def unsaved_drafts(storage: Storage) -> list[HomeworkDraft]:
    """The work that would be lost if the program ended now."""
    database = storage.database
    rows = {key: row for key in database.unsaved(_TABLE) if (row := database.get(_TABLE, key))}
    return [draft for draft in _readable(storage, rows) if draft.is_only_in_memory]


def _readable(storage: Storage, rows: dict[str, _Row]) -> Iterator[HomeworkDraft]:
    for key, row in rows.items():
        try:
            yield HomeworkDraft(storage, key, row)
        except InputError as error:
            storage.tell(tr("Some kept homework cannot be opened: {cause}.", cause=error))


def _migrated(_name: str, work: Work) -> list[Change]:
    row = _Row(HAND_IN_FORMAT.to_json(work))
    return [_TABLE.update(next(_keys(work)), lambda stored: stored or row)]


def _owner(work: Work) -> str:
    """A key that all of one student's copies of one assignment share."""
    return _hashed([HAND_IN_FORMAT.to_json(work)["assignment"], identity(work.student)])


def _fingerprint(work: Work) -> str:
    return _hashed([_owner(work), work.tree_key, sorted(work.pieces().items())])


def _keys(work: Work) -> Iterator[str]:
    """Two windows that begin with the same work pick the same key, and so share one copy."""
    return (f"{_owner(work)} {_fingerprint(work)} {number}" for number in count(1))


def _hashed(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()[:20]
