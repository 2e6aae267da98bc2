"""Has a student's search answer one case, in the child, and notes what it reads."""

import itertools
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial, reduce
from typing import Any, Literal, NamedTuple

from ai.students.functions import GameFunctions, outcomes_in
from ai.students.loading import shown
from ai.students.program import Program
from ai.students.search import CalledOff, move_number
from classroom.grading.cases import Case, Way
from games.errors import InputError
from games.protocol import Game, Turn
from games.trees import Tree
from languages import tr

Call = Literal["turn", "moves", "play", "read"]

_MOST_STEPS = 5_000
_sittings = itertools.count()


@dataclass
class SearchAttempt:
    """The dictionaries keep the order of the first call for each node."""

    move: int | None = None
    problem: str = ""
    reads: dict[Way, bool] = field(default_factory=dict)
    """The nodes read. False if the student called only `utility` on an unfinished game."""
    steps: list[tuple[Way, Call]] = field(default_factory=list)
    """The calls about each node, in order and with repeats. `play` is about the node it gives."""
    returns: dict[Way, list[float]] = field(default_factory=dict)
    """If it was watched: the numbers that the student's functions returned for each node."""


class State(NamedTuple):
    """The state that a student gets. It hides its value, and equals no state of another case.

    `path` is the first way by which it was reached.
    """

    game: int
    path: Way


def sit(program: Program, cases: Sequence[Case], watch: bool) -> Iterator[SearchAttempt]:
    for case in cases:
        sitting = _Sitting(case)
        random.seed(0)  # A search that shuffles its moves must still get the same grade twice.
        report = sitting.note_return if watch else None
        try:
            game = sitting.functions()
            for way, depth in case.earlier:
                move_number(program, game, reduce(game.play, way, game.START), depth)
            sitting.attempt.move = move_number(program, game, game.START, case.depth, report)
        except InputError as error:
            sitting.attempt.problem = "" if sitting.ran_away else str(error)
        yield sitting.attempt


class _Node:
    def __init__(self, game: Game[Any, Any], real: Any, moves_made: int) -> None:
        self._game, self.real, self.turn, self.moves_made = game, real, game.turn(real), moves_made
        self.following: dict[int, State] = {}
        self.path: Way = ()
        """The last way by which it was reached."""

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
        self._states = {case.offer.start: self._root}

    def functions(self) -> GameFunctions:
        game, offer = self._game, self._case.offer
        turn = partial(self._turn)
        # The sandbox fetches a turn before the student asks, and reports the question later.
        vars(turn)["unnoted"] = lambda state: self._at(state).turn.value
        if not self._case.name:
            vars(turn)["shape"] = lambda state: self._shape(self._at(state).real, {})
        return GameFunctions(
            self._root,
            turn,
            self._moves,
            self._play,
            lambda state: self._read(state, may_estimate=False),
            lambda state: outcomes_in(game, self._at(state).real),
            lambda state: self._read(state, may_estimate=True),
            self._show,
            lambda state, move: game.describe(self._at(state).real, move),
            offer.value_range,
        )

    def _shape(self, tree: Tree, made: dict[Tree, list[Any]]) -> list[Any]:
        """The tree without its values. With it, the sandbox need not ask about each move."""
        if tree not in made:
            children, state = [self._shape(c, made) for c in tree.children], self._states.get(tree)
            made[tree] = [tree.turn.value, children, state and state.path]
        return made[tree]

    def note_return(self, state: object, numbers: list[float]) -> None:
        """Returned values tell fail-hard from fail-soft."""
        if isinstance(state, State) and state in self._nodes:
            seen = self.attempt.returns.setdefault(self._nodes[state].path, [])
            seen[:] = [*seen, *numbers][-8:]

    def _at(self, state: object) -> _Node:
        if not isinstance(state, State) or state not in self._nodes:
            raise TypeError(
                tr("the game was given {value} where it needs a state", value=shown(state))
            )
        return self._nodes[state]

    def _show(self, state: State) -> str:
        """Different states show differently, in every case, since a table may use this as a key."""
        real, case = self._at(state).real, self._case
        label = f"game {state.game}, after moves {list(state.path)}"
        return f"{case.offer.show(real)}\n{label}" if case.name else label

    def _turn(self, state: State) -> str:
        self._note((node := self._at(state)).path, "turn")
        return node.turn.value

    def _moves(self, state: State) -> list[Any]:
        self._note((node := self._at(state)).path, "moves")
        return node.options[:]

    def _play(self, state: State, move: object) -> State:
        node = self._at(state)
        if move not in node.options:
            known = {"move": shown(move), "moves": shown(node.options)}
            raise ValueError(tr("game.play got {move}, which is not in {moves}", **known))
        path = (*node.path, number := node.options.index(move))
        if (after := node.following.get(number)) is None:
            moves_made = node.moves_made + (node.turn is not Turn.CHANCE)
            self._keep_within(self._case.depth + 1, moves_made, path)  # Harmless until it is read.
            real = self._game.play(node.real, node.options[number])
            after = self._states.setdefault(real, State(state.game, (*state.path, number)))
            node.following[number] = after
            self._nodes.setdefault(after, _Node(self._game, real, moves_made))
        self._nodes[after].path = path
        self._note(path, "play")
        return after

    def _note(self, path: Way, call: Call) -> None:
        if len(self.attempt.steps) < _MOST_STEPS:
            self.attempt.steps.append((path, call))

    def _keep_within(self, depth: int, moves_made: int, path: Way) -> None:
        """Stops a search that has gone beyond its depth in a real game, since it might not end."""
        if self._case.name and moves_made > depth:
            self.attempt.reads[path] = self.ran_away = True
            raise CalledOff

    def _read(self, state: State, may_estimate: bool) -> float:
        node, reads = self._at(state), self.attempt.reads
        self._keep_within(self._case.depth, node.moves_made, node.path)
        self._note(node.path, "read")
        is_over = node.turn is Turn.OVER
        reads[node.path] = reads.get(node.path, False) or is_over or may_estimate
        if is_over:
            return self._game.utility(node.real)
        return self._case.offer.evaluate(node.real) if may_estimate else 0
