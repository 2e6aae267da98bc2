"""Tic-tac-toe on 3×3, and four in a row on 4×4 and 5×5.

A move is a cell's number in reading order. Its name is a column letter and a row number,
so the top left corner is a1.

>>> board = parse_board("X.O/.X./...")
>>> board.mover, str(board.play(8)), board.cell_name(8)
('O', 'X.O/.X./..O', 'c3')
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from games.errors import InputError
from games.protocol import Turn
from languages import tr

X, O, EMPTY = "X", "O", "."  # noqa: E741
SIZES = (3, 4, 5)
WIN = 1000
"""More than any static evaluation, on any board."""

Line = tuple[int, ...]


def other(mark: str) -> str:
    return O if mark == X else X


def run_length(size: int) -> int:
    """How many marks in a row win."""
    return min(size, 4)


@cache
def lines(size: int) -> tuple[Line, ...]:
    """The cells of every run that wins: across, down and along both diagonals."""
    last = run_length(size) - 1
    return tuple(
        tuple((row + step * down) * size + column + step * across for step in range(last + 1))
        for down, across in ((0, 1), (1, 0), (1, 1), (1, -1))
        for row in range(size)
        for column in range(size)
        if row + last * down < size and 0 <= column + last * across < size
    )


@cache
def line_masks(size: int) -> tuple[int, ...]:
    """`lines`, each as a number with one bit set for each of its cells."""
    return tuple(sum(1 << cell for cell in line) for line in lines(size))


@lru_cache(maxsize=8192)
def _empty_cells(size: int, taken: int) -> tuple[int, ...]:
    return tuple(cell for cell in range(size**2) if not taken >> cell & 1)


class Board(NamedTuple):
    """`Board(4)` is an empty 4×4 board. Bit n of `x` is set when X has marked cell n."""

    size: int = 3
    x: int = 0
    o: int = 0

    def __str__(self) -> str:
        cells = self.cells
        return "/".join(cells[at : at + self.size] for at in range(0, len(cells), self.size))

    @property
    def cells(self) -> str:
        """X, O or EMPTY for each cell, in reading order."""
        return "".join(
            X if self.x >> cell & 1 else O if self.o >> cell & 1 else EMPTY
            for cell in range(self.size**2)
        )

    @property
    def mover(self) -> str:
        return X if self.x.bit_count() == self.o.bit_count() else O

    @property
    def empty_count(self) -> int:
        return self.size**2 - (self.x | self.o).bit_count()

    def empty_cells(self) -> list[int]:
        return list(_empty_cells(self.size, self.x | self.o))

    def bits(self, mark: str) -> int:
        return self.x if mark == X else self.o

    def winner(self) -> str | None:
        size, x, o = self
        for line in line_masks(size):
            if x & line == line:
                return X
            if o & line == line:
                return O
        return None

    def winning_lines(self) -> list[Line]:
        """The completed lines; one move can finish more than one."""
        return [
            line
            for line, mask in zip(lines(self.size), line_masks(self.size), strict=True)
            if mask in (self.x & mask, self.o & mask)
        ]

    def is_over(self) -> bool:
        return not self.empty_count or self.winner() is not None

    def marked(self, cell: int, mark: str) -> "Board":
        """The board with one more mark, whoever's turn it is. Nothing is checked."""
        size, x, o = self
        return Board(size, x | 1 << cell, o) if mark == X else Board(size, x, o | 1 << cell)

    def play(self, cell: int) -> "Board":
        """The board after the mover's mark, or an InputError that says why it cannot go there."""
        if self.is_over():
            raise InputError(tr("the game is over"))
        if not 0 <= cell < self.size**2:
            raise InputError(
                tr("a {size}×{size} board has no cell {cell}", size=self.size, cell=str(cell)[:12])
            )
        if self.cells[cell] != EMPTY:
            raise InputError(tr("{cell} is already taken", cell=self.cell_name(cell)))
        return self.marked(cell, self.mover)

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.size)
        return f"{'abcde'[column]}{row + 1}"

    def checked(self) -> "Board":
        """This board, or an InputError that says why no game can reach it."""
        crosses, noughts = self.x.bit_count(), self.o.bit_count()
        if crosses - noughts not in (0, 1):
            raise InputError(
                tr(
                    "the board has {crosses} X and {noughts} O, but X moves first and turns "
                    "alternate",
                    crosses=crosses,
                    noughts=noughts,
                )
            )
        won = self.winning_lines()
        winners = {self.cells[line[0]] for line in won}
        if len(winners) > 1:
            raise InputError(tr("X and O both have a line, but the game ends at the first"))
        if self.mover in winners:
            raise InputError(
                tr(
                    "{loser} has moved after {winner} won",
                    loser=other(self.mover),
                    winner=self.mover,
                )
            )
        if won and not set(won[0]).intersection(*won):
            raise InputError(
                tr("{winner} has lines that no single move could finish", winner=winners.pop())
            )
        return self


def parse_board(text: str) -> Board:
    """The board for rows such as `X.O/.X./...`, in either case. Spaces are ignored."""
    rows = "".join(text.split()).upper().split("/")
    size = len(rows)
    if size not in SIZES:
        raise InputError(tr("a board has 3, 4 or 5 rows, as in X.O/.X./..., not {size}", size=size))
    board = Board(size)
    for number, row in enumerate(rows):
        if len(row) != size:
            raise InputError(
                tr(
                    "row {row} has {cells} cells, but there are {size} rows",
                    row=number + 1,
                    cells=len(row),
                    size=size,
                )
            )
        for column, mark in enumerate(row):
            if mark in (X, O):
                board = board.marked(number * size + column, mark)
            elif mark != EMPTY:
                raise InputError(
                    tr("row {row} has {mark!r}; a cell is X, O or a dot", row=number + 1, mark=mark)
                )
    return board.checked()


@lru_cache(maxsize=8192)
def _turn(board: Board) -> Turn:
    """Cached, because a search asks at every node and meets each board many times."""
    if board.is_over():
        return Turn.OVER
    return Turn.FIRST if board.mover == X else Turn.SECOND


@lru_cache(maxsize=16_384)
def _after(board: Board, cell: int) -> Board:
    return board.marked(cell, board.mover)


@dataclass(frozen=True)
class TicTacToe:
    """The rules behind the game protocol. X is the first player.

    A win is worth `win`, plus the number of cells left empty if `faster_wins`,
    which also makes the loser hold out for as long as it can.
    """

    win: int = WIN
    faster_wins: bool = True

    def turn(self, state: Board) -> Turn:
        return _turn(state)

    def moves(self, state: Board) -> list[int]:
        return state.empty_cells()

    def outcomes(self, state: Board) -> list[tuple[int, float]]:
        return []

    def play(self, state: Board, move: int) -> Board:
        return _after(state, move)

    def utility(self, state: Board) -> float:
        winner = state.winner()
        if winner is None:
            return 0
        worth = self.win + (state.empty_count if self.faster_wins else 0)
        return worth if winner == X else -worth

    def describe(self, state: Board, move: int) -> str:
        return state.cell_name(move)
