"""Threats and forks, read off the board without a search."""

from games.tictactoe import Board, line_masks, other


def winning_cells(board: Board, mark: str) -> list[int]:
    """Where `mark` could finish a line with its next move."""
    mine, theirs = board.bits(mark), board.bits(other(mark))
    gaps = (line & ~mine for line in line_masks(board.size) if not line & theirs)
    return sorted({gap.bit_length() - 1 for gap in gaps if gap.bit_count() == 1})


def fork_cells(board: Board, mark: str) -> list[int]:
    """Where `mark` could make two new threats with one move."""
    before = set(winning_cells(board, mark))
    return [
        cell
        for cell in board.empty_cells()
        if cell not in before
        and len(set(winning_cells(board.marked(cell, mark), mark)) - before) > 1
    ]


def forced_moves(board: Board) -> list[int]:
    """The mover's win if there is one, or else the blocks that stop a loss on the next move."""
    return winning_cells(board, board.mover)[:1] or winning_cells(board, other(board.mover))
