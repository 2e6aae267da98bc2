"""Says what went wrong in a student's search, and draws the tree that shows it."""

from collections.abc import Iterator

from classroom.grading.cases import Way
from classroom.grading.grader import Failure
from classroom.grading.judge import FaultKind, SearchTask, TrueNode, seen_tree
from games.protocol import Turn
from games.trees import Tree
from languages import number, phrase, tr

_NAMES = {Turn.FIRST: "MAX", Turn.SECOND: "MIN", Turn.CHANCE: "chance"}

_MISSED = {
    "no_cuts": phrase(
        "It never cuts. Either the test of α against β is missing, or they never change."
    ),
    "alpha_stuck": phrase(
        "α is stuck: MIN never cuts. Raise α after each of MAX's moves, and pass it on."
    ),
    "beta_stuck": phrase(
        "β is stuck: MAX never cuts. Lower β after each of MIN's moves, and pass it on."
    ),
    "root_bound_stuck": phrase(
        "The bound is stuck at the root: each move there starts with a fresh window. "
        "Pass the best value so far on to the next move."
    ),
    "no_deep_cuts": phrase(
        "It makes no deep cuts. Pass both α and β all the way down, "
        "and not only from a parent to its child."
    ),
    "missed_cut": phrase("It misses a cut."),
}
_SENTENCES = {
    FaultKind.TOO_DEEP: phrase(
        "It looks too far: at depth {depth}, it read a position that lies further ahead. "
        "The move at the root counts as one, and the search stops when no depth is left."
    ),
    FaultKind.TOO_SHALLOW: phrase(
        "It stops too soon: at depth {depth}, it evaluated a position where there "
        "was still depth left. Depth 1 means: play each move, then evaluate."
    ),
    FaultKind.UTILITY_TOO_EARLY: phrase(
        "It asked game.utility about a game that is not over. Where the depth "
        "runs out, ask game.evaluate."
    ),
    FaultKind.SKIPPED: phrase(
        "It reads too little: the leaves that it left out could change which move is best."
    ),
    FaultKind.NOT_PLAIN: phrase(
        "This task asks for the plain algorithm, but it evaluates, repeats or skips a part "
        "of the tree that the plain algorithm does not."
    ),
    FaultKind.WRONG_MOVE: phrase("It chose a move worth {had}, but {player} can get {bound}."),
    FaultKind.UNWEIGHTED: phrase(
        "It chose a move worth {had}, but {player} can get {bound}. It treats all "
        "outcomes alike: multiply each value by its probability."
    ),
    FaultKind.BOUND_CHOSEN: phrase(
        "It chose a move whose value was only a bound. That move seemed to tie with "
        "{bound}, but is worth {had}. At the root, change moves only for a strictly better value."
    ),
    FaultKind.TIE_CUT: phrase("It cuts when α = β = {bound}, but this task cuts only when α > β."),
    FaultKind.TIE_MISSED: phrase("It goes on when α = β = {bound}, but this task cuts when α ≥ β."),
}
_OTHER_BOUNDS = phrase(
    "It is fail-{found}, but this task is fail-{wanted}: "
    "here a node whose value lies outside the window returned {had} in place of {bound}."
)
_MARKS = {
    FaultKind.TOO_DEEP: "read, but beyond the depth",
    FaultKind.TOO_SHALLOW: "evaluated, but should be searched",
    FaultKind.UTILITY_TOO_EARLY: "not over",
    FaultKind.SKIPPED: "never read",
    FaultKind.WRONG_MOVE: "chosen",
    FaultKind.UNWEIGHTED: "chosen",
    FaultKind.BOUND_CHOSEN: "chosen",
    FaultKind.NOT_PLAIN: "not as in the plain algorithm",
    FaultKind.MISSED_CUT: "read, but should be cut",
    FaultKind.TIE_CUT: "cut, but should be read",
    FaultKind.TIE_MISSED: "read, but should be cut",
    FaultKind.OTHER_BOUNDS: "returns the other kind of bound",
}


def mistake_name(finding: Failure) -> str:
    """A stable name for programs. A missed cut is named by the cuts that are never made."""
    cuts = finding.cuts_made
    if finding.fault.kind is not FaultKind.MISSED_CUT or cuts is None:
        return str(finding.fault.kind.value)
    made = {
        "no_cuts": cuts,
        "alpha_stuck": any(cut.turn is Turn.SECOND for cut in cuts),
        "beta_stuck": any(cut.turn is Turn.FIRST for cut in cuts),
        "root_bound_stuck": any(cut.needs_root for cut in cuts),
        "no_deep_cuts": any(cut.is_deep for cut in cuts),
    }
    return next((name for name, seen in made.items() if not seen), "missed_cut")


def explanation(task: SearchTask, finding: Failure) -> str:
    case, fault = finding.case, finding.fault
    if case is None or fault.kind is FaultKind.ERROR:
        return finding.attempt.problem
    root = seen_tree(case, task.horizon)
    had, bound = number(fault.had, ".6g"), number(fault.bound, ".6g")
    if fault.kind is FaultKind.MISSED_CUT:
        sentences = [tr(_MISSED[mistake_name(finding)]), _why_cut(root, fault.path, had, bound)]
    elif fault.kind is FaultKind.OTHER_BOUNDS:
        wanted, found = ("hard", "soft") if task.fail_hard else ("soft", "hard")
        sentences = [tr(_OTHER_BOUNDS, found=found, wanted=wanted, had=had, bound=bound)]
    else:
        known = {"depth": case.depth, "had": had, "bound": bound, "player": _NAMES[root.turn]}
        sentences = [tr(_SENTENCES[fault.kind], **known)]
    if finding.only_for_min:
        sentences.append(tr("It fails only when MIN moves first: ask game.turn whose move it is."))
    elif finding.needs_low_values:
        low = tr("It is right once these values are all above 0. Does it treat 0 specially?")
        sentences.append(low)
    if finding.needs_memory and case.earlier:
        sentences.append(tr("It fails here only after earlier questions about the same game."))
    elif finding.needs_memory:
        sentences.append(tr("It fails here only because it reaches the state A twice."))
    return " ".join(sentences)


def _why_cut(root: TrueNode, path: Way, had: str, bound: str) -> str:
    is_min = root.at(path[:-1]).turn is Turn.SECOND
    player, rival = ("MIN", "MAX") if is_min else ("MAX", "MIN")
    return tr(
        "Here {player} has found {had} and {rival} is already sure of {bound}, "
        "so the rest is no use.",
        player=player,
        had=had,
        rival=rival,
        bound=bound,
    )


def drawing(finding: Failure) -> list[str]:
    """The failing tree as indented lines, with the fault marked."""
    mark = _MARKS.get(finding.fault.kind)

    def lines(node: Tree, path: Way, chance: str) -> Iterator[str]:
        label = _NAMES[node.turn] if node.children else f"{node.value:g}"
        label += f" {node.name}" if node.name else ""
        note = f"   <- {mark}" if mark and path == finding.fault.path else ""
        yield f"{'|   ' * (len(path) - 1)}{'+-- ' if path else ''}{chance}{label}{note}"
        for index, child in enumerate(node.children):
            chance = f"{float(node.chances[index]):.3g}: " if node.chances else ""
            yield from lines(child, (*path, index), chance)

    case = finding.case
    return list(lines(case.offer.start, (), "")) if case and not case.name else []


def place(finding: Failure) -> str:
    """The tree as it would be typed, or the position of a game."""
    if (case := finding.case) is None:
        return ""
    shown = case.offer.show(case.offer.start).replace("\n", "/")
    return f"{case.name} {shown}".strip()
