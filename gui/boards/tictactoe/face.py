"""How tic-tac-toe looks."""

from collections.abc import Sequence

from games.tictactoe import Board, O, X, parse_board, run_length
from gui.boards.face import Change, Editor, Face, RulePage
from gui.boards.stage import Stage
from gui.boards.tictactoe.diagram import draw_diagram
from gui.boards.tictactoe.view import SIZE_NAMES, draw_mark, draw_still, thumbnail
from gui.box import Box
from gui.canvas import Canvas
from gui.text import SMALL
from gui.ui import Ui
from gui.widgets.buttons import segmented
from gui.widgets.page import field_row
from languages import phrase, tr
from play.setup import Setup

_SHOWPIECES = {3: "X.O/.XO/...", 4: "..../.XO./.OX./X...", 5: "...../.XO../..XO./.OX../....."}


class TicTacToeFace(Face[Board, int, int]):
    pitch = phrase("On 3×3, 4×4 or 5×5")
    side_choices = phrase("X, moving first"), phrase("O, moving second")
    draw_node = staticmethod(draw_diagram)

    @property
    def stage(self) -> type[Stage[Board, int]]:
        from gui.boards.tictactoe.stage import TicTacToeStage

        return TicTacToeStage

    @property
    def editor(self) -> type[Editor[Board, int]]:
        from gui.boards.tictactoe.editor import TicTacToeEditor

        return TicTacToeEditor

    @property
    def rule_pages(self) -> Sequence[RulePage]:
        from gui.boards.tictactoe.rule_pages import PAGES

        return PAGES

    def draw_token(self, canvas: Canvas, box: Box, seat: int) -> None:
        box = box.fitted(1)
        draw_mark(canvas, box.inset(box.w / 10), (X, O)[seat])

    def draw_showpiece(self, canvas: Canvas, box: Box, setup: Setup[int], near: int = 0) -> None:
        draw_still(canvas, box.fitted(1), parse_board(_SHOWPIECES[setup.rules]))

    def draw_thumbnail(self, canvas: Canvas, box: Box, state: Board, near: int = 0) -> None:
        if (width := canvas.pixels(box.fitted(1)).w) >= 6:
            canvas.stamp(thumbnail(width, state, canvas.theme), box.centre)

    def draw_emblem(self, canvas: Canvas, box: Box, state: Board, winner: int | None) -> None:
        draw_still(canvas, box, state)

    def draw_options(self, ui: Ui, box: Box, setup: Setup[int], change: Change) -> None:
        row, box = field_row(ui, box, tr("Board"))
        label = tr("Size")
        segmented(ui, "size", row, label, SIZE_NAMES, setup.rules, lambda size: change(rules=size))
        rule = tr("Three in a row wins: across, down or diagonally.")
        if run_length(setup.rules) == 4:
            rule = tr("Four in a row wins: across, down or diagonally.")
        ui.paragraph(box, rule, SMALL, ui.theme.muted)
