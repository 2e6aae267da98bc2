"""The database's backup, and a new database in place of a damaged one."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from games.errors import InputError
from games.writing import write_whole
from play.database_file import COLUMNS, Connection, connect, key_text
from play.tables import CACHE_PREFIX

Rows = dict[tuple[str, str], bytes]
"""Values by their store and key."""

_WAIT_SECONDS = 2.0
_MOST_FAILURES = 3_000


def back_up(path: Path, backup: Path) -> None:
    """Raises DamagedError if the database is damaged, so that a good backup is never replaced."""
    with connect(path, _WAIT_SECONDS) as connection:
        image = connection.checked_image()
    write_whole(backup, image)


def rescued(path: Path, backup: Path, remembered: Rows) -> Rows:
    """Each row from the latest source that still has it. Caches are left to be made again."""
    rows: Rows = {}
    for source in (_readable_rows(backup), iter(remembered.items()), _readable_rows(path)):
        for (store, key), value in source:
            if not store.startswith(CACHE_PREFIX):
                rows.pop((store, key), None)
                rows[store, key] = value
    return rows


def replace(path: Path, rows: Rows, spare: Path) -> None:
    """The damaged file is copied first, so a kill or a full disk leaves it where it was."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as sql:
        connection = Connection(sql, writing=True)
        for (store, key), value in rows.items():
            connection.put(store, key, value)
        connection.commit()
        image = sql.serialize()
    write_whole(spare, path.read_bytes())
    try:
        with suppress(InputError), connect(path, _WAIT_SECONDS) as connection:
            connection.checked_image()
            return  # Another window has mended it meanwhile, and may have added to it.
        write_whole(path, image)
    except OSError:
        spare.unlink()
        raise


def _readable_rows(path: Path) -> Iterator[tuple[tuple[str, str], bytes]]:
    """One row at a time, stepping over those that lie on a damaged page."""
    if not path.exists():
        return
    query = f"SELECT rowid, CAST(store AS BLOB), {COLUMNS} FROM pieces WHERE rowid > ? LIMIT 1"
    with suppress(sqlite3.Error, UnicodeError), closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA writable_schema = ON")  # Or SQLite refuses a file that is cut short.
        sql.execute("BEGIN")
        last = failures = 0
        while failures < _MOST_FAILURES:
            try:
                if not (row := sql.execute(query, (last,)).fetchone()):
                    return
            except sqlite3.DatabaseError:
                row = None
            if row and row[0] > last:
                last, failures = row[0], 0
                if all(isinstance(part, bytes) for part in row[1:]):
                    with suppress(UnicodeError):
                        yield (key_text(row[1]), key_text(row[2])), row[3]
            else:
                failures += 1
                last += 1 + failures // 100
