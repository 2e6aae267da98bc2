"""From a written play to the move that it means."""

import re
from collections.abc import Iterable, Iterator, Sequence

from games.backgammon.ids import parse_checker_field
from games.backgammon.match import Place, Play
from games.backgammon.moves import Dice, Move, apply_step, dice_to_play, legal_moves, steps_for
from games.backgammon.position import BAR, CHECKERS, OFF, Position, Side, facing
from games.errors import InputError
from languages import tr

_NO_PLAY = re.compile(
    r"\(?((can ?not|can['’]?t|no)( legal)? (move|play|enter)s?\.?|-*|0/0|x|pass|fans?|dances?)\)?"
)
_POINT = r"(?:bar|off|[bo]|[0-9]{1,2})\*?"
_PATH = re.compile(rf"({_POINT}(?:[/-]{_POINT})+)(?:\(([1-4])\))?\*?[?!]*")
_SPACE_IN_A_STEP = re.compile(r" (?=[(*/?!])|(?<=/) ")
_NAMED_POINTS = {"bar": BAR, "b": BAR, "off": OFF, "o": OFF}
_BOARD_FIELDS = 26
_NEXT_ROLL_FIELDS = 2


def read_play(position: Position, dice: Dice, text: str) -> Play | Place:
    """A Play if it is legal, a Place if it is illegal but clear, or else an InputError."""
    text = " ".join(text.lower().replace("–", "-").split())
    after = set_board(text) or _moved(position, "" if _NO_PLAY.fullmatch(text) else text)
    return play_to(position, dice, after)


def play_to(position: Position, dice: Dice, after: Position) -> Play | Place:
    """The Play that leaves this board, or a Place if no legal one does."""
    spent = dice_to_play(dice)
    orders = list(dict.fromkeys((spent, spent[::-1])))
    whole = (move for order in orders for move in _routes(Move((), position), order, after.mine))
    alike: dict[Position, Move] = {}
    for move in whole:
        if move.after == after:
            return Play(move.steps)
        alike[move.after] = move
    # Generating every move is slow, unless the roll is so cramped that part of it is lost.
    if not alike and not any(_can_spend(position, order) for order in orders):
        alike = {m.after: m for m in legal_moves(position, dice) if m.after.mine == after.mine}
    if after in alike:
        return Play(alike[after].steps)
    # Assume a hit that the file does not write only if every route makes that hit.
    if len(alike) == 1 and (only := alike.popitem()[1]).after.theirs[BAR] > after.theirs[BAR]:
        return Play(only.steps)
    return Place(after)


def forced_play(position: Position, dice: Dice) -> Play | None:
    moves = legal_moves(position, dice)
    return Play(moves[0].steps) if len(moves) == 1 else None


def is_unrecorded(text: str) -> bool:
    """Whether the file says that it does not know the play."""
    return bool(re.fullmatch(r"\?[? ]*|illegal (play|move)", text.strip().lower()))


def set_position(text: str) -> tuple[Position, int, int | None]:
    """A `Set Pos` line's board as the left player sees it, its cube and the cube's owner."""
    field, _, cube = text.partition("/")
    if not re.fullmatch(r"(-?([0-9]|1[0-2]))?", cube):
        raise InputError(
            tr("cannot understand the cube {text!r} of the position that is set", text=cube[:12])
        )
    position, exponent = parse_checker_field(field), int(cube or 0)
    return position, 2 ** abs(exponent), int(exponent > 0) if exponent else None


def set_board(text: str) -> Position | None:
    """The board that `Illegal play (…)` lists, as the mover sees it; None for other text."""
    if not text.lower().lstrip().startswith("illegal play"):
        return None
    fields = text.rstrip("); ").split(";")[-_BOARD_FIELDS - _NEXT_ROLL_FIELDS : -_NEXT_ROLL_FIELDS]
    if len(fields) != _BOARD_FIELDS or not all(re.fullmatch(r" ?-?[0-9]{1,2}", n) for n in fields):
        raise InputError(tr("the illegal play does not list the board that it left"))
    my_bar, *points, their_bar = map(int, fields)
    mine = [*(max(0, -count) for count in reversed(points)), abs(my_bar)]
    theirs = [*(max(0, count) for count in points), abs(their_bar)]
    return Position((CHECKERS - sum(mine), *mine), (CHECKERS - sum(theirs), *theirs)).checked()


def _moved(position: Position, text: str) -> Position:
    """The board after the written steps, in any order."""
    paths = []
    for word in _SPACE_IN_A_STEP.sub("", text).replace(",", " ").split():
        path = _PATH.fullmatch(word)
        if not path:
            raise InputError(tr("cannot understand the play {text!r}", text=text[:30]))
        names = re.split("[/-]", path[1].replace("*", ""))
        points = [_NAMED_POINTS[n] if n in _NAMED_POINTS else int(n) for n in names]
        paths += [points] * int(path[2] or 1)
    return board_after(position, paths, text)


def board_after(position: Position, paths: Iterable[Sequence[int]], text: str) -> Position:
    """Each path is a checker's points, and a checker hits wherever it stops. `text` names them."""
    mine, theirs = list(position.mine), list(position.theirs)
    for source, *stops in paths:
        if not OFF < source <= BAR or max(stops) >= BAR:
            raise InputError(tr("{text!r} has a step that is not on the board", text=text[:30]))
        mine[source] -= 1
        mine[stops[-1]] += 1
        for point in stops:
            if point != OFF and theirs[facing(point)] == 1:
                theirs[facing(point)] = 0
                theirs[BAR] += 1
    for point in range(1, BAR + 1):
        if mine[point] < 0 and point == BAR:
            raise InputError(tr("{text!r} moves a checker that is not on the bar", text=text[:30]))
        if mine[point] < 0:
            raise InputError(
                tr(
                    "{text!r} moves a checker that is not on point {point}",
                    text=text[:30],
                    point=point,
                )
            )
        if point < BAR and mine[point] and theirs[facing(point)]:
            raise InputError(
                tr(
                    "{text!r} lands on point {point}, which the opponent holds",
                    text=text[:30],
                    point=point,
                )
            )
    return Position(tuple(mine), tuple(theirs))


def _routes(route: Move, dice: tuple[int, ...], goal: Side) -> Iterator[Move]:
    """Each way to extend `route` to `goal` with `dice` in this order. A win may end it early."""
    position = route.after
    if not dice or position.result():
        if position.mine == goal:
            yield route
        return
    for step in steps_for(position, dice[0]):
        # Checkers only go forward, so skip a step that would move too many past this point.
        if sum(position.mine[step.source :]) > sum(goal[step.source :]):
            longer = Move((*route.steps, step), apply_step(position, step))
            yield from _routes(longer, dice[1:], goal)


def _can_spend(position: Position, dice: tuple[int, ...]) -> bool:
    return not dice or any(
        _can_spend(apply_step(position, step), dice[1:]) for step in steps_for(position, dice[0])
    )
