"""Makes a failing tree smaller and plainer, for as long as it still fails in the same way."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction

from classroom.grading.cases import Case
from classroom.grading.judge import Horizon, TrueNode, seen_tree
from classroom.grading.traps import OPPONENT
from games.protocol import Turn
from games.trees import Tree


def size(case: Case) -> tuple[int, bool, int]:
    """A sort key: fewer nodes come first, and then trees with MAX at the root."""
    return sum(1 for _ in case.offer.start.nodes()), case.root_turn is Turn.SECOND, case.depth


def as_tree(case: Case, horizon: Horizon) -> Case:
    """The same case as a plain tree, without the nodes beyond the depth limit."""

    def grow(node: TrueNode) -> Tree:
        if not node.children:
            return Tree(Turn.OVER, value=round(node.value, 9))
        chances = tuple(Fraction(chance).limit_denominator() for chance in node.chances)
        return Tree(node.turn, tuple(map(grow, node.children)), chances)

    return Case.of(grow(seen_tree(case, horizon)), case.depth)


def raised(case: Case) -> Case:
    """The same case with every value above 0. The step is even, so rounding stays as it was."""
    step = max(0, 2 * (1 + -case.offer.start.value_range()[0] // 2))
    return Case.of(_revalued(case.offer.start, lambda value: value + step), case.depth)


def shrunk(case: Case, horizon: Horizon, fails: Callable[[Case], bool]) -> Case:
    while smaller := next(filter(fails, _smaller(case, horizon)), None):
        case = smaller
    return next(filter(fails, _plainer(case)), case)


def _smaller(case: Case, horizon: Horizon) -> Iterator[Case]:
    """Simpler versions of the case, the largest changes first."""
    tree, depth = case.offer.start, case.depth
    if size(seen := as_tree(case, horizon)) < size(case):
        yield seen
    for node in tree.nodes():
        if node is not tree and _is_a_choice(node):
            yield Case.of(node, max(1, depth - tree.height + node.height))
    if depth > 1:
        yield Case.of(tree, min(depth - 1, tree.height))
    yield from (Case.of(one, depth) for one in _trimmed(tree) if _is_a_choice(one))
    if tree.turn is Turn.SECOND:
        yield Case.of(_revalued(tree, lambda value: 0 - value, mirror=True), depth)


def _is_a_choice(tree: Tree) -> bool:
    return tree.turn in OPPONENT and len(tree.children) > 1


def _trimmed(tree: Tree) -> Iterator[Tree]:
    """Each way to drop one branch, or to put something smaller in its place."""
    children = tree.children
    for number, child in enumerate(children):
        before, after = children[:number], children[number + 1 :]
        if len(children) > 1 + bool(tree.chances):
            kept = tree.chances[:number] + tree.chances[number + 1 :]
            chances = kept and (*kept[:-1], 1 - sum(kept[:-1], Fraction()))
            yield replace(tree, children=before + after, chances=chances)
        values = {node.value: node for node in child.nodes() if not node.children}
        alike = [node for node in child.nodes() if node.turn is child.turn and not node.chances]
        means = [Tree(Turn.OVER, value=round(child.estimate, 1))] if child.chances else []
        for stand_in in (*values.values(), *alike, *means):
            if stand_in is not child:
                yield replace(tree, children=(*before, stand_in, *after))
    for number, child in enumerate(children):
        for one in _trimmed(child):
            yield replace(tree, children=(*children[:number], one, *children[number + 1 :]))


def _plainer(case: Case) -> Iterator[Case]:
    """The same shape with small values from 1 up: first all different, then with ties."""
    tree = case.offer.start
    values = [node.value for node in tree.nodes() if not node.children]
    places = sorted(range(len(values)), key=values.__getitem__)
    distinct = iter([places.index(number) + 1 for number in range(len(values))])
    yield Case.of(_revalued(tree, lambda _: next(distinct)), case.depth)
    yield Case.of(_revalued(tree, lambda value: sorted(set(values)).index(value) + 1), case.depth)
    yield Case.of(_revalued(tree, lambda value: value - min(values) + 1), case.depth)


def _revalued(tree: Tree, change: Callable[[float], float], mirror: bool = False) -> Tree:
    if not tree.children:
        return replace(tree, value=change(tree.value))
    children = tuple(_revalued(child, change, mirror) for child in tree.children)
    turn = OPPONENT.get(tree.turn, tree.turn) if mirror else tree.turn
    return replace(tree, turn=turn, children=children)
