"""What can be counted on a board. Every position is seen by the player who is advised."""

from ai.backgammon.kernel.movegen import legal_positions
from games.backgammon.moves import ROLLS
from games.backgammon.position import BAR, HOME_POINTS, OFF, Position, Side, facing, rearmost

THEIR_HOME = range(facing(HOME_POINTS), BAR)


def shots(after: Position) -> int:
    """How many of the opponent's 36 rolls can legally hit one of my checkers."""
    if 1 not in after.mine[1:BAR] or not after.has_contact():
        return 0
    reply = after.swapped()
    return sum(
        1 if dice[0] == dice[1] else 2
        for dice in ROLLS
        if any(board.theirs[BAR] > after.mine[BAR] for board in legal_positions(reply, dice))
    )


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


def tallest_stack(side: Side) -> int:
    return max(side[OFF + 1 : BAR])


def empty_home_points(side: Side) -> int:
    """Empty points below the rearmost checker: a die that names one bears nothing off."""
    return side[1 : min(rearmost(side), HOME_POINTS) + 1].count(0)
