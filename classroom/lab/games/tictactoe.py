"""Tic-tac-toe in the lab."""

from typing import Any

from ai.search.catalogue import Traits
from ai.search.context import Search
from ai.search.trace import Node
from ai.tictactoe.evaluators import EVALUATOR_NAMES, BelowAWin, load_evaluator
from ai.tictactoe.player import TRAITS
from ai.tictactoe.tactics import forced_moves
from classroom.lab.games.base import LabGame, Setting
from games.tictactoe import WIN, Board, O, TicTacToe, X
from languages import phrase, tr

HORIZON_POSITION = "..X/.O./X.."
_SMALL_BOARD_WIN = 100
"""Above any built-in estimate on 3×3, and short enough to fit in a node."""


class TicTacToeInTheLab(LabGame[Board, Board]):
    face, title = "tictactoe", phrase("Tic-tac-toe")
    about = phrase("Any position on 3×3, 4×4 or 5×5.")
    sides, evaluators, switch = (X, O), EVALUATOR_NAMES, "faster_wins"

    def example(self) -> Board:
        return Board()

    def root_of(self, position: Board) -> Board | None:
        return None if position.is_over() else position

    def traits(self, root: Board) -> Traits:
        return TRAITS

    def deepest(self, root: Board) -> int:
        return root.empty_count

    def kind(self, root: Board) -> object:
        return self, root.size

    def search(self, setting: Setting[Board]) -> Search[Any, Any]:
        root, method, own = setting.root, setting.method, setting.own_evaluator
        if setting.depth >= root.empty_count and not method.guesses:
            win = 1  # Nothing will be estimated, so the textbook's +1, 0 and −1 will do.
        elif root.size == 3 and not own:
            win = _SMALL_BOARD_WIN
        else:
            win = WIN
        forced = forced_moves if method.needs == "threats" else None
        evaluate = BelowAWin(own) if own else load_evaluator(setting.evaluator_name)
        return Search(TicTacToe(win, setting.faster_wins), evaluate, forced=forced)

    def usual(self, root: Board) -> dict[str, Any]:
        if root.empty_count <= 7:
            return {"method": "minimax", "faster_wins": True}
        if root.size == 3:
            return {"method": "alphabeta"}
        return {"method": "quiescence", "depth": 3, "order": "best", "faster_wins": True}

    def move_label(self, parent: Board, node: Node) -> str:
        return parent.cell_name(node.move)

    def ending(self, state: Board, worth: str) -> str:
        if winner := state.winner():
            return tr("{mark} has won, which is worth {worth}.", mark=winner, worth=worth)
        return tr("It is a draw, which is worth {worth}.", worth=worth)

    def explained(self, worth: str, game: TicTacToe, value: float, is_certain: bool) -> str:
        if abs(value) >= game.win:
            return tr("{value} (a win for {mark})", value=worth, mark=X if value > 0 else O)
        return tr("{value} (a draw)", value=worth) if is_certain else worth
