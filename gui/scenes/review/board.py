"""Shows one moment of either game, with moves drawn on it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from games.backgammon.match import Match, Phase, Play
from games.tictactoe import Board
from gui.boards.backgammon.view import Arrows, BackgammonView, Cube
from gui.boards.tictactoe import TicTacToeView
from gui.box import Box
from gui.ui import Ui
from play.record import Action, State

if TYPE_CHECKING:
    from gui.app import App


class MomentBoard:
    def __init__(self, app: "App", near: int = 0) -> None:
        self.backgammon = BackgammonView(app, near)
        self.tictactoe = TicTacToeView(app)
        self._state: State | None = None

    def show(self, state: State) -> None:
        self._state = state
        if isinstance(state, Match):
            offered = state.phase is Phase.DOUBLED
            self.backgammon.show(state.position, state.turn)
            self.backgammon.show_dice(state.dice, state.turn)
            cube = Cube(2 * state.cube, 1 - state.turn, True) if offered else None
            self.backgammon.cube = (
                cube or Cube(state.cube, state.owner) if state.rules.cube else None
            )

    def draw(
        self,
        ui: Ui,
        box: Box,
        move: Action | None = None,
        on_cell: Callable[[int], object] | None = None,
    ) -> None:
        state = self._state
        if isinstance(state, Board):
            ghosts = (move,) if isinstance(move, int) else ()
            self.tictactoe.draw(ui, box, state, on_cell=on_cell, ghosts=ghosts)
        elif state:
            arrows = [Arrows(state.turn, move.steps)] if isinstance(move, Play) else []
            self.backgammon.draw(ui, box, arrows=arrows)
