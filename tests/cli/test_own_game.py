import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ai.students import program

ROOT = Path(__file__).parents[2]
NIM, PIG, CONNECT_FOUR = (ROOT / f"examples/{name}.py" for name in ("nim", "pig", "connect_four"))
STICKS = re.search(r"```python\n(.*?)```", (ROOT / "docs/your-game.md").read_text("utf-8"), re.S)[1]
COIN = '\ndef turn(state):\n    return "chance" if state[0] < 5 else "first"'


@pytest.fixture
def write(tmp_path):
    def write(source, name="mine.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return write


def test_the_game_in_the_docs_is_solved_and_played(plyboard, write):
    answer = plyboard("hint", "--game", sticks := write(STICKS), "--json").json
    assert [(move["move"], move["value"]) for move in answer["moves"]] == [("2", 1), ("1", -1)]
    builtin = plyboard("hint", "X../.../...", "--json").json
    assert (answer.keys(), answer["moves"][0].keys()) == (
        builtin.keys(),
        builtin["moves"][0].keys(),
    )
    assert plyboard("duel", sticks, "master", "master", "--games", 4, "--json").json["wins"] == [
        2,
        2,
    ]


@pytest.mark.parametrize(
    ("game", "algorithms"),
    [(CONNECT_FOUR, ("minimax", "negamax")), (PIG, ("expectiminimax", "star1"))],
)
def test_pruning_changes_the_count_and_not_the_value(plyboard, game, algorithms):
    hint = ("hint", "--game", game, "--depth", 4, "--json", "--algorithm")
    plain, pruned = (plyboard(*hint, algorithm).json for algorithm in algorithms)
    assert pruned["moves"][0]["value"] == pytest.approx(plain["moves"][0]["value"])
    assert pruned["nodes"] < plain["nodes"]


def test_the_stronger_level_wins_nim(plyboard):
    score = plyboard("duel", NIM, "master", "beginner", "--games", 10, "--json").json
    assert score["wins"][0] >= 8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["hint", "--game", PIG, "--algorithm", "alphabeta"], "cannot search the dice of pig.py"),
        (["duel", NIM, "star1", "casual"], "for games with dice, and nim.py has none"),
        (["duel", NIM, "casual", "casual", "--cube"], "no doubling cube"),
        (["hint", "--game", NIM, "X../.../..."], "takes no position"),
        (["hint", "--game", "absent.py"], "cannot read absent.py"),
        (["hint", NIM], "--game FILE.py"),
    ],
    ids=range(6),
)
def test_a_refusal_says_why(plyboard, arguments, cause):
    assert cause in plyboard(*arguments).refusal


@pytest.mark.parametrize(
    ("addition", "message"),
    [
        ("START = [5, 'first']  # here", "must be hashable"),
        ("def play(state, move):\n    return [1, 'second']  # here", "must be hashable"),
        ("def play(state):  # here\n    pass", "must take 2 arguments"),
        ("def turn(state):\n    return 'max'  # here", 'must return "first"'),
        ("def moves(state):\n    return []  # here", "may not be empty"),
        ("def utility(state):\n    return 1 / 0  # here", "ZeroDivisionError"),
        ("VALUE_RANGE = (-1, 1)\ndef utility(state):\n    return 5  # here", "from -1 to 1"),
        (f"{COIN}\ndef outcomes(state):\n    return [(1, 0.5), (2, 0.4)]  # here", "add up to 0.9"),
        (f"{COIN}  # here", "no function outcomes"),
        ("def show(state):\n    print(state)  # here", "must return text"),
        ("size = input('How many? ')  # here", "nobody can type"),
        ("import os\nos._exit(0)  # here", "may not exit"),
    ],
    ids=range(12),
)
def test_a_breach_of_the_contract_shows_its_line(plyboard, write, addition, message):
    source = f"{STICKS}\n{addition}\n"
    line = 1 + source[: source.index("# here")].count("\n")
    outcome = plyboard("hint", "--game", write(source))
    assert f"mine.py, line {line}," in outcome.refusal and message in outcome.refusal
    assert outcome.out == ""


def test_a_missing_function_is_named(plyboard, write):
    path = write(STICKS.replace("def moves", "def options"))
    assert "must define a function moves(state)" in plyboard("hint", "--game", path).refusal


@pytest.mark.parametrize(
    "body",
    [
        "time.sleep(600)",
        "while True:\n        try: time.sleep(600)\n        except BaseException: pass",
        "return 9**9**9**9",
    ],
    ids=["sleeps", "retries", "one long built-in call"],
)
def test_an_evaluator_that_hangs_is_stopped_at_the_limit(plyboard, write, monkeypatch, body):
    monkeypatch.setattr(program, "CALL_SECONDS", 0.6)
    path = write(f"import time\ndef evaluate(board):\n    {body}\n")
    refusal = plyboard("hint", "X../.../...", "--depth", 1, "--evaluator", path).refusal
    assert re.search(r"mine.py.*no answer after 0.6 s", refusal)


def command(*arguments, **options):
    words = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.Popen(words, stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no SIGINT to send")
def test_ctrl_c_ends_the_command_and_its_child(write):
    path = write(
        "import time\ndef evaluate(board):\n    print('in', flush=True)\n    time.sleep(600)\n"
    )
    hears = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with command("hint", "X../.../...", "--depth", 1, "--evaluator", path, preexec_fn=hears) as run:
        assert run.stderr.readline() == "in\n"
        run.send_signal(signal.SIGINT)
        # The pipe closes only once the child has gone too.
        assert (run.communicate(timeout=8)[1], run.returncode) == ("", 130)


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it needs a full device")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("w") as full, command("hint", "X../.../...", stdout=full) as run:
        message = run.communicate()[1]
    assert (run.returncode, message.count("\n")) == (2, 1) and "cannot write the output" in message


def test_a_helper_beside_the_file_is_found_even_with_one_of_our_names(plyboard, write):
    write("WEIGHT = 2\n", "helper.py")
    write("CENTRE = 4\n", "games.py")
    source = "import helper\nfrom games import CENTRE\ndef evaluate(board):\n"
    path = write(f"{source}    return -helper.WEIGHT * (board.cells[CENTRE] == 'O')\n")
    hint = plyboard("hint", "X../.../...", "--depth", 1, "--evaluator", path, "--json").json
    assert (hint["moves"][0]["move"], hint["moves"][0]["value"]) == ("b2", 2)


@pytest.mark.parametrize("factor", [1000, 1e12])
def test_a_scaled_evaluator_makes_the_same_move(plyboard, write, factor):
    source = (ROOT / "examples/tictactoe_evaluator.py").read_text("utf-8")
    path = write(f"{source}\nplain = evaluate\nevaluate = lambda board: {factor} * plain(board)\n")
    hint = plyboard("hint", "X../.../...", "--depth", 2, "--evaluator", path, "--json").json
    assert hint["moves"][0]["move"] == "b2"


def test_a_wide_game_describes_only_the_moves_that_it_has_searched(plyboard, write):
    wide = """
START, described = 0, []
def turn(state): return "first" if state == 0 else "second" if state < 500 else "over"
def moves(state): return range(1, 500)
def play(state, move): return 500 * state + move
def utility(state): return 0
def describe(state, move):
    described.append(move)
    assert len(described) < 500
    return move
"""
    answer = plyboard("hint", "--game", write(wide), "--depth", 1, "--top", "all", "--json").json
    assert len(answer["moves"]) == 499
