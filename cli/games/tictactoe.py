"""Tic-tac-toe's part of `hint` and `duel`."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property
from threading import TIMEOUT_MAX, Event, Timer

from ai.opponent import Custom, Level, Opponent
from ai.tictactoe.evaluators import EVALUATOR_NAMES
from ai.tictactoe.player import LEVEL_DESCRIPTIONS, TRAITS, Player, duel_tictactoe
from ai.tictactoe.solver import analyse
from ai.tictactoe.values import value_text
from cli.games.shared import Answer, GameCommands, bound_sign, move_listing, search_answer
from cli.table import PrintedTable
from games.tictactoe import WIN, Board

_PROOF_SHARE = 0.8
"""The share of `--time` for the proof. If that is too little, a search gets the rest."""


class TicTacToeCommands(GameCommands):
    name, position_type = TRAITS.name, Board
    levels, evaluators = LEVEL_DESCRIPTIONS, EVALUATOR_NAMES

    def _answer(self, position: Board) -> Answer:
        def answer_of(opponent: Opponent) -> Answer:
            if self._wants_proof(opponent, position):
                opponent = _master_if_in_time(position, self.args.time)
            *_, result = self._player(opponent).think(position)
            return search_answer(result, position.cell_name, lambda at: str(position.play(at)))

        return self.ranked(answer_of)

    def listing(self, position: Board, answer: Answer) -> PrintedTable:
        is_master = position.size > 3 and self.analyst == Level.MASTER
        was_tried = self._wants_proof(self.analyst, position)
        is_solved = is_master or (was_tried and answer["depth"] == position.empty_count)

        def cells(move: Answer) -> list[str]:
            value = f"{bound_sign(move)}{move['value']:g}"
            if (is_solved or abs(move["value"]) >= WIN) and not bound_sign(move):
                value = f"{value_text(position, move['value'])} ({value})"
            return [value]

        return move_listing(answer, ["Value"], cells)

    def duel(self, a: Opponent, b: Opponent) -> Iterator[float]:
        self.refuse("cube", "no doubling cube")
        return duel_tictactoe(a, b, self.args.games, self.args.seed, self.args.size or 3)

    def _wants_proof(self, opponent: Opponent, board: Board) -> bool:
        """Whether no search is named, and the board is too large for a textbook one to finish."""
        return board.size > 3 and opponent == Custom(seconds=self.args.time)

    @cached_property
    def _player(self) -> Callable[[Opponent], Player]:
        return cache(Player)


def _master_if_in_time(board: Board, seconds: float | None) -> Opponent:
    if seconds is None or board.is_over():
        return Level.MASTER
    stop = Event()
    timer = Timer(min(seconds * _PROOF_SHARE, TIMEOUT_MAX), stop.set)
    timer.start()
    try:
        proof = analyse(board, stop)  # The solver remembers it for Master.
    finally:
        timer.cancel()
    return Level.MASTER if proof else Custom(seconds=seconds * (1 - _PROOF_SHARE))
