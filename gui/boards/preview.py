"""Still pictures of either game, for menus."""

from games.backgammon.match import Match
from games.backgammon.position import START
from games.tictactoe import Board, parse_board
from gui.boards import tictactoe
from gui.boards.backgammon.dice import dice_boxes
from gui.boards.backgammon.geometry import Geometry, sides_of
from gui.boards.backgammon.painter import draw_board, draw_checkers
from gui.boards.backgammon.pieces import draw_die
from gui.boards.backgammon.thumbnail import paint_thumbnail
from gui.box import Box
from gui.canvas import Canvas
from play.setup import GameKind

_SHOWPIECES = {3: "X.O/.XO/...", 4: "..../.XO./.OX./X...", 5: "...../.XO../..XO./.OX../....."}


def draw_showpiece(canvas: Canvas, box: Box, kind: GameKind, size: int = 3, near: int = 0) -> None:
    """The game at its most inviting."""
    if kind is GameKind.TICTACTOE:
        tictactoe.draw_still(canvas, box.fitted(1), parse_board(_SHOWPIECES[size]))
        return
    board = Geometry(box, near, clockwise=False)
    draw_board(canvas, board)
    draw_checkers(canvas, board, sides_of(START, 0))
    for place, value in zip(dice_boxes(board, near, 2), (5, 3), strict=True):
        draw_die(canvas, place, value, near)


def paint_state(canvas: Canvas, box: Box, state: Match | Board) -> None:
    if isinstance(state, Board):
        tictactoe.paint_thumbnail(canvas, box, state)
    else:
        paint_thumbnail(canvas, box, state.position, state.turn)
