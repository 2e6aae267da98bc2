"""Positions that the player has starred, each with a note. One with a choice is also a card."""

from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from ai.backgammon.coach.themes import PlayTheme
from games.backgammon.match import Action, Call, Match, Phase, Play, Roll
from games.errors import InputError
from play.history.backgammon.summing_up import position_id
from play.improve.exercise import Exercise, action_named, action_text, position_of
from play.storage import Storage
from play.tables import Table


class Star(Struct, frozen=True):
    """`position` is an XGID. There is no `theme` if there is nothing to choose."""

    position: str
    phase: Phase
    played: str = ""
    theme: PlayTheme | None = None
    note: str = ""

    def __post_init__(self) -> None:
        position_of(self.position, self.phase)  # A star that cannot be shown counts as damaged.

    @staticmethod
    def at(match: Match, played: Action | None = None) -> "Star":
        """The same position from either side of the board is one star."""
        state = position_of(position_id(match), match.phase if match.cube_offered else None)
        text = action_text(played) if isinstance(played, Play | Call | Roll) else ""
        return Star(position_id(state), state.phase, text)

    @property
    def key(self) -> str:
        return f"{self.position} {self.phase.value}"

    @property
    def exercise(self) -> Exercise:
        state = position_of(self.position, self.phase)
        with suppress(InputError):
            return Exercise(state, played=action_named(state, self.played))
        return Exercise(state)


STARS = Table("stars", Star)


@lru_cache(maxsize=1)
def is_starred(storage: Storage, match: Match) -> bool:
    """Each frame asks, so the answer is kept. Clear it when a star changes."""
    return storage.database.get(STARS, Star.at(match).key) is not None
