"""What a search answers."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, NamedTuple

from games.protocol import Move


class Bound(IntEnum):
    """How the true value stands to the one given. Pruning leaves some known only as bounds."""

    UPPER = -1
    EXACT = 0
    LOWER = 1

    @property
    def symbol(self) -> str:
        return {Bound.UPPER: "≤", Bound.EXACT: "", Bound.LOWER: "≥"}[self]


class Score(NamedTuple):
    """A node's value, and the moves that lead to it."""

    value: float
    bound: Bound = Bound.EXACT
    line: tuple[Any, ...] = ()

    def after(self, move: object) -> "Score":
        """The same score seen from one move earlier."""
        return Score(self.value, self.bound, (move, *self.line))

    def negated(self) -> "Score":
        """The same score seen by the other player."""
        return Score(0 - self.value, Bound(-self.bound), self.line)

    def beats(self, other: "Score", maximising: bool = True) -> bool:
        """Whether the mover prefers this score. MAX likes "≥ 3" more than 3, and 3 than "≤ 3"."""
        return self[:2] > other[:2] if maximising else self[:2] < other[:2]


@dataclass(frozen=True)
class Candidate(Generic[Move]):
    """One move at the root, valued for the mover. `line` starts with the move itself."""

    move: Move
    value: float
    bound: Bound
    line: tuple[Move, ...]


@dataclass(frozen=True)
class Result(Generic[Move]):
    """One finished depth. `nodes` counts the root; `solved` means that nothing was estimated.

    Depth 0 means that the time ran out during depth 1, and that some moves are missing.
    The first candidate is the best, and exact. Those known only as bounds are sorted by bound,
    which is no ranking: search them again (`run.exact_pass`) before comparing them.
    """

    candidates: tuple[Candidate[Move], ...]
    depth: int
    nodes: int
    seconds: float
    solved: bool

    @property
    def best(self) -> Candidate[Move]:
        return self.candidates[0]

    def candidate(self, move: Move) -> Candidate[Move]:
        return next(candidate for candidate in self.candidates if candidate.move == move)
