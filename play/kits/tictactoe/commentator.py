"""Tic-tac-toe's commentator."""

import threading
from collections.abc import Mapping

from ai.tictactoe.solver import analyse
from ai.tictactoe.tactics import winning_cells
from ai.tictactoe.values import win_chance
from games.tictactoe import WIN, Board, X
from languages import phrase
from languages.later import later, said
from play.commentary import PLAY_DECIDED, Commentator, Interest, LaterNames, Remark, Summary
from play.events import Event

_AT_ONCE = phrase("{name} could have won at once with {better}.")
_LOSES = phrase("A slip by {name}: {rival} can now force a win. {better} was better.")
_MISSES = phrase("A slip by {name}: {better} would have forced a win.")


class TicTacToeCommentator(Commentator[Board, int]):
    def remark(
        self, event: Event[Board, int], names: LaterNames, stop: threading.Event
    ) -> Remark | None:
        board, cell, after = event
        if after.is_over() or not (search := analyse(board, stop)):
            return None
        seat = int(board.mover != X)
        best, played = search.best, search.candidate(cell)
        loses = played.value <= -WIN < best.value
        misses = played.value < WIN <= best.value
        if winning_cells(board, board.mover) or loses or misses:
            text = _AT_ONCE if winning_cells(board, board.mover) else _LOSES if loses else _MISSES
            better = board.cell_name(best.move)
            words = said(text, name=names[seat], rival=names[1 - seat], better=better)
            loss = win_chance(best.value) - win_chance(played.value)
            return Remark(seat, words, loss=loss, subject=later(board.cell_name, cell))
        threats = winning_cells(after, board.mover)
        if len(threats) < 2 or winning_cells(after, after.mover):
            return None
        one, other, *_ = map(board.cell_name, threats)
        fork = phrase("A fork! {name} threatens both {one} and {other}.")
        return Remark(seat, said(fork, name=names[seat], one=one, other=other), Interest.DRAMATIC)

    def summary(
        self, remarks: Mapping[int, Remark], winner: int | None, names: LaterNames
    ) -> Summary:
        """The last slip decides, since it cancels every earlier one."""
        moment = max((index for index, one in remarks.items() if one.loss), default=None)
        if moment is not None and (slip := remarks[moment]).seat != winner:
            draw = phrase("A draw. The last slip was {name}’s, {move}.")
            text = draw if winner is None else PLAY_DECIDED
            return Summary(said(text, name=names[slip.seat or 0], move=slip.subject), moment)
        if winner is None:
            return Summary(said("A draw, with no clear slip by either side."))
        words = said("{name} wins, but no single slip stands out.", name=names[winner])
        return Summary(words, max(remarks, default=None))
