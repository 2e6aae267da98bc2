"""`--variant` for `hint` and `duel`."""

import pytest

LAST_ROLL = "XGID=-Ao-----------------------:0:0:1:21:0:0:0:0:10"


@pytest.mark.parametrize("search", [(), ("--algorithm", "star1"), ("--rollout", "36")])
def test_hint_counts_a_backgammon_as_two_in_tavla(plyboard, search):
    def value(*arguments):
        return plyboard("hint", *arguments, *search, "--json").json["moves"][0]["value"]

    assert value(LAST_ROLL) == pytest.approx(3)
    assert value(LAST_ROLL, "--variant", "Tavla") == value(f"{LAST_ROLL} [tavla]") == 2


def test_a_duel_of_tavla_differs_and_has_no_cube(plyboard):
    duel = ("duel", "backgammon", "champion", "beginner", "--games", "6", "--json")
    assert plyboard(*duel, "--variant", "tavla").json != plyboard(*duel).json
    assert "drop --cube" in plyboard(*duel, "--variant", "tavla", "--cube").refusal


def test_other_games_have_no_variants(plyboard):
    for command in (("hint", "X../.../..."), ("duel", "tictactoe", "master", "master")):
        assert "drop --variant" in plyboard(*command, "--variant", "tavla").refusal


def test_the_ids_in_an_answer_keep_the_variant(plyboard):
    answer = plyboard("hint", LAST_ROLL, "--variant", "tavla", "--json").json
    for key in ("xgid", "gnubgid"):
        assert plyboard("hint", answer[key], "--json").json["moves"][0]["value"] == 2
