"""Minimax: try everything, and expect both players to choose what is best for them."""

from math import inf

from ai.search.context import Algorithm, Search
from ai.search.result import Score
from games.protocol import Move, State, Turn


def minimax(search: Search[State, Move], state: State, depth: int) -> Score:
    """The value of `state`. After `depth` moves, the static evaluator stands in for the rest."""
    turn = search.enter(state, depth)
    if turn is Turn.OVER or depth == 0:
        return search.leaf(state, turn)
    return search.leave(best_of_all(search, state, turn, depth, minimax))


def best_of_all(
    search: Search[State, Move], state: State, turn: Turn, depth: int, deeper: Algorithm
) -> Score:
    """The mover's best score, when `deeper` values the state after each move."""
    maximising = turn is Turn.FIRST
    best = Score(-inf if maximising else inf)
    for move in search.moves(state, depth):
        score = deeper(search, search.game.play(state, move), depth - 1).after(move)
        if score.beats(best, maximising):
            best = score
        search.update(score, best)
    return best
