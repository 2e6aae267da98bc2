"""One search as the lab sets it up: a position, a method and its options."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from threading import Event
from typing import Any

from ai.backgammon.engine import Engine
from ai.backgammon.evaluators import registry
from ai.search.backgammon import backgammon_search
from ai.search.context import UNLIMITED, Algorithm, Limits, Search, Stopped
from ai.search.deepening import deepen
from ai.search.ordering import by_estimate, by_true_value, shuffled
from ai.search.quiescence import quiescence
from ai.search.run import WITH_CHANCE, WITHOUT_CHANCE, plain_pass
from ai.search.table import Table
from ai.search.trace import Node, Trace
from ai.tictactoe import evaluators
from ai.tictactoe.tactics import forced_moves
from games.backgammon.game import BackgammonState
from games.backgammon.moves import Move, legal_moves
from games.backgammon.position import Position
from games.errors import InputError
from games.protocol import Turn
from games.tictactoe import WIN, Board, TicTacToe, parse_board
from games.trees import Tree, TreeGame, parse_tree

Root = Tree | Board | BackgammonState

FIRST_TREE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
CHANCE_TREE = "[{[8, 9], [7, 6]}, {[1, 3], [9, 4]}, {[6, 8], [5, 0]}]"
HORIZON_POSITION = "..X/.O./X.."
MAX_VISITS = 40_000
SHORTLIST = 5
MOST_SHOWN_WHOLE = 7
"""As many backgammon boards as can be read side by side. A roll with more moves is shortlisted."""
_DEEPEST_BACKGAMMON = 3
_SMALL_BOARD_WIN = 100
"""Above any estimate on 3×3, and short enough to fit in a node."""


class Method(Enum):
    MINIMAX = "minimax"
    ALPHABETA = "alphabeta"
    NEGAMAX = "negamax"
    DEEPENING = "deepening"
    QUIESCENCE = "quiescence"
    EXPECTIMINIMAX = "expectiminimax"
    STAR1 = "star1"
    STAR2 = "star2"

    @property
    def title(self) -> str:
        names = {Method.ALPHABETA: "Alpha-beta", Method.DEEPENING: "Iterative deepening"}
        return names.get(self, self.value.capitalize())

    @property
    def prunes(self) -> bool:
        return self not in (Method.MINIMAX, Method.EXPECTIMINIMAX)

    @property
    def for_chance(self) -> bool:
        return self.value in WITH_CHANCE


class Order(Enum):
    NATURAL = "natural"
    BEST = "best"
    WORST = "worst"
    RANDOM = "random"


_ALGORITHMS: dict[str, Algorithm] = {**WITHOUT_CHANCE, **WITH_CHANCE, "quiescence": quiescence}


class TooLargeError(InputError):
    """The search is past the limit of what the lab records."""


@dataclass(frozen=True)
class Experiment:
    """`played` is what a game made of this position: a cell, or the mover's checkers afterwards."""

    root: Root
    method: Method = Method.ALPHABETA
    depth: int = UNLIMITED
    order: Order = Order.NATURAL
    cut_on_ties: bool = True
    fail_hard: bool = False
    faster_wins: bool = False
    evaluator: str | None = None
    shortlisted: bool = False
    played: int | Position | None = None

    @property
    def deepest(self) -> int:
        """The greatest depth that means anything for this position."""
        if isinstance(self.root, Tree):
            return self.root.height
        return self.root.empty_count if isinstance(self.root, Board) else _DEEPEST_BACKGAMMON

    @property
    def horizon(self) -> int:
        return min(self.depth, self.deepest)

    @property
    def moves_left_out(self) -> int:
        """How many of a backgammon roll's moves miss the shortlist."""
        root = self.root
        if not (self.shortlisted and isinstance(root, BackgammonState) and root.dice):
            return 0
        count = len(legal_moves(root.position, root.dice))
        return count - SHORTLIST if count > MOST_SHOWN_WHOLE else 0

    def methods(self) -> list[Method]:
        """Those that fit the position. Only tic-tac-toe has threats for quiescence to follow."""
        root = self.root
        chance = root.has_chance() if isinstance(root, Tree) else not isinstance(root, Board)
        return [
            method
            for method in Method
            if method.for_chance == chance
            and (method is not Method.QUIESCENCE or isinstance(root, Board))
        ]

    def with_root(self, root: Root) -> "Experiment":
        """The same options on another position, with the nearest method that fits it."""
        changed = replace(self, root=root, played=None)
        if self.method in (methods := changed.methods()):
            return changed
        return replace(changed, method=methods[self.method.prunes])

    def with_method(self, method: Method) -> "Experiment":
        """This position if the method fits it, or else an example that shows the method off."""
        if method not in self.methods():
            if method is Method.QUIESCENCE:
                return Experiment(parse_board(HORIZON_POSITION), method, depth=1)
            return Experiment(parse_tree(CHANCE_TREE if method.for_chance else FIRST_TREE), method)
        return replace(self, method=method)

    def evaluators(self) -> tuple[str, ...]:
        """The built-in evaluators for this game, the default first."""
        if isinstance(self.root, BackgammonState):
            return tuple(reversed(registry.EVALUATOR_NAMES))
        return evaluators.EVALUATOR_NAMES if isinstance(self.root, Board) else ()

    def search(self, limits: Limits) -> Search[Any, Any]:
        search = self._bare_search()
        search.limits, search.cut_on_ties = limits, self.cut_on_ties
        search.fail_hard = self.fail_hard and not self.method.for_chance
        if self.order is Order.RANDOM:
            search.order = shuffled(seed=1)
        elif self.order is not Order.NATURAL:
            search.order = by_true_value(search, best_first=self.order is Order.BEST)
        if self.played is not None and self.method.prunes:
            self._try_played_first(search)
        if self.moves_left_out:
            self._keep_shortlist(search)
        return search

    def is_played(self, move: object) -> bool:
        return (move.after if isinstance(move, Move) else move) == self.played

    def _try_played_first(self, search: Search[Any, Any]) -> None:
        """Only the first move is sure of an exact value, and a bound could not be compared."""
        usual = search.order

        def order(state: Root, moves: Sequence[Any], depth: int) -> Sequence[Any]:
            moves = usual(state, moves, depth) if usual else moves
            if state is not self.root:
                return moves
            return sorted(moves, key=lambda move: not self.is_played(move))

        search.order = order

    def _keep_shortlist(self, search: Search[Any, Any]) -> None:
        """The root keeps the move that was played, and those that the evaluator likes best."""
        root, usual = self.root, search.order
        ranked = by_estimate(search)(root, search.game.moves(root), UNLIMITED)
        kept = sorted(ranked, key=lambda move: not self.is_played(move))[:SHORTLIST]

        def order(state: Root, moves: Sequence[Any], depth: int) -> Sequence[Any]:
            if state is root:
                moves = [move for move in moves if move in kept]
            return usual(state, moves, depth) if usual else moves

        search.order = order

    def run(self, search: Search[Any, Any]) -> None:
        """Raises Stopped at a limit."""
        # A chance node just above the leaves needs a depth to spare.
        depth = self.horizon + (isinstance(self.root, Tree) and self.depth >= self.deepest)
        if self.method is not Method.DEEPENING:
            _ALGORITHMS[self.method.value](search, self.root, depth)
            return
        table = Table()
        *_, last = deepen(
            search, lambda to: plain_pass(search, table.alphabeta, self.root, to), self.horizon
        )
        if last.depth < self.horizon and not last.solved:
            raise Stopped

    def _bare_search(self) -> Search[Any, Any]:
        root = self.root
        if isinstance(root, Tree):
            return Search(TreeGame(), lambda node: node.estimate, value_range=root.value_range())
        if not isinstance(root, Board):
            return _backgammon_search(self.evaluator)
        if self.depth >= self.deepest and self.method is not Method.DEEPENING:
            win = 1  # Nothing will be estimated, so the textbook's +1, 0 and −1 will do.
        else:
            win = _SMALL_BOARD_WIN if root.size == 3 else WIN
        forced = forced_moves if self.method is Method.QUIESCENCE else None
        evaluate = evaluators.load_evaluator(self.evaluator)
        return Search(TicTacToe(win, self.faster_wins), evaluate, forced=forced)


def for_position(root: Root, played: int | Position | None = None) -> Experiment:
    """A search of a size that suits the position, to show why a move is chosen there."""
    if isinstance(root, Tree):
        return Experiment(root).with_root(root)
    if isinstance(root, BackgammonState):
        depth, method = 2 if root.dice else 1, Method.EXPECTIMINIMAX
        return Experiment(root, method, depth, Order.BEST, shortlisted=True, played=played)
    if root.empty_count <= 7:
        return Experiment(root, Method.MINIMAX, faster_wins=True, played=played)
    if root.size == 3:
        return Experiment(root, played=played)
    return Experiment(root, Method.QUIESCENCE, 3, Order.BEST, faster_wins=True, played=played)


def record(experiment: Experiment, stop: Event | None = None) -> Trace:
    """Runs the search with a tracer. Raises TooLargeError past MAX_VISITS, or when stopped."""
    search = experiment.search(Limits(stop, nodes=MAX_VISITS))
    if search.game.turn(experiment.root) is Turn.OVER:
        raise InputError("the game is over, so there is nothing to search")
    search.tracer = trace = Trace(search.game, experiment.root)
    try:
        if isinstance(experiment.root, Board):
            # Counting is far cheaper than recording, so a search that is too large fails sooner.
            experiment.run(experiment.search(search.limits))
        experiment.run(search)
    except Stopped:
        raise TooLargeError(
            f"this search needs more than {MAX_VISITS:,} nodes, the most that the lab draws"
        ) from None
    if isinstance(experiment.root, Tree):
        _complete(trace, trace.root)
    return trace


def deepest_that_fits(experiment: Experiment, stop: Event | None = None) -> Experiment:
    """The experiment at the greatest depth below its own that can be recorded."""
    fitting = replace(experiment, depth=1)
    with suppress(Stopped):
        for depth in range(2, experiment.horizon):
            trial = replace(experiment, depth=depth)
            trial.run(trial.search(Limits(stop, nodes=MAX_VISITS)))
            fitting = trial
    return fitting


def _complete(trace: Trace, node: Node) -> None:
    """A typed tree is shown whole, with the parts that the search never reached."""
    trace.grow(node, range(len(node.state.children)))
    for child in node.children:
        _complete(trace, child)


def _backgammon_search(name: str | None) -> Search[Any, Any]:
    evaluator = registry.load_evaluator(name or "champion")
    search = backgammon_search(evaluator if callable(evaluator) else Engine(evaluator).judge)
    search.evaluate = cache(search.evaluate)
    return search
