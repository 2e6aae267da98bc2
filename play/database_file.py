"""All the SQL: one table of rows, each of which has a store, a key and a JSON value.

A connection lasts for one read or one transaction. So the file is never held open, and a stick
that is put back works again. The journal is SQLite's default, since WAL fails on network folders.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from games.errors import InputError
from languages import tr
from play.documents import NewerVersionError

VERSION = 1

_HIGHEST_VERSION = 999
"""A higher number is damage, and no later Plyboard's."""
_APPLICATION = int.from_bytes(b"Plyb")
_WRITE_FORMAT_BYTE, _HIGHEST_WRITE_FORMAT = 18, 2
"""If damage raises this byte of the header, SQLite takes the file for a read-only one."""
_SCHEMA = (
    "CREATE TABLE pieces (store TEXT NOT NULL, key BLOB NOT NULL, value BLOB NOT NULL,"
    " UNIQUE (store, key))",
    f"PRAGMA application_id = {_APPLICATION}",
    f"PRAGMA user_version = {VERSION}",
)
COLUMNS = "CAST(key AS BLOB), CAST(value AS BLOB)"
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)
_SYSTEM_ERRORS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_PERM: errno.EACCES,
}


class DamagedError(InputError):
    """SQLite cannot make sense of the file."""

    def __init__(self) -> None:
        super().__init__(tr("it is not a sound SQLite database"))


class LockedError(InputError):
    def __init__(self) -> None:
        super().__init__(tr("another window or program has locked the database"))


class Connection:
    """One transaction. What is not committed is undone when it closes."""

    def __init__(self, sql: sqlite3.Connection, writing: bool) -> None:
        self._sql = sql
        sql.execute("PRAGMA fullfsync = ON")  # On macOS, plain `fsync` is not enough.
        sql.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        (version,) = sql.execute("PRAGMA user_version").fetchone()
        (tables,) = sql.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if version > VERSION:
            (application,) = sql.execute("PRAGMA application_id").fetchone()
            if version > _HIGHEST_VERSION or application != _APPLICATION:
                raise DamagedError
            raise NewerVersionError(tr("it was saved by a newer version of Plyboard"))
        self._is_blank = not tables and not writing
        if writing and not tables:
            for statement in _SCHEMA:
                sql.execute(statement)

    def rows(self, store: str, key: str | None = None) -> dict[str, bytes]:
        """One row of a store, or all of them with the last written last."""
        if self._is_blank:
            return {}
        query = f"SELECT {COLUMNS} FROM pieces WHERE store = ?"
        if key is None:
            found = self._sql.execute(f"{query} ORDER BY rowid", (store,))
        else:
            found = self._sql.execute(f"{query} AND key = ?", (store, _bytes(key)))
        return {key_text(key): value for key, value in found if key is not None}

    def put(self, store: str, key: str, value: bytes | None) -> None:
        """None deletes the row."""
        if value is None:
            self._sql.execute(
                "DELETE FROM pieces WHERE store = ? AND key = ?", (store, _bytes(key))
            )
        else:
            self._sql.execute("REPLACE INTO pieces VALUES (?, ?, ?)", (store, _bytes(key), value))

    def checked_image(self) -> bytes:
        """The bytes of the whole file, once every page has been checked."""
        if self._is_blank or self._sql.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
            raise DamagedError
        self.rows("", "")  # Damage can rename a column and leave a sound file.
        self.check_header()
        return self._sql.serialize()

    def check_header(self) -> None:
        if not self._is_blank and self._sql.serialize()[_WRITE_FORMAT_BYTE] > _HIGHEST_WRITE_FORMAT:
            raise DamagedError

    def commit(self) -> None:
        self._sql.execute("COMMIT")


@contextmanager
def connect(path: Path, wait: float, writing: bool = False) -> Iterator[Connection]:
    """Raises OSError, DamagedError, NewerVersionError, or LockedError after `wait` seconds."""
    try:
        with closing(sqlite3.connect(path, wait, isolation_level=None)) as sql:
            yield Connection(sql, writing)
    except UnicodeError as error:
        raise DamagedError from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise DamagedError from error
        if code == sqlite3.SQLITE_BUSY:
            raise LockedError from error
        if code == sqlite3.SQLITE_READONLY and writing:
            with connect(path, wait) as connection:
                connection.check_header()
        number = _SYSTEM_ERRORS.get(code, errno.EIO)
        raise OSError(number, os.strerror(number)) from error


def _bytes(key: str) -> bytes:
    return key.encode(errors="surrogatepass")  # A key may be a file name that is not valid text.


def key_text(key: bytes) -> str:
    return key.decode(errors="surrogatepass")
