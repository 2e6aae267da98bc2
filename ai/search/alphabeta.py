"""Alpha-beta: minimax's answer, without the moves that cannot change it.

Alpha is the most that MAX can already force on the way to a node, and beta the least that MIN
can. A value strictly between them is exact. Outside that window it may be only a bound, which
is enough: one of the players will steer clear of the node.

>>> from games.trees import TreeGame, parse_tree
>>> search = Search(TreeGame(), evaluate=lambda node: 0)
>>> alphabeta(search, parse_tree("[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"), 2).value, search.nodes
(3.0, 11)
"""

from math import inf

from ai.search.context import Search
from ai.search.result import Bound, Score
from games.protocol import Move, State, Turn


def alphabeta(
    search: Search[State, Move], state: State, depth: int, alpha: float = -inf, beta: float = inf
) -> Score:
    turn = search.enter(state, depth, alpha, beta)
    if turn is Turn.OVER or depth == 0:
        return search.leaf(state, turn)
    maximising, window = turn is Turn.FIRST, (alpha, beta)
    best = Score(-inf if maximising else inf)
    moves = search.moves(state, depth)
    for tried, move in enumerate(moves, 1):
        child = search.game.play(state, move)
        score = alphabeta(search, child, depth - 1, alpha, beta).after(move)
        if score.beats(best, maximising):
            best = score
        if maximising:
            alpha = max(alpha, best.value)
        else:
            beta = min(beta, best.value)
        search.update(score, best, alpha, beta)
        if alpha > beta or (alpha == beta and search.cut_on_ties):  # The cut: α ≥ β.
            if tried < len(moves):
                best = search.cut(best, Bound.LOWER if maximising else Bound.UPPER)
            break
    return search.leave(search.reported(best, *window))
