"""Copies of one match, and the names of its players."""

from play.history.imported import commonest_names
from tests.play.history.helpers import opened
from tests.play.history.test_match_copies import LONG, add, counted, store_as_version_1_0, stored


def commented(text, words):
    return text.replace(";W[", f"C[{words}];W[", 1)


def test_a_name_is_in_one_match_however_many_copies_are_kept(tmp_path):
    add(tmp_path, commented(LONG, "bold"), commented(LONG, "timid"))
    listings = opened(tmp_path / "data").listings()
    assert len(listings) == 2
    assert sorted(commonest_names(listings)) == [("Ann", 1), ("Bo", 1)]


def test_a_fuller_copy_under_other_names_leaves_my_match_counting(tmp_path):
    add(tmp_path, LONG)
    assert counted(tmp_path) == 1
    add(tmp_path, commented(LONG.replace("[Ann]", "[ann_99]"), "bold"))
    assert counted(tmp_path) == 1 and len(stored(tmp_path)) == 2


def test_an_old_part_goes_when_its_whole_is_stored_under_other_names(tmp_path):
    store_as_version_1_0(tmp_path, LONG[: len(LONG) // 2])
    add(tmp_path, renamed := LONG.replace("[Ann]", "[ann_99]"), LONG)
    assert stored(tmp_path) == [renamed]
