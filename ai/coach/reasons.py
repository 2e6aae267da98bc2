"""The ways in which one move's board is better than another's, each as a phrase."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ai.coach import facts
from ai.coach.wording import counted
from games.backgammon.position import BAR, OFF, Position, Side, facing, pip_count, rearmost

# Roughly what holding each point is worth, on the scale of `_Reason.weight`.
_POINT_WORTH = {5: 9, 4: 8, 20: 8, 7: 7, 21: 7, 6: 7, 18: 6, 3: 6, 8: 5, 22: 5, 9: 4, 2: 4, 13: 4}
_ORDINARY_POINT_WORTH = 2.8
_BUILDING_ORDER = (6, 5, 4, 7, 3)
_HOME_POINTS_OF_VALUE = range(3, 7)
_MIDPOINT = 13
_SHORTEST_WALL = 4
_TALL_STACK = 5
_MANY_SHOTS = 8


class _Reason(NamedTuple):
    """`phrase` completes "it …". `weight` is a guess at how much it matters, from 1 to 10."""

    weight: float
    phrase: str


class _Shots(NamedTuple):
    """How many rolls hit after each of two moves. `scope` says which checkers were counted."""

    these: int
    those: int
    scope: str = ""

    def __str__(self) -> str:
        return f"{counted(self.these, 'shot')} instead of {self.those or 'none'}{self.scope}"


def compared_shots(one: Position, other: Position) -> _Shots:
    """Nearly every roll can hit a split back checker, which would drown the risk that matters."""
    anywhere = _Shots(facts.shots(one), facts.shots(other))
    in_front = tuple(facts.shots(board, facts.THEIR_HOME.start) for board in (one, other))
    if in_front == anywhere[:2]:
        return anywhere
    return _Shots(in_front[0], in_front[1], " (back checkers aside)")


def reasons(before: Position, better: Position, worse: Position) -> list[_Reason]:
    """What speaks for the board `better` against `worse`, the weightiest first."""
    found = [*_progress(before, better, worse)]
    if before.has_contact():
        found += _attack(before, better, worse)
        found += _safety(better, worse)
    if better.has_contact():
        for kind in (_points, _building, _back_checkers, _shape):
            found += kind(before, better, worse)
        found += _fine_points(better, worse)
    else:
        found += _race(better, worse)
        found += _fine_points_of_a_race(better, worse)
    return sorted(found, reverse=True)


def _progress(before: Position, better: Position, worse: Position) -> Iterator[_Reason]:
    off, other_off = (after.mine[OFF] - before.mine[OFF] for after in (better, worse))
    if off > other_off:
        yield _Reason(6, f"bears off {counted(off, 'checker')} instead of {other_off or 'none'}")
    last = rearmost(before.mine)
    is_coming_home = before.has_contact() and last <= _MIDPOINT
    if is_coming_home and before.mine[last] > 1 and worse.mine[last] and not better.mine[last]:
        yield _Reason(5.2, f"clears your {last}-point")


def _race(better: Position, worse: Position) -> Iterator[_Reason]:
    lead = pip_count(better.theirs) - pip_count(better.mine)
    if worse.has_contact() and lead > 0:
        yield _Reason(7, f"turns the game into a race that you lead by {counted(lead, 'pip')}")
    outside, other_outside = (facts.checkers_outside_home(after.mine) for after in (better, worse))
    if outside < other_outside:
        left = f"leaves {counted(outside, 'checker')} to bring home instead of {other_outside}"
        yield _Reason(5, left if outside else "brings your last checker home")
    else:
        yield from _fewer(4, facts.pips_to_reach, better, worse, "pip", "to get everyone home")
    if worse.has_contact():
        return
    rolls, other_rolls = facts.finishing_rolls(better), facts.finishing_rolls(worse)
    if rolls > other_rolls:
        finishing = f"{counted(rolls, 'roll')} to finish next turn"
        yield _Reason(7, f"gives you {finishing} instead of {other_rolls or 'none'}")
    yield from _fewer(3, facts.empty_home_points, better, worse, "gap", "in your home board")


def _attack(before: Position, better: Position, worse: Position) -> Iterator[_Reason]:
    hits, other_hits = (after.theirs[BAR] - before.theirs[BAR] for after in (better, worse))
    setback, other_setback = (
        pip_count(after.theirs) - pip_count(before.theirs) for after in (better, worse)
    )
    if hits == 1 and not other_hits:
        yield _Reason(10, f"hits a checker on your {facing(BAR - setback)}-point")
    elif hits > other_hits:
        yield _Reason(10, f"hits {counted(hits, 'checker')} instead of {other_hits or 'none'}")
    elif hits and setback > other_setback + 2:
        yield _Reason(5, f"sets your opponent back {setback} pips instead of {other_setback}")


def _safety(better: Position, worse: Position) -> Iterator[_Reason]:
    shots = compared_shots(better, worse)
    anywhere = _Shots(facts.shots(better), facts.shots(worse))
    blots, other_blots = facts.blots(better), facts.blots(worse)
    if shots.these < shots.those:
        weight = min(9.5, 2 + (shots.those - shots.these) / 2 + (not shots.these))
        yield _Reason(weight, f"leaves {shots}")
    elif shots.these == shots.those and anywhere.these <= anywhere.those - _MANY_SHOTS:
        yield _Reason(2.3, f"leaves {anywhere}")
    elif blots < other_blots and anywhere.those:
        yield _Reason(3, f"leaves {counted(blots, 'exposed checker')} instead of {other_blots}")
    elif not blots and worse.has_contact() and rearmost(better.mine) <= _MIDPOINT:
        rolls, other_rolls = facts.exposing_rolls(better), facts.exposing_rolls(worse)
        if rolls < other_rolls and not other_blots:
            bad = f"{counted(rolls, 'roll')} that would expose you next turn"
            yield _Reason(5.5, f"leaves {bad} instead of {other_rolls}")


def _points(before: Position, better: Position, worse: Position) -> Iterator[_Reason]:
    # A home point behind all their checkers blocks nothing yet, but will after a hit.
    home = {point for point in facts.made_points(better.mine) if point in _HOME_POINTS_OF_VALUE}
    extra = (facts.useful_points(better) | home) - facts.made_points(worse.mine)
    held_before = facts.made_points(before.mine)
    for verb, points in (("makes", extra - held_before), ("keeps", extra & held_before)):
        if not points:
            continue
        worth = {point: _POINT_WORTH.get(point, _ORDINARY_POINT_WORTH) for point in sorted(points)}
        first, *others = sorted(worth, key=worth.__getitem__, reverse=True)
        if first in facts.THEIR_HOME:
            what = f"an anchor on your {first}-point"
        else:
            named = [first, *(point for point in others[:1] if point in _POINT_WORTH)]
            what = "your " + " and ".join(f"{point}-point" for point in named)
        yield _Reason(worth[first] - (verb == "keeps") / 2, f"{verb} {what}")
    wall, other_wall = facts.longest_wall(better), facts.longest_wall(worse)
    if wall >= _SHORTEST_WALL and wall > other_wall:
        yield _Reason(wall + 1.5, f"blocks {wall} points in a row instead of {other_wall}")


def _building(before: Position, better: Position, worse: Position) -> Iterator[_Reason]:
    wanted = [
        point
        for point in _BUILDING_ORDER
        if max(better.mine[point], worse.mine[point], before.theirs[facing(point)]) < 2
    ]
    if not wanted or not facts.checkers_outside_home(better.mine):
        return
    for point in wanted:
        is_empty = not (before.mine[point] or before.theirs[facing(point)] or worse.mine[point])
        if better.mine[point] and is_empty:
            yield _Reason(2.6, f"starts your {point}-point")
            break
    spare, other_spare = (facts.builders(after.mine, wanted[0]) for after in (better, worse))
    if spare > max(1, other_spare) and better.mine[wanted[0]] >= worse.mine[wanted[0]]:
        aimed = f"{counted(spare, 'spare checker')} at your {wanted[0]}-point"
        yield _Reason(2.9, f"aims {aimed} instead of {other_spare or 'none'}")


def _back_checkers(before: Position, better: Position, worse: Position) -> Iterator[_Reason]:
    back, other_back = (facts.back_checkers(after.mine) for after in (better, worse))
    last, other_last = rearmost(better.mine), rearmost(worse.mine)
    spread, other_spread, spread_before = (
        sum(board.mine[point] > 0 for point in facts.THEIR_HOME)
        for board in (better, worse, before)
    )
    if back < other_back:
        moved = facts.back_checkers(before.mine) - back
        who = "a checker" if moved == 1 else f"{moved} checkers"
        yield _Reason(4.5, f"gets {who} out of your opponent's home board")
    elif back == other_back and spread == 2 and other_spread == spread_before == 1:
        if not before.mine[BAR]:
            yield _Reason(3.5, "splits your back checkers")
    elif last > max(other_last, _MIDPOINT) and pip_count(better.mine) > pip_count(better.theirs):
        # Waiting is the whole plan once the opponent has nobody left on my side of the board.
        weight = 4.6 if rearmost(better.theirs) <= _MIDPOINT else 2.2
        yield _Reason(weight, f"waits on your {last}-point for a hit while you trail in the race")
    elif _MIDPOINT < other_last > last:
        yield _Reason(2.1, f"brings your last checker forward to your {last}-point")


def _shape(before: Position, better: Position, worse: Position) -> Iterator[_Reason]:
    if not facts.checkers_outside_home(better.mine):
        return
    buried, other_buried = (
        facts.buried_checkers(after.mine) - facts.buried_checkers(before.mine)
        for after in (better, worse)
    )
    if buried <= 0 < other_buried:
        yield _Reason(3.2, "avoids burying a checker deep in your home board")
    elif buried < other_buried:
        yield _Reason(2.5, f"buries {counted(buried, 'checker')} instead of {other_buried}")
    tallest = max(range(OFF + 1, BAR), key=worse.mine.__getitem__)
    if better.mine[tallest] < min(before.mine[tallest], worse.mine[tallest]) >= _TALL_STACK:
        yield _Reason(2, f"puts a checker from your crowded {tallest}-point to work")


def _fine_points(better: Position, worse: Position) -> Iterator[_Reason]:
    """Small differences, for close plays in which nothing larger tells the two apart."""
    points, other_points = (facts.home_points(after.mine) for after in (better, worse))
    if points > other_points:
        held = f"{counted(points, 'point')} in your home board"
        yield _Reason(1.9, f"holds {held} instead of {other_points or 'none'}")
    way_across = partial(facts.pips_to_reach, point=_MIDPOINT - 1)
    for weight, measure, noun, rest in (
        (1.7, way_across, "pip", "to get everyone to your side of the board"),
        (1.5, facts.lone_home_checkers, "lone checker", "in your home board"),
        (1.3, facts.pips_to_reach, "pip", "to get everyone home"),
        (1.1, facts.tallest_stack, "checker", "on your tallest point"),
    ):
        yield from _fewer(weight, measure, better, worse, noun, rest)


def _fine_points_of_a_race(better: Position, worse: Position) -> Iterator[_Reason]:
    yield from _fewer(1.9, pip_count, better, worse, "pip", "to bear off")
    yield from _fewer(1.7, facts.crossovers, better, worse, "crossover", "to make")
    yield from _fewer(1.5, facts.tallest_stack, better, worse, "checker", "on your tallest point")


def _fewer(
    weight: float,
    measure: Callable[[Side], int],
    better: Position,
    worse: Position,
    noun: str,
    rest: str,
) -> Iterator[_Reason]:
    if (number := measure(better.mine)) < (other := measure(worse.mine)):
        yield _Reason(weight, f"leaves {counted(number, noun)} {rest} instead of {other}")
