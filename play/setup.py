"""What is chosen before a game starts: which game, who plays, and by which rules."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import PurePath
from typing import Any, Generic, NamedTuple

from ai.opponent import Custom, Level, Opponent, Styled
from games.plain_text import plain_line, plain_name
from languages import phrase, phrase_in, tr, tr_in, tr_n
from play.events import YOU, Name, Names, Rules, State, You
from play.kit import Kit


class AwaitedFile(NamedTuple):
    """A stored player whose evaluator is a Python file, which the user must choose again.

    It is not an `Opponent`, so nothing can run it. `player` has its other settings.
    """

    path: str
    player: Custom


class CheckpointPath(str):
    """The file of a network from the learning lab, which is named after its training games."""

    games: int

    @staticmethod
    def of(path: str, games: int) -> "CheckpointPath":
        checkpoint = CheckpointPath(path)
        checkpoint.games = games
        return checkpoint


Seat = Opponent | AwaitedFile | None
"""None is a person."""

EVALUATOR_TITLES = {
    "champion": phrase("Champion"),
    "handcrafted": phrase("Hand-made"),
    "neurogammon": "Neurogammon",
    "td-gammon": "TD-Gammon",
    "td-gammon-0": "TD-Gammon 0.0",
    "td-gammon-1": "TD-Gammon 1.0",
    "td-gammon-2": "TD-Gammon 2",
    "td-gammon-3": "TD-Gammon 3",
    "open-lines": phrase("Open lines"),
    "all-lines": phrase("All lines"),
    "own": phrase("The game’s own"),
    "zero": phrase_in("evaluator", "Zero"),
    "Untrained": phrase("Untrained"),
}

MAX_PERSON_NAME, MAX_EVENT_NAME = 30, 60
FIRST_YEAR = 1971
"""Some systems cannot work out a local time before this."""

_USUAL: Any = None


@dataclass(frozen=True)
class Setup(Generic[Rules]):
    """Without `rules`, the kit's usual ones apply. A `start` position brings its own rules."""

    kit: "Kit[Any, Any, Rules]"
    seats: tuple[Seat, Seat] = (None, Level.CASUAL)
    rules: Rules = _USUAL
    manual_dice: bool = False
    start: Any = None
    people: tuple[str, str] = ("", "")
    """The names of two people who share the screen. Either may be empty."""
    turns_board: bool = False
    event: str = ""
    played_on: date | None = None
    """Only for a match with real dice that is entered on a later day."""

    def __post_init__(self) -> None:
        if self.rules is None:
            object.__setattr__(self, "rules", self.kit.usual_rules)

    @staticmethod
    def at(kit: "Kit[State]", state: State, seat: int, opponent: Seat) -> "Setup":
        """A game that starts at `state`, with a person in `seat`."""
        rules, start = kit.start_at(state)
        return Setup(kit, (opponent, None) if seat else (None, opponent), rules, start=start)

    @property
    def lone_person(self) -> int | None:
        """The seat of the person who plays against the computer, if that is the game."""
        return self.seats.index(None) if self.seats.count(None) == 1 else None

    @property
    def is_demo(self) -> bool:
        return None not in self.seats

    @property
    def names(self) -> Names:
        """Such as You and Casual, translated. Two seats that would share a name are told apart."""
        first, second = map(seat_name, self.seats)
        if self.seats == (None, None):
            first, second = (Name(self.people[n] or tr(self.kit.sides[n])) for n in (0, 1))
        one, other = self.seats
        if first == second and isinstance(one, Custom) and isinstance(other, Custom):
            if one.algorithm != other.algorithm:
                first, second = self._algorithm_name(one), self._algorithm_name(other)
            elif one.depth and other.depth and one.depth != other.depth:
                first, second = (Name(tr("Depth {depth}", depth=x.depth)) for x in (one, other))
        if first.casefold() == second.casefold():
            return Name(f"{first} 1"), Name(f"{second} 2")
        return first, second

    def _algorithm_name(self, player: Custom) -> Name:
        from ai.search.catalogue import METHODS  # It would slow the launch.

        method = METHODS.get(player.algorithm or "")
        return Name(tr(method.title)) if method else seat_name(player)

    @property
    def guests_names(self) -> Names:
        """For a game from somebody else's file, in which the person is not the user."""
        first, second = (Name(tr("Guest")) if one.is_you else one for one in self.names)
        return first, second

    @property
    def rules_title(self) -> str:
        return self.kit.rules_title(self.rules, self.start)

    def with_seat(self, seat: int, player: Seat) -> "Setup":
        seats = (self.seats[0], player) if seat else (player, self.seats[1])
        return replace(self, seats=seats)


def tidy_name(name: str, limit: int = MAX_PERSON_NAME) -> str:
    """Plain text on one line, with single spaces."""
    return " ".join(plain_line(plain_name(name)).split())[:limit].strip()


def seat_name(seat: Seat) -> Name:
    if seat is None:
        return You(tr(YOU))
    if isinstance(seat, Level):
        return Name(tr(seat.title))
    if isinstance(seat, Styled):
        return Name(f"{tr(seat.level.title)} ({tr(seat.style.title)})")
    evaluator = seat.path if isinstance(seat, AwaitedFile) else seat.evaluator
    if evaluator is None:
        return Name(tr_in("player", "Custom"))
    if isinstance(evaluator, CheckpointPath) and evaluator.games:
        return Name(tr_n("After {count:,} game", "After {count:,} games", evaluator.games))
    stem = PurePath(evaluator).stem.replace("_", " ")
    return Name(tr(EVALUATOR_TITLES.get(stem, "")) or stem[:1].upper() + stem[1:])
