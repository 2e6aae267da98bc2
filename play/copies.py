"""The one rule for copies of a game, a match or a homework.

When two copies meet, the fuller one wins only if it holds all of the other. Otherwise both are
kept. Each kind of thing has its own test of "holds all of".
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TypeVar

Copy = TypeVar("Copy")


def worth_keeping(copies: Iterable[Copy], holds_all: Callable[[Copy, Copy], bool]) -> list[Copy]:
    """The copies that hold something which no other one does, in the order given.

    `holds_all(one, other)` says whether `one` holds all of `other`. Of equal copies the first is
    kept, so give the stored ones before a new one.
    """
    kept: list[Copy] = []
    for copy in copies:
        if not any(holds_all(one, copy) for one in kept):
            kept = [one for one in kept if not holds_all(copy, one)]
            kept.append(copy)
    return kept


class Outcome(Enum):
    """What became of a game or a match that was added to Past games."""

    ADDED = auto()
    BOTH_KEPT = auto()  # It differs from a stored copy, and neither holds all of the other.
    IMPROVED = auto()  # The stored copy is now fuller, or mended.
    DUPLICATE = auto()
