"""What a search needs to know about a game, and nothing more."""

from collections.abc import Hashable, Sequence
from enum import Enum
from operator import mul
from typing import Protocol, TypeVar

State = TypeVar("State", bound=Hashable)
Move = TypeVar("Move", bound=Hashable)


class Turn(Enum):
    """Who acts next. The first player maximises the utility, the second minimises it."""

    FIRST = "first"
    SECOND = "second"
    CHANCE = "chance"
    OVER = "over"


class Payoffs(float):
    """One value for each player, where the game is not zero-sum or has more than two.

    As a plain number it is the first player's, like every other value.

    >>> Payoffs.average([Payoffs([1, 2, 6]), Payoffs([3, 0, 0])], [0.5, 0.5]).each
    (2.0, 1.0, 3.0)
    """

    each: tuple[float, ...]

    def __new__(cls, each: Sequence[float]) -> "Payoffs":
        payoffs = super().__new__(cls, each[0])
        payoffs.each = tuple(each)
        return payoffs

    def __reduce__(self) -> tuple[object, ...]:
        return Payoffs, (self.each,)

    @staticmethod
    def of(value: float) -> tuple[float, ...]:
        """Each player's payoff. A plain number `v` means `(v, -v)`."""
        return value.each if isinstance(value, Payoffs) else (value, -value)

    @staticmethod
    def average(values: Sequence[float], weights: Sequence[float]) -> "Payoffs":
        columns = zip(*map(Payoffs.of, values), strict=True)
        return Payoffs([sum(map(mul, weights, column)) for column in columns])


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
