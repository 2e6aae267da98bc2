"""Files that hold more than one match."""

import pytest

from games.backgammon.matchfile.reader import MAX_MATCHES, parse_match, parse_matches
from games.errors import InputError
from tests.games.backgammon.matchfile.test_reader import CLEAN, SUMMARY, edited, one_game, summary
from tests.games.backgammon.matchfile.test_sgf import SAME_AS_CLEAN

ILLEGAL = one_game("  1) 31: 9/5 6/5    42: 8/4 6/4")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", [CLEAN, SAME_AS_CLEAN], ids=["text", "sgf"])
def test_each_match_comes_with_a_file_of_its_own(text, encoding):
    names = ["Max", "Ada", "Bob"]
    found = parse_matches("".join(text.replace("Max", name) for name in names).encode(encoding))
    assert [one.transcript.players for one in found] == [("Zoë", name) for name in names]
    for transcript, data in found:
        assert (summary(transcript), transcript.problem) == (SUMMARY, "")
        assert len(transcript.warnings) == (encoding == "cp1252")
        again = parse_match(data)
        assert (again.players, again.games) == (transcript.players, transcript.games)
        assert (len(again.warnings), again.problem) == (len(transcript.warnings), "")


def test_a_file_of_one_match_is_kept_byte_for_byte():
    for data in (CLEAN.encode("utf-16"), SAME_AS_CLEAN[:-8].encode()):
        assert parse_matches(data) == [(parse_match(data), data)]


def test_tags_belong_to_the_match_below_them():
    bare = CLEAN[CLEAN.index(" 5 point") :]
    found = parse_matches(f'{bare}\n; [Event "Final"]\n\n{bare}'.encode())
    assert [one.transcript.event for one in found] == ["", "Final"]


def test_a_match_that_cannot_be_read_is_told_of_and_costs_no_other():
    text = ILLEGAL + CLEAN + ILLEGAL + edited("Max", "Ada")
    first, second = (one.transcript for one in parse_matches(text.encode()))
    assert (first.players[1], second.players[1], second.warnings) == ("Max", "Ada", ())
    line = (ILLEGAL + CLEAN).count("\n") + 4
    assert first.warnings[0].startswith("match 1 cannot be read: game 1, line 4")
    assert first.warnings[1].startswith(f"match 3 cannot be read: game 1, line {line}")


def test_too_many_matches_are_refused():
    with pytest.raises(InputError, match="more than 500 matches"):
        parse_matches(CLEAN.encode() * (MAX_MATCHES + 1))
