"""All the SQL: one table of rows, each of which has a store, a key and a JSON value.

A connection lasts for one read or one transaction. So the file is never held open, and a stick
that is put back works again. The journal is SQLite's default, since WAL fails on network folders.
"""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from games.errors import InputError
from languages import tr
from play.documents import NewerVersionError

VERSION = 1
Row = tuple[str, str, bytes]
"""The store, the key and the value."""

_SCHEMA = (
    "CREATE TABLE pieces (store TEXT NOT NULL, key BLOB NOT NULL, value BLOB NOT NULL,"
    " UNIQUE (store, key))",
    f"PRAGMA application_id = {int.from_bytes(b'Plyb')}",
    f"PRAGMA user_version = {VERSION}",
)
_COLUMNS = "CAST(key AS BLOB), CAST(value AS BLOB)"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_SYSTEM_ERRORS = {
    sqlite3.SQLITE_FULL: errno.ENOSPC,
    sqlite3.SQLITE_READONLY: errno.EACCES,
    sqlite3.SQLITE_CANTOPEN: errno.EACCES,
    sqlite3.SQLITE_PERM: errno.EACCES,
}


class DamagedError(InputError):
    """SQLite cannot make sense of the file."""


class Connection:
    """One transaction. What is not committed is undone when it closes."""

    def __init__(self, sql: sqlite3.Connection, writing: bool) -> None:
        self._sql = sql
        sql.execute("PRAGMA fullfsync = ON")  # On macOS, plain `fsync` is not enough.
        sql.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        (version,) = sql.execute("PRAGMA user_version").fetchone()
        (tables,) = sql.execute("SELECT count(*) FROM sqlite_master").fetchone()
        if version > VERSION:
            raise NewerVersionError(tr("it was saved by a newer version of Plyboard"))
        self._is_blank = not tables and not writing
        if writing and not tables:
            for statement in _SCHEMA:
                sql.execute(statement)

    def rows(self, store: str, key: str | None = None) -> dict[str, bytes]:
        """One row of a store, or all of them with the last written last."""
        if self._is_blank:
            return {}
        query = f"SELECT {_COLUMNS} FROM pieces WHERE store = ?"
        if key is None:
            found = self._sql.execute(f"{query} ORDER BY rowid", (store,))
        else:
            found = self._sql.execute(f"{query} AND key = ?", (store, _bytes(key)))
        return {_text(key): value for key, value in found}

    def put(self, store: str, key: str, value: bytes | None) -> None:
        """None deletes the row."""
        if value is None:
            self._sql.execute(
                "DELETE FROM pieces WHERE store = ? AND key = ?", (store, _bytes(key))
            )
        else:
            self._sql.execute("REPLACE INTO pieces VALUES (?, ?, ?)", (store, _bytes(key), value))

    def commit(self) -> None:
        self._sql.execute("COMMIT")


@contextmanager
def connect(path: Path, wait: float, writing: bool = False) -> Iterator[Connection]:
    """Raises OSError, DamagedError or NewerVersionError, and TimeoutError if it stays locked."""
    try:
        with closing(sqlite3.connect(path, wait, isolation_level=None)) as sql:
            yield Connection(sql, writing)
    except UnicodeError as error:
        raise DamagedError(tr("it is not a sound SQLite database")) from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGE:
            raise DamagedError(tr("it is not a sound SQLite database")) from error
        if code == sqlite3.SQLITE_BUSY:
            raise TimeoutError(tr("another window or program has locked the database")) from error
        number = _SYSTEM_ERRORS.get(code, errno.EIO)
        raise OSError(number, os.strerror(number)) from error


def readable_rows(path: Path) -> Iterator[Row]:
    """What can still be read of a damaged file."""
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(path)) as sql:
        for store, key, value in sql.execute(f"SELECT store, {_COLUMNS} FROM pieces"):
            yield store, _text(key), value


def image_of(rows: list[Row]) -> bytes:
    """The bytes of a new database file that holds these rows."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
        connection = Connection(sql, writing=True)
        for row in rows:
            connection.put(*row)
        connection.commit()
        return sql.serialize()


def _bytes(key: str) -> bytes:
    return key.encode(errors="surrogatepass")  # A key may be a file name that is not valid text.


def _text(key: bytes) -> str:
    return key.decode(errors="surrogatepass")
