"""A student's own search: the function `best_move(game, state, depth)` in a Python file."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from math import inf
from typing import Any

from ai.search.context import Limits, Search
from ai.search.expectiminimax import expectiminimax
from ai.search.result import Result
from ai.search.run import plain_pass
from ai.students.functions import GameFunctions, Playable
from ai.students.loading import Function, Report, function_in, module_of, shown
from ai.students.program import Program
from games.errors import InputError
from games.protocol import Turn
from languages import phrase, tr


class CalledOff(BaseException):
    """Stops a student's search. It is a BaseException, so `except Exception` does not catch it."""


def has_search(program: Program) -> bool:
    """Whether the file defines `best_move`. If so, Plyboard does not use its `evaluate`."""
    return program.call(_has_search, program)


@cache
def _has_search(program: Program) -> bool:
    names = vars(module_of(program))
    try:
        best_move_in(program)
    except InputError:
        if "best_move" in names and "evaluate" not in names:
            raise
        return False
    return True


def best_move_in(program: Program) -> Function:
    return function_in(program, "best_move", "game", "state", "depth")


def move_number(
    program: Program, game: GameFunctions, state: Any, depth: int, report: Report | None = None
) -> int:
    """Where the student's move stands in the list of moves. For use in the child."""
    best_move, moves = best_move_in(program), list(game.moves(state))
    answer = best_move.watched(report, game, state, depth)
    with suppress(Exception):  # An odd answer, such as an array, may not even compare.
        return moves.index(answer)
    rule = phrase("it must return one of game.moves(state), here {moves}")
    if isinstance(answer, tuple | list) and len(answer) == 2:
        rule = phrase(
            "it must return one of game.moves(state), here {moves}, with no value beside it"
        )
    raise best_move.wrong(answer, tr(rule, moves=shown(moves)), game, state, depth)


def lenient(game: GameFunctions) -> GameFunctions:
    """The same game, in which `evaluate` gives a finished game's utility, as the starter says."""

    def evaluate(state: Any) -> float:
        return game.utility(state) if game.turn(state) == "over" else game.evaluate(state)

    return game._replace(evaluate=evaluate)


def searched(program: Program, game: Playable, state: Any, depth: int, limits: Limits) -> int:
    """As `move_number`, within limits. Given a time, it asks for one depth after another."""
    functions, own_state = game.offered(state)
    deadline, number = time.monotonic() + limits.seconds, None

    def is_late() -> bool:
        return time.monotonic() > deadline or bool(limits.stop and limits.stop.is_set())

    def play(state: Any, move: Any) -> Any:
        if is_late():
            raise CalledOff
        return functions.play(state, move)

    patient = lenient(functions)
    for reached in range(1 if limits.seconds < inf else depth, depth + 1):
        try:
            number = move_number(program, patient._replace(play=play), own_state, reached)
        except InputError:
            if not is_late():
                raise
            break
    # Depth 1 ignores the limits, so that even "move now" has a move to play.
    return move_number(program, patient, own_state, 1) if number is None else number


@dataclass(frozen=True)
class OwnSearch:
    """A student's search, passed in place of an evaluator. Calling it calls `usual`."""

    program: Program
    usual: Callable[[Any], Any]

    def __call__(self, position: Any) -> Any:
        return self.usual(position)

    def think(
        self, game: Playable, search: Search[Any, Any], state: Any, depth: int, limits: Limits
    ) -> Iterator[Result[Any]]:
        """The student's move comes first. It has no value, so all values are those of depth 1."""
        glance = plain_pass(search, expectiminimax, state, 1)
        if search.game.turn(state) is not Turn.CHANCE:
            limits = replace(limits, seconds=limits.seconds - search.elapsed())
            move = search.game.moves(state)[searched(self.program, game, state, depth, limits)]
            ranked = sorted(glance.candidates, key=lambda one: one.move != move)
            glance = replace(glance, candidates=tuple(ranked), seconds=search.elapsed())
        yield glance
