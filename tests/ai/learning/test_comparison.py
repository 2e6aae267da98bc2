import random

import numpy as np

from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.learning.comparison import ComparisonLearner, labelled_pairs
from ai.learning.playouts import judge_with
from ai.learning.recipe import Recipe


def agreement(judge, pairs):
    """The share of pairs in which the better move leaves the opponent less."""
    return np.mean(judge(pairs["left"][:, 0]) < judge(pairs["left"][:, 1]))


def test_each_pair_leads_with_the_teachers_choice_and_knows_who_lost():
    pairs = labelled_pairs(Engine(handcrafted), random.Random(1))
    judge = judge_with(handcrafted)
    assert len(pairs) > 50
    assert agreement(judge, pairs) == 1
    latest = pairs[:5]
    assert np.array_equal(judge(latest["left"][:, 0]) > 0, latest["lost"])


def test_it_learns_the_teachers_taste_in_games_that_it_has_not_seen():
    untrained = ComparisonLearner.untrained(Recipe(hidden_units=10))
    unseen = np.concatenate([labelled_pairs(Engine(), random.Random(n)) for n in range(4)])
    assert agreement(untrained.network.equities, unseen) < 0.65
    assert agreement(untrained.after(25).network.equities, unseen) > 0.75
