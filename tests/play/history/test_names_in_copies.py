"""Copies of one match, and the names of its players."""

from play.history.imported import commonest_names
from tests.play.history.helpers import opened
from tests.play.history.test_match_copies import LONG, add


def commented(text, words):
    return text.replace(";W[", f"C[{words}];W[", 1)


def test_a_name_is_in_one_match_however_many_copies_are_kept(tmp_path):
    add(tmp_path, commented(LONG, "bold"), commented(LONG, "timid"))
    listings = opened(tmp_path / "data").listings()
    assert len(listings) == 2
    assert sorted(commonest_names(listings)) == [("Ann", 1), ("Bo", 1)]
