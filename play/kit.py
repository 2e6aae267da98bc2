"""A kit is everything that is particular to one game. `play.kits.registry` lists them.

The methods that have a body suit a single game of plain moves. A kit overrides what differs.
`Rules` are chosen before a game. `Start` is a position that was set up to begin from.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from importlib import import_module
from typing import Any, Generic, NamedTuple, cast

from ai.opponent import Level, Style
from languages import phrase, tr
from play.analyst import Analyst
from play.documents import Json
from play.events import Action, Deed, Ending, Event, Names, Rules, Start, State

USUAL_LEVELS = tuple(level for level in Level if level is not Level.GRANDMASTER)


class Row(NamedTuple):
    """One row of the move list. A row with no seat is a heading."""

    seat: int | None
    lead: str
    text: str


class Waived(NamedTuple):
    """The moves that a person has asked the program to make for them."""

    forced_moves: bool = False
    endings: bool = False
    rolls: bool = False


class Kit(ABC, Generic[State, Action, Rules, Start]):
    name: str
    """The name in stored files, and after --game."""
    title: str
    sides: tuple[str, str]
    """`title` and `sides` are in English, for `tr`."""
    usual_rules: Rules
    position_type: type = type(None)
    """The type that `games.position_text` returns for a typed position of this game."""
    levels = USUAL_LEVELS
    """`Analyst.levels` must describe each of these."""
    styles: tuple[Style, ...] = ()
    has_dice = False
    can_review = True

    @cached_property
    def analyst(self) -> Analyst[State, Action]:
        """Imports `analyst.py` from the kit's folder on first use, to keep the launch quick."""
        package = type(self).__module__.rpartition(".")[0]
        return cast(Analyst[State, Action], import_module(f"{package}.analyst").ANALYST)

    # The rules

    def suggested_rules(self) -> Rules:
        """What a player who has not chosen yet is offered, in the language of the moment."""
        return self.usual_rules

    @abstractmethod
    def first_state(self, rules: Rules, start: Start | None) -> State: ...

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
        """The action that starts the next game, in a match of a set length."""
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

    def has_choice(self, state: State) -> bool:
        """Whether the seat that must act has more than one thing to choose from."""
        return self.actor(state) is not None

    # What happens by itself

    def may_roll(self, state: State) -> bool:
        return False

    def roll(self, state: State, seed: str, swapped: bool, set_up: bool) -> Action:
        """The next roll. The same seed always gives the same rolls."""
        raise NotImplementedError

    def rolls_itself(self, state: State, waived: Waived) -> bool:
        """Whether chance acts without a click from the person whose turn it is."""
        return True

    def automatic(self, state: State, waived: Waived) -> Action | None:
        """The move that the program makes for a person, such as a forced one."""
        return None

    def preparation(self, state: State) -> Callable[[], Iterable[None]] | None:
        """A task that the worker must run before anyone can act, if there is one."""
        return None

    # Words

    @abstractmethod
    def rules_title(self, rules: Rules, start: Start | None) -> str:
        """Such as `4×4` or `Match to 7`."""

    @abstractmethod
    def row(self, event: Event[State, Action]) -> Row | None: ...

    @abstractmethod
    def verdict(self, state: State, names: Names) -> tuple[str, str]:
        """A headline and a sentence for the game or the match that has just ended."""

    def recalled(self, event: Event[State, Action], names: Names) -> str:
        """One row of the move list, as a sentence."""
        seat, _, text = self.row(event) or Row(None, "", "")
        if seat is None:
            return f"{text}."
        return names[seat].says(
            phrase("You played {move}."), phrase("{name} played {move}."), move=text
        )

    def news(self, event: Event[State, Action], names: Names) -> str:
        """What a player could easily miss about the last action; often nothing."""
        return ""

    # Positions, for the editor and the lab

    def position(self, state: State) -> object:
        return state

    def position_text(self, state: State) -> str:
        return str(state)

    def position_ids(self, state: State) -> dict[str, str]:
        """Each way to write the position, by the label of the button that copies it."""
        return {tr("Copy"): self.position_text(state)}

    def start_at(self, state: State) -> tuple[Rules, Start]:
        """The rules and the start of a new game that begins at this state."""
        raise NotImplementedError

    def root(self, state: State) -> object:
        """The state as the lab searches it; None if there is nothing to search."""
        return None if self.ending(state) else state

    def played(self, event: Event[State, Action]) -> object:
        """The move in the form that `LabGame.is_played` compares."""
        return event.action

    # Storing. The methods that read raise InputError for anything that they cannot use.

    def rules_to_json(self, rules: Rules, start: Start | None) -> Json:
        return {}

    def rules_from_json(self, setup: Json) -> tuple[Rules, Start | None]:
        return self.usual_rules, None

    def skim(self, first: State, stored: list[Any], /) -> State:
        """The state after these stored actions. Only lists use it, so it need not check them."""
        return reduce(self.after, map(self.action_from_json, stored), first)

    def action_to_json(self, action: Action) -> object:
        return action

    @abstractmethod
    def action_from_json(self, stored: Any) -> Action: ...
