"""What is chosen before a game starts: which game, who plays, and by which rules."""

import math
from dataclasses import asdict, dataclass, replace
from enum import Enum
from pathlib import PurePath
from typing import Any

from ai.opponent import Custom, Level, Opponent
from ai.user_evaluator import is_python_file
from games.backgammon.match import SINGLE_GAME, Match, Phase, Rules
from games.backgammon.position import CHECKERS, Position
from games.backgammon.stakes import Owner, Stakes
from games.errors import InputError
from play.documents import Json, choice, number, numbers, typed

Seat = Opponent | None
"""None is a person."""

MAX_MATCH_LENGTH = 25
SIDE_NAMES = ("Light", "Dark")
EVALUATOR_TITLES = {
    "champion": "Champion",
    "handcrafted": "Hand-made",
    "neurogammon": "Neurogammon",
    "td-gammon": "TD-Gammon",
    "open-lines": "Open lines",
    "all-lines": "All lines",
}
_MAX_SCORE = 32767
_NOT_LOADED = " (not loaded)"
"""Added to a program's path when it is read from a file, so that nothing can run it by it."""


class GameKind(Enum):
    TICTACTOE = "tictactoe"
    BACKGAMMON = "backgammon"

    @property
    def title(self) -> str:
        return "Backgammon" if self is GameKind.BACKGAMMON else "Tic-tac-toe"

    @property
    def sides(self) -> tuple[str, str]:
        return SIDE_NAMES if self is GameKind.BACKGAMMON else ("X", "O")


@dataclass(frozen=True)
class Setup:
    """Seat 0 plays X, or the light checkers.

    `start` begins from a position: tic-tac-toe rows, or a `Match.from_position`. It then
    decides the size or the rules.
    """

    game: GameKind = GameKind.BACKGAMMON
    seats: tuple[Seat, Seat] = (None, Level.CASUAL)
    size: int = 3
    rules: Rules = SINGLE_GAME
    manual_dice: bool = False
    start: Match | str | None = None

    @property
    def is_demo(self) -> bool:
        return None not in self.seats

    @property
    def names(self) -> tuple[str, str]:
        """Such as You and Casual. Two seats that would share a name are told apart."""
        if self.seats == (None, None):
            return self.game.sides
        first, second = (seat_name(seat) for seat in self.seats)
        if first == second:
            return f"{first} 1", f"{second} 2"
        return first, second

    @property
    def variant(self) -> str:
        """Such as `4×4` or `Match to 7`."""
        if self.game is GameKind.TICTACTOE:
            size = self.start.count("/") + 1 if isinstance(self.start, str) else self.size
            return f"{size}×{size}"
        rules = self.start.rules if isinstance(self.start, Match) else self.rules
        if rules.length:
            return f"Match to {rules.length}"
        return "Unlimited play" if rules.cube else "Single game"

    def with_seat(self, seat: int, player: Seat) -> "Setup":
        seats = (self.seats[0], player) if seat else (player, self.seats[1])
        return replace(self, seats=seats)


def seat_name(seat: Seat) -> str:
    if seat is None:
        return "You"
    if isinstance(seat, Level):
        return seat.title
    if seat.evaluator is None:
        return "Custom"
    stem = PurePath(seat.evaluator).stem.replace("_", " ")
    return EVALUATOR_TITLES.get(stem, stem[:1].upper() + stem[1:])


def awaited_file(seat: Seat) -> str:
    """The program that a stored game names for this seat, and that the user must choose anew."""
    evaluator = isinstance(seat, Custom) and seat.evaluator
    if evaluator and evaluator.endswith(_NOT_LOADED):
        return PurePath(evaluator.removesuffix(_NOT_LOADED)).name
    return ""


def setup_to_json(setup: Setup) -> Json:
    return {
        "game": setup.game.value,
        "seats": [_seat_to_json(seat) for seat in setup.seats],
        "size": setup.size,
        "rules": asdict(setup.rules),
        "manual_dice": setup.manual_dice,
        "start": _start_to_json(setup.start) if isinstance(setup.start, Match) else setup.start,
    }


def setup_from_json(document: Json) -> Setup:
    game = choice(document, "game", GameKind)
    seats = typed(document, "seats", list)
    if len(seats) != 2:
        raise InputError("a game needs two seats")
    rules = typed(document, "rules", dict)
    start: Match | str | None = None
    if document.get("start") is not None and game is GameKind.BACKGAMMON:
        start = _start_from_json(typed(document, "start", dict))
    elif document.get("start") is not None:
        start = typed(document, "start", str)
    return Setup(
        game,
        (_seat_from_json(seats[0]), _seat_from_json(seats[1])),
        number(document, "size", 3, 5),
        Rules(
            number(rules, "length", 0, _MAX_SCORE),
            *(typed(rules, key, bool) for key in ("cube", "jacoby", "crawford")),
        ),
        typed(document, "manual_dice", bool),
        start,
    )


def _seat_to_json(seat: Seat) -> Json | str:
    if seat is None:
        return "person"
    if isinstance(seat, Level):
        return seat.value
    return {key: value for key, value in asdict(seat).items() if value is not None}


def _seat_from_json(seat: Any) -> Seat:
    if seat == "person":
        return None
    if not isinstance(seat, dict):
        return choice({"seat": seat}, "seat", Level)
    seconds = seat.get("seconds")
    if seconds is not None and not (type(seconds) in (int, float) and 0 < seconds < math.inf):
        raise InputError("“seconds” must be a positive number")
    evaluator = typed(seat, "evaluator", str) if "evaluator" in seat else None
    return Custom(
        typed(seat, "algorithm", str) if "algorithm" in seat else None,
        evaluator + _NOT_LOADED if evaluator and is_python_file(evaluator) else evaluator,
        number(seat, "depth", 1, 99) if "depth" in seat else None,
        seconds,
    )


def _start_to_json(start: Match) -> Json:
    return {
        **start.position._asdict(),
        **asdict(start.stakes),
        "owner": start.stakes.owner.value,
        "dice": start.dice,
        "turn": start.turn,
        "doubled": start.phase is Phase.DOUBLED,
    }


def _start_from_json(start: Json) -> Match:
    position = Position(*(numbers(start, side, 26, 0, CHECKERS) for side in Position._fields))
    stakes = Stakes(
        number(start, "cube", 1, _MAX_SCORE + 1),
        Owner(number(start, "owner", -1, 1)),
        number(start, "match_length", 0, _MAX_SCORE),
        number(start, "my_score", 0, _MAX_SCORE),
        number(start, "their_score", 0, _MAX_SCORE),
        *(typed(start, key, bool) for key in ("crawford", "jacoby", "cubeless")),
    )
    dice = None if start.get("dice") is None else numbers(start, "dice", 2, 1, 6)
    turn = number(start, "turn", 0, 1)
    match = Match.from_position(position, stakes, (dice[0], dice[1]) if dice else None, turn)
    return replace(match, phase=Phase.DOUBLED) if not dice and start.get("doubled") else match
