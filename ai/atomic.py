"""The one way in which Plyboard writes a file: whole, or not at all."""

import os
import time
from contextlib import suppress
from pathlib import Path

_RETRIES = 5
_PAUSE_SECONDS = 0.02


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file so that a kill at any moment leaves either the old one or the new."""
    # A random name, as several machines may share one classroom folder.
    draft = path.with_name(f".{os.urandom(6).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner, or a second copy, has the file open."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE_SECONDS)
    draft.replace(path)
