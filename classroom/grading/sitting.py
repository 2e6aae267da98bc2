"""Has a student's search answer one case, in the child, and notes what it reads."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple, NoReturn

from ai.students.functions import GameFunctions, outcomes_in
from ai.students.loading import shown
from ai.students.program import Program
from ai.students.search import CalledOff, move_number
from classroom.grading.cases import Case
from games.errors import InputError
from games.protocol import Game, Turn
from languages import tr

Way = tuple[int, ...]
"""The numbers of the children that lead from the root to a node."""

_sittings = itertools.count()


@dataclass
class SearchAttempt:
    """The dictionaries keep the order of the first call for each node."""

    move: int | None = None
    problem: str = ""
    reads: dict[Way, bool] = field(default_factory=dict)
    """The nodes read. False if the student called only `utility` on an unfinished game."""
    read_a_leaf_twice: bool = False
    returns: dict[Way, list[float]] = field(default_factory=dict)
    """If it was watched: the numbers that the student's functions returned for each node."""


class State(NamedTuple):
    """The state that a student gets. It hides its value, and is unique, so caches never hit."""

    game: int
    path: Way


def sit(program: Program, cases: Sequence[Case], watch: bool) -> Iterator[SearchAttempt]:
    for case in cases:
        sitting = _Sitting(case)
        random.seed(0)  # A search that shuffles its moves must still get the same grade twice.
        report = sitting.note_return if watch else None
        try:
            game = sitting.functions()
            sitting.attempt.move = move_number(program, game, game.START, case.depth, report)
        except InputError as error:
            sitting.attempt.problem = "" if sitting.ran_away else str(error)
        yield sitting.attempt


class _Node:
    def __init__(self, game: Game[Any, Any], real: Any, moves_made: int) -> None:
        self._game, self.real, self.turn, self.moves_made = game, real, game.turn(real), moves_made

    @cached_property
    def options(self) -> list[Any]:
        if self.turn is Turn.CHANCE:
            return [outcome for outcome, _ in self._game.outcomes(self.real)]
        return [] if self.turn is Turn.OVER else list(self._game.moves(self.real))


class _Sitting:
    def __init__(self, case: Case) -> None:
        self.attempt, self.ran_away = SearchAttempt(), False
        self._case, self._game = case, case.offer.game
        self._root = State(next(_sittings), ())
        self._nodes = {self._root: _Node(self._game, case.offer.start, 0)}

    def functions(self) -> GameFunctions:
        game, offer = self._game, self._case.offer
        return GameFunctions(
            self._root,
            lambda state: self._at(state).turn.value,
            lambda state: self._at(state).options[:],
            self._play,
            lambda state: self._read(state, may_estimate=False),
            lambda state: outcomes_in(game, self._at(state).real),
            lambda state: self._read(state, may_estimate=True),
            lambda state: offer.show(self._at(state).real),
            lambda state, move: game.describe(self._at(state).real, move),
            offer.value_range,
        )

    def note_return(self, state: object, numbers: list[float]) -> None:
        """Returned values tell fail-hard from fail-soft."""
        if isinstance(state, State) and state in self._nodes:
            seen = self.attempt.returns.setdefault(state.path, [])
            seen[:] = [*seen, *numbers][-8:]

    def _at(self, state: object) -> _Node:
        if not isinstance(state, State) or state not in self._nodes:
            raise TypeError(
                tr("the game was given {value} where it needs a state", value=shown(state))
            )
        return self._nodes[state]

    def _play(self, state: State, move: object) -> State:
        node = self._at(state)
        if move not in node.options:
            known = {"move": shown(move), "moves": shown(node.options)}
            raise ValueError(tr("game.play got {move}, which is not in {moves}", **known))
        after = State(state.game, (*state.path, number := node.options.index(move)))
        if after not in self._nodes:
            moves_made = node.moves_made + (node.turn is not Turn.CHANCE)
            if moves_made > self._case.depth + 1:  # Making a leaf's children is harmless.
                self._call_off(after)
            real = self._game.play(node.real, node.options[number])
            self._nodes[after] = _Node(self._game, real, moves_made)
        return after

    def _call_off(self, state: State) -> NoReturn:
        """Stops a search that has gone beyond its depth, since it might never end."""
        self.attempt.reads[state.path] = self.ran_away = True
        raise CalledOff

    def _read(self, state: State, may_estimate: bool) -> float:
        node, reads = self._at(state), self.attempt.reads
        if node.moves_made > self._case.depth:
            self._call_off(state)
        is_over = node.turn is Turn.OVER
        self.attempt.read_a_leaf_twice |= reads.get(state.path, False)
        reads[state.path] = reads.get(state.path, False) or is_over or may_estimate
        if is_over:
            return self._game.utility(node.real)
        return self._case.offer.evaluate(node.real) if may_estimate else 0
