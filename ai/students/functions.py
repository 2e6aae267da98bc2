"""The `game` that a student's `best_move(game, state, depth)` is given, whichever game it is."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, NamedTuple, Protocol

from ai.search.context import Evaluator, Search
from ai.students.program import Program
from games.protocol import Game, Turn


class GameFunctions(NamedTuple):
    """The functions of a one-file game (docs/your-game.md). All of them are always present."""

    START: Any
    turn: Callable[[Any], str]
    moves: Callable[[Any], list[Any]]
    play: Callable[[Any, Any], Any]
    utility: Callable[[Any], float]
    outcomes: Callable[[Any], list[tuple[Any, float]]]
    evaluate: Callable[[Any], float]
    show: Callable[[Any], str]
    describe: Callable[[Any, Any], str]
    VALUE_RANGE: tuple[float, float]


class Playable(Protocol):
    """A game that students' files can play: an `Offer`, or a `FileGame`."""

    @property
    def start(self) -> Any: ...

    def offered(self, state: Any) -> tuple[GameFunctions, Any]:
        """The game and the state as the student gets them. The moves keep their order."""

    def judged_by(self, evaluator: Program, /) -> Search[Any, Any]:
        """A search whose leaves the file's `evaluate` judges."""


@dataclass(frozen=True)
class Offer:
    """One of Plyboard's own games, as it is offered to students."""

    game: Game[Any, Any]
    start: Any
    evaluate: Evaluator[Any]
    value_range: tuple[float, float]
    show: Callable[[Any], str] = str
    load: Callable[[Program], Evaluator[Any]] | None = None
    """Turns a student's file with `evaluate` into an evaluator of this game's states."""
    exercises: Callable[[Random], Iterator[tuple[Any, int]]] | None = None
    """Endless small positions to grade a search on, each with a depth."""

    def offered(self, state: Any) -> tuple[GameFunctions, Any]:
        game = self.game
        functions = GameFunctions(
            self.start,
            lambda state: game.turn(state).value,
            lambda state: list(game.moves(state)),
            game.play,
            game.utility,
            partial(outcomes_in, game),
            self.evaluate,
            self.show,
            game.describe,
            self.value_range,
        )
        return functions, state

    def judged_by(self, evaluator: Program) -> Search[Any, Any]:
        assert self.load
        return Search(self.game, self.load(evaluator), value_range=self.value_range)


def outcomes_in(game: Game[Any, Any], state: Any) -> list[tuple[Any, float]]:
    """Empty on a player's turn, since some searches ask this to learn whose turn it is."""
    return list(game.outcomes(state)) if game.turn(state) is Turn.CHANCE else []
