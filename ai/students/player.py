"""The computer as a player of any one-file game. The whole search runs in the child."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from math import inf
from random import Random
from threading import Event
from typing import Any

from ai.duel import Mover, duel
from ai.opponent import Custom, Level, Opponent
from ai.search.catalogue import METHODS, Method, method_for
from ai.search.context import UNLIMITED, Limits, Search
from ai.search.deepening import deepen_and_count
from ai.search.ordering import by_estimate
from ai.search.result import Candidate, Result
from ai.search.run import exact_pass, plain_pass, think
from ai.search.star1 import star1
from ai.search.table import Table
from ai.students.game import DEEPEST, EVALUATOR_NAMES, FileGame
from ai.students.program import beside_program
from ai.students.rules import Live, rules_of
from ai.students.search import OwnSearch
from ai.students.snapshot import Snapshot
from games.protocol import Turn
from languages import phrase

LEVEL_DESCRIPTIONS = {
    Level.BEGINNER: phrase("Looks at its own move, and no further."),
    Level.CASUAL: phrase("Looks two moves ahead."),
    Level.INTERMEDIATE: phrase("Looks three moves ahead."),
    Level.EXPERT: phrase("Looks five moves ahead."),
    Level.MASTER: phrase("Looks as deep as it can in a second and a half."),
}
_DEPTHS = dict(zip(LEVEL_DESCRIPTIONS, (1, 2, 3, 5, DEEPEST), strict=True))
SECONDS = 1.5
"""The time allowed, unless a depth or a time is given."""
_LONGEST_LINE = 12
_SECONDS_FOR_LINES = 0.05
"""For replaying the lines of the best moves, once the time is up."""
_CANDIDATES_REMEMBERED = 100_000
_SMALL_GAME_NODES = 30_000


class Player:
    def __init__(self, game: FileGame, opponent: Opponent, seed: int = 0) -> None:
        self.program, self._game, self._opponent, self._seed = game.program, game, opponent, seed
        custom = opponent if isinstance(opponent, Custom) else Custom()
        self._depth = min(custom.depth or DEEPEST, UNLIMITED)
        if isinstance(opponent, Level):
            self._depth = _DEPTHS[opponent.among(_DEPTHS, game.traits.name)]
        self._seconds = custom.seconds or (inf if custom.depth or custom.playouts else SECONDS)
        self._playouts = custom.playouts
        self._unlimited = not (custom.depth or custom.seconds)
        self._method = method_for(custom.algorithm, game.traits) if custom.algorithm else None
        self._evaluate = game.load_evaluator(custom.evaluator or EVALUATOR_NAMES[0])

    @beside_program
    def think(
        self, state: Snapshot, stop: Event | None = None, spent: float = 0
    ) -> Iterator[Result[Snapshot]]:
        """At least one result. The first candidate of the last is the move to play.

        A move is given as the state that it leads to. On chance's turn the candidates are its
        outcomes, valued for the first player. The seconds already `spent` on loading the game
        count against the time limit, up to half of it.
        """
        began, seconds = time.perf_counter(), max(self._seconds - spent, self._seconds / 2)
        live, results = rules_of(self.program).at(state), list[Result[Any]]()
        live.children = {}  # So that writing the labels counts as search time.
        try:
            for result in self._results(live, Limits(stop, seconds)):
                if not results or result.candidates is not results[-1].candidates:
                    results.append(result)
                    ranked = self._ranked(live, results, self._seed).candidates
                    deadline = max(began + seconds, time.perf_counter() + _SECONDS_FOR_LINES)
                    shown = _with_states(live, ranked, deadline)
                yield replace(result, candidates=shown, seconds=time.perf_counter() - began)
        finally:
            live.children = None

    def _results(self, state: Live, limits: Limits) -> Iterator[Result[Any]]:
        search = self._game.search(self._evaluate)
        if isinstance(self._evaluate, OwnSearch):
            return self._evaluate.think(self._game, search, state, self._depth, limits)
        search.limits, search.playouts = limits, self._playouts or search.playouts
        if self._method:
            return self._by_method(self._method, search, state)
        # Star1 is sound without a value range too, where it prunes only between the dice.
        algorithm = star1 if self._game.traits.chance else Table().alphabeta
        if self._evaluate != self._game.zero:  # With no estimates, sorting would only cost time.
            search.order = by_estimate(search)
        one_pass = plain_pass if state.turn is Turn.CHANCE else exact_pass
        return deepen_and_count(search, partial(one_pass, search, algorithm, state), self._depth)

    def _by_method(
        self, method: Method, search: Search[Any, int], state: Live
    ) -> Iterator[Result[Any]]:
        for result in think(method, search, state, self._depth):
            yield result
        has_time = search.elapsed() < search.limits.seconds / 2
        if result.solved and self._unlimited and not method.deepens and has_time:
            # The game proved small, so one pass can give the count of nodes that a book would.
            yield from think(method, self._game.search(self._evaluate), state, result.depth)

    def _ranked(self, state: Live, results: list[Result[Any]], seed: int) -> Result[Any]:
        """Among equal moves, the one that was good at a smaller depth goes first.

        That is the quicker win, without which a game with cycles might never be won. For a level,
        the ties that remain fall at random, so that games differ.
        """
        last = results[-1]
        if isinstance(self._evaluate, OwnSearch) or (self._method and not self._method.deepens):
            return last
        values = [{one.move: one.value for one in result.candidates} for result in results[::-1]]
        random = Random(f"{seed} {state.path}")
        whims = [isinstance(self._opponent, Level) and random.random() for _ in range(state.count)]
        ranked = sorted(
            last.candidates,
            key=lambda one: ([at.get(one.move, -inf) for at in values], whims[one.move]),
            reverse=True,
        )
        return replace(last, candidates=tuple(ranked))


def _with_states(
    state: Live, ranked: tuple[Candidate[Any], ...], deadline: float
) -> tuple[Candidate[Any], ...]:
    """Only the first candidate can be played, so the others get cheap outlines."""
    candidates: list[Candidate[Any]] = []
    for one in ranked:
        line = [state.after(one.move)]
        for move in one.line[1:_LONGEST_LINE]:
            # The table's move may come from an equal state that lists other moves.
            if time.perf_counter() > deadline or move >= line[-1].count:
                break
            line.append(line[-1].after(move))
        outlines = tuple(at.outline for at in line)
        candidates.append(replace(one, move=outlines[0] if candidates else line[0], line=outlines))
    return tuple(candidates)


def duel_in(game: FileGame, a: Opponent, b: Opponent, games: int, seed: int) -> Iterator[float]:
    """A's points in each game."""
    return game.program.stream(_duel, game, a, b, games, seed)


def _duel(game: FileGame, a: Opponent, b: Opponent, games: int, seed: int) -> Iterator[float]:
    players = {opponent: Player(game, opponent) for opponent in (a, b)}

    @lru_cache(maxsize=min(4096, _CANDIDATES_REMEMBERED // game.start.count))
    def results(player: Player, state: Live, moves: str) -> list[Result[Any]]:
        return list(player._results(state, Limits(seconds=player._seconds)))

    def mover(opponent: Opponent, whims: int) -> Mover[Any, int]:
        player = players[opponent]

        def move(state: Live) -> int:
            found = results(player, state, state.listed)
            return int(player._ranked(state, found, whims).best.move)

        return move

    start: Any = rules_of(game.program).at(game.start)
    # In a large game without dice, few moves tie, and so two levels would repeat one game.
    opening = 0 if game.traits.chance or _is_small(game, start) else 2
    return duel(game, start, mover, a, b, games, seed, opening)


def _is_small(game: FileGame, start: Live) -> bool:
    search = replace(game.search(game.zero), limits=Limits(None, SECONDS, _SMALL_GAME_NODES))
    *_, last = think(METHODS["deepening"], search, start, DEEPEST)
    return last.solved or last.depth == DEEPEST
