"""Who the computer is: a named level, or a custom choice of algorithm, evaluator and limits."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from games.errors import InputError
from languages import phrase, tr


class Level(Enum):
    """Every level of any game. Each game lists its own, as the keys of LEVEL_DESCRIPTIONS."""

    BEGINNER = "beginner"
    CASUAL = "casual"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"
    MASTER = "master"
    GRANDMASTER = "grandmaster"

    @property
    def title(self) -> str:
        """In English, for `tr`."""
        return _TITLES[self]

    def among(self, levels: "Collection[Level]", game: str) -> "Level":
        """This level, or an InputError if the game does not have it."""
        if self not in levels:
            names = ", ".join(level.value for level in levels)
            raise InputError(
                tr(
                    "{game} has no level {level}; choose from {levels}",
                    game=tr(game),
                    level=self.value,
                    levels=names,
                )
            )
        return self


# Translators: A level is also a player's name, as in "Casual wins".
_TITLES = {
    Level.BEGINNER: phrase("Beginner"),
    Level.CASUAL: phrase("Casual"),
    Level.INTERMEDIATE: phrase("Intermediate"),
    Level.EXPERT: phrase("Expert"),
    Level.MASTER: phrase("Master"),
    Level.GRANDMASTER: phrase("Grandmaster"),
}


@dataclass(frozen=True)
class Custom:
    """None leaves a choice to the game's default.

    `evaluator` is a built-in name, or the path of a file that the user has just named.
    """

    algorithm: str | None = None
    evaluator: str | None = None
    depth: int | None = None
    seconds: float | None = None
    playouts: int | None = None
    """For Monte Carlo tree search: the games that it plays for each move."""


Opponent = Level | Custom
