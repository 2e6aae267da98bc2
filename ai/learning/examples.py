"""Small, real runs of the two ways to learn, for a lesson to step through."""

from collections.abc import Sequence
from functools import cache
from itertools import count
from random import Random
from typing import NamedTuple

from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.network import counts_of
from ai.backgammon.evaluators.registry import load_judge
from ai.learning.comparison import ComparisonLearner, agreement, nudged
from ai.learning.recipe import Recipe
from games.backgammon.moves import Dice, Move
from games.backgammon.position import START
from games.backgammon.stakes import CUBELESS

_SHORT_GAME_SEED = 3
_ROLLS_TAUGHT = ((3, 1), (6, 1), (4, 2))
_TEACHING_RATE = 0.002


class ExampleTurn(NamedTuple):
    """The first player has the even turns. `estimate` is their chance to win after the move."""

    dice: Dice
    move: Move
    estimate: float


@cache
def one_game() -> tuple[float, tuple[ExampleTurn, ...]]:
    """TD-Gammon 0.0 against itself: its estimate at the start, and the turns.

    The last estimate is the result, 1 or 0.
    """
    judge, dice = load_judge("td-gammon-0"), Random(_SHORT_GAME_SEED)
    engine, position, turns = Engine(judge), START, []
    for turn in count():
        roll = 1 + int(6 * dice.random()), 1 + int(6 * dice.random())
        move = engine.quick_move(position, roll, CUBELESS)
        position = move.after.swapped()
        movers_chance = 1 if move.after.result() else 1 - judge([position])[0].win
        turns.append(ExampleTurn(roll, move, 1 - movers_chance if turn % 2 else movers_chance))
        if move.after.result():
            break
    return judge([START])[0].win, tuple(turns)


def corrected(
    estimates: Sequence[float], turns: int, trace_decay: float, rate: float
) -> list[float]:
    """The estimates after TD(λ) has seen this many turns, if each had a weight to itself.

    Each surprise moves the estimate before it, and the earlier ones less and less.

    >>> corrected([0.5, 0.5, 0.5, 1], turns=3, trace_decay=0.5, rate=1)
    [0.625, 0.75, 1.0, 1]
    """
    learned = list(estimates)
    for turn in range(turns):
        surprise = estimates[turn + 1] - estimates[turn]
        for earlier in range(turn + 1):
            learned[earlier] += rate * surprise * trace_decay ** (turn - earlier)
    return learned


class Pair(NamedTuple):
    """`before` and `after` its nudge: how firmly the network prefers the teacher's move."""

    dice: Dice
    better: Move
    worse: Move
    before: float
    after: float


@cache
def first_pairs() -> tuple[Pair, ...]:
    """A new network's first lessons. Each rival is the wrong move that it likes best."""
    descent, pairs = Recipe().random_start(ComparisonLearner.kind), []
    for dice in _ROLLS_TAUGHT:
        better, *rivals = (one.move for one in Engine().plays(START, dice, CUBELESS, 1).moves)
        theirs = descent.network.equities(counts_of([move.after.swapped() for move in rivals]))
        worse = rivals[int(theirs.argmin())]
        left = counts_of([better.after.swapped(), worse.after.swapped()])
        before, descent = agreement(descent.network, left), nudged(descent, left, _TEACHING_RATE)
        pairs.append(Pair(dice, better, worse, before, agreement(descent.network, left)))
    return tuple(pairs)
