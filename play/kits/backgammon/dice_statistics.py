"""How each side's rolls compare with what fair dice give on average."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from games.backgammon.match import Phase, Roll
from games.backgammon.moves import ROLLS, Dice, dice_to_play, roll_probability
from games.backgammon.position import BAR, Position
from games.backgammon.transcript import Transcript

_ODDS = {dice: roll_probability(dice) for dice in ROLLS}
_OPENING_ODDS = {dice: 1 / 15 for dice in ROLLS if dice[0] != dice[1]}
_UNUSUAL_DEVIATIONS = 2


class Throw(NamedTuple):
    """`position` is seen by the thrower. An opening roll cannot be a double."""

    dice: Dice
    position: Position
    opening: bool


class Count(NamedTuple):
    """What was rolled, beside the mean and the standard deviation for fair dice."""

    seen: int
    expected: float
    deviation: float

    @property
    def is_unusual(self) -> bool:
        """Fair dice stray this far in about one count out of twenty, or less often."""
        # The half allows for counts being whole numbers.
        return abs(self.seen - self.expected) - 0.5 > _UNUSUAL_DEVIATIONS * self.deviation


class Statistics(NamedTuple):
    rolls: int
    faces: tuple[Count, ...]
    doubles: Count
    pips: Count
    entries: Count
    """Rolls from the bar that could bring a checker in."""
    rolls_from_bar: int

    @property
    def counts(self) -> tuple[Count, ...]:
        return *self.faces, self.doubles, self.pips, self.entries


def statistics(transcript: Transcript, seat: int) -> Statistics:
    throws = list(_throws(transcript, seat))
    from_bar = [throw for throw in throws if throw.position.mine[BAR]]
    return Statistics(
        len(throws),
        tuple(_face_count(throws, face) for face in range(1, 7)),
        _count(throws, lambda dice, _: dice[0] == dice[1]),
        _count(throws, lambda dice, _: sum(dice_to_play(dice))),
        _count(from_bar, _enters),
        len(from_bar),
    )


def _throws(transcript: Transcript, seat: int) -> Iterator[Throw]:
    for game in transcript.games:
        for index, (before, action, _) in enumerate(game.entries):
            rolled = game.state_after(index)
            # A throw that only decides who starts leaves no dice to play, and does not count.
            if isinstance(action, Roll) and rolled.dice and rolled.turn == seat:
                yield Throw(action.dice, rolled.position, before.phase is Phase.OPENING)


def _face_count(throws: list[Throw], face: int) -> Count:
    return _count(throws, lambda dice, _: dice.count(face))


def _enters(dice: Dice, position: Position) -> bool:
    return any(position.theirs[die] < 2 for die in dice)


def _count(throws: list[Throw], measure: Callable[[Dice, Position], int]) -> Count:
    """Means and variances add up over throws, since each is independent of the last."""
    seen, expected, variance = 0, 0.0, 0.0
    for dice, position, opening in throws:
        odds = _OPENING_ODDS if opening else _ODDS
        values = [(measure(roll, position), chance) for roll, chance in odds.items()]
        mean = sum(value * chance for value, chance in values)
        seen += measure(dice, position)
        expected += mean
        variance += sum((value - mean) ** 2 * chance for value, chance in values)
    return Count(seen, expected, math.sqrt(variance))
