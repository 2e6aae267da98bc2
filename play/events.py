"""What happens in any game, and whom it happens to."""

from enum import Enum, auto
from typing import Any, NamedTuple

from languages import phrase, tr

State = Any
Action = Any
"""What these two are is each game's own affair. Shared code only hands them to its kit."""


class Event(NamedTuple):
    """One thing that happened, with all that a view needs to animate it."""

    before: State
    action: Action
    after: State


class Deed(Enum):
    """The kinds of action."""

    MOVE = auto()
    BLOCKED = auto()  # a turn in which nothing could be moved
    CHANCE = auto()
    CALL = auto()  # something said in one's turn, such as a double
    OFFER = auto()  # something said at any time


class Strictness(Enum):
    """The smallest error at which the tutor speaks up."""

    BLUNDERS = "blunders"
    MISTAKES = "mistakes"
    DOUBTFUL = "doubtful"


class Ending(NamedTuple):
    """How one game ended. A draw has no winner."""

    winner: int | None
    points: int = 1


class Name(str):
    """What a seat is called. The one person at the screen is spoken to, not about."""

    is_you = False

    def says(self, to_you: str, about: str, **fields: object) -> str:
        """Both are marked with `phrase`.

        >>> [name.says("You win", "{name} wins") for name in (YOU, Name("Casual"))]
        ['You win', 'Casual wins']
        """
        return tr(to_you if self.is_you else about, name=self, **fields)


class You(Name):
    is_you = True


YOU = You(phrase("You"))
"""As files carry it. `Setup.names` has it in the player's language."""
Names = tuple[Name, Name]
