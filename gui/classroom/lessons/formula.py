"""A board to play on, with the evaluator's formula worked out in two ways."""

from ai.tictactoe.evaluators import EVALUATORS
from classroom.lab.wording import number
from games.tictactoe import Board, O, X, lines, other
from gui.boards.tictactoe.diagram import draw_diagram, mark_colour
from gui.boards.tictactoe.view import TicTacToeView
from gui.box import Box
from gui.shell import Shell
from gui.text import BODY, HEADING, SMALL, STRONG
from gui.theme import faded
from gui.ui import Ui
from gui.widgets.buttons import button
from languages import phrase, tr

_READINGS = {
    "all-lines": (phrase("All lines"), phrase("Every line counts, even a blocked one.")),
    "open-lines": (phrase("Open lines"), phrase("Only lines that one player has alone.")),
}


class Formula:
    def __init__(self, app: Shell, board: Board) -> None:
        self.view = TicTacToeView(app)
        self.boards = [board]

    def _play(self, cell: int) -> None:
        self.boards.append(self.boards[-1].play(cell))

    def draw(self, ui: Ui, box: Box) -> None:
        board = self.boards[-1]
        top, bottom = box.cut_top(box.h - 232, 12)
        ui.panel(top)
        square = top.inset(16).fitted(1).centred(300, 300)
        self.view.draw(ui, square, board, on_cell=self._play)
        side = Box(square.right, square.y, top.right - square.right, square.h).centred(130, 80)
        status, undo = side.rows(2)
        ui.text(
            status,
            tr("Game over") if board.is_over() else tr("{mark} to move", mark=board.mover),
            STRONG,
            align="centre",
        )
        label, enabled = tr("Undo"), len(self.boards) > 1
        button(ui, "undo", undo, label, self.boards.pop, icon="undo", key="ctrl+z", enabled=enabled)
        for place, name in zip(bottom.columns(2, 12), _READINGS, strict=True):
            _draw_reading(ui, place, board, name)


def counted_lines(board: Board, mark: str, marks: int, reading: str) -> list[tuple[int, ...]]:
    """The lines that one term of the formula counts. X₂ counts lines with two X marks."""
    held = {line: [board.cells[cell] for cell in line] for line in lines(board.size)}
    return [
        line
        for line, cells in held.items()
        if cells.count(mark) == marks and (reading == "all-lines" or other(mark) not in cells)
    ]


def _draw_reading(ui: Ui, box: Box, board: Board, reading: str) -> None:
    theme, (title, about) = ui.theme, map(tr, _READINGS[reading])
    ui.panel(box)
    heading, rest = box.inset(14, 12).cut_top(26)
    ui.text(heading, title, HEADING)
    line, rest = rest.cut_top(22, 8)
    ui.text(line, about, SMALL, theme.muted)
    total, terms = rest.cut_bottom(34, 6)
    counts = []
    names = ((X, 2, "X₂"), (X, 1, "X₁"), (O, 2, "O₂"), (O, 1, "O₁"))
    for column, (mark, marks, name) in zip(terms.columns(4, 8), names, strict=True):
        found = counted_lines(board, mark, marks, reading)
        counts.append(len(found))
        colour = mark_colour(theme, mark)
        label, square = column.centred(h=column.w + 28).cut_bottom(24, 4)
        square = square.fitted(1)
        draw_diagram(ui, square, board)
        ui.rect(square.inset(-1), faded(theme.panel, 0.35))
        for cells in found:
            ends = [square.at((at % 3 + 0.5) / 3, (at // 3 + 0.5) / 3) for at in cells[::2]]
            ui.lines(ends, colour, 3.5, theme.panel)
        ui.text(label, f"{name} = {len(found)}", BODY, colour, "centre")
    if board.winner():
        sum_text = tr("{mark} has won: no estimate needed", mark=board.winner())
    else:
        sum_text = "3·{} + {} − 3·{} − {} = ".format(*counts) + number(EVALUATORS[reading](board))
    ui.text(total, sum_text, HEADING, align="centre")
