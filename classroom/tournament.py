"""Every hand-in against every other, on the same dice, each in a process of its own.

The parent is the referee. A hand-in is asked only for a move, so its mistakes lose its own games.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations
from typing import Any, NamedTuple

from ai.duel import DuelScore, Mover, duel_game
from ai.search.alphabeta import alphabeta
from ai.search.star1 import star1
from ai.students.functions import Offer
from ai.students.game import FileGame
from ai.students.horizon import searched_within
from ai.students.loading import module_of
from ai.students.mistakes import Ended
from ai.students.program import Program
from ai.students.protocol import Fence
from ai.students.rules import rules_of
from ai.students.search import best_move_in, has_search
from classroom.hand_ins import HandIn, side_by_side
from games.errors import InputError
from games.protocol import Game, Turn

_MOST_STRIKES = 3
"""A hand-in whose process ends this often is withdrawn, or the class would wait for it."""
_GROUP = 12
"""Pairs are played group against group, so that few processes need to be alive at once."""
_LONGEST_OPENING = 2


@dataclass(eq=False)
class _Entrant:
    hand_in: HandIn
    program: Program | None = None
    """The student's program. None once the hand-in is withdrawn."""
    strikes: int = 0
    problem: str = ""
    games: dict["_Entrant", list["_Game"]] = field(default_factory=dict)


class _Game(NamedTuple):
    points: int
    """1 for a win, 0 for a draw and -1 for a loss."""
    forfeited: bool = False


class LeagueRow(NamedTuple):
    """A win scores 1 and a draw ½. `score` is the average, and forfeits are among the losses."""

    rank: int
    student: str
    score: float
    interval: tuple[float, float]
    wins: int
    draws: int
    losses: int
    forfeits: int
    problem: str


class _Forfeit(Exception):  # noqa: N818
    pass


class Tournament:
    def __init__(
        self, game: Offer | FileGame, hand_ins: Sequence[HandIn], depth: int, games: int, seed: int
    ) -> None:
        """`games` are for each pair, half of them from each side."""
        self._game, self._depth, self._games, self._seed = game, depth, games, seed
        self._rules: Game[Any, Any] = game.game if isinstance(game, Offer) else game
        self._entrants = [_Entrant(hand_in) for hand_in in hand_ins]
        numbers = combinations(range(len(hand_ins)), 2)
        self._pairs = sorted(numbers, key=lambda pair: [number // _GROUP for number in pair])
        self.steps = len(hand_ins) + len(self._pairs)

    def play(self, fence: Fence, threads: int) -> Iterator[None]:
        """Yields `steps` times."""
        for _ in side_by_side(partial(self._enter, fence), self._entrants, threads):
            yield
        for _ in side_by_side(self._meet, self._pairs, threads, kept=2 * _GROUP + threads):
            yield

    def standings(self) -> list[LeagueRow]:
        rows = sorted(map(self._standing, self._entrants), key=lambda row: -row.score)
        scores = [row.score for row in rows]
        return [row._replace(rank=1 + scores.index(row.score)) for row in rows]

    def _enter(self, fence: Fence, entrant: _Entrant) -> None:
        try:
            program = entrant.hand_in.read(fence)
            program.call(_check, program, self._game)
            entrant.program = program
        except InputError as error:
            entrant.problem = str(error)

    def _meet(self, pair: tuple[int, int]) -> None:
        a, b = (self._entrants[number] for number in pair)
        players = partial(self._mover, a), partial(self._mover, b)
        a.games[b], b.games[a] = [], []
        for number in range(self._games):
            # Without dice, only the opening makes one pair of games differ from the next.
            opening = 0 if _has_chance(self._game) else number // 2 % (_LONGEST_OPENING + 1)
            try:
                won = duel_game(self._rules, self._game.start, players, number, self._seed, opening)
                points, culprit = (won > 0) - (won < 0), None
            except _Forfeit as forfeit:
                (culprit,) = forfeit.args
                points = -1 if culprit is a else 1
            a.games[b].append(_Game(points, culprit is a))
            b.games[a].append(_Game(-points, culprit is b))

    def _mover(self, entrant: _Entrant, seed: int) -> Mover[Any, Any]:
        whims = random.Random(seed)

        def move(state: Any) -> Any:
            moves, program = self._rules.moves(state), entrant.program
            if program is None:
                raise _Forfeit(entrant)
            if len(moves) == 1:
                return moves[0]
            try:
                question = program, self._game, state, self._depth, whims.getrandbits(32)
                return moves[program.call(_answer, *question)]
            except InputError as error:
                entrant.problem = entrant.problem or str(error)
                entrant.strikes += isinstance(error, Ended)
                if entrant.strikes >= _MOST_STRIKES:
                    entrant.program, entrant.problem = None, str(error)
                raise _Forfeit(entrant) from error

        return move

    def _standing(self, entrant: _Entrant) -> LeagueRow:
        games: list[_Game] = []
        for rival in self._entrants:
            # A withdrawn hand-in loses all its games, so the order of play favours nobody.
            if rival is not entrant and not (entrant.program and rival.program):
                games += [_Game(1) if entrant.program else _Game(-1, True)] * self._games
            else:
                games += entrant.games.get(rival, [])
        total = DuelScore.of([game.points for game in games], most=1)
        (wins, losses), (low, high) = total.wins, total.interval
        score, interval = (wins + total.draws / 2) / total.games, ((low + 1) / 2, (high + 1) / 2)
        forfeits = sum(game.forfeited for game in games)
        tally = wins, total.draws, losses, forfeits
        return LeagueRow(0, entrant.hand_in.student, score, interval, *tally, entrant.problem)


def _has_chance(game: Offer | FileGame) -> bool:
    if isinstance(game, FileGame):
        return game.traits.chance
    return game.game.turn(game.start) is Turn.CHANCE


def _check(program: Program, game: Offer | FileGame) -> None:
    if not has_search(program):
        if not hasattr(module_of(program), "evaluate"):
            best_move_in(program)  # Raises an error that names the missing function.
        game.judged_by(program)


def _answer(program: Program, game: Offer | FileGame, state: Any, depth: int, seed: int) -> int:
    """Runs in the hand-in's process. A file with only an evaluator gets Plyboard's search."""
    random.seed(seed)
    if has_search(program):
        return searched_within(program, game, state, depth)
    search = game.judged_by(program)
    state = rules_of(game.program).at(state) if isinstance(game, FileGame) else state
    move = (star1 if _has_chance(game) else alphabeta)(search, state, depth).line[0]
    return search.game.moves(state).index(move)
