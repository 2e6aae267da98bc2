"""Every unfinished 3×3 position, and an oracle that shares no code with the searches."""

from functools import cache

from games.tictactoe import WIN, Board


@cache
def unfinished():
    found, frontier = [], {Board()}
    while frontier:
        found += sorted(frontier)
        after = {board.play(cell) for board in frontier for cell in board.empty_cells()}
        frontier = {board for board in after if not board.is_over()}
    return found


@cache
def outcome(board):
    """1, 0 or −1 for the mover, with perfect play."""
    if board.is_over():
        return -1 if board.winner() else 0
    return max(outcome_of(board, cell) for cell in board.empty_cells())


def outcome_of(board, cell):
    return -outcome(board.marked(cell, board.mover))


def random_board(random, size, marks):
    """An unfinished board that a game can reach."""
    while True:
        board = Board(size)
        while not board.is_over() and size**2 - board.empty_count < marks:
            board = board.play(random.choice(board.empty_cells()))
        if not board.is_over():
            return board


@cache
def exact_value(board):
    """Plain negamax on any board, where a quicker win is worth more."""
    if board.is_over():
        return -WIN - board.empty_count if board.winner() else 0
    return max(-exact_value(board.marked(cell, board.mover)) for cell in board.empty_cells())
