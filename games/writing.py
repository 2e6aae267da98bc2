"""The one way in which Plyboard writes a file: whole, or not at all."""

import os
import re
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import BinaryIO

_RETRIES = 5
_PAUSE_SECONDS = 0.02
_DRAFT_NAME = re.compile(r"(plyboard-|\.)[0-9a-f]{12}\.part")  # Version 1.0 began it with a dot.
_LONGEST_WRITE_SECONDS = 10


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file so that a kill at any moment leaves either the old one or the new."""
    # A random name, as several machines may share one classroom folder.
    draft = path.with_name(f"plyboard-{os.urandom(6).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        _sweep_once(path.parent)
        with draft.open("xb") as file:
            _write_through(file, content)
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep_drafts(folder: Path) -> None:
    """Deletes the drafts that a kill has left. Recent ones stay: they may still be in use."""
    with suppress(OSError):
        for draft in folder.glob("*.part"):
            age = time.time() - draft.stat().st_mtime
            if _DRAFT_NAME.fullmatch(draft.name) and age > _LONGEST_WRITE_SECONDS:
                draft.unlink()


@cache
def _sweep_once(folder: Path) -> None:
    """Listing a large folder is slow, so a run does it only before its first write there."""
    sweep_drafts(folder)


def _write_through(file: BinaryIO, content: bytes) -> None:
    file.write(content)
    file.flush()
    if sys.platform == "darwin":  # There, `fsync` leaves the data in the drive's own memory.
        import fcntl

        with suppress(OSError):  # A network drive may not offer this.
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)
            return
    os.fsync(file.fileno())


def _replace(draft: Path, path: Path) -> None:
    """Retries, since Windows refuses while another program has the file open."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE_SECONDS)
    draft.replace(path)
