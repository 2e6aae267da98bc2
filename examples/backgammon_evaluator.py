"""A backgammon evaluator to copy and improve. Try it with:

    plyboard duel backgammon examples/backgammon_evaluator.py handcrafted

`position.mine` is the side about to roll and `position.theirs` the other. Each is 26 counts,
numbered in that side's own direction: [0] borne off, [1] to [24] its points, [25] the bar.
"""

import math


def evaluate(position):
    """The chance, from 0 to 1, that the side about to roll wins."""
    score = 0.03 * (pips(position.theirs) - pips(position.mine))
    score += 0.1 * (position.mine[0] - position.theirs[0])
    if position.has_contact():
        score += 0.2 * (home_points(position.mine) - home_points(position.theirs))
        score += 0.1 * position.theirs[1:25].count(1)  # Lone checkers that I might hit.
    return 1 / (1 + math.exp(-score))


def pips(side):
    return sum(point * count for point, count in enumerate(side))


def home_points(side):
    return sum(count >= 2 for count in side[1:7])
