"""A game's computer players, hints and analysis. The worker runs each method that has a `stop`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from threading import Event
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from ai.opponent import Level, Opponent
from languages import ENGLISH, phrase, speaking
from languages.later import Words, later
from play.commentary import Commentator
from play.events import Action, State, Strictness

if TYPE_CHECKING:
    from ai.coach.terms import Term
    from ai.search.result import Bound

Text = Words | str
"""`str(text)` translates it, so it is always shown in the present language."""


class Advice(NamedTuple, Generic[Action]):
    """No action means "roll the dice". `outlook` says how the player then stands."""

    action: Action | None
    headline: Text
    outlook: Text
    reason: Text
    warning: Text = ""
    """What is wrong with a blunder, in words that do not give the better move away."""


def bounded(bound: "Bound", value: Text) -> Text:
    """The value with ≤ or ≥ before it, unless it is exact."""
    return later("{} {}".format, bound.symbol, value) if bound.symbol else value


@dataclass(frozen=True)
class Option(Generic[Action]):
    """One move, valued for the mover. `line` is the move and the play expected after it."""

    line: tuple[Action, ...]
    label: Text
    chance: float
    value: Text
    sequel: Text
    gammons: tuple[float, float] | None = None
    """The chances of winning and of losing a gammon, in a game that has them."""
    rolls: tuple[str, ...] = ()
    """The roll that `line` assumes before each move after the first."""


@dataclass(frozen=True)
class Outlook(Generic[Action]):
    """What the computer sees. The chances are those of `seat`, who is to move or to roll."""

    seat: int
    chance: float
    depth: int
    nodes: int
    seconds: float
    gammons: tuple[float, float] | None = None
    options: tuple[Option[Action], ...] = ()
    calls: Mapping[Words, Words] = field(default_factory=dict)
    """Before a roll: the value of each call, such as a double."""
    verdict: Text = ""
    """Shown in place of `chance` when that is not a true probability."""

    @staticmethod
    def of(seat: int, search: Any, options: Sequence[Option[Action]]) -> "Outlook[Action]":
        best, effort = options[0], (search.depth, search.nodes, search.seconds)
        return Outlook(seat, best.chance, *effort, best.gammons, tuple(options))


class Thought(NamedTuple, Generic[Action]):
    """The best action so far, and the search behind it. No action means "roll the dice"."""

    action: Action | None
    outlook: Outlook[Action] | None = None


Computer = Callable[[Sequence[State], Sequence[Action], Event], Iterator[Thought[Action]]]
"""A computer player. It gets only the states and actions so far, so it cannot see future dice."""


class Analyst(ABC, Generic[State, Action]):
    levels: Mapping[Level, str]
    """A sentence about each level, the weakest first."""
    algorithms: Sequence[str | None]
    evaluators: Sequence[str]
    """The choices for a custom opponent. The first algorithm and evaluator are the defaults."""
    usual_search = (
        phrase("Automatic"),
        phrase("Deeper each time, with the pruning that fits this game."),
    )
    """The name of the algorithm None, and what it does."""
    terms: "tuple[Term, ...]" = ()
    """The words in its advice that can be pointed at for their meaning."""
    commentator: Commentator[State, Action] | None = None
    """Without one, the game's demos are silent."""
    deepest: int
    suffixes: Sequence[str] = (".py",)

    @abstractmethod
    def load_evaluator(self, name: str, /) -> object: ...

    @abstractmethod
    def computer(self, opponent: Opponent, seed: int) -> Computer[State, Action]: ...

    @abstractmethod
    def hint(
        self, state: State, stop: Event, played: Action | None = None
    ) -> Iterator[Advice[Action]]:
        """A move that was `played` is searched as deeply as the best one."""

    @abstractmethod
    def objection(
        self, state: State, action: Action, strictness: Strictness, stop: Event
    ) -> Iterator[Advice[Action]]:
        """What to do instead, if `action` is that bad; otherwise nothing."""

    def is_a_choice(self, state: State, action: Action) -> bool:
        """Whether the action is a decision that the tutor should check."""
        return True

    @abstractmethod
    def outlooks(
        self, state: State, stop: Event, played: Action | None = None
    ) -> Iterator[Outlook[Action]]:
        """The strongest player's view, deeper each time. Nothing while no seat is to act."""

    def report(self, state: State, position: str, stop: Event) -> Iterator[str]:
        """`position` is the state as text. Its analysis is added to it, in English."""
        for outlook in list(self.outlooks(state, stop))[-1:]:
            with speaking(ENGLISH):
                rows = "".join(f"{one.label!s:16} {one.value}\n" for one in outlook.options)
            yield f"{position}\n\n{rows}\nAnalysed by Plyboard at depth {outlook.depth}.\n"

    @abstractmethod
    def first_seats_chance(self, state: State, stop: Event) -> Iterator[float]:
        """A quick estimate by a judge who is neither of the players."""
