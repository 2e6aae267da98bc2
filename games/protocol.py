"""What a search needs to know about a game, and nothing more."""

from collections.abc import Hashable, Sequence
from enum import Enum
from typing import Protocol, TypeVar

State = TypeVar("State", bound=Hashable)
Move = TypeVar("Move", bound=Hashable)


class Turn(Enum):
    """Who acts next. The first player maximises the utility, the second minimises it."""

    FIRST = "first"
    SECOND = "second"
    CHANCE = "chance"
    OVER = "over"


class Game(Protocol[State, Move]):
    """A two-player zero-sum game over immutable, hashable states."""

    def turn(self, state: State) -> Turn: ...

    def moves(self, state: State) -> Sequence[Move]:
        """The legal moves of the player to act; never empty on a player's turn."""

    def outcomes(self, state: State) -> Sequence[tuple[Move, float]]:
        """What chance can do on its turn, each with its probability."""

    def play(self, state: State, move: Move) -> State:
        """The state after a player's move or one of chance's outcomes."""

    def utility(self, state: State) -> float:
        """What a finished game is worth to the first player."""

    def describe(self, state: State, move: Move) -> str:
        """A move or an outcome in the game's own notation."""
