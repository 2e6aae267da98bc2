"""Compares a student's search with a correct one, leaf by leaf, until they differ."""

from dataclasses import dataclass
from itertools import product, takewhile
from math import inf
from typing import Any

from ai.search.catalogue import METHODS
from ai.search.context import UNLIMITED, Search
from ai.search.result import Score
from ai.search.trace import Kind as StepKind
from ai.search.trace import Look, Status, Trace
from ai.students.program import Program
from classroom.grading.cases import Case, Way
from classroom.grading.grader import Failure, SearchGrade
from classroom.grading.judge import FaultKind, SearchTask, judge, seen_tree
from classroom.grading.shrink import as_tree
from classroom.grading.sitting import SearchAttempt, sit
from games.errors import InputError
from games.trees import Tree, TreeGame


@dataclass(frozen=True)
class Pairing:
    """At step n both searches have read n leaves. At `last` they differ, or pick a move."""

    task: SearchTask
    case: Case
    attempt: SearchAttempt
    finding: Failure | None
    reads: list[Way]
    trace: Trace
    right_reads: list[Way]
    moments: list[int]
    """For each step, the step of `trace` just before it reads its next leaf."""
    is_strict: bool

    @property
    def agreed(self) -> int:
        pairs = zip(self.reads, self.right_reads, strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    @property
    def last(self) -> int:
        return self.agreed + 1

    def moves_at(self, step: int) -> tuple[int | None, int | None]:
        """The student's move and the right one, once both have read all of their leaves."""
        if step <= max(len(self.reads), len(self.right_reads)):
            return None, None
        best = self.trace.root.look().score
        assert best
        return self.attempt.move, best.line[0] if self.finding else self.attempt.move

    def right_looks(self, step: int) -> dict[Way, Look]:
        moment = self.moments[min(step, len(self.moments) - 1)]
        return {node.path(): node.look(moment) for node in self.trace.root.nodes()}

    def own_looks(self, step: int) -> dict[Way, Look]:
        """How to draw the student's search. We know only what it read and what it skipped."""
        looks: dict[Way, Look] = {}
        read, has_ended = self.reads[:step], step > len(self.reads) and not self.attempt.problem
        for path in read:
            looks |= {path[:level]: Look(Status.DONE) for level in range(len(path))}
        for path in read[-1:] if not has_ended else ():
            looks |= {path[:level]: Look(Status.OPEN) for level in range(len(path))}
        for path in [path for path, look in looks.items() if look.status is Status.DONE]:
            for number in range(len(self.node(path).children)):
                looks.setdefault((*path, number), Look(Status.CUT))
        return looks | {path: Look(Status.DONE, Score(self.node(path).estimate)) for path in read}

    def node(self, path: Way) -> Tree:
        node: Tree = self.case.offer.start
        for number in path:
            node = node.children[number]
        return node


def paired(program: Program, mark: SearchGrade, case: Case) -> Pairing:
    """`mark` tells which conventions the student follows, so that the right search does too."""
    task, finding = mark.task, mark.finding
    if finding is None or finding.case is not case:
        try:
            (attempt,) = program.stream(sit, program, [case], False)
        except InputError as error:
            attempt = SearchAttempt(problem=str(error))
        fault, cuts = judge(task, case, attempt).fault, finding.cuts_made if finding else None
        finding = fault and Failure(fault, attempt, case, cuts)
    else:
        attempt = finding.attempt
    reads = _reads(task, case, attempt, finding)
    pairings = []
    for is_strict, fail_hard in product((False, True), repeat=2):
        trace = _right_search(task, case, reads, is_strict, fail_hard)
        leaves = [n for n, step in enumerate(trace.steps) if step.kind is StepKind.LEAF]
        right_reads = [trace.steps[n].node.path() for n in leaves]
        moments = [0, *(_before(trace, n) for n in leaves[1:]), len(trace.steps) - 1]
        pairings.append(
            Pairing(task, case, attempt, finding, reads, trace, right_reads, moments, is_strict)
        )
    # A search that never cuts looks strict, but cutting on ties shows its fault best.
    if finding and finding.fault.kind is FaultKind.MISSED_CUT and not finding.cuts_made:
        return pairings[0]
    return max(pairings, key=lambda one: (one.reads == one.right_reads, one.agreed))


def _before(trace: Trace, leaf: int) -> int:
    """The last step before the search starts to go down to this leaf."""
    step = leaf - 1
    while trace.steps[step].kind is StepKind.ENTER:
        step -= 1
    return step


def _reads(
    task: SearchTask, case: Case, attempt: SearchAttempt, finding: Failure | None
) -> list[Way]:
    """The leaves that the student read. Harmless reads of inner nodes are left out."""
    seen = seen_tree(case, task.horizon)
    blamed = finding.fault.path if finding and finding.fault.kind is FaultKind.TOO_SHALLOW else None
    return [path for path in attempt.reads if path == blamed or not seen.at(path).children]


def _right_search(
    task: SearchTask, case: Case, reads: list[Way], strict: bool, hard: bool
) -> Trace:
    tree = as_tree(case, task.horizon).offer.start
    game = _InTheStudentsOrder(tree, reads)
    trace = Trace(game, tree)
    search = Search(game, game.utility, tracer=trace, cut_on_ties=not strict, fail_hard=hard)
    METHODS[task.algorithm].algorithm()(search, tree, UNLIMITED)
    return trace


class _InTheStudentsOrder(TreeGame):
    def __init__(self, tree: Tree, reads: list[Way]) -> None:
        super().__init__()
        self._first_read: dict[Tree, int] = {}
        for count, path in enumerate(reads):
            node = tree
            for number in path:
                node = node.children[number] if node.children else node
                self._first_read.setdefault(node, count)

    def moves(self, state: Tree) -> Any:
        first = self._first_read
        return sorted(super().moves(state), key=lambda n: first.get(state.children[n], inf))

    def outcomes(self, state: Tree) -> list[tuple[int, float]]:
        return [(number, float(state.chances[number])) for number in self.moves(state)]
