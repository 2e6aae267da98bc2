"""The log that an unexpected error leaves behind."""

import platform
import sys
import tempfile
import traceback
from datetime import datetime
from pathlib import Path

import pygame


def write_crash_log(folder: Path, error: BaseException) -> str:
    """Add the error to the log, and return a sentence that says where that is."""
    versions = f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}"
    heading = f"{datetime.now():%Y-%m-%d %H:%M:%S}  {platform.platform()}, {versions}\n"
    report = heading + "".join(traceback.format_exception(error))
    if sys.stderr:
        print(report, file=sys.stderr)
    for place in (lambda: folder, lambda: Path(tempfile.gettempdir())):
        try:
            path = place() / "plyboard-errors.log"
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(report + "\n")
        except OSError:
            continue
        return f"The details are in {path}"
    return f"No log could be written. The error was {error!r}."
