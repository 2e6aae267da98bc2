"""Who the computer is: a level, perhaps with a style, or a custom algorithm and evaluator."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum

from games.errors import InputError
from languages import phrase, phrase_in, tr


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


class Style(Enum):
    """The kind of game that a backgammon level steers for."""

    ATTACKER = "attacker"
    PRIMER = "primer"
    RUNNER = "runner"
    BACK_GAME = "back-game"

    @property
    def title(self) -> str:
        """In English, for `tr`."""
        return _STYLE_TITLES[self]


_STYLE_TITLES = {
    Style.ATTACKER: phrase_in("style", "Attacker"),
    Style.PRIMER: phrase_in("style", "Primer"),
    Style.RUNNER: phrase_in("style", "Runner"),
    Style.BACK_GAME: phrase_in("style", "Back game"),
}
STYLED_LEVELS = (Level.BEGINNER, Level.CASUAL, Level.INTERMEDIATE, Level.EXPERT)
"""A style decides which mistakes are made, so a level that makes none can have no style."""


@dataclass(frozen=True)
class Styled:
    """One of `STYLED_LEVELS`, with a style. It is as strong as the plain level."""

    level: Level
    style: Style

    @property
    def value(self) -> str:
        """As it is typed and stored."""
        return f"{self.level.value}:{self.style.value}"


def level_named(text: str) -> Level | Styled:
    """The opponent that `casual` or `casual:attacker` names."""
    name, colon, style = text.lower().partition(":")
    levels, styles = [one.value for one in Level], [one.value for one in Style]
    if name not in levels or (colon and style not in styles):
        raise InputError(
            tr(
                "there is no level {name}; choose from {levels}, and perhaps a :STYLE ({styles})",
                name=repr(text),
                levels=", ".join(levels),
                styles=", ".join(styles),
            )
        )
    if colon and Level(name) not in STYLED_LEVELS:
        raise InputError(tr("only the levels below master can have a style"))
    return Styled(Level(name), Style(style)) if colon else Level(name)


def level_of(player: object) -> Level | None:
    """The player's level, with or without a style. A person or a custom opponent has none."""
    if isinstance(player, Styled):
        return player.level
    return player if isinstance(player, Level) else None


def offered(
    player: Level | Styled, levels: Collection[Level], styles: Collection[Style], game: str
) -> Level | Styled:
    """This player, or an InputError if the game does not have its level or its style."""
    if isinstance(player, Level):
        return player.among(levels, game)
    if player.style not in styles:
        raise InputError(tr("{game} has no styles of play", game=tr(game)))
    return player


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


Opponent = Level | Styled | Custom
