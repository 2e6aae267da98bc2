import subprocess
import sys
from pathlib import Path

import pytest

import plyboard

NIM = Path(__file__).parents[1] / "examples" / "nim.py"
USE = f"""
result = plyboard.search("[[3, 12], [2, 4]]")
assert (result.value, result.cuts) == (3, [[1, 1]]) and result._repr_svg_().startswith("<svg")
assert plyboard.search(plyboard.load_game({str(NIM)!r}), depth=1).move_name
try:
    plyboard.parse_tree("[1")
except plyboard.InputError:
    print(games.MINE, play.MINE, sys.modules["games"] is games)
"""


@pytest.mark.parametrize("imports", ["games, play, plyboard", "plyboard, games, play"])
def test_a_students_own_modules_and_ours_live_side_by_side(tmp_path, imports):
    for name in ("games", "play", "ai", "classroom"):
        (tmp_path / f"{name}.py").write_text(f"MINE = {name!r}")
    command = [sys.executable, "-c", f"import sys, {imports}\n{USE}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == "games play True\n", done.stderr


def test_a_game_is_searched_and_one_too_large_to_draw_is_shown_as_text(tmp_path):
    result = plyboard.search(plyboard.load_game("tictactoe"), "minimax", depth=3)
    assert (result.move_name, len(result.leaves_read), result._repr_svg_()) == ("b2", 504, None)
    assert "move=4" in repr(result)
    plyboard.search(plyboard.load_game("XOX/OO./.X.")).save(tmp_path / "a.pdf", exercise=True)
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(plyboard.InputError, match="depth"):
        plyboard.search("[1, 2]", depth=0)


def test_a_list_is_a_tree_and_a_slip_names_its_cause():
    assert plyboard.search(plyboard.parse_tree([[3, 5], [2, 9]])).value == 3
    with pytest.raises(plyboard.InputError, match="the algorithm is a name"):
        plyboard.search("[1, 2]", 3)
    with pytest.raises(plyboard.InputError, match="no file or game 'chess'"):
        plyboard.load_game("chess")


def test_a_wide_game_is_searched_to_a_depth_that_fits(tmp_path):
    (path := tmp_path / "wide.py").write_text(
        "START = 0\n"
        "def turn(state): return ('first', 'second')[state % 2]\n"
        "def moves(state): return list(range(80))\n"
        "def play(state, move): return state + 1\n"
        "def utility(state): return 0\n"
    )
    assert plyboard.search(plyboard.load_game(path)).leaves_read[0] == [0, 0]
