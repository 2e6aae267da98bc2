"""A record of Monte Carlo tree search: each game is up to four steps, one for each phase."""

from typing import Any, NamedTuple

from ai.search.context import Basis, Search, Stopped
from ai.search.mcts import MonteCarlo
from ai.search.result import Score
from ai.search.trace import Kind, Look, Node, Status, Step, Trace
from games.protocol import Turn


class Sample(NamedTuple):
    """One game. `appeal` is UCB1's two terms for its first move, if they decided it."""

    number: int
    appeal: tuple[float, float] | None
    random_moves: int
    end: Any
    is_finished: bool
    value: float


class _Tally(NamedTuple):
    """A node of a game's path, just after that game."""

    move: Any
    visits: int
    score: Score


class SampledTrace(Trace):
    samples: dict[int, Sample]
    """The game that each step belongs to, by the step's number."""

    def sample(self, search: Search[Any, Any], depth: int) -> None:
        tree, games, self.samples = MonteCarlo(search, self.root.state, depth), [], {}
        root, stop = tree.root, search.limits.stop
        for number in range(1, search.playouts + 1):
            if stop and stop.is_set():
                raise Stopped
            chooses = root.untried == [] and root.turn is not Turn.CHANCE
            appeals = {at: tree.appeal(root, at) for at in root.children.values() if chooses}
            path, end, moves, value = tree.playout()
            is_finished = self.game.turn(end) is Turn.OVER
            sample = Sample(number, appeals.get(path[1]), moves, end, is_finished, value)
            tallies = [
                _Tally(at.move, at.visits, Score(at.average, line=tree.line(at)[:1])) for at in path
            ]
            games.append((sample, tallies))
        self._grow_like(self.root, root)
        for sample, tallies in games:
            self._replay(sample, tallies)
        self._show(self.root, self.root.look()._replace(score=tree.choice()))
        self._add(Kind.LEAVE, self.root, games[-1][0])

    def _grow_like(self, node: Node, grown: Any) -> None:
        """Copies the children of `grown`, in the game's order and not in the order tried."""
        if grown.children:
            self.grow(node, [move for move in self.branches(node) if move in grown.children])
            for move, below in grown.children.items():
                self._grow_like(node.child(move), below)

    def _replay(self, sample: Sample, tallies: list[_Tally]) -> None:
        path = [self.root]
        for tally in tallies[1:]:
            path.append(path[-1].child(tally.move))
        is_new = tallies[-1].visits == 1
        known = path[:-1] if is_new else path
        self._visited = self._visited or 1
        for node in known:
            self._show(node, node.look()._replace(status=Status.OPEN))
        self._add(Kind.SELECT, known[-1], sample)
        if is_new:
            self._visited += 1
            self._show(path[-1], Look(Status.OPEN))
            self._add(Kind.EXPAND, path[-1], sample)
        self._add(Kind.SIMULATE, path[-1], sample)
        for node, tally in zip(path, tallies, strict=True):
            self._show(
                node, Look(Status.DONE, tally.score, basis=Basis.CHILDREN, visits=tally.visits)
            )
        self._add(Kind.BACK_UP, path[-1], sample)

    def _show(self, node: Node, look: Look) -> None:
        node.change(len(self.steps), look)

    def _add(self, kind: Kind, node: Node, sample: Sample) -> None:
        self.samples[len(self.steps)] = sample
        self.steps.append(Step(kind, node, 0, self._visited, 0))
