"""Makes the built-in puzzles: `python -m ai.puzzles.maker`.

The engine plays itself, with a person's slips. A position becomes a puzzle if a search finds one
clear answer and a rollout confirms it. Themes and difficulties are model-labelled.
"""

import math
import random
import sys
from collections import Counter
from collections.abc import Iterator, Mapping

import msgspec

from ai.backgammon.analysis import CubeAnalysis, PlayAnalysis
from ai.backgammon.coach.grading import gain_from_doubling
from ai.backgammon.coach.moves import move_theme
from ai.backgammon.coach.themes import PlayTheme, cube_theme
from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.registry import load_evaluator
from ai.backgammon.rollout import Plan, Roller
from ai.puzzles.collection import PUZZLES_PATH, Difficulty, Puzzle
from games.backgammon.ids import Situation, xgid
from games.backgammon.match import Call, Match, Phase, Play, Roll, Rules
from games.backgammon.notation import move_text
from games.backgammon.position import OFF

LEAST_MARGIN = 0.06
LEAST_STANDARD_ERRORS = 4
_LEAST_RACE_MARGIN = 0.03
"""Few moves in a race cost more than this, and rollouts of a race are very exact."""
_OBVIOUS_MOVE, _OBVIOUS_CUBE = 0.4, 0.3

# Clear answers are rare in a race, and few of them are hard.
_WANTED = dict.fromkeys(PlayTheme, 90) | {PlayTheme.RACE: 30, PlayTheme.GAMMONS: 60}
_MOST_EASY = 0.4
_MOST_GAMES = 2500
_MOST_FROM_A_GAME = 3
_FEWEST_MOVES = 3
_SEARCH_DEPTH = 3
_ROLLOUT_GAMES, _ROLLOUT_TURNS = 144, 7
_NEAR_THE_RUNNER_UP = 0.04
_SLIPS = 0.05
_DIE = range(1, 7)
_NO_DOUBLE = "no double"
_WEAKER_PLAYERS = ("handcrafted", "neurogammon", "td-gammon")


def least_margin(theme: PlayTheme) -> float:
    return _LEAST_RACE_MARGIN if theme is PlayTheme.RACE else LEAST_MARGIN


class Maker:
    def __init__(self, wanted: Mapping[PlayTheme, int]) -> None:
        self._wanted = wanted
        self._engine, self._roller = Engine(), Roller()
        self._weaker = [Engine(load_evaluator(name)) for name in _WEAKER_PLAYERS]
        self._made: Counter[PlayTheme] = Counter()
        self._easy: Counter[PlayTheme] = Counter()
        self._seen: set[object] = set()

    def make(self, most_games: int) -> Iterator[Puzzle]:
        for seed in range(most_games):
            if all(self._made[theme] >= number for theme, number in self._wanted.items()):
                return
            chance = random.Random(seed)
            states = list(self._self_play(chance))
            chance.shuffle(states)  # or the early turns would take all the places
            themes: set[PlayTheme] = set()
            for state in states:
                if len(themes) < _MOST_FROM_A_GAME and (puzzle := self._try(state, themes, seed)):
                    themes.add(puzzle.theme)
                    self._made[puzzle.theme] += 1
                    self._easy[puzzle.theme] += puzzle.difficulty is Difficulty.EASY
                    self._seen.add((state.position, state.dice and frozenset(state.dice)))
                    yield puzzle

    def _self_play(self, chance: random.Random) -> Iterator[Match]:
        """Each decision of one game."""
        length = chance.choice([0, 0, 0, 5, 7])
        score = (chance.randrange(length - 1), chance.randrange(length - 1)) if length else (0, 0)
        match = Match.new(Rules(length, cube=True), score=score)
        match = match.after(Roll(chance.choice([(a, b) for a in _DIE for b in _DIE if a != b])))
        while not match.result:
            if match.dice:
                yield match
                moves = self._plays(match, 1).moves[:4]
                played = max(moves, key=lambda known: known.equity + chance.gauss(0, _SLIPS))
                match = match.after(Play(played.move.steps))
                continue
            if match.may_double:
                cube = self._engine.cube(match.position, match.stakes, 1)
                yield match
                if cube.should_double:
                    yield match.after(Call.DOUBLE)
                # A game that would be passed goes on, since its later moves are of use too.
                if cube.should_double and cube.should_take:
                    match = match.after(Call.DOUBLE).after(Call.TAKE)
            match = match.after(Roll((chance.choice(_DIE), chance.choice(_DIE))))

    def _plays(self, match: Match, depth: int) -> PlayAnalysis:
        assert match.dice
        return self._engine.plays(match.position, match.dice, match.stakes, depth)

    def _try(self, match: Match, taken: set[PlayTheme], seed: int) -> Puzzle | None:
        if (match.position, match.dice and frozenset(match.dice)) in self._seen:
            return None
        plan = Plan(_ROLLOUT_GAMES, seed, _ROLLOUT_TURNS)
        found = self._move(match, taken, plan) if match.dice else self._cube(match, taken, plan)
        is_clear = found and found.margin >= max(
            least_margin(found.theme), LEAST_STANDARD_ERRORS * found.error
        )
        return found if is_clear else None

    def _has_room(self, theme: PlayTheme, difficulty: Difficulty = Difficulty.HARD) -> bool:
        wanted = self._wanted.get(theme, 0)
        if difficulty is Difficulty.EASY and self._easy[theme] >= _MOST_EASY * wanted:
            return False
        return self._made[theme] < wanted

    def _move(self, match: Match, taken: set[PlayTheme], plan: Plan) -> Puzzle | None:
        assert match.dice
        position, dice, stakes = match.position, match.dice, match.stakes
        for depth in (1, _SEARCH_DEPTH):  # The glance saves most of the searches.
            moves = self._plays(match, depth).moves
            if len(moves) < _FEWEST_MOVES:
                return None
            best, second, third, *_ = moves
            if not _LEAST_RACE_MARGIN <= (margin := best.equity - second.equity) <= _OBVIOUS_MOVE:
                return None
            theme = move_theme(position, best, second, stakes)
            if theme in taken or not self._has_room(theme) or margin < least_margin(theme):
                return None
        answers = [weak.quick_move(position, dice, stakes).after for weak in self._weaker]
        misses = sum(answer != best.move.after for answer in answers)
        difficulty = list(Difficulty)[min(misses, 2)]
        # The weaker players bear off badly, but any person takes off as many checkers as they can.
        most_off = max(known.move.after.mine[OFF] for known in moves[1:])
        if not position.has_contact() and best.move.after.mine[OFF] > most_off:
            difficulty = Difficulty.EASY
        if not self._has_room(theme, difficulty):
            return None
        rivals = moves[: 3 if second.equity - third.equity < _NEAR_THE_RUNNER_UP else 2]
        *_, rolled = self._roller.plays(position, dice, stakes, rivals, plan)
        first, rival, *_ = rolled.moves
        if first.move.after != best.move.after:
            return None
        error = math.hypot(first.standard_error or 0, rival.standard_error or 0)
        answer = move_text(best.move.steps)
        return _puzzle(match, answer, theme, difficulty, first.equity - rival.equity, error)

    def _cube(self, match: Match, taken: set[PlayTheme], plan: Plan) -> Puzzle | None:
        theme = cube_theme(match)
        if theme in taken or not self._has_room(theme):
            return None
        for depth in (1, _SEARCH_DEPTH):
            answer, margin = _verdict(match, self._engine.cube(match.position, match.stakes, depth))
            if not LEAST_MARGIN <= margin <= _OBVIOUS_CUBE:
                return None
        # Most turns are no double, so without this that answer would nearly always be right.
        if answer == _NO_DOUBLE and plan.seed % 4:
            return None
        difficulty = list(Difficulty)[(margin < 0.2) + (margin < 0.12)]
        if not self._has_room(theme, difficulty):
            return None
        *_, rolled = self._roller.cube(match.position, match.stakes, plan)
        confirmed, margin = _verdict(match, rolled)
        if confirmed != answer:
            return None
        error = math.hypot(*rolled.standard_errors or ())
        return _puzzle(match, answer, theme, difficulty, margin, error)


def _verdict(match: Match, cube: CubeAnalysis) -> tuple[str, float]:
    """The right action, and its lead over the other."""
    if match.phase is Phase.DOUBLED:
        return "take" if cube.should_take else "pass", abs(cube.double_take - cube.double_pass)
    return "double" if cube.should_double else _NO_DOUBLE, abs(gain_from_doubling(cube))


def _puzzle(
    match: Match, answer: str, theme: PlayTheme, difficulty: Difficulty, margin: float, error: float
) -> Puzzle:
    position = xgid(Situation.of(match))
    return Puzzle(position, answer, theme, difficulty, round(margin, 3), round(error, 4))


def main() -> None:
    made = []
    for puzzle in Maker(_WANTED).make(_MOST_GAMES):
        made.append(puzzle)
        print(len(made), puzzle.theme.value, puzzle.difficulty.value, file=sys.stderr)
    PUZZLES_PATH.write_bytes(msgspec.json.Encoder().encode_lines(made))


if __name__ == "__main__":
    main()
