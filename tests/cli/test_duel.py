import pytest


def test_the_score_is_from_the_first_players_side_and_repeats(plyboard):
    duel = ("duel", "backgammon", "champion:1", "beginner", "--games", 60, "--seed", 4, "--json")
    score = plyboard(*duel).json
    low, high = score["interval"]
    assert (score["games"], sum(score["wins"]), score["draws"]) == (60, 60, 0)
    assert 0 < low < score["points_per_game"] < high
    assert plyboard(*duel).json == score


@pytest.mark.parametrize("flags", [(), ("--cube",)])
def test_taking_the_luck_out_narrows_the_interval(plyboard, flags):
    duel = ("duel", "backgammon", "champion:1", "casual", "--games", 30, "--json", *flags)
    score = plyboard(*duel).json
    (low, high), (plain_low, plain_high) = score["luck_adjusted"]["interval"], score["interval"]
    assert 0 < low < score["luck_adjusted"]["points_per_game"] < high < plain_high
    assert high - low < (plain_high - plain_low) / 2


def test_perfect_tictactoe_is_drawn(plyboard):
    score = plyboard("duel", "tictactoe", "master", "Master", "--games", 6, "--json").json
    assert (score["wins"], score["draws"], score["points_per_game"]) == ([0, 0], 6, 0)


def test_the_plain_report(plyboard):
    report = plyboard("duel", "backgammon", "casual", "beginner", "--games", 2, "--cube").out
    assert "casual won" in report and "points per game (95% interval" in report


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess", "master", "master"], "chess"),
        (["backgammon", "master", "genius"], "'genius' is no opponent; choose a level (beginner"),
        (["backgammon", "master", ":2"], "is no opponent"),
        (["backgammon", "master", "champion:x"], "the depth in 'champion:x'"),
        (["backgammon", "master", "missing.py"], "missing.py"),
        (["tictactoe", "master", "master", "--cube"], "no doubling cube"),
        (["tictactoe", "master", "master", "--games", "0"], "--games"),
    ],
)
def test_a_refusal_is_one_line_that_names_the_cause(plyboard, arguments, cause):
    assert cause in plyboard("duel", *arguments).refusal


def test_a_level_takes_a_style_in_backgammon_alone(plyboard):
    report = plyboard("duel", "backgammon", "Casual:Runner", "casual:back-game", "--games", 2).out
    assert "Casual:Runner won" in report
    assert "no styles" in plyboard("duel", "tictactoe", "casual:runner", "casual").err
    opening = "XGID=-b----E-C---eE---c-e----B-:0:0:1:64:0:0:0:0:10"
    runs = plyboard("hint", opening, "--level", "casual:runner", "--json").json
    assert runs["moves"][0]["move"] == "24/14"
