"""Tic-tac-toe's computer players, hints, tutor and review."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from threading import Event

from ai.opponent import Opponent
from ai.search.result import Result
from ai.tictactoe import advice
from ai.tictactoe.advice import TICTACTOE_TERMS
from ai.tictactoe.evaluators import EVALUATOR_NAMES, load_evaluator
from ai.tictactoe.player import ALGORITHMS, LEVEL_DESCRIPTIONS, Player, analyse
from ai.tictactoe.values import moves_to_end, value_text, win_chance
from games.tictactoe import WIN, Board, O, X
from languages import tr, tr_in
from languages.later import Words, later, said
from play.analyst import Advice, Analyst, Computer, Option, Outlook, Thought, bounded
from play.events import Strictness
from play.kits.tictactoe.commentator import TicTacToeCommentator, glance

_ADVICE_SECONDS = 0.8


class TicTacToeAnalyst(Analyst[Board, int]):
    levels, evaluators, deepest = LEVEL_DESCRIPTIONS, EVALUATOR_NAMES, 9
    algorithms = tuple(sorted(ALGORITHMS, key=lambda name: name != "deepening"))
    terms, commentator = TICTACTOE_TERMS, TicTacToeCommentator()
    load_evaluator = staticmethod(load_evaluator)

    def computer(self, opponent: Opponent, seed: int) -> Computer[Board, int]:
        player = Player(opponent, seed)

        def think(boards: Sequence[Board], _: object, stop: Event) -> Iterator[Thought[int]]:
            for result in player.think(boards[-1], stop):
                yield Thought(result.best.move, _outlook(boards[-1], result))

        return think

    def hint(self, state: Board, stop: Event, played: object = None) -> Iterator[Advice[int]]:
        *_, result = analyse(state, stop, _ADVICE_SECONDS)
        yield _advice(state, result, result.best.move, later(advice.explain, state, result))

    def objection(
        self, state: Board, action: int, strictness: Strictness, stop: Event
    ) -> Iterator[Advice[int]]:
        *_, result = analyse(state, stop, _ADVICE_SECONDS)
        grade = advice.grade(state, result, action)
        if grade.verdict is advice.CellVerdict.BLUNDER:
            warning = said("You can force a win here, but not that way.")
            if win_chance(result.candidate(action).value, result.solved) == 0:
                warning = said("That lets your opponent force a win.")
            reason = later(lambda: advice.grade(state, result, action).sentence)
            yield _advice(state, result, grade.best, reason)._replace(warning=warning)

    def outlooks(self, state: Board, stop: Event, played: object = None) -> Iterator[Outlook[int]]:
        if not state.is_over():
            yield from (_outlook(state, result) for result in analyse(state, stop))

    def first_seats_chance(self, state: Board, stop: Event) -> Iterator[float]:
        if state.is_over():
            yield 0.5 if state.winner() is None else float(state.winner() == X)
            return
        result = glance(state, stop)
        chance = win_chance(result.best.value, result.solved)
        yield chance if state.mover == X else 1 - chance


def _advice(board: Board, result: Result[int], cell: int, reason: Words) -> Advice[int]:
    value = result.best.value
    outlook = later(value_text, board, value, result.solved)
    if is_a_value := not result.solved and abs(value) < WIN:
        outlook = said("Value: {value}", value=outlook)
    return Advice(cell, board.cell_name(cell), outlook, reason, is_a_value=is_a_value)


def _outlook(board: Board, search: Result[int]) -> Outlook[int]:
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
    # A weak level's search cannot tell how the game stands. Solving 3×3 is quick.
    judge = next(analyse(board)) if board.size == 3 else search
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
