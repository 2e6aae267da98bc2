"""The board of either game, small enough to stand in a tree's node."""

from typing import Any

from games.backgammon.game import BackgammonState
from games.tictactoe import Board
from gui.boards import tictactoe
from gui.boards.backgammon import thumbnail as backgammon
from gui.boards.backgammon.geometry import ASPECT
from gui.box import Box
from gui.canvas import Canvas
from gui.theme import faded


def aspect(state: object) -> float:
    return ASPECT if isinstance(state, BackgammonState) else 1


def draw_thumbnail(
    canvas: Canvas, box: Box, state: object, last: Any = None, fade: float = 0
) -> None:
    """`last` is the move that led here. The first player has the light checkers."""
    if isinstance(state, BackgammonState):
        backgammon.paint_thumbnail(canvas, box, state.position, seat=int(not state.first_on_roll))
    elif isinstance(state, Board):
        tictactoe.paint_thumbnail(canvas, box, state, last)
    if fade:
        canvas.rect(box.inset(-1), faded(canvas.theme.panel, fade))
