"""Backgammon's part of a saved game: the rules, a set-up position, and each action."""

import re
from dataclasses import asdict, replace
from functools import lru_cache, reduce
from itertools import groupby
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from games.backgammon.match import Action, Call, Match, Phase, Place, Play, Resign, Roll, Rules
from games.backgammon.moves import Step
from games.backgammon.position import BAR, Position, facing
from games.backgammon.stakes import Stakes
from games.backgammon.variants import NACKGAMMON, STANDARD, TAVLA, Variant
from games.errors import InputError
from languages import tr
from play.documents import Json, parsed

_MAX_SCORE = 32767
_STEP = re.compile(r"(\d\d?)/(\d\d?)(\*?) with ([1-6])", re.ASCII)
_Side = Annotated[tuple[int, ...], Meta(min_length=26, max_length=26)]


class _Variant(Struct):
    """Stored among the other fields of `Rules`."""

    nackgammon: bool = False
    tavla: bool = False


class _Start(Struct):
    """Stored in one object with the fields of its `Stakes`."""

    mine: _Side
    theirs: _Side
    turn: Literal[0, 1]
    dice: tuple[int, int] | None = None
    doubled: bool = False


class _Action(Struct):
    roll: tuple[int, int] | None = None
    resign: tuple[int, int] | None = None
    play: list[str] | None = None


def rules_to_json(rules: Rules, start: Match | None) -> Json:
    stored = asdict(rules) | {one.name: rules.variant == one for one in (NACKGAMMON, TAVLA)}
    del stored["variant"]
    return {"rules": stored, "start": start and _start_to_json(start)}


def rules_from_json(setup: Json) -> tuple[Rules, Match | None]:
    stored: Any = setup.get("rules")
    chosen = parsed(stored, _Variant)
    variant = TAVLA if chosen.tavla else NACKGAMMON if chosen.nackgammon else STANDARD
    rules, start = parsed(stored | {"variant": variant}, Rules), setup.get("start")
    _check_scores(rules.length)
    return rules, None if start is None else _start_from_json(start, variant)


def _start_to_json(start: Match) -> Json:
    return {
        **start.position._asdict(),
        **{key: value for key, value in asdict(start.stakes).items() if key != "payoffs"},
        "owner": start.stakes.owner.value,
        "dice": start.dice,
        "turn": start.turn,
        "doubled": start.phase is Phase.DOUBLED,
    }


def _start_from_json(stored: Json, variant: Variant) -> Match:
    start, stakes = parsed(stored, _Start), parsed(stored | {"payoffs": variant.payoffs}, Stakes)
    _check_scores(stakes.match_length, stakes.my_score, stakes.their_score, stakes.cube - 1)
    match = Match.from_position(Position(start.mine, start.theirs), stakes, start.dice, start.turn)
    return replace(match, phase=Phase.DOUBLED) if start.doubled and not start.dice else match


def _check_scores(*scores: int) -> None:
    if not all(0 <= score <= _MAX_SCORE for score in scores):
        raise InputError(
            tr("a length, a score or a cube must be from 0 to {most}", most=_MAX_SCORE)
        )


def action_to_json(action: Action) -> Any:
    match action:
        case Call():
            return action.value
        case Roll(dice):
            return {"roll": dice}
        case Play(steps):
            return {"play": [f"{s.source}/{s.target}{'*' * s.hit} with {s.die}" for s in steps]}
        case Resign(seat, size):
            return {"resign": [seat, size]}
    raise InputError(tr("a game with an illegal play can only be saved as a match file"))


def action_from_json(stored: Any) -> Action:
    if not isinstance(stored, dict):
        return parsed(stored, Call)
    action = parsed(stored, _Action)
    if action.play is not None:
        return Play(tuple(map(_step, action.play)))
    if action.resign:
        return Resign(*action.resign)
    if action.roll:
        return Roll(action.roll)
    raise InputError(tr("an action must be a roll, a play or a resignation"))


def skim(match: Match, stored: list[Any]) -> Match:
    """The match after these actions. Faster than a replay, because moves are not checked."""
    try:
        for are_turns, run in groupby(
            stored, lambda one: type(one) is dict and "resign" not in one
        ):
            if are_turns:
                match = _after_turns(match, list(run))
            else:
                match = reduce(Match.after, map(action_from_json, run), match)
    except (TypeError, IndexError) as error:
        raise InputError(tr("it holds a play that cannot be made")) from error
    return match


def _after_turns(match: Match, turns: list[Json]) -> Match:
    if match.phase is Phase.OPENING:
        match, turns = match.after(action_from_json(turns[0])), turns[1:]
    if plays := [one["play"] for one in turns if "play" in one]:
        theirs, mine = map(list, match.position)
        for play in plays:
            mine, theirs = theirs, mine
            for source, target, _, hit in map(_step, play):
                mine[source] -= 1
                mine[target] += 1
                if hit:
                    theirs[facing(target)] -= 1
                    theirs[BAR] += 1
        last_mover = (match.turn + len(plays) - 1) % 2
        match = replace(match, turn=last_mover).after(Place(Position(tuple(mine), tuple(theirs))))
    if turns and "play" not in turns[-1] and match.phase is Phase.ROLL:
        match = match.after(action_from_json(turns[-1]))
    return match


@lru_cache(maxsize=1024)
def _step(text: str) -> Step:
    if not (found := _STEP.fullmatch(text)):
        raise InputError(tr("a step must read like “13/8 with 5”"))
    source, target, hit, die = found.groups()
    return Step(int(source), int(target), int(die), bool(hit))
