"""Rollouts: judges moves and cube decisions by playing the game out many times.

`kernel/src/rollout.c` plays the games and takes the luck out of them. This file shares them among
threads, keeps the statistics, and drops the candidates that cannot win. Each game's dice follow
from the seed and its number, so the number of threads changes nothing but the time.
"""

import math
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from threading import Event

from ai.backgammon import endgame
from ai.backgammon.analysis import (
    CubeAnalysis,
    MoveAnalysis,
    PlayAnalysis,
    Probabilities,
    best_first,
)
from ai.backgammon.cube import cube_analysis, cube_ladder
from ai.backgammon.engine import Engine
from ai.backgammon.kernel import structs
from ai.backgammon.kernel.crew import Crew
from ai.backgammon.kernel.network import Champion, shipped_champion
from ai.backgammon.kernel.searcher import (
    KEEP_BEST,
    QUICK_SCOUTING,
    THOROUGH_SCOUTING,
    Filter,
    Searcher,
    probabilities_of,
    roll_trials,
)
from ai.backgammon.kernel.structs import ROLL_COUNT, CubeOrder
from games.backgammon.moves import Dice
from games.backgammon.position import Position
from games.backgammon.stakes import Stakes
from games.errors import InputError
from languages import tr

FEWEST_GAMES, MOST_GAMES = 2, 1_000_000
FEWEST_TURNS = 2

_TO_THE_END = 1000  # turns
_GAMES_BETWEEN_DROPS = 72
_HOPELESS = 3.5  # standard errors behind the leader
_GAMES_A_REPORT = 6  # for each thread
_EXACT_DEPTH = 2


@dataclass(frozen=True)
class Plan:
    games: int
    seed: int = 0
    turns: int | None = None
    """A game is cut off after this many, and the network judges the rest. None plays it out."""
    careful: bool = False
    """Whether every turn is scouted as thoroughly as the first."""
    decisive: bool = False
    """Whether to stop once only one candidate is left. Otherwise the runner-up stays too."""

    def __post_init__(self) -> None:
        if not FEWEST_GAMES <= self.games <= MOST_GAMES:
            raise InputError(
                f"a rollout has {FEWEST_GAMES} to {MOST_GAMES:,} games, not {self.games:,}"
            )
        if self.turns is not None and self.turns < FEWEST_TURNS:
            raise InputError(f"a rollout is cut off after {FEWEST_TURNS} turns at the earliest")


class _Candidate:
    """A position to play out, and the running sums of its games. Values are player 0's."""

    def __init__(self, position: Position, player: int, order: CubeOrder) -> None:
        self.position, self.player, self.order = position, player, order
        self.openings = roll_trials()
        self.games = 0
        self._outcomes = [0.0] * structs.OUTCOMES
        self._by_first_roll = [_Sums() for _ in range(ROLL_COUNT)]
        self._all = _Sums()

    def add(self, result: structs.Result) -> None:
        self.games += 1
        self._outcomes = [a + b for a, b in zip(self._outcomes, result.outcomes, strict=False)]
        self._all.add(result.equity)
        self._by_first_roll[result.first_roll].add(result.equity)

    @property
    def equity(self) -> float:
        return self._all.mean

    @property
    def standard_error(self) -> float:
        """When each first roll is used equally often, the spread between rolls is not error."""
        groups = self._by_first_roll if self.games >= _GAMES_BETWEEN_DROPS else [self._all]
        variance = sum(group.scatter for group in groups) / (self.games - len(groups))
        return math.sqrt(variance / self.games)

    @property
    def outcomes(self) -> list[float]:
        """Taking out the luck can push a tiny chance just below zero."""
        chances = [max(total, 0.0) for total in self._outcomes]
        return [chance / sum(chances) for chance in chances]

    @property
    def probabilities(self) -> Probabilities:
        return probabilities_of(self.outcomes)

    def trails(self, leader: "_Candidate") -> bool:
        doubt = math.hypot(self.standard_error, leader.standard_error)
        return leader.equity - self.equity > _HOPELESS * doubt


class _Sums:
    """Welford's running mean, and sum of squared distances from it."""

    def __init__(self) -> None:
        self.count, self.mean, self.scatter = 0, 0.0, 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        distance = sample - self.mean
        self.mean += distance / self.count
        self.scatter += distance * (sample - self.mean)


class Roller:
    """For one thread at a time. Each method yields its answer again as the games come in, and
    raises Stopped if it is stopped. A short bear-off is solved instead, with no error at all."""

    def __init__(self, champion: Champion | None = None, threads: int = 1) -> None:
        self._champion = champion or shipped_champion()
        self._crew = Crew(
            [Searcher(self._champion, QUICK_SCOUTING, KEEP_BEST) for _ in range(threads)]
        )

    def plays(
        self,
        position: Position,
        dice: Dice,
        stakes: Stakes,
        moves: Sequence[MoveAnalysis],
        plan: Plan,
        stop: Event | None = None,
    ) -> Iterator[PlayAnalysis]:
        """These moves, best first. They keep the depth and line of the search that found them."""
        self._crew.begin(cube_ladder(stakes))
        depth = max(known.depth for known in moves)
        if endgame.is_short(position, _EXACT_DEPTH):
            solved = Engine(self._champion).plays(position, dice, stakes, _EXACT_DEPTH, stop)
            wanted = {known.move.after for known in moves}
            exact = [
                replace(m, standard_error=0.0, games=plan.games)
                for m in solved.moves
                if m.move.after in wanted
            ]
            yield replace(solved, moves=tuple(exact))
            return
        candidates = [_Candidate(m.move.after.swapped(), 1, CubeOrder.DECIDE) for m in moves]
        for _ in self._play(candidates, plan, stop, are_rivals=True):
            rolled = [
                replace(
                    known,
                    equity=candidate.equity,
                    probabilities=candidate.probabilities,
                    standard_error=candidate.standard_error,
                    games=candidate.games,
                )
                for known, candidate in zip(moves, candidates, strict=True)
            ]
            yield PlayAnalysis(tuple(sorted(rolled, key=best_first)), depth, *self._crew.effort())

    def cube(
        self, position: Position, stakes: Stakes, plan: Plan, stop: Event | None = None
    ) -> Iterator[CubeAnalysis]:
        self._crew.begin(cube_ladder(stakes))
        if position.checked().result():
            raise InputError(tr("the game is over in this position"))
        if endgame.is_short(position, _EXACT_DEPTH):
            solved = Engine(self._champion).cube(position, stakes, _EXACT_DEPTH, stop)
            yield replace(solved, standard_errors=(0.0, 0.0), games=plan.games)
            return
        orders = (CubeOrder.NO_DOUBLE, CubeOrder.DOUBLE_TAKE)[: 2 if stakes.may_double() else 1]
        candidates = [_Candidate(position, 0, order) for order in orders]
        kept, taken = candidates[0], candidates[-1]
        for games in self._play(candidates, plan, stop, are_rivals=False):
            # Games that end in a pass say less about who would have won, so use both sets.
            outcomes = list(map(statistics.fmean, zip(kept.outcomes, taken.outcomes, strict=True)))
            found = cube_analysis(
                stakes, kept.equity, taken.equity, outcomes, 1, *self._crew.effort()
            )
            errors = (kept.standard_error, taken.standard_error)
            yield replace(found, standard_errors=errors, games=games)

    def _play(
        self, playing: list[_Candidate], plan: Plan, stop: Event | None, are_rivals: bool
    ) -> Iterator[int]:
        """Yields the number of games so far."""
        rules = structs.Plan(plan.seed % 2**64, min(plan.turns or _TO_THE_END, _TO_THE_END))
        self._scout(THOROUGH_SCOUTING)
        self._open(playing, stop)
        self._scout(THOROUGH_SCOUTING if plan.careful else QUICK_SCOUTING)
        games = 0
        while games < plan.games and (len(playing) > 1 or not (are_rivals and plan.decisive)):
            next_drop = (games // _GAMES_BETWEEN_DROPS + 1) * _GAMES_BETWEEN_DROPS
            a_report = _GAMES_A_REPORT * len(self._crew.searchers) if not plan.turns else next_drop
            numbers = range(games, min(games + a_report, next_drop, plan.games))
            self._play_games(playing, rules, numbers, stop)
            games = numbers.stop
            if are_rivals and games == next_drop:
                ranked = sorted(playing, key=lambda candidate: -candidate.equity)
                safe = ranked[: 1 if plan.decisive else 2]
                playing = [c for c in playing if c in safe or not c.trails(ranked[0])]
            yield games

    def _scout(self, scouted: Filter) -> None:
        for searcher in self._crew.searchers:
            searcher.scout(scouted)

    def _open(self, candidates: list[_Candidate], stop: Event | None) -> None:
        threads = min(len(self._crew.searchers), ROLL_COUNT)
        tasks = [
            partial(
                Searcher.open_trials,
                position=candidate.position,
                player=candidate.player,
                order=candidate.order,
                rolls=range(first, ROLL_COUNT, threads),
                openings=candidate.openings,
            )
            for candidate in candidates
            for first in range(threads)
        ]
        self._crew.run(tasks, stop)

    def _play_games(
        self, playing: list[_Candidate], rules: structs.Plan, numbers: range, stop: Event | None
    ) -> None:
        games = [(c, number, structs.Result()) for c in playing for number in numbers]
        tasks = [
            partial(Searcher.play_trial, openings=c.openings, plan=rules, game=game, result=result)
            for c, game, result in games
        ]
        self._crew.run(tasks, stop)
        for candidate, _, result in games:
            candidate.add(result)
