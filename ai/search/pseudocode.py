"""Each algorithm in a dozen lines, and which of them a step of a trace is carrying out.

As in a translated textbook, the keywords and the names stay English, and only prose is marked.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ai.search.context import Basis
from ai.search.trace import Kind, Step
from games.protocol import Turn
from languages import phrase, tr


class Line(NamedTuple):
    indent: int
    text: str
    steps: str = ""
    """The steps that it stands for, with the kind of node where that matters."""
    when: str = ""
    """The kind of search that has this line, if not every one."""


Code = tuple[Line, ...]

# Translators: pseudocode. Keep if, return, for each, while, repeat, and names such as node, child,
# root, outcome, depth, value and best. A line has room for about 42 letters.
_LEAF = (
    Line(1, phrase("if node is a leaf: return its value"), "utility"),
    Line(1, phrase("if at the limit: return an estimate"), "estimate", when="limited"),
)
_START = Line(0, "value(node, α, β):", "start")
_BEST = Line(2, phrase("v = best so far, as in alpha-beta"), "update.first update.second")
_CUT = Line(2, phrase("if α {ge} β: skip the rest"), "cut.first cut.second")
_RETURN = Line(1, "return v", "leave")
_REPORT = (
    _RETURN._replace(when="soft"),
    Line(1, phrase("return v, kept within α…β"), "leave", when="hard"),
)
_PLAYERS = (
    Line(0, "value(node):", "start"),
    *_LEAF,
    Line(1, phrase("if MAX is to move: v = −∞"), "enter.first"),
    Line(2, "for each child:"),
    Line(3, "v = max(v, value(child))", "update.first"),
    Line(1, phrase("if MIN is to move: v = +∞"), "enter.second"),
    Line(2, "for each child:"),
    Line(3, "v = min(v, value(child))", "update.second"),
)
_STAR_PLAYERS = (
    _START,
    *_LEAF,
    Line(1, "if MAX or MIN, for each child:", "enter.first enter.second"),
    _BEST,
    _CUT,
    Line(1, phrase("if chance decides, for each outcome:"), "enter.chance"),
)
_STAR_OUTCOMES = (
    Line(2, phrase("search it in a narrowed window"), "update.chance"),
    Line(2, phrase("low, high = the average’s limits"), "update.chance"),
    Line(2, phrase("if high {le} α or low {ge} β: skip the rest"), "cut.chance"),
    _RETURN,
)

MINIMAX = (*_PLAYERS, _RETURN)
ALPHABETA = (
    _START,
    *_LEAF,
    Line(1, "if MAX: v = −∞; for each child:", "enter.first"),
    Line(2, "v = max(v, value(child, α, β))", "update.first"),
    Line(2, "α = max(α, v)", "update.first"),
    _CUT._replace(steps="cut.first"),
    Line(1, "if MIN: v = +∞; for each child:", "enter.second"),
    Line(2, "v = min(v, value(child, α, β))", "update.second"),
    Line(2, "β = min(β, v)", "update.second"),
    _CUT._replace(steps="cut.second"),
    *_REPORT,
)
NEGAMAX = (
    _START,
    Line(1, phrase("if node is a leaf:"), "leaf", when="whole"),
    Line(1, phrase("if node is a leaf or at the limit:"), "leaf", when="limited"),
    Line(2, phrase("return its value for the mover"), "leaf"),
    Line(1, "v = −∞; for each child:", "enter"),
    Line(2, "v = max(v, −value(child, −β, −α))", "update"),
    Line(2, "α = max(α, v)", "update"),
    _CUT,
    *_REPORT,
)
DEEPENING = (
    Line(0, "for depth = 1, 2, 3, …", "start"),
    Line(1, "value(root, depth, −∞, +∞)", "root"),
    Line(0, "value(node, depth, α, β):", "enter"),
    Line(1, phrase("if the table settles it: return that"), "table"),
    Line(1, phrase("if depth = 0 or the game is over:"), "leaf"),
    Line(2, phrase("return its value"), "leaf"),
    Line(1, phrase("for each child, last best first:")),
    _BEST,
    _CUT,
    Line(1, phrase("store v in the table; return v"), "leave", when="soft"),
    Line(1, phrase("store v in the table; return v, kept within α…β"), "leave", when="hard"),
)
QUIESCENCE = (
    Line(0, "value(node, depth, α, β):", "start enter"),
    Line(1, phrase("if the game is over: return its value"), "utility"),
    Line(1, "if depth ≤ 0:"),
    Line(2, phrase("if all is quiet: return the estimate"), "estimate"),
    Line(2, phrase("keep only the forced moves"), "forced"),
    Line(1, "for each child:"),
    _BEST,
    _CUT,
    *_REPORT,
)
EXPECTIMINIMAX = (
    *_PLAYERS,
    Line(1, phrase("if chance decides: v = 0"), "enter.chance"),
    Line(2, phrase("for each outcome, with its p:")),
    Line(3, "v = v + p × value(outcome)", "update.chance"),
    _RETURN,
)
STAR1 = (*_STAR_PLAYERS, *_STAR_OUTCOMES)
STAR2 = (
    *_STAR_PLAYERS,
    Line(2, phrase("probe one reply, for a limit"), "probe"),
    Line(1, phrase("and then, for each outcome:")),
    *_STAR_OUTCOMES,
)
FORWARD = (
    _START,
    *_LEAF,
    Line(1, phrase("estimate every child"), "enter"),
    Line(1, phrase("keep the best two; drop the others"), "enter"),
    Line(1, phrase("for each child that is kept:")),
    _BEST,
    _CUT,
    *_REPORT,
)
MAXN = (
    Line(0, "payoffs(node):", "start"),
    *_LEAF,
    Line(1, phrase("if player i is to move:"), "enter.first enter.second"),
    Line(2, "for each child:"),
    Line(3, "p = payoffs(child)", "update.first update.second"),
    Line(3, "if p[i] > best[i]: best = p", "update.first update.second"),
    Line(1, phrase("if chance decides:"), "enter.chance"),
    Line(2, phrase("best = the weighted average"), "update.chance"),
    Line(1, "return best", "leave"),
)
MCTS = (
    Line(0, phrase("repeat, from the root:"), "start"),
    Line(1, phrase("while every child has been tried:"), "select"),
    Line(2, phrase("go to the child with the highest"), "select"),
    Line(2, phrase("average + c·√(ln N / n)"), "select"),
    Line(1, phrase("add one new child to the tree"), "expand"),
    Line(1, phrase("play on at random, to the end"), "simulate"),
    Line(1, phrase("for each node on the way back:"), "back_up"),
    Line(2, phrase("n = n + 1; update its average"), "back_up"),
    Line(0, phrase("play the move with the most visits"), "leave"),
)


def listing(
    code: Code, limited: bool = False, fail_hard: bool = False, cut_on_ties: bool = True
) -> list[Line]:
    """`limited` says that the search may stop at a depth, before the game is over.

    >>> [line.text for line in listing(NEGAMAX, cut_on_ties=False)[-2:]]
    ['if α > β: skip the rest', 'return v']
    """
    kinds = "", "limited" if limited else "whole", "hard" if fail_hard else "soft"
    ge, le = "≥≤" if cut_on_ties else "><"
    return [line._replace(text=tr(line.text, ge=ge, le=le)) for line in code if line.when in kinds]


def current(lines: Sequence[Line], step: Step, basis: Basis | None) -> set[Line]:
    """The lines that `step` carries out. `basis` is its node's, at that step."""
    kind, node = step.kind.name.lower(), step.node
    if basis in (Basis.TABLE, Basis.PROBE):
        names = {basis.name.lower()}
    elif step.kind is Kind.LEAF:
        names = {kind, "utility" if node.turn is Turn.OVER else "estimate"}
    elif step.kind is Kind.ENTER and step.depth <= 0:
        names = {"forced"}
    elif step.kind is Kind.ENTER and not node.parent and any(at.steps == "root" for at in lines):
        names = {"root"}
    else:
        names = {kind, f"{kind}.{node.turn.value}"}
    return {line for line in lines if names.intersection(line.steps.split())}
