"""A set-up as it is stored, in saved games and in the settings."""

import re
from dataclasses import asdict, replace
from datetime import date
from typing import Annotated, Any

from msgspec import Meta, Struct

from ai.opponent import Custom, Level, Styled, level_named, offered
from ai.students import is_python_file
from games.errors import InputError
from languages import tr
from play.documents import Json, parsed
from play.kits.plain.kit import FileKit
from play.kits.registry import kit_named
from play.setup import (
    FIRST_YEAR,
    MAX_EVENT_NAME,
    AwaitedFile,
    CheckpointPath,
    Seat,
    Setup,
    tidy_name,
)

_PERSON = "person"
_ALWAYS_WRITTEN = {
    "size": 3,
    "rules": {"length": 0, "cube": False, "jacoby": False, "crawford": True},
    "start": None,
}
"""Version 1 has these keys whichever game it is."""
_OLD_SUFFIX = " (not loaded)"
"""Earlier releases wrote this after the path of an awaited file."""
_CHECKPOINT = re.compile(r"After (\d{1,3}(?:,\d{3})?) games\.weights\Z")
"""A checkpoint is stored as its path alone."""


class _Custom(Struct):
    algorithm: str | None = None
    evaluator: str | None = None
    depth: Annotated[int, Meta(ge=1, le=99)] | None = None
    seconds: Annotated[float, Meta(gt=0, le=1e300)] | None = None
    playouts: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None


class _Setup(Struct):
    game: str
    seats: tuple[str | _Custom, str | _Custom]
    manual_dice: bool
    people: tuple[str, str] = ("", "")
    turns_board: bool = False
    event: str = ""
    played_on: date | None = None


def setup_to_json(setup: Setup) -> Json:
    optional = {
        "people": any(setup.people) and list(setup.people),
        "turns_board": setup.turns_board,
        "event": setup.event,
        "played_on": setup.played_on and setup.played_on.isoformat(),
    }
    return {
        "game": setup.kit.name,
        "seats": [_seat_to_json(seat) for seat in setup.seats],
        "manual_dice": setup.manual_dice,
        **_ALWAYS_WRITTEN,
        **setup.kit.rules_to_json(setup.rules, setup.start),
        **{key: value for key, value in optional.items() if value},
    }


def setup_from_json(document: Any) -> Setup:
    stored = parsed(document, _Setup)
    kit = FileKit.stored(document) if stored.game == FileKit.name else kit_named(stored.game)
    rules, start = kit.rules_from_json(document)
    first, second = map(_seat_from_json, stored.seats)
    for seat in (first, second):
        if isinstance(seat, Level | Styled):
            offered(seat, kit.levels, kit.styles, kit.title)
    if stored.played_on and not FIRST_YEAR <= stored.played_on.year <= 2999:
        raise InputError(tr("“played_on” needs a year from 1971 to 2999"))
    return Setup(
        kit,
        (first, second),
        rules,
        stored.manual_dice and kit.has_dice,
        start,
        people=(tidy_name(stored.people[0]), tidy_name(stored.people[1])),
        turns_board=stored.turns_board,
        event=tidy_name(stored.event, MAX_EVENT_NAME),
        played_on=stored.played_on,
    )


def _seat_to_json(seat: Seat) -> Json | str:
    if isinstance(seat, AwaitedFile):
        seat = replace(seat.player, evaluator=seat.path)
    if isinstance(seat, Custom):
        fields = asdict(seat) | {"evaluator": seat.evaluator and str(seat.evaluator)}
        return {key: value for key, value in fields.items() if value is not None}
    return seat.value if seat else _PERSON


def _seat_from_json(seat: str | _Custom) -> Seat:
    if isinstance(seat, str):
        return None if seat == _PERSON else level_named(seat)
    player = Custom(seat.algorithm, None, seat.depth, seat.seconds, seat.playouts)
    name = seat.evaluator
    if name and is_python_file(path := name.removesuffix(_OLD_SUFFIX)):
        return AwaitedFile(path, player)
    if name and (checkpoint := _CHECKPOINT.search(name)):
        name = CheckpointPath.of(name, int(checkpoint[1].replace(",", "")))
    return replace(player, evaluator=name)
