"""Runs inside the built program, before Plyboard itself."""

import os
import sys


def _free_other_programs_of_our_libraries() -> None:
    """The system's file dialog is a program of its own, and needs the system's libraries."""
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


if sys.platform == "linux":
    _free_other_programs_of_our_libraries()

if sys.platform == "win32" and sys.stderr is None:
    import atexit
    import ctypes
    import io

    # Without a console, a shortcut with a wrong option would seem to do nothing at all.
    sys.stderr = _errors = io.StringIO()

    @atexit.register
    def _show_refusal() -> None:
        if (text := _errors.getvalue()).startswith("plyboard: "):
            ctypes.windll.user32.MessageBoxW(None, text.removeprefix("plyboard: "), "Plyboard", 16)
