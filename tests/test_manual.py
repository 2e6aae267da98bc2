"""The promise to programs: each example in the manual works as it is written."""

import io
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from cli.main import run
from tests.classroom.downloads import CANVAS_BOOK, RIGHT, zipped

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
MANUAL = "\n".join(page.read_text("utf-8") for page in PAGES)
PROGRAMS = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
SCRIPTS = "".join(re.findall(r"```sh\n(.*?)```", MANUAL, re.DOTALL))
COMMANDS = re.findall(r"^ *plyboard (.*)", SCRIPTS, re.MULTILINE)
QUICK = re.compile(r"(hint|solve|assign|grade|duel) (?!.*(runs/|--rollout|--size))")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Holds the reader's own files that the examples name."""
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    (tmp_path / "hand-ins").mkdir()
    for name in ("ada.py", "hand-ins/ada.py"):
        shutil.copy(ROOT / "examples/search_starter.py", tmp_path / name)
    (tmp_path / "submissions.zip").write_bytes(zipped({"lovelaceada_101_1_a.py": RIGHT}))
    (tmp_path / "export.csv").write_bytes(CANVAS_BOOK.encode())
    (game,) = (program for program in PROGRAMS if "START =" in program)
    (tmp_path / "sticks.py").write_text(game, "utf-8")
    (tmp_path / "question.txt").write_text("[[3, 12], [2, 4]]")
    (tmp_path / "positions.txt").write_text("X.O/.X./...\n")
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_examples_are_found():
    assert len(PROGRAMS) >= 3 and sum(bool(QUICK.match(line)) for line in COMMANDS) >= 10


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command_works(line, folder, monkeypatch, capsys):
    """Of a command that is slow or opens a window, only the arguments are checked."""
    words = shlex.split(line, comments=True)
    if "<" in words:
        *words, _, source = words
        monkeypatch.setattr("sys.stdin", io.StringIO((folder / source).read_text()))
    if not QUICK.match(line):
        monkeypatch.setattr("cli.main._carry_out", lambda *_: 0)
    elif words[0] == "duel":
        words += ["--games", "2"]
    status = run(words, {"": "gui.launch", "selftest": "gui.selftest"})
    printed = capsys.readouterr()
    assert (status, printed.err) == (0, "")
    assert bool(printed.out) == bool(QUICK.match(line))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda program: program.split("\n")[0])
def test_a_program_runs_and_prints_what_its_comments_say(program):
    arguments = ["0" * 32, "1", "3"] if "sys.argv" in program else []
    command = [sys.executable, "-c", program, *arguments]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    for shown in re.findall(r"^print\(.*\)  # (.*)", program, re.MULTILINE):
        assert shown in done.stdout.splitlines()
