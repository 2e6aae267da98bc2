"""What a data folder holds, read without the program's own stores, which could hide a loss."""

import json
import sqlite3
from contextlib import closing

from play.database import BACKUP, FILE
from play.tables import CACHE_PREFIX


def _ask(path, query):
    with closing(sqlite3.connect(path, timeout=30)) as sql:
        has_tables = sql.execute("SELECT 1 FROM sqlite_master").fetchall()
        return sql.execute(query).fetchall() if has_tables else []


def rows(folder):
    """By their store and key, in the order written. Caches are left out."""
    query = "SELECT store, key, value FROM pieces ORDER BY rowid"
    found = _ask(folder / FILE, query) if (folder / FILE).exists() else []
    return {
        (store, key.decode(errors="surrogatepass")): json.loads(value)
        for store, key, value in found
        if not store.startswith(CACHE_PREFIX)
    }


def check_sound(folder):
    damaged = list(folder.rglob("*.damaged-*"))
    assert not damaged, f"the program could not read what it wrote: {damaged}"
    for path in (folder / FILE, folder / BACKUP):
        if path.exists():
            assert _ask(path, "PRAGMA integrity_check") in ([], [("ok",)]), f"{path} is damaged"
    assert not any(store.startswith("damaged") for store, _ in rows(folder)), "a row is damaged"
