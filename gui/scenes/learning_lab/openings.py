"""A network's choice for a few opening rolls, beside the plays that everyone agrees on."""

from functools import lru_cache

from ai.backgammon.evaluators.network import Network, counts_of
from games.backgammon.moves import Dice, Move, legal_moves
from games.backgammon.notation import move_text
from games.backgammon.position import START
from gui.boards.backgammon.geometry import Geometry, sides_of
from gui.boards.backgammon.marks import Arrows, draw_arrows
from gui.boards.backgammon.painter import draw_board, draw_checkers
from gui.boards.backgammon.pieces import draw_die
from gui.box import Box
from gui.text import SMALL, STRONG
from gui.ui import Ui

_BOOK = {(3, 1): "8/5 6/5", (4, 2): "8/4 6/4", (6, 1): "13/7 8/7", (6, 5): "24/13"}


def draw_openings(ui: Ui, box: Box, network: Network | None) -> None:
    for column, dice in zip(box.columns(len(_BOOK), 12), _BOOK, strict=True):
        words, picture = column.cut_bottom(40, 6)
        board, sides = Geometry(picture, near=0, clockwise=False), sides_of(START, 0)
        draw_board(ui, board)
        draw_checkers(ui, board, sides)
        move = _choice(network, dice) if network else None
        if move:
            draw_arrows(ui, board, sides, [Arrows(0, move.steps)])
        _draw_caption(ui, words.centred(board.box.w), dice, move_text(move.steps) if move else "")


def _draw_caption(ui: Ui, box: Box, dice: Dice, chosen: str) -> None:
    top, bottom = box.rows(2)
    for value in dice:
        place, top = top.cut_left(20, 3)
        draw_die(ui, place, value)
    ui.text(top.cut_left(5)[1], chosen or "?", STRONG)
    if chosen == _BOOK[dice]:
        mark, bottom = bottom.cut_left(16, 4)
        ui.icon("check", mark.centre, ui.theme.good, 16)
        ui.text(bottom, "The book move", SMALL, ui.theme.good)
    else:
        ui.text(bottom, f"Book: {_BOOK[dice]}", SMALL, ui.theme.muted)


@lru_cache(maxsize=len(_BOOK))
def _choice(network: Network, dice: Dice) -> Move:
    moves = legal_moves(START, dice)
    theirs = network.equities(counts_of([move.after.swapped() for move in moves]))
    return moves[int(theirs.argmin())]
