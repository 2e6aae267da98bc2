"""Random trees for property tests, with few enough values that ties are common."""

from hypothesis import strategies as st

from ai.search.context import Search
from games.protocol import Turn
from games.trees import TreeGame, parse_tree

_LEAVES = st.integers(-4, 4).map(str)


def _choice(children):
    return st.lists(children, min_size=1, max_size=4).map(lambda parts: f"[{','.join(parts)}]")


def _chance(children):
    def text(outcomes):
        total = sum(weight for weight, _ in outcomes)
        return "{" + ",".join(f"{weight}/{total}: {child}" for weight, child in outcomes) + "}"

    return st.lists(st.tuples(st.integers(1, 3), children), min_size=1, max_size=3).map(text)


def _trees(grow):
    def below(levels):
        return _LEAVES if levels == 0 else st.one_of(grow(below(levels - 1)), _LEAVES)

    return st.tuples(st.sampled_from(["", "min"]), _choice(below(4))).map("".join).map(parse_tree)


plain_trees = _trees(_choice)
chance_trees = _trees(lambda children: st.one_of(_choice(children), _chance(children)))


def tree_search(tree, **options):
    return Search(TreeGame(), lambda node: node.estimate, value_range=tree.value_range(), **options)


def true_value(tree):
    """An oracle that shares no code with the searches."""
    values = [true_value(child) for child in tree.children]
    if tree.turn is Turn.CHANCE:
        return sum(float(p) * value for p, value in zip(tree.chances, values, strict=True))
    return {Turn.FIRST: max, Turn.SECOND: min}[tree.turn](values) if values else tree.value
