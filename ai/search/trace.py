"""A record of one search: the tree that it walked, and each of its steps in order."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from math import inf
from operator import itemgetter
from typing import Any, NamedTuple

from ai.search.context import Basis, Stopped
from ai.search.result import Score
from games.protocol import Game, Turn


class Status(Enum):
    WAITING = auto()
    OPEN = auto()
    DONE = auto()
    CUT = auto()


class Look(NamedTuple):
    """What is known about a node at one moment. While it is open, `score` is the best so far."""

    status: Status = Status.WAITING
    score: Score | None = None
    alpha: float = -inf
    beta: float = inf
    basis: Basis | None = None
    skipped: int = 0
    """How many of its children were cut."""
    visits: int = 0
    """How many games of Monte Carlo tree search have passed through it."""


_WAITING, _CUT = Look(), Look(Status.CUT)


class Node:
    """A state's place in the tree. Deepening and Star2 visit one node more than once."""

    __slots__ = ("_history", "children", "move", "parent", "state", "turn")

    def __init__(self, parent: "Node | None", move: Any, state: Any, turn: Turn) -> None:
        self.parent, self.move, self.state, self.turn = parent, move, state, turn
        self.children: tuple[Node, ...] = ()
        self._history: list[tuple[int, Look]] = []

    def look(self, step: float = inf) -> Look:
        """The node as it is just after that step, or at the end."""
        index = bisect_right(self._history, step, key=itemgetter(0))
        return self._history[index - 1][1] if index else _WAITING

    def change(self, step: int, look: Look) -> None:
        self._history.append((step, look))

    def lineage(self) -> list["Node"]:
        """The nodes from the root down to this one."""
        return [*self.parent.lineage(), self] if self.parent else [self]

    def path(self) -> tuple[Any, ...]:
        return tuple(node.move for node in self.lineage()[1:])

    def child(self, move: Any) -> "Node":
        return next(child for child in self.children if child.move == move)

    def nodes(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.nodes()


class Kind(Enum):
    START = auto()
    ENTER = auto()
    PROBE = auto()
    LEAF = auto()
    UPDATE = auto()
    CUT = auto()
    LEAVE = auto()
    # The four phases of Monte Carlo tree search.
    SELECT = auto()
    EXPAND = auto()
    SIMULATE = auto()
    BACK_UP = auto()


class Step(NamedTuple):
    """`visited` and `cuts` are the counts so far. `child` is the score that an UPDATE takes in."""

    kind: Kind
    node: Node
    depth: int
    visited: int
    cuts: int
    child: Score | None = None


class _Open(NamedTuple):
    """A node that is being searched, with the children that are yet to be tried, and probed."""

    node: Node
    depth: int
    untried: deque[Node]
    unprobed: deque[Node]


class Trace:
    """A `Tracer` that keeps everything."""

    most_nodes = inf
    """Growing past this raises Stopped. The tree also holds the nodes that are never visited."""

    def __init__(self, game: Game[Any, Any], state: Any) -> None:
        self.game = game
        self.root = Node(None, None, state, game.turn(state))
        self.steps = [Step(Kind.START, self.root, 0, 0, 0)]
        self.size = 1
        self._visited = self._cuts = 0
        self._open: list[_Open] = []

    def branches(self, node: Node) -> Sequence[Any]:
        """A node's moves, or its outcomes, in the game's own order."""
        if node.turn is Turn.CHANCE:
            return [outcome for outcome, _ in self.game.outcomes(node.state)]
        return self.game.moves(node.state)

    def grow(self, node: Node, moves: Sequence[Any]) -> None:
        """Gives the node its children in this order, keeping any that it has."""
        known = {child.move for child in node.children}
        states = [(move, self.game.play(node.state, move)) for move in moves if move not in known]
        node.children += tuple(Node(node, move, at, self.game.turn(at)) for move, at in states)
        self.size += len(states)
        if self.size > self.most_nodes:
            raise Stopped

    def grow_whole(self) -> None:
        """Adds every node of a typed tree in the order typed, whether or not it is searched."""
        for node in self.root.nodes():
            self.grow(node, range(len(node.state.children)))

    def enter(self, state: Any, depth: int, alpha: float, beta: float, probe: bool) -> None:
        node = self.root
        # Two moves may reach one state. They are tried, or probed, in their order.
        if self._open and probe:  # A probe leaves its node to be tried in full later.
            while (node := self._open[-1].unprobed.popleft()).state != state:
                pass
        elif self._open:
            untried = self._open[-1].untried
            untried.remove(node := next(child for child in untried if child.state == state))
        self._forget_below(node)
        self._open.append(_Open(node, depth, deque(), deque()))
        self._visited += 1
        self._record(Kind.PROBE if probe else Kind.ENTER, Look(Status.OPEN, None, alpha, beta))

    def expand(self, moves: Sequence[Any]) -> None:
        node, _, untried, unprobed = self._open[-1]
        self.grow(node, moves)
        children = {child.move: child for child in node.children}
        untried.extend(children[move] for move in moves)
        unprobed.extend(untried)

    def update(self, child: Score, best: Score, alpha: float, beta: float) -> None:
        self._record(Kind.UPDATE, Look(Status.OPEN, best, alpha, beta), child)

    def cut(self, best: Score) -> None:
        node, _, untried, _ = self._open[-1]
        skipped = [child for child in untried if child.look() is _WAITING]
        # An outcome that Star2 has only probed loses the replies that the probe left out.
        probed = [child for child in untried if child.look().basis is Basis.PROBE]
        for child in (*skipped, *(reply for outcome in probed for reply in outcome.children)):
            if child.look() is _WAITING:
                child.change(len(self.steps), _CUT)
        self._cuts += 1
        self._record(Kind.CUT, node.look()._replace(score=best, skipped=len(skipped)))

    def leave(self, score: Score, basis: Basis) -> None:
        node = self._open[-1].node
        is_leaf = self.steps[-1].kind is Kind.ENTER
        if is_leaf:
            self.steps.pop()  # Arriving at a leaf and reading it are one step.
        look = node.look()._replace(status=Status.DONE, score=score, basis=basis)
        self._record(Kind.LEAF if is_leaf else Kind.LEAVE, look)
        self._open.pop()

    def _record(self, kind: Kind, look: Look, child: Score | None = None) -> None:
        node, depth, *_ = self._open[-1]
        node.change(len(self.steps), look)
        self.steps.append(Step(kind, node, depth, self._visited, self._cuts, child))

    def _forget_below(self, node: Node) -> None:
        for child in node.children:
            if child.look() is not _WAITING:
                child.change(len(self.steps), _WAITING)
                self._forget_below(child)
