import runpy
from pathlib import Path

import pytest

NOTICES = runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "notices.py"))


def gather(folder, *libraries):
    return NOTICES["_add_native"](folder, set(map(NOTICES["_bare"], libraries)), set())


def test_only_the_libraries_that_are_shipped_are_credited(tmp_path):
    notices = gather(tmp_path, "pygame_ce.libs/libopusfile-96d7a9c0.so.0.4.5", "SDL2.dll")
    assert [notice.splitlines()[0] for notice in notices] == ["SDL", "Ogg, Vorbis and opusfile"]
    assert {path.name for path in tmp_path.glob("native/*")} == {"xiph.txt", "zlib.txt"}


def test_a_library_without_a_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"no entry for readline\.so\.8"):
        gather(tmp_path, "libz.so.1", "libreadline.so.8")
