"""Finds the fault in one attempt.

Any right search keeps within its depth, reads enough leaves to prove some move best, and returns
a best move. That is all that `judge` asks, unless the search is to be followed leaf by leaf. Even
then, moves may be tried in any order, so it asks only: was this cut allowed, and was one missed?
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache, partial
from math import inf, isclose
from statistics import fmean
from typing import Any, NamedTuple

from classroom.grading.cases import Case, UnevenCase, Way
from classroom.grading.sitting import SearchAttempt
from classroom.grading.traps import SIGN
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
    plain: bool = False
    extra_turns: bool = False
    horizon: Horizon = Horizon.BEFORE_CHANCE
    """This and the fields below are not set, but found from all of a search's answers."""
    stops_short: bool = False
    leaf_by_leaf: bool = False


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
    NOT_PLAIN = "not_plain"
    MISSED_CUT = "missed_cut"
    TIE_CUT = "tie_cut"
    TIE_MISSED = "tie_missed"
    OTHER_BOUNDS = "other_bounds"


DEPTH_FAULTS = {FaultKind.TOO_DEEP, FaultKind.TOO_SHALLOW, FaultKind.UTILITY_TOO_EARLY}
PRUNING_FAULTS = set(list(FaultKind)[list(FaultKind).index(FaultKind.NOT_PLAIN) :])
"""These cost time, or break a convention. All other faults can cost the game."""


class TrueNode(NamedTuple):
    """The tree as far as the horizon, with true values."""

    state: Any
    turn: Turn
    value: float
    children: tuple["TrueNode", ...] = ()
    chances: tuple[float, ...] = ()

    def at(self, path: Way) -> "TrueNode":
        """The node, or the leaf at which the path leaves the tree."""
        return self.children[path[0]].at(path[1:]) if path and self.children else self

    def holds(self, path: Way) -> bool:
        return not path or (bool(self.children) and self.children[path[0]].holds(path[1:]))

    def leaves(self, path: Way = ()) -> Iterator[Way]:
        for number, child in enumerate(self.children):
            yield from child.leaves((*path, number))
        if not self.children:
            yield path

    def bounds(self, read: Container[Any], span: tuple[float, float]) -> tuple[float, float]:
        """What the leaves with these states prove of its value, if the others lie in `span`."""
        if not self.children:
            return (self.value, self.value) if self.state in read else span
        lows, highs = zip(*(child.bounds(read, span) for child in self.children), strict=True)
        combine = partial(fmean, weights=self.chances) if self.chances else _best(self.turn)
        return combine(lows), combine(highs)

    def windows(self, path: Way, read: Container[Any]) -> Iterator[tuple[Way, float, float]]:
        """Each node on the path, with the α and β that the leaves beside the path prove for it."""
        node, alpha, beta = self, -inf, inf
        for level, number in enumerate(path):
            for other in (*node.children[:number], *node.children[number + 1 :]):
                low, high = other.bounds(read, (-inf, inf))
                alpha = max(alpha, low) if node.turn is Turn.FIRST else alpha
                beta = min(beta, high) if node.turn is Turn.SECOND else beta
            yield path[: level + 1], alpha, beta
            node = node.children[number]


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
            return TrueNode(state, turn, game.utility(state))
        if depth == 0 and not (turn is Turn.CHANCE and horizon is Horizon.AFTER_CHANCE):
            return TrueNode(state, turn, case.offer.evaluate(state))
        if turn is Turn.CHANCE:
            outcomes, chances = zip(*game.outcomes(state), strict=True)
            depth -= horizon is Horizon.CHANCE_COUNTS
            below = tuple(grow(game.play(state, outcome), depth) for outcome in outcomes)
            mean = sum(p * child.value for p, child in zip(chances, below, strict=True))
            return TrueNode(state, turn, mean, below, chances)
        below = tuple(grow(game.play(state, move), depth - 1) for move in game.moves(state))
        return TrueNode(state, turn, _best(turn)(child.value for child in below), below)

    return grow(case.offer.start, case.depth)


def judge(task: SearchTask, case: Case, attempt: SearchAttempt) -> SearchVerdict:
    if attempt.problem:
        return SearchVerdict([SearchFault(FaultKind.ERROR)])
    if case.earlier and task.horizon is Horizon.CHANCE_COUNTS:
        return SearchVerdict()  # By this convention, the earlier questions see past the horizon.
    root, is_uneven = seen_tree(case, task.horizon), isinstance(case, UnevenCase)
    if fault := None if is_uneven else _reading_fault(task, case, root, attempt):
        return SearchVerdict([fault])
    if fault := _move_fault(root, attempt, is_uneven):
        return SearchVerdict([fault])
    if task.plain and not (is_uneven or case.earlier):
        if (path := unplain_step(root, attempt)) is not None:
            return SearchVerdict([SearchFault(FaultKind.NOT_PLAIN, path)])
    elif not (task.leaf_by_leaf and case.is_simple):
        return SearchVerdict()
    return _Walk(task, root, attempt).verdict


def unplain_step(root: TrueNode, attempt: SearchAttempt) -> Way | None:
    """The first node that was searched a second time, or evaluated and then left unsearched."""
    searched: set[Way] = set()
    last: Way = ()
    for path, call in attempt.steps:
        if call in ("play", "read") and path in searched and path != last:
            return path
        if call == "read":
            if root.at(last).children and path[: len(last)] != last:
                return last
            searched.update(path[: level + 1] for level in range(len(path)))
            last = path
    return None


def _reading_fault(
    task: SearchTask, case: Case, root: TrueNode, attempt: SearchAttempt
) -> SearchFault | None:
    if beyond := [path for path in attempt.reads if not root.holds(path)]:
        return SearchFault(FaultKind.TOO_DEEP, beyond[0])
    read = {root.at(path).state for path, properly in attempt.reads.items() if properly}
    for path in attempt.reads:
        if not root.at(path).children and root.at(path).state not in read:
            return SearchFault(FaultKind.UTILITY_TOO_EARLY, path)
    sign = SIGN[root.turn]
    ends = [child.bounds(read, case.offer.value_range)[::sign] for child in root.children]
    for number, (worst, _) in enumerate(ends):
        if all(sign * (best - worst) < 1e-9 for _, best in ends[:number] + ends[number + 1 :]):
            return None  # The leaves that it read prove this move to be a best one.
    parents = {path[:level] for path in attempt.reads for level in range(len(path))}
    early = [path for path in attempt.reads if root.at(path).children and path not in parents]
    if early and task.stops_short:
        return SearchFault(FaultKind.TOO_SHALLOW, early[0])
    unread = [path for path in root.leaves() if root.at(path).state not in read]
    needed = (way for way in unread if all(a < b for _, a, b in root.windows(way, read)))
    return SearchFault(FaultKind.SKIPPED, next(needed, unread[0]))


def _move_fault(root: TrueNode, attempt: SearchAttempt, is_uneven: bool) -> SearchFault | None:
    """The kind names a cause that fits this answer. Only many answers can confirm it."""
    move = attempt.move
    if move is None or _same((chosen := root.children[move]).value, root.value):
        return None
    kind = FaultKind.WRONG_MOVE
    if chosen.chances and _same(_unweighted(chosen), _unweighted(root)):
        kind = FaultKind.UNWEIGHTED
    elif chosen.children and not (chosen.chances or is_uneven):
        read = {root.at(path).state for path in attempt.reads}
        inner = [way for way, _ in attempt.steps if len(way) > 1]
        hope = chosen.bounds(read, (-inf, inf))[SIGN[root.turn] > 0]
        # A fail-hard search gets the bound back from every later move, so it takes the last.
        if hope == root.value or (inner and inner[-1][0] == move):
            kind = FaultKind.BOUND_CHOSEN
    return SearchFault(kind, (move,), chosen.value, root.value)


def _best(turn: Turn) -> Any:
    return max if turn is Turn.FIRST else min


def _same(one: float, other: float) -> bool:
    return isclose(one, other, abs_tol=1e-9)


def _unweighted(node: TrueNode) -> float:
    combine = fmean if node.chances else _best(node.turn)
    return float(combine(map(_unweighted, node.children))) if node.children else node.value


class _Walk:
    """Follows a search that chose rightly, in its own order, as if it were the plain algorithm."""

    def __init__(self, task: SearchTask, root: TrueNode, attempt: SearchAttempt) -> None:
        self.verdict, self._task, self._attempt = SearchVerdict(), task, attempt
        self._opened: dict[Way, dict[int, None]] = defaultdict(dict)
        for path in (path for path in attempt.reads if not root.at(path).children):
            for level, number in enumerate(path):
                self._opened[path[:level]][number] = None
        self._walk(root, (), [])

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
        sign = SIGN[node.turn]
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
            self._note_skipped(place.path)

    def _note_skipped(self, path: Way) -> None:
        if self._task.plain:
            self._note(FaultKind.NOT_PLAIN, path)

    def _check_return(self, path: Way, soft: float, above: list[tuple[Turn, float]]) -> None:
        if self._task.fail_hard is not None:
            alpha, beta = _window(above)
            hard = max(alpha, min(soft, beta))
            wanted, other = (hard, soft) if self._task.fail_hard else (soft, hard)
            returned = set(map(abs, self._attempt.returns.get(path, ())))  # Negamax flips signs.
            if abs(other) in returned and abs(wanted) not in returned:
                self._note(FaultKind.OTHER_BOUNDS, path, other, wanted)


def _window(above: list[tuple[Turn, float]]) -> tuple[float, float]:
    """α and β as a fail-hard search has them: they may meet, but never cross."""
    alpha, beta = -inf, inf
    for turn, best in above:
        kept = max(alpha, min(best, beta))
        alpha, beta = (kept, beta) if turn is Turn.FIRST else (alpha, kept)
    return alpha, beta
