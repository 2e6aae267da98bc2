from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
POSITIONS = {
    "backgammon": "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10",
    "tictactoe": "X../.../...",
}


@pytest.mark.parametrize(("game", "best"), [("backgammon", "8/5 6/5"), ("tictactoe", "b2")])
def test_the_examples_give_hints_and_play_duels(plyboard, game, best):
    example = EXAMPLES / f"{game}_evaluator.py"
    hint = plyboard("hint", POSITIONS[game], "--evaluator", example, "--depth", 1, "--json").json
    assert hint["moves"][0]["move"] == best
    assert plyboard("duel", game, example, "beginner", "--games", 2, "--json").json["games"] == 2


@pytest.mark.parametrize("game", POSITIONS)
def test_a_mistake_shows_its_line(plyboard, tmp_path, game):
    (mine := tmp_path / "mine.py").write_text(
        "def evaluate(position):\n    return position.size_of\n"
    )
    for command in (("hint", POSITIONS[game], "--evaluator", mine), ("duel", game, mine, "casual")):
        assert (
            "mine.py, line 2, `return position.size_of`: AttributeError"
            in plyboard(*command).refusal
        )
