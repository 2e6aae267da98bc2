import shutil
import subprocess
import sys
from pathlib import Path

MAIN = Path(__file__).parents[1] / "main.py"


def run_python(*arguments, cwd):
    return subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)


def test_it_runs_from_any_folder_and_commands_never_load_the_window(tmp_path):
    done = run_python("-X", "importtime", MAIN, "hint", "XX./OO./...", "--json", cwd=tmp_path)
    assert (done.returncode, "XXX/OO./..." in done.stdout) == (0, True)
    assert "rich" not in done.stderr and "pygame" not in done.stderr


def test_a_checkout_that_is_not_set_up_says_what_to_run(tmp_path):
    done = run_python("-S", shutil.copy(MAIN, tmp_path), cwd=tmp_path)  # -S hides every package
    assert done.returncode == 2
    assert "python -m pip install uv && python -m uv run plyboard" in done.stderr
