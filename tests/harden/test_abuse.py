"""Short runs of the harnesses in this folder."""

import subprocess
import sys

import pytest

from gui.scene import Scene
from tests.harden import killed_games
from tests.harden.jobs import JOBS
from tests.harden.monkey import screens
from tests.harden.playpen import ROOT


def python(*arguments):
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def test_the_monkey_finds_no_fault_on_any_screen():
    run = python("-m", "tests.harden.monkey", "--events", "800", "--stay", "14")
    assert run.returncode == 0, run.stdout + run.stderr
    missed = run.stdout.partition("Not reached:")[2].splitlines()[0].split()
    assert not screens(Scene) & set(missed)


def test_the_monkeys_playpen_notices_even_an_unused_socket():
    script = "from tests.harden.playpen import *; confine(ROOT); import socket; socket.socket()"
    run = python("-c", script)
    assert (run.returncode, run.stderr.strip()) == (1, "the network was touched: socket.__new__")


def test_the_monkeys_playpen_refuses_a_database_outside_it(tmp_path):
    script = "from tests.harden.playpen import *; confine(ROOT); sqlite3.connect(sys.argv[1])"
    run = python("-c", script, str(tmp_path / "outside.db"))
    assert "PermissionError" in run.stderr and not list(tmp_path.iterdir())


def test_the_monkeys_full_disk_refuses_the_database(tmp_path):
    script = (
        "from tests.harden.playpen import *; from play.history.library import *; "
        "Disk().fill('test', folder := Path(sys.argv[1])); storage = Storage(folder); "
        "Library(storage).own_names.choose(['Bo']); print(storage.trouble)"
    )
    assert "no space left" in python("-c", script, str(tmp_path)).stdout


def test_two_windows_lose_nothing_that_either_has_stored():
    run = python("-m", "tests.harden.monkey", "--windows", "2", "--events", "400", "--stay", "12")
    assert run.returncode == 0, run.stdout + run.stderr
    watched = run.stdout.partition("Stored and watched:")[2]
    assert all(f"'{kind}'" in watched for kind in ("homework answers", "games", "cards"))


@pytest.mark.parametrize("job", JOBS)
def test_a_killed_job_ends_as_if_it_was_never_killed(job):
    run = python("-m", "tests.harden.kills", "--during", job, "--kills", "8")
    assert run.returncode == 0 and "'kills': 8" in run.stdout, run.stdout + run.stderr


def test_a_killed_game_resumes_with_every_move(tmp_path):
    actions, _ = killed_games.run(tmp_path, kills=3, seed=1)
    assert actions > 0
