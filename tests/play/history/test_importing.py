"""Matches from other programs in the library, and the analysis that is kept of them."""

import errno
import os
import re
import shutil
from pathlib import Path

import pytest

from games.backgammon.ids import parse_id
from games.backgammon.match import Rules
from games.backgammon.matchfile.sgf_writer import sgf_text
from games.errors import InputError
from play.history import importing
from play.history.importing import open_listed
from play.kits.backgammon.kit import BACKGAMMON
from play.record_file import GAME_FORMAT
from play.review.opening import subject_of
from play.setup import Setup
from play.storage import Storage
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile import xg_files
from tests.games.backgammon.matchfile.test_reader import CLEAN, edited, read
from tests.games.backgammon.matchfile.test_sgf import ANALYSED, POSITION
from tests.play.helpers import played
from tests.play.history.helpers import keep, opened, resigned, tended

SAMPLES = Path(__file__).parents[2] / "samples"


def folder_of(tmp_path, files):
    for name, content in files.items():
        (path := tmp_path / "dropped" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return tmp_path / "dropped"


def test_a_folder_is_searched_and_each_file_is_accounted_for(tmp_path):
    files = {
        "a.MAT": CLEAN,
        "deep/again.sgf": sgf_text(read(CLEAN)),
        "deep/again.xg": xg_files.packed(xg_files.records_of(read(CLEAN))),
        "deep/er/text named.xg": THROWN_AWAY,
        "game.plyboard": GAME_FORMAT.encode(resigned(True)),
        "letter.txt": "Dear Max",
        "odd.mat": edited("42: 8/4", "42: 9/5").replace("5 point", "9 point"),
        "position.sgf": f"{POSITION})",
        "photo.jpg": "passed over",
    }
    library = opened(tmp_path / "data")
    report = tended(library, folder_of(tmp_path, files), tmp_path / "gone.mat")
    assert (report.total, report.added, report.duplicates) == (9, 4, 2)
    causes = dict(report.refused)
    assert list(causes) == ["letter.txt", "position.sgf", "gone.mat"]
    assert (
        "no backgammon games" in causes["letter.txt"] and "one position" in causes["position.sgf"]
    )
    assert [name for name, _ in report.warned] == ["odd.mat"]
    assert len(opened(tmp_path / "data").listings()) == 4
    assert tended(library, tmp_path / "dropped").added == 0


def test_a_files_own_verdicts_outlive_the_file_and_replace_a_copy_without_them(tmp_path):
    bare = sgf_text(read(ANALYSED))
    library = opened(tmp_path / "data")
    folder = folder_of(tmp_path, {"1.sgf": bare, "2.sgf": ANALYSED, "3.sgf": bare})
    report = tended(library, folder)
    assert (report.added, report.improved, report.duplicates) == (1, 1, 1)
    shutil.rmtree(folder)
    library = opened(tmp_path / "data")
    assert open_listed(library, *library.listings()).transcript == read(ANALYSED)


def test_a_sound_copy_replaces_one_that_hides_who_won(tmp_path):
    library = opened(tmp_path / "data")
    tended(library, folder_of(tmp_path, {"1.mat": re.sub(" {2,}", "\t", CLEAN), "2.mat": CLEAN}))
    assert [(one.source, one.score) for one in library.listings()] == [("2.mat", (2, 2))]


def test_a_removed_match_can_be_added_again_and_a_lost_copy_is_restored(tmp_path):
    library, folder = opened(tmp_path / "data"), folder_of(tmp_path, {"a.mat": CLEAN})
    tended(library, folder)
    library.remove(*library.listings())
    assert sorted(path.suffix for path in tmp_path.glob("data/removed/*")) == [".json", ".mat"]
    assert (library.listings(), tended(library, folder).added) == ([], 1)
    next(tmp_path.glob("data/imported/*.mat")).unlink()
    with pytest.raises(InputError, match="add the file again"):
        open_listed(library, *library.listings())
    tended(library, folder)
    assert open_listed(library, *library.listings()).players == ("Zoë", "Max")


def test_the_export_of_a_game_that_was_played_here_is_a_duplicate(tmp_path):
    record = keep(Storage(tmp_path), played(Setup(BACKGAMMON, rules=Rules(cube=True)), 8))
    stored = ({"resign": [0, 1]}, "accept", "end session")
    record = keep(Storage(tmp_path), record.then(*map(BACKGAMMON.action_from_json, stored)))
    subject_of(record).export(tmp_path / "copy.mat")
    tended(library := opened(tmp_path))
    assert tended(library, tmp_path / "copy.mat").duplicates == 1


def test_a_full_disk_or_too_many_files_stops_the_import_with_the_cause(tmp_path, monkeypatch):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    folder = folder_of(tmp_path, {"a.mat": CLEAN, "b.mat": THROWN_AWAY})
    with monkeypatch.context() as patch:
        patch.setattr(importing, "MAX_FILES", 1)
        assert "more than 1 files" in tended(opened(tmp_path / "data"), folder).stopped
    monkeypatch.setattr(os, "fsync", refuse)
    report = tended(opened(tmp_path / "data"), folder)
    assert report.read == 1 and "no space left" in report.stopped


def test_mistakes_are_offered_once_the_player_is_known(tmp_path):
    library = opened(tmp_path / "data")
    tended(library, folder_of(tmp_path, {"a.mat": THROWN_AWAY}))
    assert (list(library.mistakes()), library.unanalysed()) == ([], [])
    library.own_names.choose(["ann"])
    ((key, slips),) = opened(tmp_path / "data").mistakes()
    assert (slips[0].played, slips[0].best, slips[0].phase) == ("pass", "take", "doubled")
    assert parse_id(slips[0].position).double_pending
    assert not list(library.mistakes(known={key}))
    library.own_names.choose(["Ann", "Bo"])
    assert not list(library.mistakes())


def test_a_game_that_ends_another_way_is_analysed_again(tmp_path):
    record = keep(Storage(tmp_path), resigned(True))
    tended(library := opened(tmp_path))
    (listing,) = library.listings()
    assert library.analyses.summary(listing)
    other_end = record.first(1).then(*resigned(False).actions[1:])
    library.storage.save(listing.file, GAME_FORMAT, other_end)
    os.utime(tmp_path / listing.file, (0, 0))
    assert len(opened(tmp_path).unanalysed()) == 1


def test_a_game_that_breaks_the_rules_is_set_aside_and_holds_up_no_other(tmp_path):
    good, bad = (keep(Storage(tmp_path), resigned(True), day) for day in (0, 1))
    path = tmp_path / f"games/{bad.id}.json"
    path.write_text(path.read_text().replace(bad.seed, "f" * 32))
    tended(library := opened(tmp_path))
    assert ([one.id for one in library.listings()], library.unanalysed()) == ([good.id], [])
    assert "set aside" in library.storage.take_notices()[0]


def test_a_history_of_version_1_still_opens(tmp_path):
    shutil.copytree(SAMPLES / "history-v1", tmp_path, dirs_exist_ok=True)
    library = opened(tmp_path)
    (listing,) = library.listings()
    assert (listing.players, listing.seat, listing.score) == (("Ann", "Bo"), 0, (0, 2))
    assert library.analyses.summary(listing).sides[0].cube[1] == 1
    assert next(library.mistakes())[1][0].played == "pass"
    assert open_listed(library, listing).transcript.score == (0, 2)
    assert not library.storage.take_notices()
