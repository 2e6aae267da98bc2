"""The order in which moves are tried. It never changes the value, only how much is cut."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from ai.search.context import Search
from games.protocol import Move, State, Turn

Order = Callable[[State, Sequence[Move], int], Sequence[Move]]


def by_estimate(search: Search[State, Move], on_last_level: bool = False) -> Order[State, Move]:
    """What a real program can afford: the move that looks best to the evaluator goes first."""

    def estimate(state: State, depth: int) -> float:
        over = search.game.turn(state) is Turn.OVER
        return search.game.utility(state) if over else search.evaluate(state)

    by_value = _by_value(search, estimate, best_first=True)
    if on_last_level:
        return by_value
    # On the last level, estimating every move is the very work that a cut would have saved.
    return lambda state, moves, depth: by_value(state, moves, depth) if depth > 1 else moves


def by_true_value(search: Search[State, Move], best_first: bool) -> Order[State, Move]:
    """The best and the worst case. It peeks at the answer, in a search that is counted apart."""
    oracle, game = replace(search, tracer=None), search.game

    @cache
    def value(state: State, depth: int) -> float:
        turn = oracle.enter(state, depth)
        if turn is Turn.OVER or depth <= 0:
            return oracle.leaf(state, turn).value
        if turn is Turn.CHANCE:
            return sum(p * value(game.play(state, roll), depth) for roll, p in game.outcomes(state))
        best = max if turn is Turn.FIRST else min
        return best(value(game.play(state, move), depth - 1) for move in game.moves(state))

    return _by_value(search, value, best_first)


def shuffled(seed: int) -> Order[State, Move]:
    random = Random(seed)
    return lambda state, moves, depth: random.sample(moves, len(moves))


def _by_value(
    search: Search[State, Move], value: Callable[[State, int], float], best_first: bool
) -> Order[State, Move]:
    game = search.game

    def order(state: State, moves: Sequence[Move], depth: int) -> Sequence[Move]:
        highest_first = (game.turn(state) is Turn.FIRST) == best_first
        # Valuing many moves can take long. Those that there is no time for go last.
        in_time = (move for move in moves if not search.is_late())
        values = [value(game.play(state, move), depth - 1) for move in in_time]
        ranked = sorted(range(len(values)), key=values.__getitem__, reverse=highest_first)
        return [*(moves[at] for at in ranked), *moves[len(values) :]]

    return order
