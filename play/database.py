"""What changes piece by piece: one SQLite file to a profile, which two windows can share.

A change waits in memory until the storage writes it, in a transaction, onto what the row holds by
then. A read gives what is on disk with the waiting changes applied. Trouble becomes a notice.
"""

import errno
import os
import threading
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from games.errors import InputError, reason
from games.reading import read_limited
from languages import tr
from play.documents import MAX_BYTES, Format, Value
from play.tables import CACHE_PREFIX, Change, OldFiles, Table

if TYPE_CHECKING:
    from play.database_file import Connection

FILE, BACKUP = "plyboard.db", "plyboard.db.backup"
MIGRATED_FOLDER = "migrated"

_PATIENT_SECONDS, _HASTY_SECONDS = 2.0, 0.002
"""How long to wait for a lock. A read is hasty if an earlier read can stand in for it."""
_MIGRATED = Table("migrated", str)
"""The name of each old file that has been taken in, by a hash of its name and contents."""


class Files(Protocol):
    """What the database needs of the storage."""

    folder: Path

    def tell(self, notice: str) -> None: ...
    def leave_alone(self, name: str, cause: str) -> None: ...
    def contents(self, name: str) -> bytes | None: ...
    def decoded(self, name: str, data: bytes, kind: Format[Value]) -> Value | None: ...


class _Batch(NamedTuple):
    """Changes that are written together. Those of a migration name their old file and its hash."""

    changes: Sequence[Change]
    old_file: str = ""
    digest: str = ""

    @property
    def is_new_work(self) -> bool:
        """Whether it would be lost if it were never written."""
        return not self.old_file and not all(change.table.is_cache for change in self.changes)


class Database:
    """`ask_to_write` has the storage call `write`, now or soon."""

    def __init__(self, files: Files, ask_to_write: Callable[[], None]) -> None:
        self._files, self._ask_to_write = files, ask_to_write
        self._waiting: list[_Batch] = []
        self._known: defaultdict[str, dict[str, bytes]] = defaultdict(dict)
        """The rows as they were last seen on disk, for when it cannot be read."""
        self._known_whole: set[str] = set()
        self._old_files_seen: dict[str, tuple[int, int]] = {}
        self._has_existed = self._was_locked = self._awaits_mending = self._needs_backup = False
        self._memory = threading.Lock()  # held for an instant, to use `_waiting` and `_known`
        self._commit = threading.RLock()  # no read may find a change both on disk and waiting

    @property
    def path(self) -> Path:
        return self._files.folder / FILE

    def all(self, table: Table[Value]) -> dict[str, Value]:
        """Every row, the last changed last. It reads the disk, so do not call it in each frame."""
        return self._rows(table, None)

    def get(self, table: Table[Value], key: str) -> Value | None:
        return self._rows(table, key).get(key)

    def change(self, *changes: Change) -> None:
        """All of them are written, or none. What the disk refuses is tried with each later save."""
        self._queue([_Batch(changes)])

    def unsaved(self, table: Table[Any]) -> set[str]:
        """The keys of the rows that have changes only in memory."""
        work = (batch for batch in list(self._waiting) if batch.is_new_work)
        return {one.key for batch in work for one in batch.changes if one.table is table}

    @property
    def all_saved(self) -> bool:
        return not any(batch.is_new_work for batch in list(self._waiting))

    def migrate(self, old: OldFiles[Any]) -> None:
        """Call it before reading a store. An old file is set aside once its rows are on disk."""
        if not (names := self._unseen(old.pattern)):
            return
        done, batches = self.all(_MIGRATED), []
        for name in names:
            data = self._files.contents(name)
            if data is None or (value := self._files.decoded(name, data, old.format)) is None:
                continue
            digest = _digest(name, data)
            changes = [*old.changes(Path(name).stem, value), _MIGRATED.put(digest, name)]
            batches.append(_Batch(() if digest in done else changes, name, digest))
        self._queue(batches)

    def _unseen(self, pattern: str) -> list[str]:
        names = []
        with suppress(OSError):
            for path in sorted(self._files.folder.glob(pattern)):
                with suppress(OSError):  # Another window may just have moved it.
                    name, status = path.relative_to(self._files.folder).as_posix(), path.stat()
                    stamp = status.st_mtime_ns, status.st_size
                    # On a USB stick, macOS keeps its own notes on a file in `._NAME`.
                    if self._old_files_seen.get(name) != stamp and not path.name.startswith("._"):
                        self._old_files_seen[name] = stamp
                        names.append(name)
        return names

    def _queue(self, batches: list[_Batch]) -> None:
        if batches:
            with self._memory:
                self._waiting += batches
            self._ask_to_write()

    def _rows(self, table: Table[Value], key: str | None) -> dict[str, Value]:
        self._look(table, key)
        with self._memory:
            known, waiting = self._known[table.name], list(self._waiting)
            rows = dict(known) if key is None else {key: known[key]} if key in known else {}
        for batch in waiting:
            for change in batch.changes:
                if change.table.name == table.name and key in (None, change.key):
                    _set(rows, change.key, change.apply(rows.get(change.key)))
        values = {key: one for key, data in rows.items() if (one := table.decode(data)) is not None}
        if len(values) < len(rows) and not table.is_cache:
            damaged = tr("Some entries in {path} are damaged. The rest are in use.", path=self.path)
            self._files.tell(damaged)
        return values

    def _look(self, table: Table[Any], key: str | None) -> None:
        """Brings `_known` up to date, if the disk allows it."""
        if self._awaits_mending or not os.path.lexists(self.path):
            self._known_whole.add(table.name)  # The disk has nothing more to give.
            return
        from play.database_file import LockedError

        is_hasty = self._was_locked or table.name in self._known_whole
        wait = _HASTY_SECONDS if is_hasty else _PATIENT_SECONDS
        if not self._commit.acquire(timeout=wait):
            return
        try:
            self._use(lambda connection: self._read(connection, table.name, key), wait)
            self._was_locked = False
        except LockedError as error:
            if not is_hasty:
                self._was_locked = True
                self._files.tell(tr("Cannot read {path}: {cause}.", path=self.path, cause=error))
        except (OSError, InputError) as error:
            self._files.leave_alone(FILE, reason(error))
        finally:
            self._commit.release()

    def _read(self, connection: "Connection", store: str, key: str | None) -> None:
        rows = connection.rows(store, key)
        with self._memory:
            if key is None:
                self._known[store] = rows
                self._known_whole.add(store)
            elif rows.get(key) != self._known[store].get(key):
                _set(self._known[store], key, rows.get(key))

    def write(self) -> OSError | InputError | None:
        """Only for the storage. Gives the reason if it fails and the user's work is waiting."""
        if not (batches := list(self._waiting)):
            return None
        try:
            if not self._has_existed:  # A folder that has gone may be on a stick that is out.
                self._files.folder.mkdir(parents=True, exist_ok=True)
            elif not self._files.folder.is_dir():
                raise FileNotFoundError(errno.ENOENT, os.strerror(errno.ENOENT))
            self._use(lambda connection: self._write(connection, batches), _PATIENT_SECONDS, True)
        except (OSError, InputError) as error:
            return error if any(batch.is_new_work for batch in batches) else None
        for batch in batches:
            if batch.old_file:
                self._set_aside(batch)
        return None

    def _write(self, connection: "Connection", batches: list[_Batch]) -> None:
        written = []
        for batch in batches:
            if batch.digest and connection.rows(_MIGRATED.name, batch.digest):
                continue  # Another window was quicker.
            for table, key, apply in batch.changes:
                old = connection.rows(table.name, key).get(key)
                if old is not None and not table.is_cache and table.decode(old) is None:
                    connection.put(f"damaged {table.name}", key, old)
                connection.put(table.name, key, new := apply(old))
                written.append((table.name, key, new))
        with self._commit:
            connection.commit()
            with self._memory:
                del self._waiting[: len(batches)]
                self._needs_backup |= any(not one.startswith(CACHE_PREFIX) for one, *_ in written)
                for store, key, new in written:
                    _set(self._known[store], key, new)

    def _set_aside(self, batch: _Batch) -> None:
        path = self._files.folder / batch.old_file
        spare = self._files.folder / MIGRATED_FOLDER / batch.old_file
        with suppress(OSError):  # If the file stays, its hash keeps it from being merged twice.
            if _digest(batch.old_file, read_limited(path, MAX_BYTES)) == batch.digest:
                spare.parent.mkdir(parents=True, exist_ok=True)
                path.rename(unused_path(spare.parent, f"{path.stem}-", path.suffix))
            self._old_files_seen.pop(batch.old_file, None)

    def back_up(self) -> None:
        """If anything was written in this run. The copy fills the gaps in a damaged database."""
        if not self._needs_backup or not os.path.lexists(self.path):
            return
        from play.database_rescue import back_up

        # A damaged database is left for the next run, which can tell the user.
        with suppress(OSError, InputError):
            back_up(self.path, self._files.folder / BACKUP)
            self._needs_backup = False

    def _use(
        self, work: Callable[["Connection"], None], wait: float, writing: bool = False
    ) -> None:
        """Does the work in one transaction, after mending the file if need be."""
        from play.database_file import DamagedError, connect

        try:
            if self._was_emptied():
                raise DamagedError
            with connect(self.path, wait, writing) as connection:
                self._has_existed = True
                work(connection)
        except DamagedError as error:
            self._mend(str(error))
            with connect(self.path, wait, writing) as connection:
                work(connection)
        self._awaits_mending = False

    def _was_emptied(self) -> bool:
        """SQLite takes an empty file for a new database, but a new one has no backup."""
        is_empty = self.path.exists() and not self.path.stat().st_size
        return is_empty and (self._files.folder / BACKUP).exists()

    def _mend(self, cause: str) -> None:
        from play.database_file import DamagedError
        from play.database_rescue import replace, rescued

        with self._commit:
            with self._memory:
                known = self._known.items()
                seen = {(store, key): one[key] for store, one in known for key in one}
            rows = rescued(self.path, self._files.folder / BACKUP, seen)
            with self._memory:  # If no new file can be written, these rows are used from memory.
                self._awaits_mending = True
                for (store, key), value in rows.items():
                    _set(self._known[store], key, value)
            spare = unused_path(self._files.folder, f"{FILE}.damaged-")
            try:
                replace(self.path, rows, spare)
            except OSError as error:
                raise DamagedError from error
        damaged = tr(
            "The file {file} is damaged: {cause}. It was set aside as {path}.",
            file=FILE,
            cause=cause,
            path=spare,
        )
        self._files.tell(f"{damaged} " + tr("What could be rescued is still in use."))


def unused_path(folder: Path, start: str, end: str = "") -> Path:
    numbered = (folder / f"{start}{number}{end}" for number in count(1))
    return next(path for path in numbered if not os.path.lexists(path))


def _digest(name: str, data: bytes) -> str:
    return sha256(os.fsencode(name) + data).hexdigest()[:32]


def _set(rows: dict[str, bytes], key: str, value: bytes | None) -> None:
    rows.pop(key, None)
    if value is not None:
        rows[key] = value
