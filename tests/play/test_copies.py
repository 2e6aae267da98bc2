from itertools import permutations

from play.copies import worth_keeping


def test_the_fuller_copy_wins_only_if_it_holds_all_of_the_other():
    for copies in permutations(["a", "ab", "abc", "abx", "ab"]):
        assert sorted(worth_keeping(copies, str.startswith)) == ["abc", "abx"]


def test_of_equal_copies_the_first_is_kept():
    stored, new = {1, 2}, {1, 2}
    (kept,) = worth_keeping([stored, new], set.issuperset)
    assert kept is stored
