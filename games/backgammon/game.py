"""Backgammon's checker play behind the game protocol. Cube and score live above this tree."""

from typing import NamedTuple

from games.backgammon.moves import ROLLS, Dice, Move, legal_moves, roll_probability
from games.backgammon.notation import move_text, roll_text
from games.backgammon.position import Position
from games.protocol import Turn


class BackgammonState(NamedTuple):
    """`position` is seen by the player on roll, who has yet to roll while `dice` is None."""

    position: Position
    dice: Dice | None = None
    first_on_roll: bool = True
    largest_win: int = 3


class Backgammon:
    def turn(self, state: BackgammonState) -> Turn:
        if state.position.result():
            return Turn.OVER
        if state.dice is None:
            return Turn.CHANCE
        return Turn.FIRST if state.first_on_roll else Turn.SECOND

    def moves(self, state: BackgammonState) -> list[Move]:
        return legal_moves(state.position, state.dice) if state.dice else []

    def outcomes(self, state: BackgammonState) -> list[tuple[Dice, float]]:
        return [(dice, roll_probability(dice)) for dice in ROLLS]

    def play(self, state: BackgammonState, move: Move | Dice) -> BackgammonState:
        if isinstance(move, Move):
            position = move.after.swapped()
            return BackgammonState(position, None, not state.first_on_roll, state.largest_win)
        return state._replace(dice=move)

    def utility(self, state: BackgammonState) -> float:
        result = max(-state.largest_win, min(state.position.result(), state.largest_win))
        return result if state.first_on_roll else -result

    def describe(self, state: BackgammonState, move: Move | Dice) -> str:
        return move_text(move.steps) if isinstance(move, Move) else roll_text(move)
