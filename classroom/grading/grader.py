"""Grades one file: every case, then the smallest tree that shows its most basic fault."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from ai.students.mistakes import Ended
from ai.students.program import Program
from ai.students.search import best_move_in
from classroom.grading.cases import Case, cases_for
from classroom.grading.judge import (
    Cut,
    FaultKind,
    Horizon,
    SearchFault,
    SearchTask,
    SearchVerdict,
    judge,
)
from classroom.grading.shrink import as_tree, shrunk, size
from classroom.grading.sitting import SearchAttempt, sit
from games.errors import InputError
from games.protocol import Turn
from languages import tr

USUAL_SECONDS = 3
"""The time limit for one call. A correct search needs a few thousandths of it."""
_CALLS_IN_ALL = 10
"""A whole grading may take this many times as long as one call."""
_STARTS = 4
"""How many failing cases to shrink, since shrinking one of them can get stuck."""


@dataclass(frozen=True)
class Failure:
    """What went wrong. `case` is None if the file did not get as far as one."""

    fault: SearchFault
    attempt: SearchAttempt
    case: Case | None = None
    cuts_made: frozenset[Cut] | None = None
    """The kinds of cut that the search made in any case. None if that is unknown."""
    only_for_min: bool = False
    needs_low_values: bool = False


@dataclass(frozen=True)
class SearchGrade:
    """`task` has the conventions that the file was found to follow."""

    task: SearchTask
    passed: int
    failed: int
    finding: Failure | None = None
    mark: int = 0
    """From 0 to 100."""


def refused(task: SearchTask, seed: int, problem: str) -> SearchGrade:
    finding = Failure(SearchFault(FaultKind.ERROR), SearchAttempt(problem=problem))
    return SearchGrade(task, 0, len(cases_for(task.algorithm, seed)), finding)


def grade(program: Program, task: SearchTask, seed: int = 0) -> SearchGrade:
    cases = cases_for(task.algorithm, seed)
    try:
        program.call(_check, program)
    except InputError as error:
        return refused(task, seed, str(error))
    examiner = _Examiner(program, watch=task.fail_hard is not None)
    attempts = list(examiner.attempts(cases))
    task, verdicts = _fairest(task, cases, attempts)
    failures = [
        Failure(fault, attempt, case)
        for case, attempt, verdict in zip(cases, attempts, verdicts, strict=False)
        if (fault := verdict.fault)
    ]
    passed = len(attempts) - len(failures)
    if not failures:
        return SearchGrade(task, passed, 0, mark=100)
    cuts = frozenset(cut for verdict in verdicts for cut in verdict.cuts)
    finding = failures[-1] if examiner.is_over else examiner.smallest(task, _main(failures))
    roots = {one.case.root_turn for one in failures if one.case}
    only_for_min = len(failures) > 1 and roots == {Turn.SECOND}
    finding = replace(finding, cuts_made=cuts, only_for_min=only_for_min)
    basic = list(FaultKind)[: list(FaultKind).index(FaultKind.MISSED_CUT)]
    right = len(attempts) - sum(one.fault.kind in basic for one in failures)
    mark = 50 * right // len(cases) if right < len(cases) else 85 if cuts else 70
    return SearchGrade(task, passed, len(cases) - passed, finding, mark)


def _check(program: Program) -> None:
    best_move_in(program)


def _fairest(
    task: SearchTask, cases: Sequence[Case], attempts: Sequence[SearchAttempt]
) -> tuple[SearchTask, list[SearchVerdict]]:
    """Judges every case by one convention: a search may not mix conventions."""
    verdicts = _judged(task, cases, attempts)
    for horizon in list(Horizon)[1:] if task.algorithm == "expectiminimax" else ():
        if _misjudges_depth(verdicts):
            others = _judged(other := replace(task, horizon=horizon), cases, attempts)
            task, verdicts = (task, verdicts) if _misjudges_depth(others) else (other, others)
    cuts_ties = not any(verdict.read_past_a_tie for verdict in verdicts)
    if task.strict is None and cuts_ties and any(verdict.cuts for verdict in verdicts):
        task = replace(task, strict=False)
        verdicts = _judged(task, cases, attempts)
    return task, verdicts


def _misjudges_depth(verdicts: list[SearchVerdict]) -> bool:
    kinds = {fault.kind for verdict in verdicts for fault in verdict.faults}
    return bool(kinds & {FaultKind.TOO_DEEP, FaultKind.TOO_SHALLOW})


def _judged(
    task: SearchTask, cases: Sequence[Case], attempts: Sequence[SearchAttempt]
) -> list[SearchVerdict]:
    return [judge(task, *pair) for pair in zip(cases, attempts, strict=False)]


def _main(failures: list[Failure]) -> list[Failure]:
    """The failures of the most basic kind."""
    counts = Counter(one.fault.kind for one in failures)
    # A search that stops a level early may, from depth 1, count down past 0 and never stop.
    if counts[FaultKind.TOO_SHALLOW] > counts[FaultKind.TOO_DEEP]:
        del counts[FaultKind.TOO_DEEP]
    kind = next(kind for kind in FaultKind if counts[kind])
    return [one for one in failures if one.fault.kind is kind]


class _Examiner:
    """Runs cases until the student's process dies or the time is up. More would be too slow."""

    def __init__(self, program: Program, watch: bool) -> None:
        self._program, self._watch, self.is_over = program, watch, False
        self._seconds = _CALLS_IN_ALL * program.fence.seconds
        self._deadline = time.monotonic() + self._seconds

    def attempts(self, cases: Sequence[Case]) -> Iterator[SearchAttempt]:
        try:
            for attempt in self._program.stream(sit, self._program, cases, self._watch):
                if time.monotonic() > self._deadline:
                    late = tr("the cases took more than {time:g} s in all", time=self._seconds)
                    raise Ended(f"{self._program.path.name}: {late}")
                yield attempt
        except InputError as error:
            self.is_over = True
            yield SearchAttempt(problem=str(error))

    def smallest(self, task: SearchTask, failures: list[Failure]) -> Failure:
        kind, found = failures[0].fault.kind, {one.case: one for one in failures}

        def fails(case: Case) -> bool:
            (attempt,) = self.attempts([case])
            if self.is_over:
                raise Ended(attempt.problem)
            if (fault := judge(task, case, attempt).fault) and fault.kind is kind:
                found[case] = Failure(fault, attempt, case)
            return case in found

        with suppress(Ended):
            trees = sorted((case for case in found if case and not case.name), key=size)[:_STARTS]
            games = (as_tree(case, task.horizon) for case in list(found)[:1] if case and case.name)
            ends = [shrunk(case, task.horizon, fails) for case in trees or filter(fails, games)]
            if ends:
                low, _ = (least := min(ends, key=size)).offer.start.value_range()
                return replace(found[least], needs_low_values=low <= 0)
        return failures[0]
