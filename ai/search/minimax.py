"""Minimax: try everything, and expect both players to choose what is best for them.

>>> from games.trees import TreeGame, parse_tree
>>> search = Search(TreeGame(), evaluate=lambda node: 0)
>>> minimax(search, parse_tree("[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"), 2).value, search.nodes
(3.0, 13)
"""

from math import inf

from ai.search.context import Search
from ai.search.result import Score
from games.protocol import Move, State, Turn


def minimax(search: Search[State, Move], state: State, depth: int) -> Score:
    """The value of `state`. After `depth` moves, the static evaluator stands in for the rest."""
    turn = search.enter(state, depth)
    if turn is Turn.OVER or depth == 0:
        return search.leaf(state, turn)
    maximising = turn is Turn.FIRST
    best = Score(-inf if maximising else inf)
    for move in search.moves(state, depth):
        score = minimax(search, search.game.play(state, move), depth - 1).after(move)
        if score.beats(best, maximising):
            best = score
        search.update(score, best)
    return search.leave(best)
