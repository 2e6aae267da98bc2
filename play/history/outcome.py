"""What can become of a game or a match that is added to Past games."""

from enum import Enum, auto


class Outcome(Enum):
    ADDED = auto()
    BOTH_KEPT = auto()  # It differs from a stored copy, and neither holds all of the other.
    IMPROVED = auto()  # The stored copy is now fuller, or mended.
    DUPLICATE = auto()
