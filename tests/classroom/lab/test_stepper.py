from dataclasses import replace
from threading import Event

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.search.catalogue import METHODS
from ai.search.context import Limits
from ai.search.result import Bound
from ai.search.trace import Kind, Node, Status
from classroom.lab.comparison import branching, compare, full_tree, minimal_tree
from classroom.lab.experiment import (
    Experiment,
    Order,
    TooLargeError,
    depth_that_fits,
    record,
)
from classroom.lab.games.trees import CHANCE_TREE, FIRST_TREE
from classroom.lab.narration import sentence
from classroom.lab.stepper import Stepper
from classroom.lab.wording import chance_label, cutter, score_text, value_text
from games.backgammon.game import BackgammonState
from games.backgammon.position import Position, side_with
from games.tictactoe import Board, parse_board
from games.trees import parse_tree, random_tree
from tests.ai.search.trees import chance_trees, plain_trees, true_value

RACE = BackgammonState(Position(side_with({6: 1, 4: 1, 1: 1}), side_with({5: 2, 3: 1})), (2, 1))


def stepper_for(experiment):
    return Stepper(experiment, record(experiment))


def assert_like_the_untraced_search(experiment):
    """Notes the cuts and the values of a search with no tracer, by wrapping its two methods."""
    search, cuts, scores = experiment.search(Limits()), [], []
    cut, leave = search.cut, search.leave
    search.cut = lambda *details: cuts.append(cut(*details)) or cuts[-1]
    search.leave = lambda *details: scores.append(leave(*details)) or scores[-1]
    experiment.run(search)

    stepper, shown = stepper_for(experiment), {kind: [] for kind in Kind}
    for index in range(1, stepper.last + 1):
        stepper.go(index)
        kind = Kind.LEAVE if stepper.step.kind is Kind.LEAF else stepper.step.kind
        shown[kind].append(stepper.look(stepper.step.node).score)
        assert sentence(stepper).endswith(".")
        assert stepper.code()[1], sentence(stepper)
    assert (shown[Kind.LEAVE], shown[Kind.CUT]) == (scores, cuts)
    assert (stepper.step.visited, stepper.step.cuts) == (search.nodes, len(cuts))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.one_of(plain_trees, chance_trees), st.sampled_from(Order), st.booleans(), st.booleans())
def test_values_cuts_and_counts_are_the_untraced_ones_on_trees(tree, order, ties, hard):
    experiment = Experiment(tree, order=order, cut_on_ties=ties, fail_hard=hard)
    for method in (one for one in experiment.methods() if not one.samples):
        assert_like_the_untraced_search(replace(experiment, method=method))


@pytest.mark.parametrize(
    "experiment",
    [
        Experiment(parse_board("X../.O./..X"), depth=4),
        Experiment(parse_board("XX../OO../..../...."), depth=2, order=Order.BEST),
        Experiment(RACE, depth=2, evaluator="handcrafted"),
    ],
)
def test_values_cuts_and_counts_are_the_untraced_ones_in_games(experiment):
    for method in (one for one in experiment.methods() if not one.samples):
        assert_like_the_untraced_search(replace(experiment, method=method))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.one_of(plain_trees, chance_trees), st.booleans())
def test_every_value_or_bound_ever_shown_is_true(tree, hard):
    experiment = Experiment(tree, fail_hard=hard)
    exact = {method for method in experiment.methods() if method.exact}
    for method in exact - {METHODS["deepening"], METHODS["negamax"]}:
        trace = record(replace(experiment, method=method))
        for index, step in enumerate(trace.steps):
            if text := value_text(step.node, step.node.look(index)).replace("−", "-"):
                error = true_value(step.node.state) - float(text.lstrip("≤≥"))
                assert text[0] == "≥" or error < 0.001
                assert text[0] == "≤" or error > -0.001


def test_the_textbook_tree_has_one_cut_with_its_reason():
    stepper = stepper_for(Experiment(parse_tree(FIRST_TREE)))
    stepper.go(stepper.next_cut())
    assert sentence(stepper) == (
        "Cut-off: this node is worth at most 2, but MAX can already get α = 3 higher up. "
        "So skip the other 2 moves."
    )
    middle = stepper.step.node
    assert [stepper.look(leaf).status for leaf in middle.children[1:]] == [Status.CUT] * 2
    assert stepper.next_cut() is None
    stepper.go(stepper.index - 1)
    assert stepper.look(middle.children[1]).status is Status.WAITING
    stepper.go(stepper.last)
    assert stepper.look(middle).score.bound is Bound.UPPER
    assert sorted(node.path() for node in stepper.principal()) == [(), (0,), (0, 0)]


def test_below_a_chance_node_alpha_is_not_called_a_value_in_hand():
    stepper = stepper_for(Experiment(parse_tree(CHANCE_TREE), METHODS["star1"]))
    assert "only a value above α = 5 could matter" in sentence(stepper, stepper.next_cut())


def test_dice_edges_read_in_36ths():
    trace = record(Experiment(RACE, METHODS["expectiminimax"], 2, evaluator="handcrafted"))
    labels = [chance_label(roll) for roll in trace.root.children[0].children]
    assert (labels.count("1/36"), labels.count("2/36")) == (6, 15)


@pytest.mark.parametrize(
    ("experiment", "depth"),
    [(Experiment(Board(), METHODS["minimax"]), 3), (Experiment(Board(5), order=Order.BEST), 2)],
)
def test_a_search_too_large_falls_back_to_a_depth_that_fits(experiment, depth, monkeypatch):
    monkeypatch.setattr("classroom.lab.games.base.LabGame.most_drawn", 1000)
    with pytest.raises(TooLargeError, match="1,000 nodes"):
        record(experiment)
    assert depth_that_fits(experiment) == depth


def test_the_move_played_gets_an_exact_value_and_bounds_are_not_ranked():
    board = parse_board("X../.O./..X")
    stepper = stepper_for(Experiment(board, played=6))
    stepper.go(stepper.last)
    assert sentence(stepper).endswith("0 (a draw). The move played, a3, is worth 1 (a win for X).")
    scores = [score_text(score) for _, score in stepper.root_moves()]
    assert scores == ["0", "1", "≥0", "≥0", "≥0", "≥0"]


def test_star2_greys_the_replies_that_its_probes_left_out():
    trace = record(Experiment(parse_tree(CHANCE_TREE), METHODS["star2"]))
    cut = [node for node in trace.root.children[2].nodes() if node.look().status is Status.CUT]
    assert [node.state.value for node in cut] == [8, 0]
    assert {cutter(node, Node.look) for node in cut} == {trace.root.children[2]}


def test_the_comparison_meets_the_formulas_on_a_uniform_tree():
    *_, counts = compare(Experiment(random_tree(4, 3, seed=5)), Event())
    assert branching(counts["Minimax"]) == 3
    assert counts["Minimax"] == full_tree(3, 4) == [4, 13, 40, 121]
    assert counts["Alpha-beta, best order"] == minimal_tree(3, 4) == [4, 9, 20, 37]
