"""Monte Carlo tree search, in its best-known form, UCT. It needs the rules, and no evaluator.

It plays many games. Each one follows the moves that have done well, or have seldom been tried,
adds one node to the tree, and goes on at random. The most visited move is played.
A game that reaches the depth limit stops there, and is estimated.

>>> from games.tictactoe import TicTacToe, parse_board
>>> mcts(Search(TicTacToe(), evaluate=lambda board: 0), parse_board("XX./OO./..."), 9).line[0]
2
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf, log, sqrt
from random import Random
from typing import Any, Generic, NamedTuple

from ai.search.context import FIRST_LOOK_SECONDS, Search
from ai.search.result import Bound, Candidate, Result, Score
from games.protocol import Move, State, Turn

EXPLORATION = sqrt(2)
"""The c of UCB1, for results from 0 to 1."""
_FIRST_REPORT = 250
_MOST_NODES = 200_000
"""The tree stops growing here, so that a long search cannot fill the memory."""


@dataclass(eq=False, slots=True)
class MctsNode:
    state: Any
    turn: Turn
    depth: int
    """The moves left before the depth limit."""
    move: Any = None
    children: dict[Any, "MctsNode"] = field(default_factory=dict)
    untried: list[Any] | None = None
    visits: int = 0
    total: float = 0

    @property
    def average(self) -> float:
        """Of the games that passed through here, for the first player."""
        return self.total / self.visits


class Playout(NamedTuple):
    """One game: its path through the tree, and where its random moves ended."""

    path: list[MctsNode]
    end: Any
    moves: int
    value: float


def mcts(search: Search[State, Move], state: State, depth: int) -> Score:
    tree = MonteCarlo(search, state, depth)
    for _ in range(search.playouts):
        tree.playout()
    return tree.choice()


class MonteCarlo(Generic[State, Move]):
    def __init__(self, search: Search[State, Move], state: State, depth: int) -> None:
        self.search, self.game = search, search.game
        self.root = MctsNode(state, self.game.turn(state), depth)
        self._random = Random(0)  # A search must repeat, in a lecture and in a duel.
        self._lowest, self._highest, self._deepest = inf, -inf, 0
        self._most_seconds = max(search.limits.seconds, FIRST_LOOK_SECONDS)
        search.nodes += 1

    def playout(self) -> Playout:
        path = [self.root]
        # 1. Select, and 2. expand: walk down the tree until a node is new.
        while path[-1].turn is not Turn.OVER and path[-1].depth > 0:
            path.append(self._next(path[-1]))
            if not path[-1].visits:
                break
        end, moves, value = self._simulate(path[-1])  # 3. Simulate.
        for node in path:  # 4. Back up.
            node.visits += 1
            node.total += value
        self._lowest, self._highest = min(self._lowest, value), max(self._highest, value)
        self._deepest = max(self._deepest, self.root.depth - path[-1].depth)
        return Playout(path, end, moves, value)

    def appeal(self, parent: MctsNode, child: MctsNode) -> tuple[float, float]:
        """UCB1's two terms: how well the move has done, and a bonus for being seldom tried.

        The first is scaled from 0, the mover's worst result so far, to 1, the best.
        """
        spread = self._highest - self._lowest
        share = (child.average - self._lowest) / spread if spread else 0.5
        bonus = EXPLORATION * sqrt(log(parent.visits) / child.visits)
        return share if parent.turn is Turn.FIRST else 1 - share, bonus

    def _next(self, node: MctsNode) -> MctsNode:
        if node.turn is Turn.CHANCE:
            outcome = self._draw(node.state)
            return node.children.get(outcome) or self._add(node, outcome, node.depth)
        if node.untried is None:
            node.untried = list(self.game.moves(node.state))
            self._random.shuffle(node.untried)
        if node.untried:
            return self._add(node, node.untried[-1], node.depth - 1)
        return max(node.children.values(), key=lambda child: sum(self.appeal(node, child)))

    def _add(self, parent: MctsNode, move: Move, depth: int) -> MctsNode:
        state = self.game.play(parent.state, move)
        child = MctsNode(state, self.game.turn(state), depth, move)
        if self.search.nodes < _MOST_NODES:
            self.search.nodes += 1
            parent.children[move] = child
            if parent.untried:
                parent.untried.pop()
        return child

    def _simulate(self, node: MctsNode) -> tuple[State, int, float]:
        game, state, moves = self.game, node.state, 0
        while (turn := game.turn(state)) is not Turn.OVER:
            if moves == node.depth or self._is_overdue():
                return state, moves, self.search.evaluate(state)
            if turn is Turn.CHANCE:
                state = game.play(state, self._draw(state))
            else:
                state, moves = game.play(state, self._random.choice(game.moves(state))), moves + 1
        return state, moves, game.utility(state)

    def _is_overdue(self) -> bool:
        return self._most_seconds < inf and self.search.elapsed() > self._most_seconds

    def _draw(self, state: State) -> Move:
        outcomes, chances = zip(*self.game.outcomes(state), strict=True)
        outcome: Move = self._random.choices(outcomes, chances)[0]
        return outcome

    def ranked(self, node: MctsNode) -> list[MctsNode]:
        """Its children, the most visited first. The mover's average settles a tie."""
        sign = 1 if node.turn is Turn.SECOND else -1
        return sorted(node.children.values(), key=lambda at: (-at.visits, sign * at.average))

    def line(self, node: MctsNode) -> tuple[Move, ...]:
        moves = []
        while node.children:
            node = self.ranked(node)[0]
            moves.append(node.move)
        return tuple(moves)

    def choice(self) -> Score:
        """The most visited move and its average. Where chance is to act, the average of all."""
        line = self.line(self.root)
        best = self.root if self.root.turn is Turn.CHANCE else self.root.children[line[0]]
        return Score(best.average, line=line)

    def results(self) -> Iterator[Result[Move]]:
        """The ranking so far, now and then, until the time is up or the games are played."""
        search, root, report = self.search, self.root, _FIRST_REPORT
        limits = search.limits
        games = search.playouts if limits.seconds == inf else inf
        while True:
            self.playout()
            if root.untried and not self._is_overdue():
                continue  # Even "move now" tries every move once.
            stopped = (limits.stop and limits.stop.is_set()) or search.nodes >= limits.nodes
            if stopped or root.visits >= games or search.elapsed() > limits.seconds:
                yield self._result()
                return
            if root.visits >= report:
                report *= 2
                yield self._result()

    def _result(self) -> Result[Move]:
        sign = -1 if self.root.turn is Turn.SECOND else 1
        candidates = tuple(
            Candidate(at.move, sign * at.average + 0, Bound.EXACT, (at.move, *self.line(at)))
            for at in self.ranked(self.root)
        )
        depth = 0 if self.root.untried else self._deepest
        return Result(candidates, depth, self.search.nodes, self.search.elapsed(), False)
