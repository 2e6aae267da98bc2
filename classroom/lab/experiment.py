"""One search as the lab sets it up: a position, a method and its options."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property
from threading import Event
from typing import Any

from ai.search.catalogue import METHODS, Method, fitting
from ai.search.context import UNLIMITED, Basis, Limits, Search, Stopped
from ai.search.deepening import deepen
from ai.search.ordering import by_estimate, by_true_value, shuffled
from ai.search.run import plain_pass
from ai.search.trace import Kind, Look, Status, Trace
from ai.students import is_python_file
from ai.students.program import Program, beside_program
from classroom.lab.games.base import LabGame
from classroom.lab.games.registry import TREES, examples, game_of
from classroom.lab.sampling import SampledTrace
from games.errors import InputError
from games.protocol import Turn
from languages import tr, tr_in

_NODES_FOR_EACH_VISIT = 10
"""A limit on memory: a recorded tree also holds the moves that were cut."""
SHORTLIST = 5
MOST_SHOWN_WHOLE = 7
"""As many backgammon boards as can be read side by side. A roll with more moves is shortlisted."""
MOST_PLAYOUTS = 5000


class Order(Enum):
    NATURAL = "natural"
    BEST = "best"
    WORST = "worst"
    RANDOM = "random"


class TooLargeError(InputError):
    """The search is past the limit of what the lab records."""


@dataclass(frozen=True)
class Experiment:
    """`played` is what a game made of this position, as its kit's `played` gives it."""

    root: Any
    method: Method = METHODS["alphabeta"]
    depth: int = UNLIMITED
    order: Order = Order.NATURAL
    cut_on_ties: bool = True
    fail_hard: bool = False
    faster_wins: bool = False
    evaluator: str | None = None
    shortlisted: bool = False
    played: Any = None
    right_to_left: bool = False
    playouts: int = 200
    is_a_hint: bool = False
    """Whether `played` was only suggested."""

    @property
    def game(self) -> LabGame:
        return game_of(self.root)

    @property
    def deepest(self) -> int:
        return self.game.deepest(self.root)

    @property
    def horizon(self) -> int:
        return min(self.depth, self.deepest)

    @property
    def reaches_the_end(self) -> bool:
        return self.game.ends and self.depth >= self.deepest

    @property
    def moves_left_out(self) -> int:
        """How many of the root's moves are not on the shortlist."""
        shortlists = self.shortlisted and self.method.exact
        count = self.game.move_count(self.root) if shortlists else 0
        return count - SHORTLIST if count > MOST_SHOWN_WHOLE else 0

    @property
    def can_be_ordered(self) -> bool:
        """Whether the method follows an order, in a game that has a best one."""
        return not (self.method.samples or self.method.needs == "payoffs")

    @property
    def evaluator_name(self) -> str:
        """A built-in evaluator or a student's file. Empty for a game that has no choice."""
        return self.evaluator or next(iter(self.game.evaluators), "")

    @property
    def has_own_evaluator(self) -> bool:
        return is_python_file(self.evaluator_name)

    @cached_property
    def own_evaluator(self) -> Program | None:
        """The student's evaluator. Each new experiment reads it again, so edits take effect."""
        return Program.read(self.evaluator_name) if self.has_own_evaluator else None

    @property
    def program(self) -> Program | None:
        """The student's file that the search runs. With one, it runs in a child process."""
        return self.game.program(self.root) or self.own_evaluator

    @property
    def fails_hard(self) -> bool:
        return self.fail_hard and self.method.can_fail_hard

    @property
    def played_tag(self) -> str:
        return tr_in("a move’s tag", "hint") if self.is_a_hint else tr_in("a move’s tag", "played")

    def methods(self) -> list[Method]:
        return fitting(self.game.traits(self.root))

    def with_root(self, root: Any) -> "Experiment":
        """The same options on another position. A method that does not fit is replaced."""
        changed = replace(self, root=root, played=None)
        if self.method in changed.methods():
            return changed
        return replace(changed, method=for_position(root).method)

    def with_method(self, method: Method) -> "Experiment":
        """This position if the method fits it, or else an example that shows the method off."""
        if method not in self.methods():
            shows = (Experiment(root, method, **options) for root, options in examples())
            return next(example for example in shows if method in example.methods())
        if method.samples and self.game.plays_out:
            return replace(self, method=method, depth=UNLIMITED)  # Its games go on to the end.
        return replace(self, method=method)

    def search(self, limits: Limits) -> Search[Any, Any]:
        search = self.game.search(self)
        search.limits, search.cut_on_ties, search.playouts = limits, self.cut_on_ties, self.playouts
        search.fail_hard = self.fails_hard
        if self.order is Order.RANDOM and self.can_be_ordered:
            search.order = shuffled(seed=1)
        elif self.order is not Order.NATURAL and self.can_be_ordered:
            search.order = by_true_value(search, best_first=self.order is Order.BEST)
        elif self.method.ordered:
            search.order = by_estimate(search)
        if self.played is not None or self.moves_left_out:
            self._arrange_the_root(search)
        return search

    def is_played(self, move: object) -> bool:
        return self.played is not None and self.game.is_played(move, self.played)

    def _arrange_the_root(self, search: Search[Any, Any]) -> None:
        """A shortlist keeps the move that was played, and those that the evaluator likes best."""
        root, usual, kept = self.root, search.order, []

        def played_first(moves: Sequence[Any]) -> list[Any]:
            return sorted(moves, key=lambda move: not self.is_played(move))

        if self.moves_left_out:
            ranked = by_estimate(search)(root, search.game.moves(root), UNLIMITED)
            kept = played_first(ranked)[:SHORTLIST]

        def order(state: Any, moves: Sequence[Any], depth: int) -> Sequence[Any]:
            if kept and state is root:
                moves = [move for move in moves if move in kept]
            moves = usual(state, moves, depth) if usual else moves
            # Only the first move is sure of an exact value, and a bound could not be compared.
            return played_first(moves) if self.method.prunes and search.ply <= 1 else moves

        search.order = order

    @property
    def search_depth(self) -> int:
        """The depth to search. A typed tree needs extra, for chance nodes above its leaves."""
        return self.horizon + (
            self.game is TREES and self.reaches_the_end and self.root.has_chance()
        )

    def run(self, search: Search[Any, Any]) -> None:
        """Raises Stopped at a limit."""
        algorithm, start = self.method.algorithm(), self.game.start(self.root)
        if not self.method.deepens:
            algorithm(search, start, self.search_depth)
            return
        *_, last = deepen(search, lambda to: plain_pass(search, algorithm, start, to), self.horizon)
        if last.depth < self.horizon and not last.solved:
            raise Stopped


def for_position(root: Any, played: Any = None, is_a_hint: bool = False) -> Experiment:
    """A search of a size that suits the position, to show why a move is chosen there."""
    usual = game_of(root).usual(root)
    method, order = METHODS[usual.pop("method")], Order(usual.pop("order", "natural"))
    return Experiment(root, method, order=order, played=played, is_a_hint=is_a_hint, **usual)


@beside_program
def record(experiment: Experiment, stop: Event | None = None) -> Trace:
    """Runs the search with a tracer. Raises TooLargeError past the limit, or when stopped."""
    game = experiment.game
    # Every node of a typed tree can be drawn, however often a search comes back to it.
    most = game.most_counted if game is TREES else game.most_drawn
    search, start = experiment.search(Limits(stop, nodes=most)), game.start(experiment.root)
    if search.game.turn(start) is Turn.OVER:
        raise InputError(tr("the game is over, so there is nothing to search"))
    trace = (SampledTrace if experiment.method.samples else Trace)(search.game, start)
    if game is not TREES:
        trace.most_nodes = _NODES_FOR_EACH_VISIT * most
    if game is TREES and (experiment.order is Order.NATURAL or not experiment.can_be_ordered):
        trace.grow_whole()
    try:
        if isinstance(trace, SampledTrace):
            trace.sample(search, experiment.search_depth)
        else:
            if game.ends and game is not TREES:
                # Counting is far cheaper than recording, so too large a search fails sooner.
                experiment.run(experiment.search(search.limits))
            search.tracer = trace
            experiment.run(search)
    except Stopped:
        raise TooLargeError(
            tr(
                "this search needs more than {most:,} nodes, the limit; give a smaller depth",
                most=most,
            )
        ) from None
    if experiment.method.drops_moves:
        _show_dropped_moves(trace)
    if game is TREES:
        trace.grow_whole()  # It is shown with the parts that the search never reached.
    return trace


def _show_dropped_moves(trace: Trace) -> None:
    """Forward pruning tells a tracer only of the moves that it keeps."""
    for index, step in enumerate(trace.steps):
        if step.kind is Kind.ENTER:
            trace.grow(step.node, trace.game.moves(step.node.state))
            for child in step.node.children:
                if child.look().status is Status.WAITING:
                    child.change(index, Look(Status.CUT, basis=Basis.ESTIMATE))


@beside_program
def depth_that_fits(experiment: Experiment, stop: Event | None = None) -> int:
    """The greatest depth below the experiment's own that can be recorded."""
    fits = 1
    with suppress(Stopped):
        for depth in range(2, experiment.horizon):
            trial = replace(experiment, depth=depth)
            trial.run(trial.search(Limits(stop, nodes=experiment.game.most_drawn)))
            fits = depth
    return fits
