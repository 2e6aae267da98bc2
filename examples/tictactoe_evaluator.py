"""A tic-tac-toe evaluator to copy and improve. Try it with:

    plyboard duel tictactoe examples/tictactoe_evaluator.py casual

`board.size` is 3, 4 or 5. `board.cells` is a string of "X", "O" and "." in reading order,
and `board.mover` is the mark that moves next. Plyboard scores finished games itself.
"""


def evaluate(board):
    """How good the board is for X: above 0 if X is ahead, below 0 if O is."""
    middle = (board.size - 1) / 2
    score = 0
    for cell, mark in enumerate(board.cells):
        row, column = divmod(cell, board.size)
        centrality = board.size - max(abs(row - middle), abs(column - middle))
        if mark == "X":
            score += centrality
        elif mark == "O":
            score -= centrality
    return score
