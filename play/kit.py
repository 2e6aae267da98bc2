"""A kit is everything that is particular to one game. `play.kits.registry` lists them.

The methods that have a body suit a single game of plain moves. A kit overrides what differs.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cached_property, reduce
from importlib import import_module
from typing import Any, NamedTuple, cast

from ai.opponent import Level
from languages import phrase, tr
from play.analyst import Analyst
from play.documents import Json
from play.events import Action, Deed, Ending, Event, Names, State

USUAL_LEVELS = tuple(level for level in Level if level is not Level.GRANDMASTER)


class Row(NamedTuple):
    """One row of the move list. A row with no seat is a heading."""

    seat: int | None
    lead: str
    text: str


class Waived(NamedTuple):
    """What a person has asked to have played for them."""

    forced_moves: bool = False
    endings: bool = False


class Kit(ABC):
    name: str
    """As it is stored, and typed after --game."""
    title: str
    sides: tuple[str, str]
    """These two are in English, for `tr`."""
    usual_rules: Any = None
    position_type: type = type(None)
    """What `games.position_text` makes of this game's positions, if they can be typed."""
    levels = USUAL_LEVELS
    """The analyst has a sentence for each."""
    has_dice = False
    can_review = True

    @cached_property
    def analyst(self) -> Analyst:
        """From `analyst.py` beside the kit, and only now: an engine would slow the launch."""
        package = type(self).__module__.rpartition(".")[0]
        return cast(Analyst, import_module(f"{package}.analyst").ANALYST)

    # The rules

    @abstractmethod
    def first_state(self, rules: Any, start: Any) -> State: ...

    @abstractmethod
    def actor(self, state: State) -> int | None:
        """The seat that must act, if any."""

    @abstractmethod
    def after(self, state: State, action: Action) -> State:
        """Raises InputError if the action is not allowed."""

    @abstractmethod
    def ending(self, state: State) -> Ending | None:
        """None while a game goes on. In a match, more games may follow."""

    def result(self, state: State) -> Ending | None:
        """None until there is nothing more to play."""
        return self.ending(state)

    def score(self, state: State) -> tuple[int, int] | None:
        return None

    def next_game(self, state: State) -> Action | None:
        """What starts the next game of a match that has a set length."""
        return None

    def usual_length(self, state: State) -> int:
        """About how many moves a game from here has."""
        return 40

    def deed(self, state: State, action: Action) -> Deed:
        return Deed.MOVE

    def decider(self, state: State, action: Action) -> int | None:
        """The seat that chose this action, if it was a choice."""
        return (
            None if self.deed(state, action) in (Deed.CHANCE, Deed.BLOCKED) else self.actor(state)
        )

    # What happens by itself

    def may_roll(self, state: State) -> bool:
        return False

    def roll(self, state: State, seed: str, swapped: bool, set_up: bool) -> Action:
        """What chance does, as a function of the seed."""
        raise NotImplementedError

    def rolls_itself(self, state: State, waived: Waived) -> bool:
        """Whether chance acts without a click from the person whose turn it is."""
        return True

    def automatic(self, state: State, waived: Waived) -> Action | None:
        """The move that is made for a person."""
        return None

    def is_ready(self, state: State) -> bool:
        """If not, nobody can act until the worker has run `prepare`."""
        return True

    def prepare(self, state: State) -> Iterable[None]:
        return ()

    # Words

    @abstractmethod
    def variant(self, rules: Any, start: Any) -> str:
        """Such as `4×4` or `Match to 7`."""

    @abstractmethod
    def row(self, event: Event) -> Row | None: ...

    @abstractmethod
    def verdict(self, state: State, names: Names) -> tuple[str, str]:
        """A headline and a sentence for the game or the match that has just ended."""

    def recalled(self, event: Event, names: Names) -> str:
        """One row of the move list, as a sentence."""
        seat, _, text = self.row(event) or Row(None, "", "")
        if seat is None:
            return f"{text}."
        return names[seat].says(
            phrase("You played {move}."), phrase("{name} played {move}."), move=text
        )

    def news(self, event: Event, names: Names) -> str:
        """What a player could easily miss about the last action; often nothing."""
        return ""

    # Positions, for the editor and the lab

    def position(self, state: State) -> Any:
        return state

    def position_text(self, state: State) -> str:
        return str(state)

    def position_ids(self, state: State) -> dict[str, str]:
        """Each way to write it, after the label of the button that copies it."""
        return {tr("Copy"): self.position_text(state)}

    def start_at(self, state: State) -> tuple[Any, Any]:
        """The rules and the start of a new game that begins at this state."""
        raise NotImplementedError

    def root(self, state: State) -> Any:
        """The state as the lab searches it; None if there is nothing to search."""
        return None if self.ending(state) else state

    def played(self, event: Event) -> Any:
        """A move as the lab will recognise it."""
        return event.action

    # Storing. What reads raises InputError for anything that it cannot use.

    def rules_to_json(self, rules: Any, start: Any) -> Json:
        return {}

    def rules_from_json(self, setup: Json) -> tuple[Any, Any]:
        return None, None

    def skim(self, first: State, stored: list[Any], /) -> State:
        """Where these stored actions lead. It is for lists, so it may trust them to be legal."""
        return reduce(self.after, map(self.action_from_json, stored), first)

    def action_to_json(self, action: Action) -> Any:
        return action

    @abstractmethod
    def action_from_json(self, stored: Any) -> Action: ...
