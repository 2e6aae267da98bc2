"""A search's value for the mover, put in people's terms."""

from math import tanh

from games.tictactoe import WIN, Board
from languages import number, tr, tr_in


def moves_to_end(board: Board, value: float) -> int:
    """How many marks the winner still makes, for a value that is a forced win or loss."""
    plies = board.empty_count - (round(abs(value)) - WIN)
    return (plies + 1) // 2


def win_chance(value: float, solved: bool = True) -> float:
    """From 0 to 1, with a draw at a half. An estimate never reaches either end."""
    if abs(value) >= WIN:
        return float(value > 0)
    return 0.5 if solved else 0.5 + 0.4 * tanh(value / 25)


def value_text(board: Board, value: float, solved: bool = True) -> str:
    """For example `Win in 2`, `Draw`, or an estimate such as `+4`."""
    if abs(value) >= WIN:
        moves = moves_to_end(board, value)
        return (
            tr("Win in {moves}", moves=moves) if value > 0 else tr("Loss in {moves}", moves=moves)
        )
    if solved:
        return tr_in("value", "Draw")
    return number(value, "+.3g").replace("-", "−") if value else "0"
