"""The answers on the teacher's page."""

import pytest

from ai.search.catalogue import METHODS
from ai.search.trace import Status
from classroom.homework.task import Task
from classroom.lab.experiment import (
    Experiment,
    Order,
    record,
)
from classroom.lab.games.tictactoe import HORIZON_POSITION
from games.tictactoe import parse_board
from games.trees import parse_tree

FIRST = parse_tree("[[[5, 6], [7, 4]], [[3, 5], [6, 9]], [[8, 2], [4, 1]]]")
TIED = parse_tree("[[4, 7], [4, 9], [6, 2]]")
CORNERS = parse_board(HORIZON_POSITION)


@pytest.mark.parametrize(
    ("experiment", "value", "visited", "unread"),
    [
        (Experiment(FIRST), 6, 18, [4, 6, 9]),
        (Experiment(FIRST, order=Order.BEST), 6, 15, [4, 6, 9, 8, 2]),
        (Experiment(FIRST, order=Order.WORST), 6, 22, []),
        (Experiment(TIED), 4, 9, [9]),
        (Experiment(TIED, cut_on_ties=False), 4, 10, []),
        (Experiment(Task().tree(seed=4)), 8, 13, [3, 16]),
    ],
)
def test_values_counts_and_cuts(experiment, value, visited, unread):
    trace = record(experiment)
    leaves = [node for node in trace.root.nodes() if not node.children]
    assert (trace.root.look().score.value, trace.steps[-1].visited) == (value, visited)
    assert [leaf.state.value for leaf in leaves if leaf.look().status is not Status.DONE] == unread


@pytest.mark.parametrize(
    ("root", "method", "depth", "first_two"),
    [
        (
            parse_tree("[{[3, 4], [3, 5]}, {[0, 9], [5, 8]}]"),
            METHODS["expectiminimax"],
            2,
            [3, 2.5],
        ),
        (
            parse_tree("[{[9, 16], [9, 25]}, {[0, 81], [25, 64]}]"),
            METHODS["expectiminimax"],
            2,
            [9, 12.5],
        ),
        (CORNERS, METHODS["minimax"], 1, [-3, -2]),
        (CORNERS, METHODS["minimax"], 2, [4, 3]),
        (CORNERS, METHODS["minimax"], 3, [-1, -3]),
        (CORNERS, METHODS["minimax"], 4, [100, 2]),
    ],
)
def test_the_values_of_the_first_two_moves(root, method, depth, first_two):
    moves = record(Experiment(root, method, depth)).root.children
    assert [move.look().score.value for move in moves[:2]] == first_two
