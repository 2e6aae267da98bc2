"""Negamax: alpha-beta with one case instead of two, because min(a, b) = −max(−a, −b).

Every value here is the mover's, so both players maximise. The players must alternate.
"""

from math import inf

from ai.search.context import Search
from ai.search.result import Bound, Score
from games.errors import InputError
from games.protocol import Move, State, Turn
from languages import tr


def negamax(search: Search[State, Move], state: State, depth: int) -> Score:
    """The first player's value, like the other algorithms."""
    if search.game.turn(state) is Turn.SECOND:
        return _negamax(search, state, depth, -inf, inf, -1).negated()
    return _negamax(search, state, depth, -inf, inf, 1)


def _negamax(
    search: Search[State, Move], state: State, depth: int, alpha: float, beta: float, sign: int
) -> Score:
    """The mover's value. `sign` is 1 when that is the first player, and −1 otherwise."""
    turn = search.enter(state, depth, alpha, beta)
    if turn is Turn.OVER or depth == 0:
        # Evaluators speak for the first player. Forgetting this sign is the classic mistake.
        return search.leaf(state, turn, sign)
    if turn is not (Turn.FIRST if sign == 1 else Turn.SECOND):
        raise InputError(tr("negamax needs the players to take turns, and here one moves twice"))
    best, window = Score(-inf), (alpha, beta)
    moves = search.moves(state, depth)
    for tried, move in enumerate(moves, 1):
        child = search.game.play(state, move)
        score = _negamax(search, child, depth - 1, -beta, -alpha, -sign).negated().after(move)
        if score.beats(best):
            best = score
        alpha = max(alpha, best.value)
        search.update(score, best, alpha, beta)
        if alpha > beta or (alpha == beta and search.cut_on_ties):  # The cut: α ≥ β.
            if tried < len(moves):
                best = search.cut(best, Bound.LOWER)
            break
    return search.leave(search.reported(best, *window))
