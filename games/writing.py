"""The one way in which Plyboard writes a file: whole, or not at all."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_RETRIES = 5
_PAUSE_SECONDS = 0.02
_DRAFT_PATTERNS = ("plyboard-*.part", ".????????????.part")  # Version 1.0 hid its drafts.
_LONGEST_WRITE_SECONDS = 10


def write_whole(path: Path, content: bytes) -> None:
    """Replaces a file so that a kill at any moment leaves either the old one or the new."""
    # A random name, as several machines may share one classroom folder.
    draft = path.with_name(f"plyboard-{os.urandom(6).hex()}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not _write_unnamed(draft, content):
            with draft.open("xb") as file:
                _write_through(file, content)
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def sweep_drafts(folder: Path) -> None:
    """Deletes what a kill has left. A young draft may be another running copy's."""
    for pattern in _DRAFT_PATTERNS:
        with suppress(OSError):
            for draft in folder.glob(pattern):
                if time.time() - draft.stat().st_mtime > _LONGEST_WRITE_SECONDS:
                    draft.unlink()


def _write_unnamed(draft: Path, content: bytes) -> bool:
    """On most Linux disks a file can get its name once it is whole, so a kill leaves nothing."""
    if sys.platform == "linux":
        with suppress(OSError):
            descriptor = os.open(draft.parent, os.O_TMPFILE | os.O_WRONLY, 0o666)
            with os.fdopen(descriptor, "wb") as file:
                _write_through(file, content)
                # Only with a `dir_fd` does Python follow the link, instead of copying it.
                os.link(f"/proc/self/fd/{descriptor}", draft, src_dir_fd=descriptor)
            return True
    return False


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
    """Windows refuses while a virus scanner, or a second copy, has the file open."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(_PAUSE_SECONDS)
    draft.replace(path)
