"""A one-file game's computer players and hints. Every search runs in the child process."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import isfinite, tanh
from statistics import fmean
from threading import Event

from ai.opponent import Custom, Level, Opponent
from ai.search.catalogue import fitting
from ai.search.result import Candidate, Result
from ai.students.game import EVALUATOR_NAMES, FileGame
from ai.students.player import LEVEL_DESCRIPTIONS, Player
from ai.students.snapshot import Snapshot
from games.protocol import Turn
from languages import number, tr, tr_in
from languages.later import later, paragraph, said, said_n
from play.analyst import Advice, Analyst, Computer, Option, Outlook, Thought
from play.events import Strictness
from play.kits.plain.states import SEATS, SIDES, as_action

_GLANCE = Custom(seconds=0.05)
_TOLERATED = {Strictness.BLUNDERS: 0.25, Strictness.MISTAKES: 0.12, Strictness.DOUBTFUL: 0.05}
"""The loss at which the tutor objects, on a scale from 0 (sure loss) to 1 (sure win)."""
_SEQUEL_MOVES = 4


class FileAnalyst(Analyst[Snapshot, Snapshot]):
    levels, evaluators, deepest = LEVEL_DESCRIPTIONS, EVALUATOR_NAMES, 12

    def __init__(self, game: Callable[[], FileGame]) -> None:
        """`game` raises InputError for a saved game whose file has not been chosen."""
        self._game = game

    @property
    def algorithms(self) -> Sequence[str | None]:  # type: ignore[override]
        return None, *(method.name for method in fitting(self._game().traits))

    def _think(
        self, opponent: Opponent, state: Snapshot, stop: Event | None = None
    ) -> Iterator[Result[Snapshot]]:
        return Player(self._game(), opponent).think(state, stop)

    def load_evaluator(self, name: str, /) -> object:
        return list(self._think(Custom(evaluator=name, depth=1), self._game().start))

    def computer(self, opponent: Opponent, seed: int) -> Computer[Snapshot, Snapshot]:
        player = Player(self._game(), opponent, seed)

        def think(
            states: Sequence[Snapshot], _: object, stop: Event
        ) -> Iterator[Thought[Snapshot]]:
            for result in player.think(states[-1], stop):
                yield Thought(as_action(result.best.move), self._outlook(states[-1], result))

        return think

    def hint(
        self, state: Snapshot, stop: Event, played: object = None
    ) -> Iterator[Advice[Snapshot]]:
        *_, result = self._think(Custom(), state, stop)
        yield self._advice(state, result, next(iter(result.candidates[1:]), None))

    def objection(
        self, state: Snapshot, action: Snapshot, strictness: Strictness, stop: Event
    ) -> Iterator[Advice[Snapshot]]:
        *_, result = self._think(Custom(), state, stop)
        tried = next((one for one in result.candidates if one.move.move == action.move), None)
        if tried is None:
            return  # The time ran out before the search came to this move.
        best, chosen = (self._share(state, one.value) for one in (result.best, tried))
        if best - chosen >= _TOLERATED[strictness]:
            warning = said("There is a clearly better move.")
            if self._is_proven(state, tried.value) and tried.value < 0:
                warning = said("That lets your opponent force a win.")
            yield self._advice(state, result, tried)._replace(warning=warning)

    def is_a_choice(self, state: Snapshot, action: Snapshot) -> bool:
        return state.count > 1

    def outlooks(
        self, state: Snapshot, stop: Event, played: object = None
    ) -> Iterator[Outlook[Snapshot]]:
        if state.turn in SEATS:
            for result in self._think(Level.MASTER, state, stop):
                yield self._outlook(state, result)

    def first_seats_chance(self, state: Snapshot, stop: Event) -> Iterator[float]:
        if state.turn is Turn.OVER:
            yield float(state.utility > 0) if state.utility else 0.5
            return
        *_, result = self._think(_GLANCE, state, stop)
        value = result.best.value
        if state.turn is Turn.CHANCE:
            chances = [state.chances[one.move.move] for one in result.candidates]
            value = fmean([one.value for one in result.candidates], chances)
        share = self._share(state, value)
        yield 1 - share if state.turn is Turn.SECOND else share

    def _range(self, state: Snapshot) -> tuple[float, float]:
        """The lowest and the highest value of the game, for the mover."""
        low, high = self._game().value_range
        return (-high, -low) if state.turn is Turn.SECOND else (low, high)

    def _share(self, state: Snapshot, value: float) -> float:
        """From 0 for the worst that can happen to the mover, to 1 for the best."""
        low, high = self._range(state)
        if isfinite(high):
            return (value - low) / (high - low)
        most = self._game().largest_result
        return 0.5 + (max(-1, min(value / most, 1)) if most else tanh(value)) / 2

    def _is_proven(self, state: Snapshot, value: float) -> bool:
        """Without an evaluator, any value but 0 comes from the end of a game."""
        game = self._game()
        is_an_end = value in self._range(state) or not game.has_evaluator
        return bool(value) and is_an_end and not game.traits.chance

    def _is_a_draw(self, one: Candidate[Snapshot], solved: bool) -> bool:
        return solved and not (one.value or one.bound or self._game().traits.chance)

    def _verdict(self, state: Snapshot, best: Candidate[Snapshot], solved: bool) -> str:
        value, side = self._value_text(state, best, solved), tr(SIDES[SEATS[state.turn]])
        if self._is_a_draw(best, solved):
            return value
        return tr("Value for {side}: {value}", side=side, value=value)

    def _value_text(self, state: Snapshot, one: Candidate[Snapshot], solved: bool) -> str:
        if self._is_a_draw(one, solved):
            return tr_in("value", "Draw")
        # Where a win can be large or small, the number says more than the word.
        is_plain_result = abs(one.value) == 1 or one.value in self._range(state)
        if is_plain_result and not one.bound and (solved or self._is_proven(state, one.value)):
            return tr_in("value", "Win") if one.value > 0 else tr_in("value", "Loss")
        figure = number(one.value, "+.2f" if abs(one.value) < 10 else "+.3g")
        return f"{one.bound.symbol} {figure if one.value else '0'}".strip().replace("-", "−")

    def _advice(
        self, state: Snapshot, result: Result[Snapshot], rival: Candidate[Snapshot] | None
    ) -> Advice[Snapshot]:
        best = result.best
        reason = said_n(
            "The search looked {count} move ahead.",
            "The search looked {count} moves ahead.",
            result.depth,
        )
        if result.solved:
            reason = said("The search reached the end of the game in every line that matters.")
        if not result.depth:
            reason = said("The time ran out before the search had seen every move.")
        elif rival is None:
            reason = said("It is the only move.")
        elif rival.value == best.value:
            reason = paragraph(reason, said("“{move}” has the same value.", move=rival.move.label))
        else:
            worth = later(self._value_text, state, rival, result.solved)
            lower = said(
                "The value of “{move}” is lower: {value}.", move=rival.move.label, value=worth
            )
            reason = paragraph(reason, lower)
        outlook = said("Value: {value}", value=later(self._value_text, state, best, result.solved))
        return Advice(as_action(best.move), best.move.label, outlook, reason)

    def _outlook(self, state: Snapshot, result: Result[Snapshot]) -> Outlook[Snapshot]:
        options = [
            Option(
                tuple(map(as_action, one.line)),
                one.move.label,
                self._share(state, one.value),
                later(self._value_text, state, one, result.solved),
                ", ".join(move.label for move in one.line[1 : 1 + _SEQUEL_MOVES]),
            )
            for one in result.candidates
        ]
        verdict = later(self._verdict, state, result.best, result.solved)
        return replace(Outlook.of(SEATS[state.turn], result, options), verdict=verdict)
