"""A network's choice for a few opening rolls, beside the plays that everyone agrees on."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Surface

from ai.backgammon.evaluators.network import Network, counts_of
from games.backgammon.moves import Dice, Move, Step, legal_moves
from games.backgammon.notation import move_text
from games.backgammon.position import START
from gui import sprites
from gui.boards.backgammon.geometry import Geometry, sides_of
from gui.boards.backgammon.marks import Arrows, draw_arrows
from gui.boards.backgammon.painter import draw_board, draw_checkers
from gui.boards.backgammon.pieces import draw_die
from gui.box import Box
from gui.canvas import Canvas
from gui.text import SMALL, STRONG
from gui.theme import Theme
from gui.ui import Ui
from languages import tr

_BOOK = {(3, 1): "8/5 6/5", (4, 2): "8/4 6/4", (6, 1): "13/7 8/7", (6, 5): "24/13"}
_ARROW_UNIT = 22
"""Arrows are at least as bold as on a board whose checkers are this wide."""


def draw_openings(ui: Ui, box: Box, network: Network | None) -> None:
    for column, dice in zip(box.columns(len(_BOOK), 12), _BOOK, strict=True):
        words, picture = column.cut_bottom(40, 6)
        picture = Geometry(picture, near=0, clockwise=False).box
        steps = _choice(network, dice).steps if network else ()
        ui.stamp(_board(picture.w, picture.h, ui.scale, ui.theme, steps), picture.centre)
        _draw_caption(ui, words.centred(picture.w), dice, move_text(steps) if steps else "?")


@sprites.cached  # The boards are cached: drawing them in every frame would slow the training.
def _board(
    width: float, height: float, scale: float, theme: Theme, steps: Sequence[Step]
) -> Surface:
    canvas = Canvas(Surface((round(width * scale), round(height * scale))), scale, theme)
    canvas.surface.fill(canvas.theme.panel)
    board, sides = Geometry(canvas.box, near=0, clockwise=False), sides_of(START, 0)
    draw_board(canvas, board)
    draw_checkers(canvas, board, sides)
    draw_arrows(canvas, board, sides, [Arrows(0, steps)], weight=max(1, _ARROW_UNIT / board.unit))
    return canvas.surface


def _draw_caption(ui: Ui, box: Box, dice: Dice, chosen: str) -> None:
    top, bottom = box.rows(2)
    for value in dice:
        place, top = top.cut_left(20, 3)
        draw_die(ui, place, value)
    ui.text(top.cut_left(5)[1], chosen, STRONG)
    if chosen == _BOOK[dice]:
        mark, bottom = bottom.cut_left(16, 4)
        ui.icon("check", mark.centre, ui.theme.good, 16)
        ui.text(bottom, tr("The book move"), SMALL, ui.theme.good)
    else:
        ui.text(bottom, tr("Book: {move}", move=_BOOK[dice]), SMALL, ui.theme.muted)


@lru_cache(maxsize=len(_BOOK))
def _choice(network: Network, dice: Dice) -> Move:
    moves = legal_moves(START, dice)
    theirs = network.equities(counts_of([move.after.swapped() for move in moves]))
    return moves[int(theirs.argmin())]
