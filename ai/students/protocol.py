"""What the parent and the child process both know: the student's file, and their messages."""

import threading
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path

child_stop = threading.Event()


@dataclass(frozen=True)
class Fence:
    """What a child process is allowed. `seconds` is for loading, and for each call."""

    seconds: float
    megabytes: int = 4096
    hand_in: bool = False
    """If set, prints are dropped, and a classmate's `random.py` cannot replace a library."""


@dataclass(frozen=True)
class ProgramFile:
    """A file as it was when it was read. Each reading has a new `id`, and its own processes."""

    path: Path
    source: bytes = field(repr=False)
    id: str
    fence: Fence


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
