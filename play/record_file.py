"""Plyboard's own saved games. Loading replays every action, so no illegal game gets in."""

import re
from dataclasses import replace
from datetime import datetime
from typing import Any

from games.backgammon.match import Call, Play, Resign, Roll
from games.backgammon.moves import Step
from games.errors import InputError
from play.dice import SEED_DIGITS
from play.documents import Format, Json, choice, number, numbers, typed
from play.record import Action, Assist, Record
from play.setup import setup_from_json, setup_to_json

SUFFIX = ".plyboard"
MAX_NAME_LENGTH = 60
_LAST_CELL = 24
_STEP = re.compile(r"(\d\d?)/(\d\d?)(\*?) with ([1-6])", re.ASCII)


def _to_json(record: Record) -> Json:
    return {
        "id": record.id,
        "name": record.name,
        "started": record.started.isoformat(),
        "setup": setup_to_json(record.setup),
        "seed": record.seed,
        "swapped": record.swapped,
        "assisted": sorted(assist.value for assist in record.assisted),
        "actions": [_action_to_json(action) for action in record.actions],
    }


def _from_json(document: Json) -> Record:
    assists = typed(document, "assisted", list)
    record = replace(
        Record.new(setup_from_json(typed(document, "setup", dict))),
        seed=_hexadecimal(document, "seed", SEED_DIGITS),
        id=_hexadecimal(document, "id", 16),
        name=printable_name(typed(document, "name", str)),
        started=_time(typed(document, "started", str)),
        swapped=typed(document, "swapped", bool),
        assisted=frozenset(choice({"assisted": name}, "assisted", Assist) for name in assists),
    )
    return record.then(*map(_action_from_json, typed(document, "actions", list)))


def suggested_name(record: Record, suffix: str = SUFFIX) -> str:
    """For the file in which the user keeps this game."""
    return f"{record.setup.game.value}-{record.started.astimezone():%Y-%m-%d-%H%M}{suffix}"


def printable_name(name: str) -> str:
    return "".join(filter(str.isprintable, name)).strip()[:MAX_NAME_LENGTH]


def _hexadecimal(document: Json, key: str, digits: int) -> str:
    text = typed(document, key, str)
    if not re.fullmatch(f"[0-9a-f]{{{digits}}}", text):
        raise InputError(f"“{key}” must be {digits} hexadecimal digits")
    return text


def _time(text: str) -> datetime:
    try:
        time = datetime.fromisoformat(text)
    except ValueError as error:
        raise InputError("“started” is not a date and time") from error
    if time.tzinfo is None or not 1971 <= time.year <= 2999:
        raise InputError("“started” needs a time zone and a year from 1971 to 2999")
    return time


def _action_to_json(action: Action) -> Json | str | int:
    match action:
        case int():
            return action
        case Call():
            return action.value
        case Roll(dice):
            return {"roll": dice}
        case Play(steps):
            return {"play": [f"{s.source}/{s.target}{'*' * s.hit} with {s.die}" for s in steps]}
        case Resign(seat, size):
            return {"resign": [seat, size]}
    raise InputError("a game with an illegal play can only be saved as a match file")


def _action_from_json(action: Any) -> Action:
    if type(action) is int:
        return number({"action": action}, "action", 0, _LAST_CELL)
    if not isinstance(action, dict):
        return choice({"action": action}, "action", Call)
    if "roll" in action:
        first, second = numbers(action, "roll", 2, 1, 6)
        return Roll((first, second))
    if "resign" in action:
        return Resign(*numbers(action, "resign", 2, 0, 3))
    return Play(tuple(map(_step, typed(action, "play", list))))


def _step(text: Any) -> Step:
    if not (found := isinstance(text, str) and _STEP.fullmatch(text)):
        raise InputError("a step must read like “13/8 with 5”")
    source, target, hit, die = found.groups()
    return Step(int(source), int(target), int(die), bool(hit))


GAME_FORMAT = Format("plyboard-game", 1, _to_json, _from_json)
