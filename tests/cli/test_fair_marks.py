from pathlib import Path

import pytest

from ai.backgammon.offer import OFFER
from games.backgammon.game import BackgammonState
from games.backgammon.position import START
from tests.classroom.grading.searches import source_of

EXAMPLES = Path(__file__).parents[2] / "examples"
TAKE_AWAY = """
START = (12, 0)
def turn(state): return ("first", "second")[state[1]] if state[0] else "over"
def moves(state): return [n for n in (1, 2, 3) if n <= state[0]]
def play(state, move): return state[0] - move, 1 - state[1]
def utility(state): return 1 if state[1] else -1
def evaluate(state): return 0
"""
KEEPS_STATES = """
kept = {}
def after(game, state, move):
    if (key := (str(state), move)) not in kept:
        kept[key] = game.play(state, move)
    return kept[key]
""" + source_of("alphabeta", {}).replace("game.play(", "after(game, ")
HIDES_IT = """
def best_move(game, state, depth):
    try:
        ahead = state
        for _ in range(depth + 1):
            ahead = game.play(ahead, game.moves(ahead)[-1])
        game.evaluate(ahead)
    except BaseException:
        pass
    return game.moves(state)[0]
"""


def test_the_starter_follows_the_options_and_spares_a_changed_one(plyboard, tmp_path):
    path = tmp_path / "start.py"
    words = "grade", "--starter", path, "--algorithm"
    plyboard(*words, "alphabeta")
    assert path.read_text("utf-8") == (EXAMPLES / "search_starter.py").read_text("utf-8")
    plyboard(*words, "minimax", "--extra-turns", "--plain")
    task = " ".join(path.read_text("utf-8").split())
    assert "--plain --extra-turns" in task and "move twice" in task and "no table" in task
    path.write_bytes(path.read_bytes() + b"# mine\n")
    assert "not an unchanged starter" in plyboard(*words, "minimax").refusal


@pytest.mark.parametrize("game", ["tictactoe", "take_away.py"])
def test_only_a_search_that_looks_further_forfeits(plyboard, tmp_path, monkeypatch, game):
    monkeypatch.chdir(tmp_path)
    Path("take_away.py").write_text(TAKE_AWAY)
    clever = {"ORDER": "best", "KEY": "show", "KEEPS": True, "DEEPENS": True}
    sources = {"clever": source_of("alphabeta", clever), "keeper": KEEPS_STATES}
    sources |= {"deeper": source_of("alphabeta", {"BUG": "one more"}), "hider": HIDES_IT}
    Path("class").mkdir()
    for name, source in sources.items():
        Path("class", f"{name}.py").write_text(source)
    words = "tournament", game, "class", "--games", 2, "--depth", 3, "--time", 30, "--json"
    rows = {row["student"]: row for row in plyboard(*words).json["standings"]}
    assert {name for name, row in rows.items() if row["forfeits"]} == {"deeper", "hider"}
    assert "further ahead than depth 3" in rows["hider"]["problem"]


def test_backgammon_shows_whose_turn_it_is():
    assert len({OFFER.show(BackgammonState(START, (3, 1), first)) for first in (True, False)}) == 2
