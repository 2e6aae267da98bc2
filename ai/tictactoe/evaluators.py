"""Static evaluators for tic-tac-toe: estimates for X, always smaller than a win.

On 3×3 the formula is 3·X₂ + X₁ − 3·O₂ − O₁, where Xᵢ counts lines with i X's. The larger
boards add 9·X₃ − 9·O₃. The formula has two readings, and both are here.
"""

from collections.abc import Callable

from ai.user_evaluator import UserEvaluator, is_python_file
from games.errors import InputError
from games.tictactoe import WIN, Board, line_masks

Evaluator = Callable[[Board], float]

WEIGHTS = (0, 1, 3, 9, 27)
"""What a line is worth, by the number of one player's marks in it."""


def open_lines(board: Board) -> float:
    """Counts only lines that the opponent has not entered, since no other can be won."""
    size, x, o = board
    total = 0
    for line in line_masks(size):
        if not o & line:
            total += WEIGHTS[(x & line).bit_count()]
        elif not x & line:
            total -= WEIGHTS[(o & line).bit_count()]
    return total


def all_lines(board: Board) -> float:
    """Counts every line, even a blocked one. It is the literal reading, and plays worse."""
    size, x, o = board
    return sum(
        WEIGHTS[(x & line).bit_count()] - WEIGHTS[(o & line).bit_count()]
        for line in line_masks(size)
    )


EVALUATORS: dict[str, Evaluator] = {"open-lines": open_lines, "all-lines": all_lines}
EVALUATOR_NAMES = tuple(EVALUATORS)


def load_evaluator(name_or_path: str | None) -> Evaluator:
    """A built-in evaluator, or a user's file whose `evaluate(board)` gives X's advantage."""
    if name_or_path is None:
        return open_lines
    if name_or_path in EVALUATORS:
        return EVALUATORS[name_or_path]
    if is_python_file(name_or_path):
        evaluate = UserEvaluator(name_or_path)
        return lambda board: max(1 - WIN, min(evaluate(board), WIN - 1))
    raise InputError(
        f"{name_or_path!r} is not a tic-tac-toe evaluator; "
        f"choose {', '.join(EVALUATOR_NAMES)} or a Python file"
    )
