"""What the engine says about a position.

An equity is in units of the current cube: winning one cube's worth is +1, losing it is -1.
In a match, the chance of winning the match is put on that same scale.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from games.backgammon.moves import Dice, Move
from games.backgammon.position import OFF, Position

_ROUNDING = 1e-6
_WORTH_PLAYING_ON = 0.001  # the least gain in equity for which a sure point is left


class Probabilities(NamedTuple):
    """One player's chances. A win includes gammons, and a gammon includes backgammons."""

    win: float
    win_gammon: float
    win_backgammon: float
    lose_gammon: float
    lose_backgammon: float

    def swapped(self) -> "Probabilities":
        """The other player's chances."""
        win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = self
        return Probabilities(1 - win, lose_gammon, lose_backgammon, win_gammon, win_backgammon)

    def cubeless_equity(self) -> float:
        extra_won = self.win_gammon + self.win_backgammon
        return 2 * self.win - 1 + extra_won - self.lose_gammon - self.lose_backgammon


Evaluator = Callable[[Sequence[Position]], Sequence[Probabilities]]
"""Judges unfinished positions, each for the side about to roll (`mine`)."""


@dataclass(frozen=True)
class Evaluation:
    """A position's worth to the side about to roll, its cube decision included."""

    equity: float
    probabilities: Probabilities


@dataclass(frozen=True)
class RollAnalysis:
    """The best play of one roll, valued for the player who rolled it."""

    dice: Dice
    move: Move
    equity: float
    probabilities: Probabilities


@dataclass(frozen=True)
class MoveAnalysis:
    """One legal move, valued for the mover at the deepest `depth` that it was kept for.

    Dice branch the line, so `line` follows each side's most typical roll after the move:
    the one whose outcome lies closest to the average. It is empty at depth 1.
    """

    move: Move
    equity: float
    probabilities: Probabilities
    depth: int
    line: tuple[tuple[Dice, Move], ...] = ()
    standard_error: float | None = None
    """The equity's standard error, if the move was rolled out for `games` games."""
    games: int = 0


def best_first(known: MoveAnalysis) -> tuple[float, float, int, int]:
    """A key for sorting. Moves that the stakes make equal, as when the opponent will cash, go by
    their cubeless equity. If the result is certain, get on with bearing off."""
    cubeless = round(known.probabilities.cubeless_equity(), 6)
    return -round(known.equity, 6), -cubeless, -known.move.after.mine[OFF], -known.depth


@dataclass(frozen=True)
class PlayAnalysis:
    """Every legal move of one roll, best first, after one finished depth."""

    moves: tuple[MoveAnalysis, ...]
    depth: int
    nodes: int
    seconds: float

    @property
    def games(self) -> int:
        """How far a rollout has come."""
        return max(known.games for known in self.moves)


class CubeAction(Enum):
    NO_DOUBLE = "no double"
    DOUBLE_TAKE = "double, take"
    DOUBLE_PASS = "double, pass"
    TOO_GOOD = "too good"


@dataclass(frozen=True)
class CubeAnalysis:
    """The equities of the player who may double, before the roll."""

    no_double: float
    double_take: float
    double_pass: float
    probabilities: Probabilities
    available: bool
    depth: int
    nodes: int
    seconds: float
    beavers: bool = False
    """Whether the rules allow beavers."""
    standard_errors: tuple[float, float] | None = None
    """Standard errors of `no_double` and `double_take`, if rolled out for `games` games."""
    games: int = 0

    @property
    def doubled(self) -> float:
        """The equity of doubling, against the best answer."""
        return min(self.double_take * (2 if self.should_beaver else 1), self.double_pass)

    @property
    def should_beaver(self) -> bool:
        """A beaver doubles the stakes again and changes nothing else, so the favourite wants it."""
        return self.beavers and self.double_take < 0

    @property
    def should_double(self) -> bool:
        """True for a tie too: otherwise the trailer after Crawford would never double."""
        margin = _ROUNDING if self.should_take else _WORTH_PLAYING_ON
        return self.available and self.doubled - self.no_double > -margin

    @property
    def should_take(self) -> bool:
        return self.double_take <= self.double_pass

    @property
    def action(self) -> CubeAction:
        if self.should_double:
            return CubeAction.DOUBLE_TAKE if self.should_take else CubeAction.DOUBLE_PASS
        too_good = self.available and not self.should_take
        return CubeAction.TOO_GOOD if too_good else CubeAction.NO_DOUBLE
