"""One way in which a move's board is better than another's, and the results that it serves."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ai.backgammon.coach import counts, facts
from ai.backgammon.coach.gains import Result
from ai.backgammon.coach.themes import PlayTheme as Theme
from games.backgammon.position import Position
from languages.later import Words

BACK_GAME = 5  # checkers
FRONT = facts.THEIR_HOME.start

WINNING = frozenset({Result.WINS})
ATTACK = WINNING | {Result.GAMMONS, Result.BACKGAMMONS}
DEFENCE = WINNING | {Result.SAVED_GAMMONS, Result.SAVED_BACKGAMMONS}
SPEED = ATTACK | {Result.SAVED_GAMMONS}


class Reason(NamedTuple):
    """“It” is the better move in `praise`, and the worse one in `fault`.

    `weight` is a guess at how much it matters, up to 12.
    """

    weight: float
    theme: Theme
    serves: frozenset[Result]
    praise: Words
    fault: Words | None = None
    compares: bool = False
    """Whether `praise` needs the worse move to have been named."""
    is_about_shots: bool = False


def counted(
    weight: float,
    theme: Theme,
    serves: frozenset[Result],
    sentence: Callable[[int, int], Words],
    its: int,
    other: int,
) -> Reason:
    return Reason(weight, theme, serves, sentence(its, other), sentence(other, its), True)


def fewer_of(
    better: Position,
    worse: Position,
    theme: Theme,
    serves: frozenset[Result],
    weight: float,
    measure: counts.Measure,
) -> Iterator[Reason]:
    if (its := measure(better.mine)) < (other := measure(worse.mine)):
        yield counted(weight, theme, serves, partial(counts.compared, measure), its, other)
