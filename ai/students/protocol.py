"""What the parent and the child process both know: the student's file, and their messages."""

import threading
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import Any

child_stop = threading.Event()


@dataclass(frozen=True)
class Fence:
    """What a child process is allowed. `seconds` is for loading, and for each call."""

    seconds: float
    megabytes: int = 4096
    hand_in: bool = False
    """If set, little or nothing is printed, and a `random.py` cannot replace a library."""
    sandbox: Any = None
    """A `Sandbox` of classroom/sandbox. Without one, the file has all of the user's rights."""


@dataclass(frozen=True)
class ProgramFile:
    """A file as it was when it was read. Each reading has a new `id`, and its own processes."""

    path: Path
    source: bytes = field(repr=False)
    id: str
    fence: Fence
    files: tuple[Path, ...] = ()
    """The student's other files. A sandbox shows no others."""
    student: str = ""


class Ask(Enum):
    START = auto()
    NEXT = auto()
    STOP = auto()


class Reply(Enum):
    LOADING = auto()
    RESULT = auto()
    END = auto()
    ERROR = auto()


def stop_flag(is_set: bool) -> threading.Event:
    if is_set:
        child_stop.set()
    return child_stop
