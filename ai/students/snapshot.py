"""A state of a one-file game, as plain values that can leave the child process."""

from dataclasses import dataclass, field

from games.protocol import Turn


@dataclass(frozen=True, slots=True)
class Snapshot:
    """`path` has the number of each move and outcome since START. Nothing else is stored."""

    path: tuple[int, ...]
    turn: Turn = field(compare=False)
    label: str = field(compare=False)
    """How the move that led here reads."""
    text: str = field(compare=False)
    count: int = field(compare=False)
    """How many moves there are, or outcomes of chance."""
    chances: tuple[float, ...] = field(compare=False)
    utility: float = field(compare=False)
    """0 until the game is over."""

    @property
    def move(self) -> int:
        return self.path[-1]
