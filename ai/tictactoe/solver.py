"""The exact value of every move, on any board."""

import time
from functools import cache, lru_cache
from itertools import count
from threading import Event

from ai.search.context import Search, Stopped
from ai.search.result import Bound, Candidate, Result, Score
from ai.search.run import exact_pass
from ai.search.table import Table
from ai.tictactoe import openings
from ai.tictactoe.evaluators import open_lines
from ai.tictactoe.proof import ANY_NUMBER, Prover, by_threats
from ai.tictactoe.tactics import winning_cells
from games.tictactoe import WIN, Board, TicTacToe, X, other

_MOST_REMEMBERED = 256
_remembered: dict[Board, Result[int]] = {}
"""The player, the overlay and the commentator all ask about the same boards."""


def analyse(board: Board, stop: Event | None = None) -> Result[int] | None:
    """Every move with its value, the best first, or None if it is stopped.

    3×3 takes an instant with a textbook search, which is never stopped.
    """
    if result := _remembered.get(board):
        return result
    if board.size == 3:
        search = Search(TicTacToe(), open_lines)
        result = exact_pass(search, Table().alphabeta, board, board.empty_count)
    else:
        try:
            result = _prove_each_move(board, Prover(board.size, stop))
        except Stopped:
            return None
    if len(_remembered) >= _MOST_REMEMBERED:
        _remembered.clear()
    _remembered[board] = result
    return result


def _prove_each_move(board: Board, prover: Prover) -> Result[int]:
    started, candidates = time.perf_counter(), []
    # No move is worse than a pass, so the reply to a pass is the quickest win to look for.
    mine, theirs = board.bits(board.mover), board.bits(other(board.mover))
    soonest = cache(lambda: _moves_to_win(prover, theirs, mine, 1))
    for cell in board.empty_cells():
        after = board.play(cell)
        value, _, line = (openings.look_up(after) or score(after, prover, soonest())).negated()
        candidates.append(Candidate(cell, value, Bound.EXACT, (cell, *line)))
    candidates.sort(key=lambda one: (one.value, promise(board, one.move)), reverse=True)
    nodes, seconds = 1 + len(candidates) + prover.nodes, time.perf_counter() - started
    return Result(tuple(candidates), board.empty_count, nodes, seconds, solved=True)


def score(board: Board, prover: Prover, soonest: int = 1) -> Score:
    """The mover's value. The line is the whole of a win, but only the first move of a draw.

    The mover is known not to win in fewer than `soonest` moves, or at all if that is 0.
    """
    if board.is_over():
        return Score(-WIN - board.empty_count if board.winner() else 0)
    mine, theirs = board.bits(board.mover), board.bits(other(board.mover))
    if soonest and (moves := _moves_to_win(prover, mine, theirs, soonest)):
        plies, sign = 2 * moves - 1, 1
    elif reply := prover.defend(theirs, mine, ANY_NUMBER):
        return Score(0, line=(reply.bit_length() - 1,))
    else:
        plies, sign = 2 * next(n for n in count(1) if not prover.defend(theirs, mine, n)), -1
    line = []
    for left in range(plies, 0, -1):
        if left % 2:
            move = prover.attack(mine, theirs, left // 2 + 1)
        else:  # The longest defence stops every quicker win.
            move = prover.defend(theirs, mine, left // 2 - 1)
        line.append(move.bit_length() - 1)
        mine, theirs = theirs, mine | move
    return Score(sign * (WIN + board.empty_count - plies), line=tuple(line))


def _moves_to_win(prover: Prover, attacker: int, defender: int, soonest: int) -> int:
    if not prover.attack(attacker, defender, ANY_NUMBER):
        return 0
    return next(moves for moves in count(soonest) if prover.attack(attacker, defender, moves))


@lru_cache(maxsize=64)
def promise(board: Board, cell: int) -> tuple[float, ...]:
    """Ranks moves of equal value: by the replies that lose to a run of threats, then by lines.

    A plain threat is no trap, since anyone blocks it. 3×3 is left unranked, so that games differ.
    """
    if board.size == 3:
        return ()
    after, gaps = board.play(cell), Prover(board.size).gaps
    mine, theirs = after.bits(board.mover), after.bits(after.mover)
    replies = [] if winning_cells(after, board.mover) else after.empty_cells()
    blocked = (theirs | 1 << reply for reply in replies)
    traps = sum(bool(by_threats(gaps(mine, one), gaps(one, mine), ANY_NUMBER)) for one in blocked)
    return traps, open_lines(after) * (1 if board.mover == X else -1)
