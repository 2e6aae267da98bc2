"""What a computer player decides. All of this runs on the worker thread, and never sees dice
that have yet to be rolled."""

import os
import threading
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ai.backgammon.analysis import PlayAnalysis
from ai.opponent import Custom, Opponent
from games.backgammon.match import Call, Match, Phase, Play, Resign
from games.tictactoe import Board
from play.record import Action, State

if TYPE_CHECKING:
    from ai.backgammon.player import Player as BackgammonPlayer
    from ai.search.result import Result
    from ai.tictactoe.player import Player as TicTacToePlayer


class Thought(NamedTuple):
    """The best action so far, and the search behind it. No action means "roll the dice"."""

    action: Action | None
    search: "PlayAnalysis | Result[int] | None" = None


class Computer:
    """Makes its player on first use, because loading a network would hold up the window."""

    def __init__(self, opponent: Opponent, seed: int) -> None:
        self._opponent = opponent
        self._seed = seed

    def think(self, state: State, may_resign: bool, stop: threading.Event) -> Iterator[Thought]:
        if isinstance(state, Board):
            for result in self._tictactoe.think(state, stop):
                yield Thought(result.best.move, result)
        elif state.phase is Phase.MOVE and state.dice:
            for plays in self._backgammon.think(state.position, state.dice, state.stakes, stop):
                yield Thought(Play(plays.moves[0].move.steps), plays)
        else:
            yield Thought(self._call(state, may_resign, stop))

    def _call(self, match: Match, may_resign: bool, stop: threading.Event) -> Action | None:
        player = self._backgammon
        if match.offer:
            seat = 1 - match.offer.seat
            position, stakes = match.position_for(seat), match.stakes_for(seat)
            on_roll = seat == match.turn
            accepts = player.accepts_resignation(position, stakes, match.offer.size, on_roll)
            return Call.ACCEPT if accepts else Call.REFUSE
        if match.phase is Phase.DOUBLED:
            return Call.TAKE if player.takes(match.position, match.stakes, stop) else Call.PASS
        if may_resign and (size := player.resignation(match.position, match.stakes)):
            return Resign(match.turn, size)
        if match.may_double and player.doubles(match.position, match.stakes, stop):
            return Call.DOUBLE
        return None

    @cached_property
    def _backgammon(self) -> "BackgammonPlayer":
        from ai.backgammon.player import Player

        # A level answers at once. A deep custom search gets every core but the window's.
        threads = (os.cpu_count() or 1) - 1 if isinstance(self._opponent, Custom) else 1
        return Player(self._opponent, self._seed, max(threads, 1))

    @cached_property
    def _tictactoe(self) -> "TicTacToePlayer":
        from ai.tictactoe.player import Player

        return Player(self._opponent, self._seed)
