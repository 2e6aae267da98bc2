"""A cursor over a recorded search."""

from bisect import bisect_left, bisect_right
from math import inf

from ai.search import pseudocode
from ai.search.result import Score
from ai.search.trace import Kind, Look, Node, Status, Step, Trace
from classroom.lab.experiment import Experiment
from classroom.lab.wording import seat_of
from games.protocol import Payoffs, Turn


class Stepper:
    def __init__(self, experiment: Experiment, trace: Trace) -> None:
        self.experiment, self.trace = experiment, trace
        self.index, self.negamax = 0, experiment.method.name == "negamax"
        self.last = len(trace.steps) - 1
        self.played = next(
            (at for at in trace.root.children if experiment.is_played(at.move)), None
        )
        self.moves_left_out = experiment.moves_left_out
        self._has_chance = experiment.game.traits(experiment.root).chance
        self._cuts = [index for index, step in enumerate(trace.steps) if step.kind is Kind.CUT]

    @property
    def step(self) -> Step:
        return self.trace.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.index == self.last

    @property
    def horizon(self) -> int | None:
        """The current depth limit. None with chance nodes, where it is not one tree level."""
        experiment, step = self.experiment, self.step
        if experiment.method.deepens:
            return step.depth + len(step.node.path()) or None
        return None if self._has_chance else experiment.horizon

    def go(self, index: float) -> None:
        self.index = int(max(0, min(index, self.last)))

    def look(self, node: Node) -> Look:
        return node.look(self.index)

    def next_cut(self) -> int | None:
        later = bisect_right(self._cuts, self.index)
        return self._cuts[later] if later < len(self._cuts) else None

    def previous_cut(self) -> int | None:
        earlier = bisect_left(self._cuts, self.index)
        return self._cuts[earlier - 1] if earlier else None

    def root_moves(self) -> list[tuple[Node, Score]]:
        """The root's moves that have a value so far, the best first. Bounds come last."""
        root, negamax = self.trace.root, self.negamax
        moves = [
            (child, look.score.negated() if negamax else look.score)
            for child in root.children
            if (look := self.look(child)).score and (look.status is Status.DONE or look.visits)
        ]
        sign = 1 if root.turn is Turn.SECOND and not negamax else -1
        if self.experiment.method.samples:
            return sorted(moves, key=lambda at: (-self.look(at[0]).visits, sign * at[1].value))
        if (seat := seat_of(root)) is not None:
            return sorted(moves, key=lambda move: -Payoffs.of(move[1].value)[seat])
        return sorted(moves, key=lambda move: inf if move[1].bound else sign * move[1].value)

    def code(self) -> tuple[list[pseudocode.Line], set[pseudocode.Line]]:
        """The method's pseudocode, and the lines that this step carries out."""
        experiment = self.experiment
        options = not experiment.reaches_the_end, experiment.fails_hard, experiment.cut_on_ties
        lines = pseudocode.listing(experiment.method.code, *options)
        return lines, pseudocode.current(lines, self.step, self.look(self.step.node).basis)

    def principal(self) -> set[Node]:
        """The best play found so far. Nobody chooses at a chance node, so there it branches."""
        found: set[Node] = set()
        waiting = [self.trace.root]
        while waiting:
            node = waiting.pop()
            score = self.look(node).score
            if score is None or abs(score.value) == inf:
                continue
            found.add(node)
            chosen = node.children
            if node.turn is not Turn.CHANCE:
                chosen = (node.child(score.line[0]),) if score.line and node.children else ()
            waiting += [child for child in chosen if self.look(child).status is Status.DONE]
        return found
