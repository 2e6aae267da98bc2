"""What a game is being played for: the cube and the score."""

from dataclasses import dataclass, replace
from enum import Enum

from games.backgammon.variants import STANDARD, VARIANTS, Variant


class Owner(Enum):
    CENTRE = 0
    MINE = 1
    THEIRS = -1


@dataclass(frozen=True)
class Stakes:
    """The cube and the score as one player sees them. Match length 0 is unlimited play."""

    cube: int = 1
    owner: Owner = Owner.CENTRE
    match_length: int = 0
    my_score: int = 0
    their_score: int = 0
    crawford: bool = False
    jacoby: bool = False
    cubeless: bool = False
    beavers: bool = False
    """Whether a double may be beavered, and a beaver raccooned. Only in unlimited play."""
    payoffs: tuple[int, int, int] = STANDARD.payoffs

    @property
    def variant(self) -> Variant:
        """The kind of backgammon that scores this way. A different start does not show here."""
        return next((one for one in VARIANTS if one.payoffs == self.payoffs), STANDARD)

    @property
    def largest_win(self) -> int:
        """3 for a backgammon, or 2 where a backgammon is just a gammon."""
        return self.payoffs.index(max(self.payoffs)) + 1

    def under(self, variant: Variant) -> "Stakes":
        """The same score in another kind of backgammon."""
        if variant.allows_cube:
            return replace(self, payoffs=variant.payoffs)
        score = self.match_length, self.my_score, self.their_score
        return Stakes(self.cube, self.owner, *score, cubeless=True, payoffs=variant.payoffs)

    def swapped(self) -> "Stakes":
        """The same stakes as the other player sees them."""
        return replace(
            self,
            owner=Owner(-self.owner.value),
            my_score=self.their_score,
            their_score=self.my_score,
        )

    def may_double(self) -> bool:
        """Whether I can turn the cube. I cannot if a single win already gives me the match."""
        if self.cubeless or self.crawford or self.owner is Owner.THEIRS:
            return False
        return not self.match_length or self.my_score + self.cube < self.match_length

    def doubled(self) -> "Stakes":
        """The stakes once I have doubled and the opponent has taken."""
        return replace(self, cube=2 * self.cube, owner=Owner.THEIRS)

    def points_for(self, size: int) -> int:
        """What a single game (1), a gammon (2) or a backgammon (3) scores."""
        unturned = self.owner is Owner.CENTRE and not self.cubeless
        gammons_void = self.jacoby and unturned and not self.match_length
        return self.cube * self.payoffs[0 if gammons_void else size - 1]


CUBELESS = Stakes(cubeless=True)
"""One game with no cube, in which gammons count."""
