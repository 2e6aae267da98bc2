"""Grades one file: every case, then the smallest tree that shows its most basic fault."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from math import inf

from ai.students.mistakes import Ended
from ai.students.program import Program
from ai.students.search import best_move_in
from classroom.grading.cases import Case, cases_for
from classroom.grading.judge import (
    DEPTH_FAULTS,
    PRUNING_FAULTS,
    Cut,
    FaultKind,
    Horizon,
    SearchFault,
    SearchTask,
    SearchVerdict,
    judge,
    seen_tree,
    unplain_step,
)
from classroom.grading.probes import probe_faults, probe_of
from classroom.grading.shrink import as_tree, raised, shrunk, size
from classroom.grading.sitting import SearchAttempt, sit
from games.errors import InputError
from games.protocol import Turn
from languages import tr

USUAL_SECONDS = 3
"""The time limit for one call. A correct search needs a few thousandths of it."""
USUAL_MEGABYTES = 1024
_CALLS_IN_ALL = 10
"""A whole grading may take this many times as long as one call."""
_STARTS = 4
"""How many failing cases to shrink, since shrinking one of them can get stuck."""
_PROBES = 8
"""How many of the smallest cases, and of the last, to ask again in order to judge pruning."""
_A_PATTERN = 5
"""A cause is named only if so many failures fit it, and no other does."""
MOVE_POINTS, SOME_MOVE_POINTS, DEPTH_POINTS, PRUNING_POINTS = 50, 30, 20, 30
_GUESSES = (FaultKind.UNWEIGHTED, FaultKind.BOUND_CHOSEN)

_Answers = dict[Case, SearchAttempt]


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
    needs_memory: bool = False
    """Whether the same tree passed when it was asked alone, with no state in two places."""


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
    return SearchGrade(task, 0, len(cases_for(task.algorithm, seed, task.extra_turns)), finding)


def grade(program: Program, task: SearchTask, seed: int = 0) -> SearchGrade:
    cases = cases_for(task.algorithm, seed, task.extra_turns)
    try:
        program.call(_check, program)
    except InputError as error:
        return refused(task, seed, str(error))
    examiner = _Examiner(program, watch=task.fail_hard is not None)
    answers = dict(zip(cases, examiner.attempts(cases), strict=False))
    set_task, (task, verdicts) = task, _fairest(task, answers)
    failures = [Failure(one.fault, answers[c], c) for c, one in verdicts.items() if one.fault]
    cuts: frozenset[Cut] | None = frozenset(cut for one in verdicts.values() for cut in one.cuts)
    if not task.plain and failures:
        is_right = all(one.fault.kind in PRUNING_FAULTS for one in failures)
        probed = examiner.probed(set_task, failures) if is_right else []
        if examiner.is_over or (is_right and not probed) or not _looks_plain(task, answers):
            failures = [one for one in failures if one.fault.kind not in PRUNING_FAULTS] + probed
            task = replace(task, leaf_by_leaf=False)
            cuts = frozenset() if _never_cuts(task, answers) else None
    if not failures:
        return SearchGrade(task, len(cases), 0, mark=100)
    passed, mark = len(answers) - len(failures), _mark(task, len(cases), answers, failures)
    finding = failures[-1] if examiner.is_over else examiner.smallest(task, _main(failures))
    alike = sum(one.fault.kind is finding.fault.kind for one in failures)
    if finding.fault.kind in _GUESSES and alike < _A_PATTERN:
        finding = replace(finding, fault=finding.fault._replace(kind=FaultKind.WRONG_MOVE))
    roots = {one.case.root_turn for one in failures if one.case}
    only_for_min = len(failures) > _A_PATTERN and roots == {Turn.SECOND}
    finding = replace(finding, cuts_made=cuts, only_for_min=only_for_min)
    return SearchGrade(task, passed, len(cases) - passed, finding, mark)


def _mark(task: SearchTask, total: int, answers: _Answers, failures: list[Failure]) -> int:
    """The rubric, which starter.py states."""
    kinds = {one.case: one.fault.kind for one in failures if one.fault.kind not in PRUNING_FAULTS}
    if kinds:
        searched = [case for case, attempt in answers.items() if attempt.reads]
        right = sum(case not in kinds for case in searched)
        deep = sum(kinds.get(case) not in {*DEPTH_FAULTS, FaultKind.ERROR} for case in searched)
        return (SOME_MOVE_POINTS * right + DEPTH_POINTS * deep) // total
    pruning = 0 if _never_cuts(task, answers) else PRUNING_POINTS // 2
    return MOVE_POINTS + DEPTH_POINTS + pruning


def _never_cuts(task: SearchTask, answers: _Answers) -> bool:
    return task.algorithm == "alphabeta" and all(
        attempt.reads.keys() >= set(seen_tree(case, task.horizon).leaves())
        for case, attempt in answers.items()
        if case.is_simple
    )


def _check(program: Program) -> None:
    best_move_in(program)


def _fairest(task: SearchTask, answers: _Answers) -> tuple[SearchTask, dict[Case, SearchVerdict]]:
    """Judges every case by one convention: a search may not mix conventions."""
    horizons = list(Horizon) if task.algorithm == "expectiminimax" else [task.horizon]
    misses = {one: _depth_misses(one, answers) for one in horizons}
    horizon = next((one for one in horizons if misses[one] == (False, False)), horizons[0])
    is_walked = task.algorithm == "alphabeta"
    task = replace(task, horizon=horizon, stops_short=misses[horizon][1], leaf_by_leaf=is_walked)
    verdicts = {case: judge(task, case, attempt) for case, attempt in answers.items()}
    cuts_ties = not any(verdict.read_past_a_tie for verdict in verdicts.values())
    if task.strict is None and cuts_ties and any(verdict.cuts for verdict in verdicts.values()):
        return _fairest(replace(task, strict=False), answers)
    return task, verdicts


def _depth_misses(horizon: Horizon, answers: _Answers) -> tuple[bool, bool]:
    """Whether the search ever reads past this horizon, and whether it mostly stops before it."""
    is_beyond, reached = False, []
    for case, attempt in answers.items():
        if case.is_simple and attempt.reads:
            root = seen_tree(case, horizon)
            is_beyond |= not all(map(root.holds, attempt.reads))
            if case.depth > 1:
                reached.append(max(map(len, attempt.reads)) >= max(map(len, root.leaves())))
    return is_beyond, 2 * sum(reached) < len(reached)


def _looks_plain(task: SearchTask, answers: _Answers) -> bool:
    simple = (case for case in answers if case.is_simple)
    return all(unplain_step(seen_tree(c, task.horizon), answers[c]) is None for c in simple)


def _main(failures: list[Failure]) -> list[Failure]:
    """The failures of the most basic kind, from simple trees if there are any."""
    wrong = [one for one in failures if one.fault.kind not in PRUNING_FAULTS] or failures
    failures = [one for one in wrong if one.case and one.case.is_simple] or wrong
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

    def probed(self, task: SearchTask, suspects: list[Failure]) -> list[Failure]:
        """The faults that remain when these cases are asked in a way that is fair to any search."""
        cases = [one.case for one in suspects if one.case]
        probes = [
            probe_of(task, case) for case in dict.fromkeys(cases[:_PROBES] + cases[-_PROBES:])
        ]
        answers = dict(zip(probes, self.attempts(probes), strict=False))
        return [Failure(fault, answers[one], one) for one, fault in probe_faults(task, answers)]

    def smallest(self, task: SearchTask, failures: list[Failure]) -> Failure:
        kind, found = failures[0].fault.kind, {one.case: one for one in failures}

        def fails(case: Case) -> bool:
            (attempt,) = self.attempts([case])
            if self.is_over:
                raise Ended(attempt.problem)
            if (fault := judge(task, case, attempt).fault) and fault.kind is kind:
                found[case] = Failure(fault, attempt, case)
            return case in found

        least = min(failures, key=lambda one: size(c) if (c := one.case) and not c.name else (inf,))
        if kind in PRUNING_FAULTS and not (task.leaf_by_leaf or task.plain):
            return least  # A probe is fair only as it is.
        with suppress(Ended):
            trees = sorted((case for case in found if case and case.is_simple), key=size)[:_STARTS]
            if not trees and least.case:
                trees = list(filter(fails, [as_tree(least.case, task.horizon)]))
                least = replace(least, needs_memory=not (trees or least.case.name))
            if trees:
                end = min((shrunk(case, task.horizon, fails) for case in trees), key=size)
                may_be_low = kind in (FaultKind.SKIPPED, FaultKind.WRONG_MOVE)
                is_low = may_be_low and not any(map(fails, map(raised, [end, *trees])))
                return replace(found[end], needs_low_values=is_low)
        return least
