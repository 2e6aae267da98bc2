"""A game under review: its decisions, and the words for them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from threading import Event
from types import MappingProxyType
from typing import Any, NamedTuple, cast

from ai.coach.wording import percent
from ai.review.decision import Decision
from games.errors import InputError
from play.events import Action, Name, Names, State
from play.kit import Kit
from play.record import Record

_SHORT = 32

Answers = Mapping[tuple[str, str], Action]
"""Each after the label and the key of its button."""


class Question(NamedTuple):
    """What a second try asks. With no `answers`, the board takes it."""

    heading: str
    how: str
    answers: Answers = MappingProxyType({})


class Subject(ABC):
    """One that was read from another program's file has no `record`."""

    transcript: Any = None
    """The game as a match file holds it, if its kind has such files."""
    game_count = 1
    cost_meaning = ""
    can_confirm = speaks_to_the_mover = False
    notes: Sequence[str] = ()
    """What was wrong with its file. `is_cut_short` if reading stopped early."""
    is_cut_short = False
    remarks: Sequence[str] = ()
    """What its file says about the match and its games."""

    def __init__(
        self, kit: Kit, players: Names, start: State, variant: str, record: Record | None
    ) -> None:
        self.kit, self.players, self.start = kit, players, start
        self.variant, self.record = variant, record
        # A file may leave a name out.
        self.names = players[0] or Name("Player 1"), players[1] or Name("Player 2")
        self.short_names = tuple(
            name if len(name) <= _SHORT else Name(f"{name[: _SHORT - 1].rstrip()}…")
            for name in self.names
        )
        self.title = f"{' vs '.join(self.names)}  ·  {variant}"

    @staticmethod
    def of(source: "Record | Subject") -> "Subject":
        if isinstance(source, Subject):
            return source
        if not source.kit.can_review:
            raise InputError(f"{source.kit.title} has no review")
        return cast(Subject, source.kit.analyst.subject(source))

    @property
    def decision_count(self) -> int:
        return len(self.record.actions) if self.record else 0

    @abstractmethod
    def review(
        self, stop: Event | None = None, depth: int = 0, skip: int = 0
    ) -> Iterator[Decision]:
        """A depth of 0 is the usual one."""

    @abstractmethod
    def second_try(self, state: State, action: Action, stop: Event) -> Iterator[Decision]:
        """Grades another answer to one decision, just as the review graded the first."""

    @abstractmethod
    def question(self, state: State) -> Question: ...

    def confirmed(self, index: int, stop: Event) -> Iterator[Decision]:
        """If it `can_confirm`: that decision of the review, graded again with more care."""
        raise NotImplementedError

    def second_opinion(self, decision: Decision, with_answer: bool) -> str:
        """What the program that wrote its file made of a decision."""
        return ""

    def remark(self, decision: Decision) -> str:
        """What its file says about a decision."""
        return ""

    def export(self, path: Path, decisions: Sequence[Decision] = ()) -> None:
        """The suffix chooses the format. One that can hold comments gets those of `decisions`."""
        raise InputError(f"a match file holds backgammon, not {self.kit.title.lower()}")

    def split(self, decisions: Sequence[Decision]) -> Any:
        """How much of the result was luck, where there is any."""
        return None

    def game_text(self, number: int) -> str:
        return "A draw counts as half a win"

    def stakes_text(self, decision: Decision) -> str:
        return self.variant

    def standing_text(self, decision: Decision) -> str:
        return ""

    def loss_text(self, decision: Decision) -> str:
        return percent(decision.loss)

    def cost_text(self, decision: Decision) -> str:
        return f"costs {self.loss_text(decision)}"

    def deed_text(self, decision: Decision, best: bool) -> str:
        return decision.best_text if best else decision.played_text
