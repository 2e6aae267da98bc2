import msgspec

from play.documents import struct_format
from play.storage import Storage
from play.tables import OldFiles, Table

COUNTS = Table("counts", int)


class Old(msgspec.Struct):
    count: int


def add(key, more=1):
    return COUNTS.update(key, lambda old: (old or 0) + more)


OLD_FORMAT = struct_format("plyboard-count", 1, Old)
OLD = OldFiles("counts/*.json", OLD_FORMAT, lambda stem, old: [add(stem, old.count)])


def test_two_windows_each_see_and_keep_the_other_s_changes(tmp_path):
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
