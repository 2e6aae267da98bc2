"""What can be counted on a board. Every position is seen by the player who is advised."""

from collections.abc import Callable
from functools import lru_cache

from ai.backgammon.kernel.movegen import legal_positions
from games.backgammon.moves import ROLLS
from games.backgammon.position import BAR, HOME_POINTS, OFF, Position, Side, facing, rearmost

THEIR_HOME = range(facing(HOME_POINTS), BAR)
_ONE_DIE = 6


def _rolls_that(position: Position, test: Callable[[list[Position]], bool]) -> int:
    """How many of 36 rolls pass a test of the boards that they can leave."""
    return sum(
        1 if dice[0] == dice[1] else 2 for dice in ROLLS if test(legal_positions(position, dice))
    )


@lru_cache(maxsize=16)
def shots(after: Position, below: int = BAR) -> int:
    """How many of the opponent's 36 rolls can legally hit one of my checkers below this point."""
    lone = [point for point in _points_in_their_way(after) if after.mine[point] == 1]
    if not (lone := [point for point in lone if point < below]):
        return 0
    return _rolls_that(
        after.swapped(), lambda boards: any(not b.theirs[p] for b in boards for p in lone)
    )


def exposing_rolls(after: Position) -> int:
    """My next rolls that must leave a blot, if the opponent's checkers stay where they are."""
    return _rolls_that(after, lambda boards: all(map(blots, boards)))


def finishing_rolls(after: Position) -> int:
    """My next rolls that can bear off all that is left."""
    if sum(after.mine[OFF + 1 :]) > 4:
        return 0
    return _rolls_that(after, lambda boards: any(board.result() for board in boards))


def blots(after: Position) -> int:
    """My lone checkers that an opposing checker has yet to pass."""
    return sum(after.mine[point] == 1 for point in _points_in_their_way(after))


def made_points(side: Side) -> set[int]:
    return {point for point in range(1, BAR) if side[point] >= 2}


def useful_points(after: Position) -> set[int]:
    """The points that I hold and that an opposing checker has yet to pass."""
    return made_points(after.mine).intersection(_points_in_their_way(after))


def longest_wall(after: Position) -> int:
    """The most points in a row that I hold in front of the rearmost opposing checker."""
    held, longest, run = useful_points(after), 0, 0
    for point in range(1, BAR):
        run = run + 1 if point in held else 0
        longest = max(longest, run)
    return longest


def _points_in_their_way(after: Position) -> range:
    return range(facing(rearmost(after.theirs)) + 1, BAR)


def back_checkers(side: Side) -> int:
    """Checkers on the bar or in the opponent's home board."""
    return sum(side[THEIR_HOME.start :])


def checkers_outside_home(side: Side) -> int:
    return sum(side[HOME_POINTS + 1 :])


def buried_checkers(side: Side) -> int:
    """Checkers on the two lowest points, where they can hardly make another."""
    return side[1] + side[2]


def pips_to_reach(side: Side, point: int = HOME_POINTS) -> int:
    """The pips that bring every checker to this point or past it; by default, home."""
    return sum(max(0, at - point) * count for at, count in enumerate(side))


def crossovers(side: Side) -> int:
    """The steps from one quarter of the board into the next that bring every checker home."""
    return sum((point - 1) // HOME_POINTS * side[point] for point in range(1, BAR + 1))


def home_points(side: Side) -> int:
    return sum(point <= HOME_POINTS for point in made_points(side))


def lone_home_checkers(side: Side) -> int:
    return side[1 : HOME_POINTS + 1].count(1)


def tallest_stack(side: Side) -> int:
    return max(side[1:BAR])


def builders(side: Side, point: int) -> int:
    """Checkers that one die can bring to `point` without giving up a point that they hold."""
    return sum(count if count < 2 else count - 2 for count in side[point + 1 :][:_ONE_DIE])


def empty_home_points(side: Side) -> int:
    """Empty points below the rearmost checker: a die that names one bears nothing off."""
    return side[1 : min(rearmost(side), HOME_POINTS) + 1].count(0)
