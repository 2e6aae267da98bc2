"""What happens in any game, and whom it happens to."""

from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from languages import phrase, tr

# Each game has its own types for these. Tic-tac-toe's record is a `Record[Board, int]`. A plain
# `Record` is one of any game, as the registries give it. Python 3.11 has no `default` at run time.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    State = TypeVar("State", default=Any)
    Action = TypeVar("Action", default=Any)
    Rules = TypeVar("Rules", default=Any)
    Start = TypeVar("Start", default=Any)
    Root = TypeVar("Root", default=Any)
else:
    from typing import TypeVar

    State, Action, Rules, Start, Root = map(TypeVar, ("State", "Action", "Rules", "Start", "Root"))


class Event(NamedTuple, Generic[State, Action]):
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
    """A seat's name. A person who plays alone is called "you", which needs its own sentences."""

    is_you = False

    def says(self, to_you: str, about: str, **fields: object) -> str:
        """Chooses one of two sentences, which must both be marked with `phrase`.

        >>> [name.says("You win", "{name} wins") for name in (YOU, Name("Casual"))]
        ['You win', 'Casual wins']
        """
        return tr(to_you if self.is_you else about, name=self, **fields)


class You(Name):
    is_you = True


YOU = You(phrase("You"))
"""In English, as files store it. `Setup.names` gives it in the player's language."""
Names = tuple[Name, Name]
