"""What a commentator makes of a demo. Each game that has one keeps it beside its kit."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from enum import IntEnum
from typing import Generic, NamedTuple

from languages import phrase
from languages.later import SILENCE, Words
from play.events import Action, Event, State

LaterNames = tuple[Words, Words]
PLAY_DECIDED = phrase("Play decided it, above all {name}’s slip, {move}.")


class Interest(IntEnum):
    DULL = 0
    NOTABLE = 1
    DRAMATIC = 2


class Remark(NamedTuple):
    """What can be said about one action of `seat`. A dull remark is not shown during play."""

    seat: int | None
    words: Words
    interest: Interest = Interest.NOTABLE
    luck: float = 0.0
    """The chance of winning that a roll gave the seat. Negative for a bad roll."""
    loss: float = 0.0
    """The chance of winning that the seat's choice gave up."""
    subject: Words = SILENCE
    """The roll or the move, for the summary."""


class Summary(NamedTuple):
    """What decided a game. `moment` is the index of an action, if one stands out."""

    words: Words
    moment: int | None = None


class Commentator(ABC, Generic[State, Action]):
    has_even_sides = False
    """Whether two equal players win equally often from the usual start."""

    @abstractmethod
    def remark(
        self, event: Event[State, Action], names: LaterNames, stop: threading.Event
    ) -> Remark | None:
        """This makes a short search, so the worker runs it."""

    @abstractmethod
    def summary(
        self, remarks: Mapping[int, Remark], winner: int | None, names: LaterNames
    ) -> Summary:
        """`remarks` are those of one whole game, by the index of their action."""
