"""Backgammon as a student's search gets it: cubeless, and judged by the hand-made evaluator."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import Random

from ai.backgammon.analysis import Evaluator, PlayAnalysis
from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.search.context import Limits
from ai.students.functions import Offer
from ai.students.program import Program
from ai.students.search import OwnSearch, searched
from games.backgammon.game import Backgammon, BackgammonState
from games.backgammon.ids import Situation, xgid
from games.backgammon.moves import ROLLS, Dice, legal_moves
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import Stakes


def _equity(evaluator: Evaluator, state: BackgammonState) -> float:
    equity = evaluator([state.position])[0].cubeless_equity()
    return equity if state.first_on_roll else -equity


def _show(state: BackgammonState) -> str:
    return xgid(Situation(state.position, Stakes(), state.dice, state.first_on_roll))


def _load(program: Program) -> partial[float]:
    from ai.backgammon.evaluators.registry import WinChance  # Slow to import.

    return partial(_equity, WinChance(program))


def _exercises(random: Random) -> Iterator[tuple[BackgammonState, int]]:
    """The ends of bear-offs, where a search in Python is quick."""
    while True:
        position = Position(*(side_with(Counter(random.choices(range(1, 7), k=3))) for _ in "ab"))
        if len(legal_moves(position, dice := random.choice(ROLLS))) > 1:
            yield BackgammonState(position, dice, random.random() < 0.5), random.choice((1, 1, 2))


OFFER = Offer(
    Backgammon(),
    BackgammonState(START),
    partial(_equity, handcrafted),
    (-3, 3),
    _show,
    _load,
    _exercises,
)


def own_play(
    own: OwnSearch, glance: PlayAnalysis, position: Position, dice: Dice, depth: int, limits: Limits
) -> PlayAnalysis:
    """The moves of `glance`, led by the one that the student's search chooses."""
    number = searched(own.program, OFFER, BackgammonState(position, dice), depth, limits)
    after = legal_moves(position, dice)[number].after
    return replace(glance, moves=tuple(sorted(glance.moves, key=lambda m: m.move.after != after)))
