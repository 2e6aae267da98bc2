"""Generates the table of `openings.py`, in about five minutes."""

import json
import zlib

from ai.tictactoe.openings import HEADER, TABLE_PATH, standard_form
from ai.tictactoe.proof import Prover
from ai.tictactoe.solver import score
from games.tictactoe import Board, parse_board

SLOWEST = """
..X../O..../...../....O/..X.. .X.../...../O...O/...../.X... .X.../...../O...O/...../..X..
..X../O...O/...../...../..X.. .X.../...../O...O/...../...X. .X.../...../....O/O..../..X..
.X.../....O/O..../...../..X.. ..X../...../O...O/...../..X.. ..X../O..../....O/...../..X..
..XO./...../X..../...../...O. .X.../O...O/...../...../..X.. .OX../...../X..../...../.O...
"""
"""The boards of four marks whose moves take the longest to solve. The table holds those too."""


def successors(boards: list[Board]) -> list[Board]:
    forms = {standard_form(board.play(at))[0] for board in boards for at in board.empty_cells()}
    rows = ("/".join(form[at : at + 5] for at in range(0, 25, 5)) for form in sorted(forms))
    return [parse_board(text) for text in rows]


if __name__ == "__main__":
    table, layers = {}, [[Board(5)]]
    for _ in range(4):
        layers.append(successors(layers[-1]))
    for layer in *layers[1:], successors([parse_board(rows) for rows in SLOWEST.split()]):
        for board in layer:
            solved = score(board, Prover(5))
            table[board.cells] = [solved.value, *solved.line]
    TABLE_PATH.write_bytes(HEADER + zlib.compress(json.dumps(table).encode(), 9))
