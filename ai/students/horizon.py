"""Holds a student's search to its depth in a real game."""

from collections.abc import Callable
from typing import Any

from ai.students.functions import GameFunctions, Playable
from ai.students.program import Program
from ai.students.search import CalledOff, lenient, move_number
from games.errors import InputError
from languages import tr


def searched_within(program: Program, game: Playable, state: Any, depth: int) -> int:
    """As `move_number`, but a look beyond the depth is an error, even if the search catches it."""
    functions, own_state = game.offered(state)
    horizon = _Horizon(lenient(functions), own_state, depth)
    try:
        return move_number(program, horizon.functions, own_state, depth)
    finally:
        if horizon.was_passed:
            known = {"file": program.path.name, "depth": depth}
            raise InputError(tr("{file} looked further ahead than depth {depth}", **known))


class _Horizon:
    """Notes how many moves from the root each state lies. `functions` stop a search beyond it.

    To make a state one move too far is harmless. To ask anything about that state is not.
    """

    def __init__(self, game: GameFunctions, root: Any, depth: int) -> None:
        self._game, self._root, self._depth = game, root, depth
        self._distances = {root: 0}
        self._is_complete = self.was_passed = False
        asked = ("turn", "moves", "outcomes", "utility", "evaluate")
        guarded: dict[str, Any] = {name: self._guarded(getattr(game, name)) for name in asked}
        self.functions = game._replace(play=self._play, **guarded)

    def _guarded(self, function: Callable[[Any], Any]) -> Callable[[Any], Any]:
        def guarded(state: Any) -> Any:
            self._distance(state)
            return function(state)

        return guarded

    def _play(self, state: Any, move: Any) -> Any:
        distance = self._distance(state) + (self._game.turn(state) != "chance")
        after = self._game.play(state, move)
        self._distances[after] = min(distance, self._distances.get(after, distance))
        return after

    def _distance(self, state: Any) -> int:
        """A state that is unknown was kept from an earlier move, and may lie anywhere."""
        if self._distances.get(state, 0) > self._depth and not self._is_complete:
            self._complete()
        if (distance := self._distances.get(state, 0)) > self._depth:
            self.was_passed = True
            raise CalledOff
        return distance

    def _complete(self) -> None:
        """Finds the true distances. A search that keeps states may know a shorter way than ours."""
        game, level, seen = self._game, [self._root], set()
        for distance in range(self._depth + 1):
            following = []
            for state in level:  # The outcomes of chance join this level as it is read.
                if state not in seen:
                    seen.add(state)
                    self._distances[state] = distance
                    if (turn := game.turn(state)) == "chance":
                        level += [game.play(state, one) for one, _ in game.outcomes(state)]
                    elif turn != "over" and distance < self._depth:
                        following += [game.play(state, move) for move in game.moves(state)]
            level = following
        self._is_complete = True
