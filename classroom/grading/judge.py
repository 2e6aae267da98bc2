"""Finds the fault in one attempt, by walking the tree in the order that the student did.

There is no one right list of leaves. Moves may be tried in any order, and a search may or may not
cut when α = β. So at each node the judge asks only: was this cut allowed, and was one missed?
"""

from collections import defaultdict
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache
from math import inf, isclose
from statistics import fmean
from typing import Any, NamedTuple

from classroom.grading.cases import Case
from classroom.grading.sitting import SearchAttempt, Way
from games.protocol import Turn


class Horizon(Enum):
    """Textbooks differ on how chance's turns count towards the depth."""

    BEFORE_CHANCE = auto()
    AFTER_CHANCE = auto()
    CHANCE_COUNTS = auto()


@dataclass(frozen=True)
class SearchTask:
    """What was set. An option that is None accepts both ways. `strict` cuts only when α > β."""

    algorithm: str
    strict: bool | None = None
    fail_hard: bool | None = None
    horizon: Horizon = Horizon.BEFORE_CHANCE


class FaultKind(Enum):
    """Kinds of fault, the most basic first. A basic fault often causes the later kinds."""

    ERROR = "error"
    TOO_DEEP = "too_deep"
    TOO_SHALLOW = "too_shallow"
    UTILITY_TOO_EARLY = "utility_too_early"
    SKIPPED = "skipped"
    WRONG_MOVE = "wrong_move"
    UNWEIGHTED = "unweighted"
    BOUND_CHOSEN = "bound_chosen"
    MISSED_CUT = "missed_cut"
    TIE_CUT = "tie_cut"
    TIE_MISSED = "tie_missed"
    OTHER_BOUNDS = "other_bounds"


class TrueNode(NamedTuple):
    """The tree as far as the horizon, with true values."""

    turn: Turn
    value: float
    children: tuple["TrueNode", ...] = ()
    chances: tuple[float, ...] = ()

    def at(self, path: Way) -> "TrueNode":
        """The node, or the leaf at which the path leaves the tree."""
        return self.children[path[0]].at(path[1:]) if path and self.children else self

    def holds(self, path: Way) -> bool:
        return not path or (bool(self.children) and self.children[path[0]].holds(path[1:]))


class Cut(NamedTuple):
    """A place to cut, by who was to move there and where the bound came from."""

    turn: Turn
    is_deep: bool
    needs_root: bool


class SearchFault(NamedTuple):
    """At `path`, the search had the value `had` and the bound `bound`, where those matter."""

    kind: FaultKind
    path: Way = ()
    had: float = 0
    bound: float = 0
    cut: Cut | None = None


@dataclass
class SearchVerdict:
    faults: list[SearchFault] = field(default_factory=list)
    """The faults, in the order in which the search made them."""
    cuts: set[Cut] = field(default_factory=set)
    read_past_a_tie: bool = False

    @property
    def fault(self) -> SearchFault | None:
        return min(self.faults, key=lambda fault: list(FaultKind).index(fault.kind), default=None)


@lru_cache(maxsize=512)
def seen_tree(case: Case, horizon: Horizon) -> TrueNode:
    game = case.offer.game

    def grow(state: Any, depth: int) -> TrueNode:
        if (turn := game.turn(state)) is Turn.OVER:
            return TrueNode(turn, game.utility(state))
        if depth == 0 and not (turn is Turn.CHANCE and horizon is Horizon.AFTER_CHANCE):
            return TrueNode(turn, case.offer.evaluate(state))
        if turn is Turn.CHANCE:
            outcomes, chances = zip(*game.outcomes(state), strict=True)
            depth -= horizon is Horizon.CHANCE_COUNTS
            below = tuple(grow(game.play(state, outcome), depth) for outcome in outcomes)
            mean = sum(p * child.value for p, child in zip(chances, below, strict=True))
            return TrueNode(turn, mean, below, chances)
        below = tuple(grow(game.play(state, move), depth - 1) for move in game.moves(state))
        return TrueNode(turn, _best(turn)(child.value for child in below), below)

    return grow(case.offer.start, case.depth)


def judge(task: SearchTask, case: Case, attempt: SearchAttempt) -> SearchVerdict:
    if attempt.problem:
        return SearchVerdict([SearchFault(FaultKind.ERROR)])
    return _Judge(task, seen_tree(case, task.horizon), attempt).verdict


def _best(turn: Turn) -> Any:
    return max if turn is Turn.FIRST else min


def _same(one: float, other: float) -> bool:
    return isclose(one, other, abs_tol=1e-9)


def _unweighted(node: TrueNode) -> float:
    combine = fmean if node.chances else _best(node.turn)
    return float(combine(map(_unweighted, node.children))) if node.children else node.value


class _Judge:
    def __init__(self, task: SearchTask, root: TrueNode, attempt: SearchAttempt) -> None:
        self.verdict, self._task, self._attempt = SearchVerdict(), task, attempt
        self._opened: dict[Way, dict[int, None]] = defaultdict(dict)
        self._read_early: list[Way] = []
        for path, properly in attempt.reads.items():
            if not root.holds(path):
                self._note(FaultKind.TOO_DEEP, path)
            elif root.at(path).children:  # Harmless, if the search then goes on below it.
                self._read_early.append(path)
            elif not properly:
                self._note(FaultKind.UTILITY_TOO_EARLY, path)
            else:
                for level, number in enumerate(path):
                    self._opened[path[:level]][number] = None
        if not self.verdict.faults:
            self._walk(root, (), [])
            self._check_move(root)

    def _note(self, kind: FaultKind, *details: Any) -> None:
        self.verdict.faults.append(SearchFault(kind, *details))

    def _walk(self, node: TrueNode, path: Way, above: list[tuple[Turn, float]]) -> float:
        """The fail-soft value. `above` has each ancestor's turn, and its best value so far."""
        if not node.children:
            return node.value
        tried = list(self._opened[path])
        untried = [number for number in range(len(node.children)) if number not in tried]
        if self._task.algorithm != "alphabeta" or not tried:
            for number in tried:
                self._walk(node.children[number], (*path, number), above)
            if untried:
                self._note_skipped((*path, untried[0]))
            return node.value
        sign = 1 if node.turn is Turn.FIRST else -1
        rivals = {level: best for level, (turn, best) in enumerate(above) if turn is not node.turn}
        bound = sign * min((sign * best for best in rivals.values()), default=inf)
        best: float = -sign * inf
        for done, number in enumerate(tried, 1):
            child = node.children[number]
            value = self._walk(child, (*path, number), [*above, (node.turn, best)])
            best = sign * max(sign * best, sign * value)
            if done == len(node.children):
                break
            enough = [level for level, rival in rivals.items() if sign * best >= sign * rival]
            cut = Cut(node.turn, len(above) - 1 not in enough, enough == [0]) if enough else None
            following = (*path, [*tried, *untried][done])
            place = SearchFault(FaultKind.MISSED_CUT, following, best, bound, cut)
            # In a strict fail-hard search, an inner node returns at most the window's edge.
            overshoot = -1 if child.children else sign * (value - _window(above)[sign > 0])
            if done == len(tried):
                self._judge_stop(place, above)
            elif cut and not self._may_go_on(place, overshoot):
                return best  # The window is closed, so later reads show no new fault.
        self._check_return(path, best, above)
        return best

    def _may_go_on(self, place: SearchFault, overshoot: float) -> bool:
        """`overshoot` is how far the value lies outside the window, in every convention."""
        task, is_tie = self._task, place.had == place.bound
        self.verdict.read_past_a_tie |= overshoot == 0
        if is_tie and task.strict is False:
            self.verdict.faults.append(place._replace(kind=FaultKind.TIE_MISSED))
        elif not is_tie and (overshoot > 0 or False in (task.strict, task.fail_hard)):
            self.verdict.faults.append(place)
        else:
            return True
        return False

    def _judge_stop(self, place: SearchFault, above: list[tuple[Turn, float]]) -> None:
        alpha, beta = _window(above)
        if place.cut and place.had == place.bound and self._task.strict:
            self.verdict.faults.append(place._replace(kind=FaultKind.TIE_CUT))
        elif place.cut:
            self.verdict.cuts.add(place.cut)
        elif alpha < beta:  # Below a tie that was not cut, nothing can matter any more.
            self._note_skipped(place.path, place.had, place.bound)

    def _note_skipped(self, path: Way, had: float = inf, bound: float = inf) -> None:
        if early := [read for read in self._read_early if read[: len(path)] == path]:
            self._note(FaultKind.TOO_SHALLOW, early[-1])
        else:
            self._note(FaultKind.SKIPPED, path, had, bound)

    def _check_return(self, path: Way, soft: float, above: list[tuple[Turn, float]]) -> None:
        if self._task.fail_hard is not None:
            alpha, beta = _window(above)
            hard = max(alpha, min(soft, beta))
            wanted, other = (hard, soft) if self._task.fail_hard else (soft, hard)
            returned = set(map(abs, self._attempt.returns.get(path, ())))  # Negamax flips signs.
            if abs(other) in returned and abs(wanted) not in returned:
                self._note(FaultKind.OTHER_BOUNDS, path, other, wanted)

    def _check_move(self, root: TrueNode) -> None:
        move = self._attempt.move
        if move is None or _same((chosen := root.children[move]).value, root.value):
            return
        kind, tried = FaultKind.WRONG_MOVE, list(self._opened[()])
        if self._task.algorithm == "alphabeta" and chosen.children and move in tried:
            if any(root.children[n].value == root.value for n in tried[: tried.index(move)]):
                kind = FaultKind.BOUND_CHOSEN
        elif chosen.chances and _same(_unweighted(chosen), _unweighted(root)):
            kind = FaultKind.UNWEIGHTED
        self._note(kind, (move,), chosen.value, root.value)


def _window(above: list[tuple[Turn, float]]) -> tuple[float, float]:
    """α and β as a fail-hard search has them: they may meet, but never cross."""
    alpha, beta = -inf, inf
    for turn, best in above:
        kept = max(alpha, min(best, beta))
        alpha, beta = (kept, beta) if turn is Turn.FIRST else (alpha, kept)
    return alpha, beta
