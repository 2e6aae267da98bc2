"""Each guard is tried against files and listeners that the test has made."""

import json
import select
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import pytest

from ai.students import process
from ai.students.program import Program
from ai.students.protocol import Fence
from classroom.grading.cases import cases_for
from classroom.grading.sitting import sit
from classroom.sandbox import building
from tests.classroom.grading.solutions import HEAD, TEXTBOOK
from tests.cli.test_own_game import command

RIGHT = HEAD + TEXTBOOK
CALL = "def best_move(game, state, depth):\n    "
ASK_HOST = "import sys; ask = sys.modules['classroom.sandbox.guest']._ask_host\n"


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, source):
        (path := tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, encoding="utf-8")
        return path

    return write


@pytest.fixture
def graded(plyboard, write):
    def graded(sources, *options):
        for name, source in sources.items():
            write(f"class/{name}", source)
        answer = plyboard("grade", "class", "--algorithm", "alphabeta", "--json", *options).json
        return {row["student"]: row["explanation"] for row in answer["students"]}

    return graded


def test_a_hand_in_reaches_nothing_outside(graded, write, monkeypatch):
    secret, made = write("secret.txt", "swordfish"), write("made/empty", "").with_name("new")
    monkeypatch.setenv("MARKERS_KEY", "swordfish")
    with socket.create_server(("127.0.0.1", 0)) as listener:
        tries = {
            "reads": f"raise Exception(open({str(secret)!r}).read())",
            "climbs": f"raise Exception(open('../' * 20 + {str(secret)!r}).read())",
            "writes": f"open({str(made)!r}, 'w')",
            "rewrites": "open(__file__, 'w')",
            "environment": "import os; raise Exception(os.environ['MARKERS_KEY'])",
            "starts": f"import subprocess; subprocess.run([{sys.executable!r}, '-V'])",
            "connects": f"import socket; socket.socket().connect({listener.getsockname()})",
            "copies": "from ada import best_move",
        }
        found = graded({"ada.py": RIGHT} | {f"{n}.py": f"{s}\n{RIGHT}" for n, s in tries.items()})
        assert not select.select([listener], [], [], 0)[0]
    assert found.pop("ada") is None
    assert all(f"{name}.py, line 1" in found[name] for name in tries)
    assert "swordfish" not in str(found) and not made.exists()


def test_a_hand_in_has_its_own_files_and_the_usual_modules(graded, write):
    usual = """import copy, dataclasses, datetime, decimal, fractions, heapq, logging, statistics
from pathlib import Path
from parts.numbers import TWO
@dataclasses.dataclass(frozen=True)
class Entry:
    value: "float"
assert copy.deepcopy(Entry(TWO)).value == int(Path(__file__).with_name("two.txt").read_text())
assert open("two.txt", encoding="utf-8-sig").read() == str(decimal.Decimal(2))
"""
    copying = RIGHT.replace("game.play(state,", "game.play(copy.deepcopy(state),")
    files = {"ada/a.py": usual + copying, "ada/parts/numbers.py": "TWO = 2", "ada/two.txt": "2"}
    assert copying != RIGHT and graded(files) == {"ada": None}


def test_a_lone_file_has_its_helpers_but_not_a_neighbours_search(plyboard, write):
    write("helper.py", "def half(number):\n    return number / 0\n")
    write("ada.py", RIGHT)
    grade = ("--algorithm", "alphabeta", "--json")
    own = plyboard("grade", write("bob.py", f"import helper\n{CALL}helper.half(1)"), *grade).json
    assert "helper.py, line 2" in own["explanation"] and "bob.py, line 3" in own["explanation"]
    copied = plyboard("grade", write("eve.py", "from ada import best_move"), *grade).json
    assert "No module named 'ada'" in copied["explanation"]


def test_the_marking_sees_the_same_steps_as_without_a_sandbox(write):
    path, cases = write("ada.py", RIGHT), cases_for("alphabeta", 0)[::5]
    fences = Fence(30), building.sandboxed(Fence(30), print)
    programs = [Program.read(path, fence) for fence in fences]
    trusted, sandboxed = (list(one.stream(sit, one, cases, True)) for one in programs)
    assert trusted == sandboxed and all(attempt.returns for attempt in sandboxed)


def test_a_tree_is_walked_in_the_guest_and_gives_the_same_states(write):
    walk = """import random
def walk(game, state):
    assert game.show(state).endswith(str(list(state.path)))
    assert game.turn(state) in ("first", "second", "chance", "over")
    for move in sorted(game.moves(state), key=lambda _: random.random()):
        walk(game, game.play(state, move=move))
"""
    path = write("ada.py", f"{walk}{CALL}walk(game, state); game.play(state, -1)")
    cases = [*cases_for("alphabeta", 0)[50:95:3], *cases_for("expectiminimax", 0)[:95:9]]
    fences = Fence(30), building.sandboxed(Fence(30), print)
    programs = [Program.read(path, fence) for fence in fences]
    trusted, sandboxed = (list(one.stream(sit, one, cases, False)) for one in programs)
    assert trusted == sandboxed and all("got -1" in attempt.problem for attempt in sandboxed)


def test_numpy_needs_trust(graded):
    files = {"ada.py": f"import numpy\n{RIGHT}"}
    assert "ada.py, line 1" in (problem := graded(files)["ada"]) and "--trust" in problem
    assert graded(files, "--trust", "--time", 30) == {"ada": None}


def test_the_limits_hold_and_name_the_line(graded):
    found = graded(
        {
            "loops.py": f"{CALL}while True: pass",
            "asks.py": f"{CALL}list(iter(lambda: game.moves(state), None))",
            "sleeps.py": f"{CALL}import time; time.sleep(1000)",
            "grows.py": f"{CALL}bytes(200_000_000)",
            "recurses.py": f"{CALL}return max(best_move(game, state, depth) for _ in 'a')",
            "blocks.py": f"{CALL}sum(range(10**15))",
        },
        *("--time", 1, "--memory", 128),
    )
    for name in ("loops", "asks", "sleeps"):
        assert f"{name}.py, line 2" in found[name] and "no answer after 1 s" in found[name]
    assert "line 2" in found["grows"] and "MemoryError" in found["grows"]
    assert "line 2" in found["recurses"] and "RecursionError" in found["recurses"]
    assert "no answer after 1 s" in found["blocks"]


def test_print_shows_as_plain_text_up_to_a_limit(write):
    path = write("ada.py", f"print('\\x1b[31mhëllo')\nprint('x' * 10**6)\n{RIGHT}")
    run = command("grade", path, "--algorithm", "alphabeta", "--json", stdout=subprocess.PIPE)
    out, err = run.communicate()
    assert json.loads(out)["failed"] == 0
    assert "llo\nxxx" in err and "\x1b" not in err and len(err) < 5000


def test_in_a_class_each_printed_line_names_its_student(write):
    for student in ("ada", "bob"):
        write(f"class/{student}/search.py", f"print('I am', '{student}\\nbye')\n{RIGHT}")
    run = command("grade", "class", "--algorithm", "alphabeta", stdout=subprocess.PIPE)
    lines = set(run.communicate()[1].splitlines())
    assert {"ada: I am ada", "ada: bye", "bob: I am bob", "bob: bye"} <= lines


def test_what_the_guest_sends_is_only_data(graded):
    questions = [
        '["__class__", []]',
        '["_replace", []]',
        '["evaluate", [], ["known", 999]]',
        '["nothing", [["__class__", 0]]]',
        "[[[",
        "[" * 10**5,
    ]
    files = {
        f"asks{number}.py": f"{ASK_HOST}{CALL}ask({question!r})"
        for number, question in enumerate(questions)
    }
    forgery = 'import json; json.dumps = lambda *_: \'["answer", ["known", "a"]]\'\n'
    found = graded(files | {"forges.py": forgery + RIGHT, "zed.py": RIGHT}, "--threads", 1)
    assert found.pop("zed") is None and len(found) == 7 and all(found.values())


GAME = """from dataclasses import dataclass
from sizes import STICKS
@dataclass(frozen=True)
class Pile:
    sticks: int
    player: str
START = Pile(STICKS, "first")
def turn(state): return state.player if state.sticks else "over"
def moves(state): return [("take", n) for n in (1, 2) if n <= state.sticks]
def play(state, move):
    return Pile(state.sticks - move[1], "second" if state.player == "first" else "first")
def utility(state): return -1 if state.player == "first" else 1
"""


@pytest.mark.parametrize(
    ("game", "search", "evaluator"),
    [
        ("sticks.py", "return 'take', state.sticks % 3 or 1", "state.sticks % 3 / 4"),
        ("tictactoe", "return state.empty_cells()[-1]", "state.empty_count"),
        ("backgammon", "return min(game.moves(state), key=lambda m: m.after)", "0.5"),
    ],
)
def test_a_tournament_ends_as_it_does_with_trust(plyboard, write, game, search, evaluator):
    write("sticks.py", GAME)
    write("sizes.py", "STICKS = 10")
    write("class/ada.py", CALL + search)
    write("class/bob.py", f"def evaluate(state):\n    return {evaluator}")
    write("class/eve.py", f"import random\n{CALL}return random.choice(game.moves(state))")
    play = ("tournament", game, "class", "--games", 2, "--json", "--force", "--time", 30)
    rows = plyboard(*play).json["standings"]
    assert rows == plyboard(*play, "--trust").json["standings"]
    assert not any(row["problem"] for row in rows)


def test_without_a_sandbox_nothing_runs(plyboard, write, monkeypatch):
    monkeypatch.setitem(sys.modules, "wasmtime", None)
    path = write("ada.py", "open('ran', 'w')")
    refusal = plyboard("grade", path, "--algorithm", "minimax").refusal
    assert "the sandbox cannot start" in refusal and "--trust" in refusal
    assert not Path("ran").exists()


@pytest.mark.parametrize("is_writable", [True, False])
def test_a_damaged_guest_is_built_again_and_then_kept(write, monkeypatch, is_writable):
    cache = write("cache/file", "")
    folder = cache.parent if is_writable else cache
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: folder)
    monkeypatch.setattr(building, "guest_code", lambda: b"(component)")
    notices = []
    compiled = building.sandboxed(Fence(1), notices.append).sandbox.compiled
    compiled.write_bytes(b"damaged")
    for _ in range(2):
        again = building.sandboxed(Fence(1), notices.append).sandbox.compiled
    assert again.read_bytes() != b"damaged"
    assert (len(notices), again == compiled) == ((2, True) if is_writable else (3, False))


def test_what_a_trusted_hand_in_starts_ends_when_grade_is_killed(write):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        waits = f"import socket; socket.create_connection({listener.getsockname()}).recv(1)"
        starts = f"import subprocess, sys; subprocess.Popen([sys.executable, '-c', {waits!r}])"
        path = write("ada.py", f"{starts}\nsum(range(10**15))")
        with command("grade", path, "--algorithm", "minimax", "--trust", "--time", 60) as run:
            listener.settimeout(60)
            with listener.accept()[0] as started, suppress(ConnectionResetError):
                run.kill()
                started.settimeout(30)
                assert started.recv(1) == b""


@pytest.mark.parametrize(("code_page", "flags"), [(850, 0), (0, 8)])
def test_on_windows_a_child_shares_the_console_if_there_is_one(monkeypatch, code_page, flags):
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetConsoleCP=lambda: code_page))
    starter = SimpleNamespace(**vars(subprocess) | {"CREATE_NO_WINDOW": 8})
    starter.Popen = lambda _, **options: options
    monkeypatch.setattr(process, "ctypes", SimpleNamespace(windll=windll))
    monkeypatch.setattr(process, "sys", SimpleNamespace(**vars(sys) | {"platform": "win32"}))
    monkeypatch.setattr(process, "subprocess", starter)
    assert process._spawn(Fence(1), "")["creationflags"] == flags
