"""Plyboard: run it with no arguments for the window, or with --help for the commands."""

import sys
from importlib.util import find_spec

_SET_UP_ADVICE = """Plyboard is not set up in this Python yet. In its folder, run:

    python -m pip install uv && python -m uv run plyboard
"""


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python deserves a plain answer
        sys.exit("Plyboard needs Python 3.11 or newer.")
    if not all(map(find_spec, ("numpy", "platformdirs", "pygame", "rich"))):
        _run_in_own_environment()

    from cli.main import run

    sys.exit(run(sys.argv[1:], {"": "gui.launch", "selftest": "gui.selftest"}))


def _run_in_own_environment() -> None:
    """Lets `python main.py` work in a set-up checkout without activating anything."""
    import subprocess
    from pathlib import Path

    environment = Path(__file__).resolve().parent / ".venv"
    python = environment / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    if not python.exists() or Path(sys.prefix).resolve() == environment.resolve():
        print(_SET_UP_ADVICE, file=sys.stderr)
        sys.exit(2)
    sys.exit(subprocess.call([python, __file__, *sys.argv[1:]]))


if __name__ == "__main__":
    main()
