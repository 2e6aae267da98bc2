"""Tic-tac-toe's computer players, hints, tutor and review."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Event

from ai.opponent import Opponent
from ai.search.result import Result
from ai.tictactoe import advice
from ai.tictactoe.advice import TICTACTOE_TERMS
from ai.tictactoe.evaluators import EVALUATOR_NAMES, load_evaluator
from ai.tictactoe.player import ALGORITHMS, LEVEL_DESCRIPTIONS, Player
from ai.tictactoe.solver import analyse
from ai.tictactoe.values import moves_to_end, value_text, win_chance
from games.tictactoe import WIN, Board, O, X
from languages import tr, tr_in
from languages.later import Words, later, said
from play.analyst import Advice, Analyst, Computer, Option, Outlook, Thought, bounded
from play.events import Strictness
from play.kits.tictactoe.commentator import TicTacToeCommentator


class TicTacToeAnalyst(Analyst[Board, int]):
    levels, evaluators, deepest = LEVEL_DESCRIPTIONS, EVALUATOR_NAMES, 9
    algorithms = tuple(sorted(ALGORITHMS, key=lambda name: name != "deepening"))
    terms, commentator = TICTACTOE_TERMS, TicTacToeCommentator()
    load_evaluator = staticmethod(load_evaluator)

    def computer(self, opponent: Opponent, seed: int) -> Computer[Board, int]:
        player = Player(opponent, seed)

        def think(boards: Sequence[Board], _: object, stop: Event) -> Iterator[Thought[int]]:
            # A weak level's search cannot tell how the game stands.
            truth = analyse(boards[-1], stop)
            for result in player.think(boards[-1], stop):
                yield Thought(result.best.move, _outlook(boards[-1], result, truth or result))

        return think

    def hint(self, state: Board, stop: Event, played: object = None) -> Iterator[Advice[int]]:
        if result := analyse(state, stop):
            yield _advice(state, result, result.best.move, later(advice.explain, state, result))

    def objection(
        self, state: Board, action: int, strictness: Strictness, stop: Event
    ) -> Iterator[Advice[int]]:
        if not (result := analyse(state, stop)):
            return
        grade = advice.grade(state, result, action)
        if grade.verdict is advice.CellVerdict.BLUNDER:
            warning = said("You can force a win here, but not that way.")
            if win_chance(result.candidate(action).value) == 0:
                warning = said("That lets your opponent force a win.")
            reason = later(lambda: advice.grade(state, result, action).sentence)
            yield _advice(state, result, grade.best, reason)._replace(warning=warning)

    def outlooks(self, state: Board, stop: Event, played: object = None) -> Iterator[Outlook[int]]:
        if not state.is_over() and (result := analyse(state, stop)):
            yield _outlook(state, result, result)

    def first_seats_chance(self, state: Board, stop: Event) -> Iterator[float]:
        if state.is_over():
            yield 0.5 if state.winner() is None else float(state.winner() == X)
        elif result := analyse(state, stop):
            chance = win_chance(result.best.value)
            yield chance if state.mover == X else 1 - chance


def _advice(board: Board, result: Result[int], cell: int, reason: Words) -> Advice[int]:
    return Advice(cell, board.cell_name(cell), later(value_text, board, result.best.value), reason)


def _outlook(board: Board, search: Result[int], judge: Result[int]) -> Outlook[int]:
    options = [
        Option(
            one.line,
            board.cell_name(one.move),
            win_chance(one.value, search.solved),
            bounded(one.bound, later(value_text, board, one.value, search.solved)),
            " ".join(map(board.cell_name, one.line[1:])),
        )
        for one in search.candidates
    ]
    value = max(one.value for one in judge.candidates)
    return replace(
        Outlook.of(int(board.mover != X), search, options),
        chance=win_chance(value, judge.solved),
        verdict=later(_verdict, board, value, judge.solved),
    )


def _verdict(board: Board, value: float, solved: bool) -> str:
    if abs(value) >= WIN:
        winner = X if (value > 0) == (board.mover == X) else O
        return tr("{mark} wins in {moves}", mark=winner, moves=moves_to_end(board, value))
    if solved:
        return tr_in("value", "Draw")
    return tr("Value for {side}: {value}", side=board.mover, value=value_text(board, value, False))


ANALYST = TicTacToeAnalyst()
