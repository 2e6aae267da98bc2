"""What every algorithm is handed: the game, the options, the limits and the bookkeeping."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from threading import Event
from typing import Any, Generic, Protocol

from ai.search.result import Bound, Score
from games.protocol import Game, Move, State, Turn

UNLIMITED = 1000
"""A depth that no game here reaches."""

FIRST_LOOK_SECONDS = 0.25
"""However short the time limit is, a search may take this long to value each move once."""

Evaluator = Callable[[State], float]
"""Estimates what an unfinished state is worth to the first player."""


class Stopped(Exception):  # noqa: N818
    """The stop flag was set, or the search ran out of time or nodes."""


class Basis(Enum):
    """Where a node's value came from."""

    UTILITY = auto()
    ESTIMATE = auto()
    CHILDREN = auto()
    TABLE = auto()
    PROBE = auto()


class Tracer(Protocol):
    """Is told each step of a search, and has no say in it."""

    def enter(self, state: Any, depth: int, alpha: float, beta: float, probe: bool) -> None: ...

    def expand(self, moves: Sequence[Any]) -> None:
        """The moves or outcomes of the current node, in the order that they will be tried."""

    def update(self, child: Score, best: Score, alpha: float, beta: float) -> None:
        """A child's score has come back, and the current node has taken it into account."""

    def cut(self, best: Score) -> None:
        """The current node's remaining children will not be searched."""

    def leave(self, score: Score, basis: Basis) -> None: ...


@dataclass(frozen=True)
class Limits:
    stop: Event | None = None
    seconds: float = inf
    nodes: float = inf
    must_answer: bool = False
    """Then the time does not run out before one move at the root has a value."""


@dataclass
class Search(Generic[State, Move]):
    game: Game[State, Move]
    evaluate: Evaluator[State]
    limits: Limits = field(default_factory=Limits)
    tracer: Tracer | None = None
    order: Callable[[State, Sequence[Move], int], Sequence[Move]] | None = None
    forced: Callable[[State], Sequence[Move]] | None = None
    """The moves that a threat leaves to the mover, for quiescence; none in a quiet state."""
    value_range: tuple[float, float] = (-inf, inf)
    """No utility or estimate lies outside it. Star1 and Star2 rely on that."""
    cut_on_ties: bool = True
    fail_hard: bool = False
    """Whether a value outside the window is reported as the window's edge."""
    beam: int = 2
    """How many moves forward pruning keeps."""
    playouts: int = 2000
    """How many games Monte Carlo tree search plays, unless it is given a time."""

    def __post_init__(self) -> None:
        self.started = time.perf_counter()
        self.nodes = 0
        self.estimates = 0
        self.ply = 0
        self.root_scores: list[Score] = []

    def enter(
        self, state: State, depth: int, alpha: float = -inf, beta: float = inf, probe: bool = False
    ) -> Turn:
        """Counts a visit to `state` and says who acts there. Every `enter` has its `leave`."""
        limits = self.limits
        if self.nodes >= limits.nodes or (limits.stop and limits.stop.is_set()):
            raise Stopped
        if self.is_late() and (self.root_scores or not limits.must_answer):
            raise Stopped
        self.nodes += 1
        self.ply += 1
        if self.tracer:
            self.tracer.enter(state, depth, alpha, beta, probe)
        return self.game.turn(state)

    def leaf(self, state: State, turn: Turn, sign: int = 1) -> Score:
        """Leaves a node without searching it: a finished game, or an estimate at the horizon."""
        if turn is Turn.OVER:
            return self.leave(Score(sign * self.game.utility(state)), Basis.UTILITY)
        self.estimates += 1
        return self.leave(Score(sign * self.evaluate(state)), Basis.ESTIMATE)

    def moves(self, state: State, depth: int, only: Sequence[Move] = ()) -> Sequence[Move]:
        """The legal moves, or `only` some of them, in the order to try them."""
        moves = only or self.game.moves(state)
        if self.order:
            moves = self.order(state, moves, depth)
        if self.tracer:
            self.tracer.expand(moves)
        return moves

    def outcomes(self, state: State) -> Sequence[tuple[Move, float]]:
        outcomes = self.game.outcomes(state)
        if self.tracer:
            self.tracer.expand([outcome for outcome, _ in outcomes])
        return outcomes

    def update(self, child: Score, best: Score, alpha: float = -inf, beta: float = inf) -> None:
        if self.ply == 1:
            self.root_scores.append(child)
        if self.tracer:
            self.tracer.update(child, best, alpha, beta)

    def closed(self, alpha: float, beta: float) -> bool:
        """Whether the window has shut, so that nothing more at this node can matter."""
        return alpha >= beta if self.cut_on_ties else alpha > beta

    def cut(self, best: Score, bound: Bound) -> Score:
        """Skips the remaining children, which leaves the value known only as a bound."""
        best = best._replace(bound=bound)
        if self.tracer:
            self.tracer.cut(best)
        return best

    def reported(self, best: Score, alpha: float, beta: float) -> Score:
        """What a node searched with this window tells its parent."""
        if self.fail_hard and best.value < alpha:
            return Score(alpha, Bound.UPPER, best.line)
        if self.fail_hard and best.value > beta:
            return Score(beta, Bound.LOWER, best.line)
        return best

    def leave(self, score: Score, basis: Basis = Basis.CHILDREN) -> Score:
        self.ply -= 1
        if self.tracer:
            self.tracer.leave(score, basis)
        return score

    def elapsed(self) -> float:
        return time.perf_counter() - self.started

    def is_late(self) -> bool:
        return self.limits.seconds < inf and self.elapsed() > self.limits.seconds


Algorithm = Callable[[Search[Any, Any], Any, int], Score]
"""Takes a search, a state and a depth."""

Pruning = Callable[[Search[Any, Any], Any, int, float, float], Score]
"""An algorithm that also takes a window, alpha and beta."""
