"""A cursor over a recorded search."""

from bisect import bisect_left, bisect_right
from math import inf

from ai.search.trace import Kind, Look, Node, Status, Step, Trace
from games.protocol import Turn
from play.lab.experiment import Experiment


class Stepper:
    def __init__(self, experiment: Experiment, trace: Trace) -> None:
        self.experiment, self.trace = experiment, trace
        self.index = 0
        self.last = len(trace.steps) - 1
        self._cuts = [index for index, step in enumerate(trace.steps) if step.kind is Kind.CUT]

    @property
    def step(self) -> Step:
        return self.trace.steps[self.index]

    @property
    def finished(self) -> bool:
        return self.index == self.last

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
            searched = [child for child in node.children if self.look(child).status is Status.DONE]
            if node.turn is Turn.CHANCE:
                waiting += searched
            else:
                waiting += [child for child in searched if (child.move,) == score.line[:1]]
        return found
