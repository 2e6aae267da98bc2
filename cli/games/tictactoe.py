"""Tic-tac-toe's part of `hint` and `duel`."""

from collections.abc import Callable, Iterator
from functools import cache, cached_property

from ai.opponent import Custom, Level, Opponent
from ai.tictactoe.evaluators import EVALUATOR_NAMES
from ai.tictactoe.player import LEVEL_DESCRIPTIONS, TRAITS, Player, duel_tictactoe
from ai.tictactoe.values import value_text
from cli.games.shared import Answer, GameCommands, bound_sign, move_listing, search_answer
from cli.table import PrintedTable
from games.tictactoe import WIN, Board


class TicTacToeCommands(GameCommands):
    name, position_type = TRAITS.name, Board
    levels, evaluators = LEVEL_DESCRIPTIONS, EVALUATOR_NAMES

    def _answer(self, position: Board) -> Answer:
        def answer_of(opponent: Opponent) -> Answer:
            if opponent == Custom() and position.size > 3:  # Too large for a textbook search.
                opponent = Level.MASTER
            *_, result = self._player(opponent).think(position)
            return search_answer(result, position.cell_name, lambda at: str(position.play(at)))

        return self.ranked(answer_of)

    def listing(self, position: Board, answer: Answer) -> PrintedTable:
        is_solved = position.size > 3 and self.analyst in (Custom(), Level.MASTER)

        def cells(move: Answer) -> list[str]:
            value = f"{bound_sign(move)}{move['value']:g}"
            if (is_solved or abs(move["value"]) >= WIN) and not bound_sign(move):
                value = f"{value_text(position, move['value'])} ({value})"
            return [value]

        return move_listing(answer, ["Value"], cells)

    def duel(self, a: Opponent, b: Opponent) -> Iterator[float]:
        self.refuse("cube", "no doubling cube")
        return duel_tictactoe(a, b, self.args.games, self.args.seed, self.args.size or 3)

    @cached_property
    def _player(self) -> Callable[[Opponent], Player]:
        return cache(Player)
