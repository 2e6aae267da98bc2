"""A computer player of backgammon: its moves, its cube decisions and its resignations."""

import math
import random
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Event

from ai.backgammon import grandmaster
from ai.backgammon.analysis import CubeAnalysis, Evaluator, PlayAnalysis
from ai.backgammon.cube import payoff
from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.registry import load_evaluator
from ai.backgammon.evaluators.versions import DEPTHS
from ai.backgammon.kernel.network import Champion
from ai.backgammon.kernel.structs import MAX_DEPTH
from ai.backgammon.levels import Skill, misjudge_cube, misjudge_moves, skill_of
from ai.backgammon.offer import own_play
from ai.backgammon.plain_search import TRAITS, plain_plays
from ai.backgammon.rollout import Roller
from ai.opponent import Custom, Level, Opponent
from ai.search.catalogue import fitting
from ai.search.context import Limits, Stopped
from ai.students.evaluator import program_of
from ai.students.program import beside_program
from ai.students.search import OwnSearch
from games.backgammon.match import Call, Match, Phase
from games.backgammon.moves import Dice, Move
from games.backgammon.position import (
    CHECKERS,
    OFF,
    Position,
    pip_count,
    size_of_loss,
)
from games.backgammon.stakes import Stakes
from languages import phrase

LEVEL_DESCRIPTIONS = {
    Level.BEGINNER: phrase("Knows the rules, but often overlooks the better move."),
    Level.CASUAL: phrase("Plays a sensible game, with a slip every few turns."),
    Level.INTERMEDIATE: phrase("A solid club player who errs in the close decisions."),
    Level.EXPERT: phrase("Weighs every reply, and makes only small mistakes."),
    Level.MASTER: phrase("Looks three moves ahead, and gives almost nothing away."),
    Level.GRANDMASTER: phrase("Plays each close decision out hundreds of times before choosing."),
}
ALGORITHMS = tuple(method.name for method in fitting(TRAITS))

_CHAMPION_DEPTH = 3
_OTHER_DEPTH = 2  # Python's evaluators and searches are far slower than the kernel's.


class Player:
    """Positions and stakes are seen by the side on roll unless a method says otherwise."""

    def __init__(
        self,
        opponent: Opponent,
        seed: int = 0,
        threads: int = 1,
        evaluator: Evaluator | Champion | None = None,
    ) -> None:
        self._custom = custom = opponent if isinstance(opponent, Custom) else Custom()
        self._opponent, self._seed = opponent, seed
        self._evaluator = evaluator or load_evaluator(custom.evaluator or "champion")
        self.program = program_of(self._evaluator)
        self.engine = Engine(self._evaluator, threads)
        if not isinstance(opponent, Custom):
            self._skill = skill_of(opponent)
        else:
            is_quick = isinstance(self._evaluator, Champion) and self._evaluator.scout
            usual = DEPTHS.get(str(custom.evaluator), _CHAMPION_DEPTH if is_quick else _OTHER_DEPTH)
            usual = _OTHER_DEPTH if custom.algorithm else usual
            self._skill = Skill(custom.depth or (MAX_DEPTH if custom.seconds else usual))
        self._roller = None
        if self._skill.rolls_out and isinstance(self._evaluator, Champion):
            self._roller = Roller(self._evaluator, threads)

    def __reduce__(self) -> tuple[object, ...]:
        """With a student's evaluator, a copy of this player searches in the child process."""
        return Player, (self._opponent, self._seed, 1, self._evaluator)

    @beside_program
    def think(
        self, position: Position, dice: Dice, stakes: Stakes, stop: Event | None = None
    ) -> Iterator[PlayAnalysis]:
        """A result for each finished depth, each led by the move that this player would make."""
        algorithm, seconds, depth = self._custom.algorithm, self._custom.seconds, self._skill.depth
        began = time.perf_counter()
        if isinstance(self._evaluator, OwnSearch):
            glance = self.engine.plays(position, dice, stakes, 1)
            allowed = Limits(stop, (seconds or math.inf) - glance.seconds)
            chosen = own_play(self._evaluator, glance, position, dice, depth, allowed)
            yield replace(chosen, seconds=time.perf_counter() - began)
            return
        if algorithm:
            limits = Limits(stop, seconds or math.inf) if stop or seconds else None
            evaluator = self._evaluator if callable(self._evaluator) else self.engine.judge
            playouts, most = self._custom.playouts, stakes.largest_win
            yield from plain_plays(
                algorithm, evaluator, position, dice, depth, limits, playouts, most
            )
            return
        for analysis in self.engine.deepen(position, dice, stakes, depth, self._limited(stop)):
            chance = self._chance(position, sorted(dice))
            yield misjudge_moves(position, analysis, self._skill, chance)
        if seconds and analysis.seconds < seconds and analysis.depth < depth:
            # The depth that was cut short took time too.
            yield replace(analysis, seconds=time.perf_counter() - began)
        if self._roller and analysis.depth == depth:
            with suppress(Stopped):
                yield grandmaster.settle_plays(self._roller, position, dice, stakes, analysis, stop)

    @beside_program
    def move(self, position: Position, dice: Dice, stakes: Stakes) -> Move:
        """The move alone, by the quickest way."""
        is_engine = not (self._custom.algorithm or isinstance(self._evaluator, OwnSearch))
        if self._skill == Skill(1) and is_engine:
            return self.engine.quick_move(position, dice, stakes)
        *_, deepest = self.think(position, dice, stakes)
        return deepest.moves[0].move

    @beside_program
    def cube(
        self, position: Position, stakes: Stakes, stop: Event | None = None, answering: bool = False
    ) -> CubeAnalysis:
        """The cube decision as this player sees it, at the last depth that it could finish."""
        seen = self._searched_cube(position, stakes, stop, answering)
        return self._settled(position, stakes, seen, stop)

    @beside_program
    def doubles(self, position: Position, stakes: Stakes, stop: Event | None = None) -> bool:
        if not stakes.may_double():
            return False
        seen = self._searched_cube(position, stakes, stop)
        if grandmaster.is_close_double(seen):
            seen = self._settled(position, stakes, seen, stop)
        return seen.should_double

    def takes(self, position: Position, stakes: Stakes, stop: Event | None = None) -> bool:
        """`position` and `stakes` are the doubler's."""
        passing_loses_match = 0 < stakes.match_length <= stakes.my_score + stakes.cube
        return passing_loses_match or self.cube(position, stakes, stop, True).should_take

    def answer(self, match: Match, stop: Event | None = None) -> Call:
        """The answer to an open double, beaver or raccoon."""
        position, stakes = match.position, match.stakes
        if match.may_beaver:
            seen = self.cube(position, stakes, stop, answering=True)
            return Call.BEAVER if seen.should_beaver else _take_if(seen.should_take)
        if match.phase is Phase.DOUBLED:
            return _take_if(self.takes(position, stakes, stop))
        # From here on the cube stays where it is, and only its value is in question.
        equity = self.cube(position, stakes, stop, match.phase is not Phase.BEAVERED).no_double
        if match.may_raccoon and equity > 0:
            return Call.RACCOON
        return _take_if(2 * (equity if match.phase is Phase.BEAVERED else -equity) >= -1)

    @beside_program
    def accepts_resignation(
        self, position: Position, stakes: Stakes, size: int, on_roll: bool
    ) -> bool:
        """`position` and `stakes` are this player's, who may or may not be on roll."""
        if on_roll:
            playing_on = self.engine.evaluate(position, stakes, 2).equity
        else:
            playing_on = -self.engine.evaluate(position.swapped(), stakes.swapped(), 2).equity
        return payoff(stakes, stakes.points_for(size)) >= playing_on - 0.005

    def resignation(self, position: Position, stakes: Stakes) -> int:
        """The size of the loss once no dice can change it, and 0 until then."""
        mine, theirs = position
        if position.has_contact():
            return 0
        # Each die takes at least a pip off their count, and no roll gives me more than 4 dice.
        turns_left = math.ceil(pip_count(theirs) / 2)
        dice_to_finish = sum(math.ceil(point / 6) * count for point, count in enumerate(mine))
        if dice_to_finish <= 4 * turns_left:
            return 0
        dice_to_get_home = dice_to_finish - (CHECKERS - mine[OFF])
        size = min(size_of_loss(mine), stakes.largest_win)
        gammon_is_certain = size == 2 and dice_to_get_home >= 4 * turns_left
        return 1 if mine[OFF] else 2 if gammon_is_certain else 0

    def _searched_cube(
        self, position: Position, stakes: Stakes, stop: Event | None, answering: bool = False
    ) -> CubeAnalysis:
        began, stop, depth = time.perf_counter(), self._limited(stop), self._skill.depth
        if self._custom.algorithm:  # The engine judges the cube, and has a lower depth limit.
            depth = min(depth, MAX_DEPTH)
        seen = self.engine.cube(position, stakes, 1 if stop else depth)
        with suppress(Stopped):
            for deeper in range(seen.depth + 1, depth + 1):
                seen = self.engine.cube(position, stakes, deeper, stop)
        seen = replace(seen, seconds=time.perf_counter() - began)
        chance = self._chance(position, stakes.cube)
        return misjudge_cube(seen, stakes, self._skill, chance, answering)

    def _settled(
        self, position: Position, stakes: Stakes, seen: CubeAnalysis, stop: Event | None
    ) -> CubeAnalysis:
        with suppress(Stopped):
            if self._roller:
                return grandmaster.settle_cube(self._roller, position, stakes, seen, stop)
        return seen

    def _chance(self, *decision: object) -> random.Random:
        """The same decision always gets the same error, so undo cannot change the reply."""
        return random.Random(repr((self._seed, decision)))

    def _limited(self, stop: Event | None) -> Event | None:
        return _Deadline(self._custom.seconds, stop) if self._custom.seconds else stop


def _take_if(wanted: bool) -> Call:
    return Call.TAKE if wanted else Call.PASS


class _Deadline(Event):
    """An event that counts as set when the time is up or `stop` is set."""

    def __init__(self, seconds: float, stop: Event | None) -> None:
        super().__init__()
        self._end, self._stop = time.perf_counter() + seconds, stop or Event()

    def is_set(self) -> bool:
        return self._stop.is_set() or time.perf_counter() >= self._end
