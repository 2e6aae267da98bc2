"""Where the checkers stand."""

from typing import NamedTuple

from games.errors import InputError
from languages import tr

OFF = 0
BAR = 25
HOME_POINTS = 6
CHECKERS = 15

Side = tuple[int, ...]
"""One side's 26 counts: borne off, its points 1 to 24, then the bar."""


def facing(point: int) -> int:
    """The other side's number for the same point."""
    return 25 - point


def side_with(checkers: dict[int, int]) -> Side:
    """A side from point → count. Checkers not mentioned are borne off."""
    on_board = [checkers.get(point, 0) for point in range(1, BAR + 1)]
    return (CHECKERS - sum(on_board), *on_board)


def pip_count(side: Side) -> int:
    return sum(point * count for point, count in enumerate(side))


def rearmost(side: Side) -> int:
    """The point of the checker with the farthest to go; OFF when all are borne off."""
    point = BAR
    while point > OFF and not side[point]:
        point -= 1
    return point


class Position(NamedTuple):
    """The board as one player sees it. Each side counts points in its own direction."""

    mine: Side
    theirs: Side

    def swapped(self) -> "Position":
        """The same board as the other player sees it."""
        return Position(self.theirs, self.mine)

    def has_contact(self) -> bool:
        return rearmost(self.mine) > facing(rearmost(self.theirs))

    def result(self) -> int:
        """1, 2 or 3 if I have won a game, gammon or backgammon; negative if lost; else 0."""
        if self.mine[OFF] == CHECKERS:
            return size_of_loss(self.theirs)
        if self.theirs[OFF] == CHECKERS:
            return -size_of_loss(self.mine)
        return 0

    def checked(self) -> "Position":
        """This position, or an InputError that says why no board can look like it."""
        for side in self:
            if len(side) != BAR + 1 or min(side[1:]) < 0:
                raise InputError(tr("each side needs 26 checker counts, none of them negative"))
            if (on_board := sum(side[1:])) > CHECKERS:
                raise InputError(
                    tr(
                        "one side has {found} checkers; the most is {checkers}",
                        found=on_board,
                        checkers=CHECKERS,
                    )
                )
            if sum(side) != CHECKERS:
                raise InputError(
                    tr(
                        "one side's checkers add up to {found}, not {checkers}",
                        found=sum(side),
                        checkers=CHECKERS,
                    )
                )
        for point in range(1, BAR):
            if self.mine[point] and self.theirs[facing(point)]:
                raise InputError(tr("both sides have checkers on point {point}", point=point))
        if self.mine[OFF] == self.theirs[OFF] == CHECKERS:
            raise InputError(tr("there are no checkers on the board"))
        return self


def size_of_loss(loser: Side) -> int:
    """What this side would lose if the game ended now: 1, 2 (gammon) or 3 (backgammon)."""
    if loser[OFF]:
        return 1
    return 3 if rearmost(loser) >= facing(HOME_POINTS) else 2


_OPENING_SIDE = side_with({24: 2, 13: 5, 8: 3, 6: 5})
START = Position(_OPENING_SIDE, _OPENING_SIDE)
