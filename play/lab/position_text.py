"""The lab's positions as text: a typed tree, tic-tac-toe rows or a backgammon ID."""

from games.backgammon.game import BackgammonState
from games.backgammon.ids import Situation, parse_id, xgid
from games.backgammon.stakes import Stakes
from games.errors import InputError
from games.tictactoe import Board, parse_board
from games.trees import parse_tree
from play.lab.experiment import Root


def parse_root(text: str) -> Root:
    """Any of the three, told apart by the characters in it."""
    letters = set(text.upper()) - set(" \t\r\n")
    if "/" in letters and letters <= set("XO./"):
        return root_of(parse_board(text))
    is_id = letters.isdisjoint("[]{}(),") and (":" in letters or len(text.strip()) == 14)
    return root_of(parse_id(text)) if is_id else parse_tree(text)


def root_text(root: Root) -> str:
    return xgid(situation_of(root)) if isinstance(root, BackgammonState) else str(root)


def root_of(position: Board | Situation) -> Board | BackgammonState:
    """The lab searches checker play alone, so the cube and the score are left behind."""
    if position.is_over() if isinstance(position, Board) else position.position.result():
        raise InputError("that game is over, so there is nothing to search")
    if isinstance(position, Board):
        return position
    return BackgammonState(position.position, position.dice, position.bottom_on_roll)


def situation_of(state: BackgammonState) -> Situation:
    dice = state.dice and (max(state.dice), min(state.dice))
    return Situation(state.position, Stakes(), dice, state.first_on_roll)
