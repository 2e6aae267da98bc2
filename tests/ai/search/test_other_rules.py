"""Maxⁿ, forward pruning and Monte Carlo tree search."""

import pytest
from hypothesis import given, settings

from ai.backgammon.evaluators.registry import load_evaluator
from ai.backgammon.plain_search import plain_plays
from ai.duel import DuelScore
from ai.opponent import Custom
from ai.search.catalogue import METHODS
from ai.search.context import UNLIMITED
from ai.search.forward import forward
from ai.search.maxn import maxn
from ai.search.mcts import MonteCarlo, mcts
from ai.search.run import think
from ai.tictactoe.player import duel_tictactoe
from games.backgammon.position import Position, side_with
from games.trees import parse_tree
from tests.ai.search.trees import chance_trees, plain_trees, tree_search, true_value

quick = settings(max_examples=25, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("text", "payoffs"),
    [
        (
            "[[[(1,2,6),(4,2,3)],[(6,1,2),(7,4,1)]],[[(5,1,1),(1,5,2)],[(7,7,1),(5,4,5)]]]",
            (1, 2, 6),
        ),
        ("[[(3, 3), (0, 5)], [(5, 0), (1, 1)]]", (1, 1)),
        ("[player 1 [(3, 3), (0, 5)], (2, 9)]", (3, 3)),
        ("[{1/4: [(8, 0), (4, 4)], 3/4: (0, 8)}, (0.5, 0)]", (1, 7)),
    ],
)
def test_each_player_raises_their_own_payoff(text, payoffs):
    tree = parse_tree(text)
    assert maxn(tree_search(tree), tree, UNLIMITED).value.each == payoffs


@quick
@given(chance_trees)
def test_maxn_is_expectiminimax_when_the_game_is_zero_sum(tree):
    assert maxn(tree_search(tree), tree, UNLIMITED).value == pytest.approx(true_value(tree))


@quick
@given(plain_trees)
def test_a_beam_that_keeps_every_move_is_exact(tree):
    assert forward(tree_search(tree, beam=4), tree, UNLIMITED).value == true_value(tree)


def test_forward_pruning_drops_what_looks_worst_to_the_mover_and_proves_nothing():
    tree = parse_tree("min [~9 [0, 1], ~4 [3, 5], ~5 [4, 6]]")
    (result,) = think(METHODS["forward"], tree_search(tree), tree, 2)
    assert (result.best.move, result.best.value, result.solved) == (1, -5, False)


@pytest.mark.parametrize(
    "text",
    [
        "[[9, 9, 9, 0], [4, 5], [3, 3]]",  # Random play prefers the first move.
        "min [[-9, -9, -9, 0], [-4, -5], [-3, -3]]",
        "[[9000, 9000, 9000, 0], [4000, 5000], [3000, 3000]]",
        "[{0.1: 9, 0.9: 0}, {0.9: 3, 0.1: 0}]",
    ],
)
def test_monte_carlo_finds_the_minimax_move(text):
    tree = parse_tree(text)
    assert mcts(tree_search(tree), tree, UNLIMITED).line[0] == 1


def test_each_game_adds_one_node_and_is_counted_along_its_path():
    tree = parse_tree("[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]")
    search = tree_search(tree)
    sampled = MonteCarlo(search, tree, UNLIMITED)
    values = [sampled.playout().value for _ in range(5)]
    assert (search.nodes, sampled.root.visits, sampled.root.total) == (6, 5, sum(values))
    assert sum(child.visits for child in sampled.root.children.values()) == 5


def test_monte_carlo_holds_alpha_beta_better_with_more_games():
    def points(playouts):
        games = duel_tictactoe(Custom("mcts", playouts=playouts), Custom("alphabeta"), 6, seed=1)
        return DuelScore.of(list(games)).points_per_game

    assert points(1) < points(1500) == 0


def test_monte_carlo_plays_backgammon_with_chances_that_match_its_values():
    position = Position(side_with({2: 1, 1: 1}), side_with({1: 1}))
    *_, last = plain_plays("mcts", load_evaluator("handcrafted"), position, (2, 1), 2, playouts=60)
    assert [(one.equity, one.probabilities.win) for one in last.moves] == [(1, 1), (-1, 0)]
