"""Small trees that show the faults which random trees rarely do.

One `Tree` object in two places is one state that is reached twice. Such a state has a name.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import product
from typing import Any

from games.protocol import Turn
from games.trees import Tree

OPPONENT = {Turn.FIRST: Turn.SECOND, Turn.SECOND: Turn.FIRST}
SIGN = {Turn.FIRST: 1, Turn.SECOND: -1}
_BOUND_TRAPS: list[tuple[list[Any], list[Any]]] = [
    ([[1, "A"], 3, ["A"]], [1, 5]),  # Where A starts with 1, the bound ties with the window.
    ([[[6, "A"], 1], 3, [4, ["A"]]], [5, 2]),
    ([[1, ["A"]], 3, [["A"]]], [[1, 5]]),
    ([[[6, ["A"]], 1], 3, [4, [["A"]]]], [[5, 2]]),
    ([0, ["A"], 5], [3, 9]),  # Here a null window finds the bound, and must search again.
]
"""A tree, and its state A. The first visit finds only a bound on A; the second needs its value."""


def leaf(value: float) -> Tree:
    return Tree(Turn.OVER, value=value)


def value_of(tree: Tree, depth: int) -> float:
    if not (depth and tree.children):
        return tree.estimate
    sign = SIGN[tree.turn]
    return sign * max(sign * value_of(child, depth - 1) for child in tree.children)


def with_rolls(tree: Tree) -> Tree:
    """The same game with a sure turn of chance after each move. Shared states stay shared."""

    @cache
    def rolled(node: Tree) -> Tree:
        rolls = (Tree(Turn.CHANCE, (rolled(child),), (Fraction(1),)) for child in node.children)
        return replace(node, children=tuple(rolls))

    return rolled(tree)


def deep_cuts() -> Iterator[Tree]:
    """In each tree, a bound from three levels above allows a cut. The last two start lower."""
    for is_lower, (turn, sign) in product((False, True), SIGN.items()):
        rival = OPPONENT[turn]
        poor = tuple(Tree(rival, (leaf(sign * n), leaf(sign * (n + 1)))) for n in (1, 3))
        tree = Tree(turn, (leaf(sign * 9), Tree(rival, (Tree(turn, poor),)), leaf(sign * 8)))
        yield Tree(rival, (tree, leaf(sign * 7))) if is_lower else tree


def near_ties() -> Iterator[Tree]:
    """The middle move is best by so little that any rounding hides it."""
    for turn, sign in SIGN.items():
        ends = (Tree(turn, (leaf(sign * value),)) for value in (1.001, 1.004, 1.002))
        yield Tree(turn, tuple(Tree(OPPONENT[turn], (end,)) for end in ends))


def rare_outcome() -> Tree:
    """The first move looks best to a search that leaves out unlikely outcomes."""
    gamble = Tree(Turn.CHANCE, (leaf(2), leaf(-1998)), (Fraction(999, 1000), Fraction(1, 1000)))
    return Tree(Turn.FIRST, (gamble, Tree(Turn.CHANCE, (leaf(1),), (Fraction(1),))))


def at_two_depths(state: Tree, backwards: bool) -> Tree | None:
    """A tree with `state` one move and three moves from the root, for a search to depth 4.

    The value of `state` at the greater distance would lead to the wrong move. The longer line is
    never the best, so a table that reuses a deeper value there still chooses rightly.
    """
    near, far, turn = value_of(state, 3), value_of(state, 1), OPPONENT[state.turn]
    if abs(near - far) < 2:
        return None
    state, between = replace(state, name="A"), round((near + far) / 2)
    longer = Tree(state.turn, (Tree(turn, (state,)), leaf(between - SIGN[turn])))
    return Tree(turn, (longer, state, leaf(between))[:: -1 if backwards else 1])


def in_two_windows() -> Iterator[Tree]:
    """Each of the trees for either player, and for searches that try the moves in either order."""
    for (outline, inside), turn, order in product(_BOUND_TRAPS, SIGN, (1, -1)):
        yield _Builder(inside, SIGN[turn], order).node(outline, turn)


@dataclass
class _Builder:
    """Its estimates lead a search that sorts the moves to try them in the outline's order."""

    inside: list[Any]
    sign: int
    order: int
    shared: Tree | None = None

    def node(self, outline: Any, turn: Turn, estimate: int | None = None) -> Tree:
        if outline == "A":
            self.shared = self.shared or replace(self.node(self.inside, turn, 0), name="A")
            return self.shared
        if isinstance(outline, int):
            return Tree(turn, (leaf(self.sign * outline),), stated_estimate=estimate)
        zero = outline.index("A") if "A" in outline else 0
        children = [
            self.node(part, OPPONENT[turn], self.order * SIGN[turn] * (zero - number))
            for number, part in enumerate(outline)
        ]
        return Tree(turn, tuple(children[:: self.order]), stated_estimate=estimate)
