from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.errors import InputError
from games.protocol import Payoffs, Turn
from games.trees import looks_like_a_tree, parse_tree, parse_value, random_tree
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
        ("((3, 12), (2, 4))", "square brackets"),
        ("{'A': {'B': [3, 5], 'C': [2, 9]}}", "mean chance"),
        ("[1 2]", "comma or ] at character 4"),
        ("[]", "a number, \\[ or { at character 2"),
        ("[1, nan]", "not 'nan'"),
        ("[1]]", "the end of the tree"),
        ("[1/0]", "divides by zero"),
        ("[2000000]", "must lie between"),
        ("{1/2: 1, 1/3: 2}", "add up to 0.833333, not 1"),
        ("{1/2: 1, 2}", "every outcome"),
        ("{0: 1, 1: 2}", "not above 0"),
        ("mni [1, 2]", "not 'mni'; a name is followed by a colon"),
        ("[B [1, 2]]", "not 'B'; a name is followed by a colon"),
        ("[\n  [1, 2]\n  [3]]", "at line 3, character 3"),
        ("[1, -inf]", "a large number"),
        ("[5 [1, 2]]", "an estimate starts with ~"),
        ("[0.5: 1, 0.5: 2]", "probabilities go in braces"),
        ("[min 3]", "a leaf has no player"),
        ("[(1, 2), (1, 2, 3)]", "2 payoffs each, but one is \\(1, 2, 3\\)"),
        ("[1, (1, 2)]", "2 payoffs each, but one is 1"),
        ("[(1)]", "each of 2 to 9 players"),
        ("min [(1, 2)]", "player 1, player 2"),
        ("player 3 [(1, 2)]", "a player from 1 to 2"),
        ("bounds(0, 5) [1, 6]", "6 lies outside bounds"),
        ("bounds(5, 0) [1]", "lower bound comes first"),
        ('["\x1b[2J": 1]', "printable"),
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
    assert shape(parse_tree(str(tree))) == shape(tree)


@given(st.text('[]{}(),:=~%#"\n/.-+0123 minA²٣', max_size=24))
def test_any_text_is_a_tree_or_a_clear_error(text):
    with suppress(InputError):
        assert parse_tree(text).children


def shape(tree):
    return [
        (at.turn, at.player, at.name, at.chances, Payoffs.of(at.value), Payoffs.of(at.estimate))
        for at in tree.nodes()
    ]


@pytest.mark.parametrize(
    "text",
    [
        "A: [B: [3, 12], C: max ~4 [E: 2, max [1, 0]]]",
        "min {0.9: [1/3, 2], 10%: 4}",
        '["go left": 1, "max": 2, A\': 3, Ж: 4]',
        "[max {[1, 2], [3, 4]}, {[5], max [6]}]",
        "bounds(0, inf) A: min [{1/2: 1, 1/2: 2}, 3]",
        "player 2 [[(1, 2, 6), (4, 2, 3)], player 2 ~(1, 1, 1) [(0, 0, 0.5)]]",
    ],
)
def test_a_tree_is_written_as_it_was_typed(text):
    assert str(parse_tree(text)) == text
    assert looks_like_a_tree(text)


@pytest.mark.parametrize(
    "text",
    [
        "A = [B = MIN: ≈5 [D = –3, 12,],\r\n\t2]",
        "\ufeff# Question 1 (a) [2 marks]\nmax A: [~5 “B”: ['D': −3, 12], 2]  # MAX first",
    ],
)
def test_other_ways_to_type_it_mean_the_same(text):
    assert shape(parse_tree(text)) == shape(parse_tree("A: [B: ~5 [D: -3, 12], 2]"))
    assert looks_like_a_tree(text)


def test_the_players_alternate_from_wherever_one_is_named():
    turns = [node.turn.value for node in parse_tree("[max [[1]], [[2]]]").nodes() if node.children]
    assert turns == ["first", "first", "second", "second", "first"]
    tree = parse_tree("[[[{[(1, 2, 3)]}]]]")
    assert [node.player for node in tree.nodes() if node.children] == [0, 1, 2, 0, 0]


def test_the_range_is_the_stated_one_or_covers_the_estimates():
    assert parse_tree("bounds[-9, 9] [1, 2]").value_range() == (-9, 9)
    assert parse_tree("[~7 [1, 2], 3]").value_range() == (1, 7)


@pytest.mark.parametrize(
    ("text", "value", "cause"),
    [
        ("bounds(0, 9) [1, 2]", "10", "outside"),
        ("[1, 2]", "(1, 2)", "one number"),
        ("[(1, 2), (3, 4)]", "5", "2 payoffs"),
    ],
)
def test_a_new_leaf_must_suit_its_tree(text, value, cause):
    with pytest.raises(InputError, match=cause):
        parse_tree(text).with_leaf([0], parse_value(value))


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


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("[[1,000, 2], [3, 4]]", "1,000"),
        ("[1,000]", "1,000"),
        ("[2,1,000]", "2,1,000"),
        ("[[2, -12,500], [3,4,5]]", "-12,500"),
        ("[A: 2, B: 1,250.5]", "1,250.5"),
        ("[1,250,500,\n 2]", "1,250,500"),
        ("[0,5, 2,25]", "0,5"),
        ("[(1,500, 2), (3, 4, 5)]", "1,500"),
        ("bounds(-1,000, 5) [1, 2]", "-1,000"),
    ],
)
def test_a_comma_that_may_be_inside_a_number_is_asked_about(text, doubt):
    place = f"“{doubt}” at (line 1, )?character {text.index(doubt) + 1} could be one number"
    with pytest.raises(InputError, match=place):
        parse_tree(text)


@pytest.mark.parametrize(
    "text",
    [
        "[1,2,3]",
        "[10,200]",
        "[1,0,100]",
        "[01,02]",
        "[[10,200], [3,400], [5, 6]]",
        "[[3,12, 8], [2,4,6]]",
        "[(1,2), (3,4)]",
        "[A1:5,B2:100, 7]",
        "[1,2, ]",
    ],
)
def test_commas_that_can_only_part_leaves(text):
    assert str(parse_tree(text)) == str(parse_tree(text.replace(",", ", ")))


def test_names_and_comments_may_hold_any_commas():
    assert parse_tree('["1,000, 2": 3, 4] # 1,000, 2').children[0].name == "1,000, 2"


@pytest.mark.parametrize("end", ["\r", "\r\n", "\r\r\n"])
def test_any_line_end_closes_a_comment(end):
    assert str(parse_tree(f"# Question 1{end}[1, # left{end}2]")) == "[1, 2]"
    with pytest.raises(InputError, match="line 2, character 4"):
        parse_tree(f"[1,{end}2, ?]")
