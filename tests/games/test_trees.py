from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import InputError
from games.protocol import Turn
from games.trees import parse_tree, random_tree
from tests.ai.search.trees import chance_trees, true_value


def test_chance_does_not_use_up_a_players_turn():
    tree = parse_tree("[{0.25: [3, 5], 3/4: [−8, 1.5]}, 2]")
    assert [node.turn for node in tree.nodes()][:3] == [Turn.FIRST, Turn.CHANCE, Turn.SECOND]
    assert true_value(tree.children[0]) == 0.25 * 3 + 0.75 * -8
    assert tree.height == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "expected a tree"),
        ("((1, 2), (3, 4))", "expected a tree such as"),
        ("[[1, 2], [3, 4]", "comma or ], but the text ends"),
        ("[1 2]", "comma or ] at character 4"),
        ("[]", "a number, \\[ or { at character 2"),
        ("[1, nan]", "not 'nan'"),
        ("[1]]", "the end of the tree"),
        ("[1/0]", "divides by zero"),
        ("[2000000]", "must lie between"),
        ("{1/2: 1, 1/3: 2}", "add up to 0.833333, not 1"),
        ("{1/2: 1, 2}", "every outcome"),
        ("{0: 1, 1: 2}", "not above 0"),
        pytest.param("[" * 100_000, "at most 12 levels", id="deep"),
        pytest.param("[" + "1," * 30_000 + "1]", "at most 25,000 nodes", id="wide"),
        pytest.param(" " * 600_000, "at most 500,000 characters", id="long"),
    ],
)
def test_a_bad_tree_is_refused_with_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_tree(text)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(chance_trees)
def test_a_tree_survives_printing(tree):
    def shape(root):
        return [(node.turn, node.chances, node.value, len(node.children)) for node in root.nodes()]

    assert shape(parse_tree(str(tree))) == shape(tree)


@given(st.text("[]{},:/.-+0123 min²٣", max_size=24))
def test_any_text_is_a_tree_or_a_clear_error(text):
    with suppress(InputError):
        assert parse_tree(text).children


def test_a_lone_chance_node_needs_a_depth_of_1():
    assert str(parse_tree("{1, 2}").height) == "1"


def test_dice_stay_in_36ths():
    assert str(parse_tree("{1/36: 1, 2/36: 2, 33/36: 3}")) == "{1/36: 1, 2/36: 2, 33/36: 3}"


def test_a_seed_gives_the_same_tree_everywhere():
    assert str(random_tree(2, 3, seed=1)) == "[[2, 16, 15], [5, 9, 8], [13, 15, 1]]"


@pytest.mark.parametrize(("depth", "width"), [(0, 2), (13, 1), (10, 10), (10**9, 10**9)])
def test_an_oversized_random_tree_is_refused_before_it_is_grown(depth, width):
    with pytest.raises(InputError):
        random_tree(depth, width, seed=0)
