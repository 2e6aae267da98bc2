"""Grades the moves of a game of tic-tac-toe."""

import threading
from collections.abc import Iterator, Sequence

from ai.coach.grades import Decision, Grade
from ai.search.result import Result
from ai.tictactoe import advice
from ai.tictactoe.solver import analyse
from ai.tictactoe.values import win_chance
from games.tictactoe import Board, X
from languages.later import later

_GRADES = {
    advice.CellVerdict.BEST: Grade.BEST,
    advice.CellVerdict.GOOD: Grade.GOOD,
    advice.CellVerdict.BLUNDER: Grade.BLUNDER,
}


def review_cells(
    board: Board, cells: Sequence[int], stop: threading.Event | None = None
) -> Iterator[Decision]:
    """Grades each move in turn. `loss` is the win chance given up, with a draw as half a win."""
    for cell in cells:
        result, seat = analyse(board, stop), int(board.mover != X)
        if not result or (stop and stop.is_set()):
            return
        grade = advice.grade(board, result, cell)
        chance = win_chance(result.candidate(cell).value)
        yield Decision(
            0,
            board,
            seat,
            cell,
            grade.best,
            grade.loss,
            _GRADES[grade.verdict],
            1 - chance if seat else chance,
            later(_comment, board, result, cell),
            board.cell_name,
            had_choice=board.empty_count > 1,
            nudge=later(_clue, board, result, cell),
        )
        board = board.play(cell)


def _comment(board: Board, result: Result[int], cell: int) -> str:
    return advice.grade(board, result, cell).sentence


def _clue(board: Board, result: Result[int], cell: int) -> str:
    return advice.grade(board, result, cell).clue
