import os
import sqlite3
import time
from contextlib import closing

import msgspec
import pytest

from play.documents import struct_format
from play.history.index import Index
from play.storage import Storage
from play.tables import OldFiles, Table
from tests.play.history.helpers import sql

COUNTS = Table("counts", int)


class Old(msgspec.Struct):
    count: int


def add(key, more=1):
    return COUNTS.update(key, lambda old: (old or 0) + more)


OLD_FORMAT = struct_format("plyboard-count", 1, Old)
OLD = OldFiles("counts/*.json", OLD_FORMAT, lambda stem, old: [add(stem, old.count)])


def test_two_windows_each_see_and_keep_the_others_changes(tmp_path):
    a, b = Storage(tmp_path, background=True), Storage(tmp_path, background=True)
    for _ in range(30):
        a.database.change(add("both"), add("a"))
        b.database.change(add("both"))
    a.flush()
    b.flush()
    assert a.database.all(COUNTS) == b.database.all(COUNTS) == {"both": 60, "a": 30}
    assert a.all_saved and not a.take_notices() + b.take_notices()


def test_an_old_file_is_taken_in_once_and_set_aside(tmp_path):
    Storage(tmp_path).save("counts/x.json", OLD_FORMAT, Old(4))
    for _ in range(2):
        database = Storage(tmp_path).database
        database.migrate(OLD)
        assert database.all(COUNTS) == {"x": 4}
    assert OLD_FORMAT.read(tmp_path / "migrated/counts/x-1.json") == Old(4)
    assert not (tmp_path / "counts/x.json").exists()


def refuse_writes(monkeypatch, pragma):
    """Has SQLite itself refuse, as `chmod` does not stop the root user."""
    connect = sqlite3.connect

    def limited(path, *args, **options):
        connection = connect(path, *args, **options)
        if path != ":memory:":
            connection.execute(f"PRAGMA {pragma}")
        return connection

    monkeypatch.setattr(sqlite3, "connect", limited)


def on_disk(folder):
    return Storage(folder).database.all(COUNTS)


@pytest.fixture
def storage(tmp_path):
    storage = Storage(tmp_path / "data")
    storage.database.change(add("x"))
    return storage


def test_two_windows_that_migrate_at_once_take_a_file_in_once(storage, monkeypatch):
    storage.save("counts/x.json", OLD_FORMAT, Old(4))
    refuse_writes(monkeypatch, "query_only = ON")
    storage.database.migrate(OLD)
    monkeypatch.undo()
    Storage(storage.folder).database.migrate(OLD)
    storage.flush()
    assert storage.database.all(COUNTS) == on_disk(storage.folder) == {"x": 5}


@pytest.mark.parametrize(
    ("pragma", "cause"),
    [("query_only = ON", "permission denied"), ("max_page_count = 1", "no space left")],
)
def test_what_the_disk_refuses_lives_in_memory_and_is_written_later(
    storage, monkeypatch, pragma, cause
):
    refuse_writes(monkeypatch, pragma)
    long_key = "y" * 9_000
    storage.database.change(add("x"), add(long_key))
    storage.database.change(add("x"))
    [notice] = storage.take_notices()
    assert cause in notice and not storage.all_saved
    assert (storage.database.get(COUNTS, "x"), on_disk(storage.folder)) == (3, {"x": 1})
    monkeypatch.undo()
    Storage(storage.folder).database.change(add("x"))
    storage.flush()
    assert storage.all_saved and on_disk(storage.folder) == {"x": 4, long_key: 1}


def test_a_stick_that_is_pulled_out_and_put_back_loses_nothing(storage, tmp_path):
    storage.folder.rename(tmp_path / "out")
    storage.database.change(add("x"))
    assert storage.database.all(COUNTS) == {"x": 2} and not storage.folder.exists()
    assert "no such file" in storage.take_notices()[0]
    (tmp_path / "out").rename(storage.folder)
    storage.flush()
    assert on_disk(storage.folder) == {"x": 2}


def test_a_locked_database_is_reported_and_written_later(storage, monkeypatch):
    monkeypatch.setattr("play.database._PATIENT_SECONDS", 0.01)
    with closing(sqlite3.connect(storage.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        storage.database.change(add("x"))
        assert storage.database.all(COUNTS) == {"x": 2}
        assert all("has locked the database" in notice for notice in storage.take_notices())
        assert "has locked the database" in storage.trouble
    storage.flush()
    assert on_disk(storage.folder) == {"x": 2} and not storage.trouble


def test_a_database_from_a_newer_version_is_left_as_it_is(storage):
    sql(storage.folder, "PRAGMA user_version = 2")
    before, later = storage.database.path.read_bytes(), Storage(storage.folder)
    later.database.change(add("y"))
    assert later.database.all(COUNTS) == {"y": 1}
    assert "newer version of Plyboard" in later.take_notices()[0]
    later.tidy()
    assert storage.database.path.read_bytes() == before


MANY = {f"{number:040}": 1 for number in range(2_000)}
DAMAGE = {
    "emptied": lambda _data: b"",
    "header": lambda data: b"\xff" * 100 + data[100:],
    "cut short": lambda data: data[: len(data) * 2 // 3 + 9],
    "a page": lambda data: data[:16_384] + bytes(8_192) + data[24_576:],
    "a column": lambda data: data.replace(b"value BLOB", b"valve BLOB"),
}


def damaged(folder, how, backed_up):
    storage = Storage(folder)
    storage.database.change(*map(add, MANY))
    if backed_up:
        storage.tidy()
    storage.database.path.write_bytes(data := DAMAGE[how](storage.database.path.read_bytes()))
    return data


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_database_is_set_aside_and_its_backup_fills_the_gaps(tmp_path, how):
    data, storage = damaged(tmp_path, how, backed_up=True), Storage(tmp_path)
    assert storage.database.all(COUNTS) == on_disk(tmp_path) == MANY
    [notice] = storage.take_notices()
    assert "set aside" in notice and (tmp_path / "plyboard.db.damaged-1").read_bytes() == data


@pytest.mark.parametrize(("how", "least"), [("cut short", 1_200), ("a page", 1_800)])
def test_without_a_backup_the_rows_on_sound_pages_are_rescued(tmp_path, how, least):
    damaged(tmp_path, how, backed_up=False)
    assert least < len(on_disk(tmp_path).items() & MANY.items()) < len(MANY)


@pytest.mark.parametrize(
    ("place", "junk"),
    [(18, b"\x03"), (18, b"\xff"), (60, b"\x01"), (62, b"\x40"), (63, b"junk+6")],
)
def test_damage_is_not_taken_for_a_read_only_or_a_newer_file(storage, place, junk):
    data = storage.database.path.read_bytes()
    storage.database.path.write_bytes(data[:place] + junk + data[place + len(junk) :])
    storage.database.change(add("x"))
    [notice] = storage.take_notices()
    assert "is damaged" in notice and on_disk(storage.folder) == {"x": 2}


def test_a_damaged_database_that_cannot_be_replaced_is_still_read(tmp_path, monkeypatch):
    def refuse(*_paths):
        raise PermissionError

    data, storage = damaged(tmp_path, "a page", backed_up=True), Storage(tmp_path)
    monkeypatch.setattr(os, "replace", refuse)
    monkeypatch.setattr("games.writing._RETRIES", 0)
    assert storage.database.all(COUNTS) == MANY
    assert "left as it is" in storage.take_notices()[0]
    assert storage.database.path.read_bytes() == data and not list(tmp_path.glob("*damaged*"))


def test_a_damaged_database_never_replaces_its_backup(tmp_path):
    storage = Storage(tmp_path)
    storage.database.change(*map(add, MANY))
    storage.tidy()
    storage.database.change(add("x"))
    storage.database.path.write_bytes(DAMAGE["a page"](storage.database.path.read_bytes()))
    storage.tidy()
    assert on_disk(tmp_path) == MANY | {"x": 1}


def test_a_damaged_row_is_reported_and_kept_when_it_is_replaced(storage):
    sql(storage.folder, "UPDATE pieces SET value = 'odd'")
    assert storage.database.all(COUNTS) == {}
    assert "Some entries" in storage.take_notices()[0]
    storage.database.change(add("x"))
    assert sql(storage.folder, "SELECT value FROM pieces") == [(b"odd",), (b"1",)]


def lines(storage, kind, describe):
    index = Index(storage, "counts", kind, describe)
    list(index.refresh())
    return set(index.lines.values())


def test_an_index_is_made_again_when_its_lines_gain_a_field(storage):
    narrow = msgspec.defstruct("Line", [("a", int)], frozen=True)
    wide = msgspec.defstruct("Line", [("a", int), ("b", int, 0)], frozen=True)
    for number in range(25):
        storage.put(f"counts/{number}.json", b"")
    assert lines(storage, narrow, lambda _: narrow(1)) == lines(
        storage, narrow, lambda _: narrow(2)
    )
    assert lines(storage, wide, lambda _: wide(1, 7)) == {wide(1, 7)}


def test_an_index_sees_two_saves_that_a_stick_gives_the_same_time(storage):
    index = Index(storage, "counts", Old, lambda name: storage.load(name, OLD_FORMAT))
    now = int(time.time())
    for count in (1, 2):
        storage.save("counts/x.json", OLD_FORMAT, Old(count))
        os.utime(storage.folder / "counts/x.json", (now, now))
        list(index.refresh())
    assert index.lines == {"counts/x.json": Old(2)}
