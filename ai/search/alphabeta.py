"""Alpha-beta: minimax's answer, without the moves that cannot change it.

Alpha is the most that MAX can already force on the way to a node, and beta the least that MIN
can. A value strictly between them is exact. Outside that window it may be only a bound, which
is enough: one of the players will steer clear of the node.
"""

from collections.abc import Sequence
from math import inf

from ai.search.context import Pruning, Search
from ai.search.result import Bound, Score
from games.protocol import Move, State, Turn


def alphabeta(
    search: Search[State, Move], state: State, depth: int, alpha: float = -inf, beta: float = inf
) -> Score:
    turn = search.enter(state, depth, alpha, beta)
    if turn is Turn.OVER or depth == 0:
        return search.leaf(state, turn)
    moves = search.moves(state, depth)
    best = best_in_window(search, state, turn, moves, depth, alpha, beta, alphabeta)
    return search.leave(search.reported(best, alpha, beta))


def best_in_window(
    search: Search[State, Move],
    state: State,
    turn: Turn,
    moves: Sequence[Move],
    depth: int,
    alpha: float,
    beta: float,
    deeper: Pruning,
) -> Score:
    """The mover's best score, when `deeper` values the state after each move."""
    maximising = turn is Turn.FIRST
    best = Score(-inf if maximising else inf)
    for move in moves:
        if search.closed(alpha, beta):
            return search.cut(best, Bound.LOWER if maximising else Bound.UPPER)
        score = deeper(search, search.game.play(state, move), depth - 1, alpha, beta).after(move)
        if score.beats(best, maximising):
            best = score
        if maximising:
            alpha = max(alpha, best.value)
        else:
            beta = min(beta, best.value)
        search.update(score, best, alpha, beta)
    return best
