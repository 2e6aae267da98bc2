import pytest

from ai.learning.course import checkpoint_games
from ai.weights import load_weights


@pytest.fixture(autouse=True)
def _short_tests(monkeypatch):
    monkeypatch.setattr("ai.learning.course.TEST_GAMES", 20)


@pytest.mark.parametrize("method", ["td-gammon", "neurogammon"])
def test_it_leaves_a_network_that_plays_and_says_how_it_was_made(plyboard, tmp_path, method):
    options = ("--games", 10, "--hidden", 3, "--rate", 0.01, "--seed", 5)
    outcome = plyboard("train", method, "--out", tmp_path, *options)
    path = tmp_path / f"{method}.weights"
    assert outcome.status == 0 and f"duel backgammon {path} handcrafted" in outcome.out
    about = load_weights(path, method).about
    assert [about[key] for key in ("games", "hidden_units", "rate", "seed")] == [10, 3, 0.01, 5]
    assert list(about["share_won_against_handcrafted"]) == ["0", "10"]
    assert ("model-labelled" in about["method"]) == (method == "neurogammon")
    untrained = tmp_path / "after-0-games.weights"
    assert (
        plyboard("duel", "backgammon", path, untrained, "--games", 2, "--json").json["games"] == 2
    )

    plyboard("train", method, "--out", tmp_path / "again", *options)
    assert (tmp_path / "again" / path.name).read_bytes() == path.read_bytes()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--lambda", "1.5"], "lambda runs from 0 to 1"),
        (["--lambda", "nan"], "lambda runs from 0 to 1"),
        (["--rate", "3"], "learning rate"),
        (["--hidden", "9999"], "1 to 512 hidden units"),
        (["--games", "0"], "--games"),
        (["--out", __file__], "cannot write"),
    ],
    ids=range(6),
)
def test_a_bad_setting_is_named(plyboard, options, cause):
    assert cause in plyboard("train", "td-gammon", *options).refusal


def test_a_course_ends_on_its_last_game_however_long():
    assert checkpoint_games(250) == [0, 100, 200, 250]
    assert checkpoint_games(150_000)[-3:] == [100_000, 125_000, 150_000]
