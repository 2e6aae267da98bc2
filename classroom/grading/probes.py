"""Judges the pruning of a search that sorts, deepens or searches again.

Such a search reads leaves that the plain algorithm skips, and for good reasons. So it is asked
again, with a line of forced moves before each leaf. No look ahead to sort the moves, and no
shallower pass, reaches those leaves. Whatever the order and the window, a search that cuts never
starts on a leaf which the others have already ruled out.
"""

from collections.abc import Iterator
from dataclasses import replace

from classroom.grading.cases import Case, Way
from classroom.grading.judge import FaultKind, SearchFault, SearchTask, TrueNode, judge, seen_tree
from classroom.grading.sitting import SearchAttempt
from classroom.grading.traps import OPPONENT, leaf
from games.protocol import Turn
from games.trees import Tree

_FORCED_MOVES = 2
_CONVENTIONS = (FaultKind.TIE_CUT, FaultKind.OTHER_BOUNDS)


def probe_of(task: SearchTask, case: Case) -> Case:
    def grow(node: TrueNode, turn: Turn, depth: int) -> Tree:
        if not depth:
            return leaf(round(node.value))
        turn, children = (node.turn, node.children) if node.children else (turn, (node,))
        return Tree(turn, tuple(grow(child, OPPONENT[turn], depth - 1) for child in children))

    root = seen_tree(case, task.horizon)
    depth = max(map(len, root.leaves())) + _FORCED_MOVES
    return Case.of(grow(root, root.turn, depth), depth)


def probe_faults(
    task: SearchTask, answers: dict[Case, SearchAttempt]
) -> Iterator[tuple[Case, SearchFault]]:
    # A loop may ask for the moves at each turn. That marks a new pass only in a search of several.
    has_passes = any(
        len(found) < count
        for probe, attempt in answers.items()
        for count, (_, found) in enumerate(_readings(probe, attempt, has_passes=False))
    )
    for probe, attempt in answers.items():
        fault = judge(task, probe, attempt).fault or _waste(task, probe, attempt, has_passes)
        if not (fault or has_passes):  # Only a single pass has one window for each node.
            walked = judge(replace(task, leaf_by_leaf=True), probe, attempt).faults
            fault = next((one for one in walked if one.kind in _CONVENTIONS), None)
        if fault:
            yield probe, fault


def _readings(
    probe: Case, attempt: SearchAttempt, has_passes: bool
) -> Iterator[tuple[Way, list[Way]]]:
    """Each leaf as it is read, with the leaves that the same pass has read before it."""
    found: list[Way] = []
    for path, call in attempt.steps:
        is_leaf = call == "read" and len(path) == probe.depth
        if found and path == found[-1]:
            continue
        may_return = is_leaf or call == "play" or (call == "moves" and has_passes)
        if call == "turn" and found:  # A search that keeps all else still asks this as it returns.
            may_return = found[-1][: len(path)] != path
        if may_return and any(way[: len(path)] == path for way in found):
            # A second pass may have forgotten the first. From the root, it may be wholly new.
            shared = max(n for n in range(len(path) + 1) if path[:n] == found[-1][:n])
            kept = shared if len(path) > 1 else 0
            found = [way for way in found if way[:kept] != path[:kept]]
        if is_leaf:
            yield path, found
            found = [*found, path]


def _waste(
    task: SearchTask, probe: Case, attempt: SearchAttempt, has_passes: bool
) -> SearchFault | None:
    root = seen_tree(probe, task.horizon)
    for path, found in _readings(probe, attempt, has_passes):
        for way, alpha, beta in root.windows(path, {root.at(way).state for way in found}):
            if alpha > beta or (alpha == beta and task.strict is False):
                is_max = root.at(way[:-1]).turn is Turn.FIRST
                kind = FaultKind.TIE_MISSED if alpha == beta else FaultKind.MISSED_CUT
                return SearchFault(kind, way, *((alpha, beta) if is_max else (beta, alpha)))
    return None
