"""What a move achieves by itself, whatever else could have been played."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from ai.backgammon.coach import facts
from ai.coach.wording import naming
from games.backgammon.position import BAR, HOME_POINTS, OFF, Position, facing, rearmost
from languages import phrase
from languages.later import Words, said, said_n

# Roughly what holding each point is worth, on the scale of `Idea.weight`.
_POINT_WORTH: dict[int, float] = {5: 9, 6: 8, 4: 8, 7: 7, 3: 6, 8: 5, 2: 4, 13: 4}
_POINT_WORTH |= {9: 5, 10: 4.6, 11: 4.6, 20: 8, 21: 7, 18: 6.5, 22: 5}
_ORDINARY_POINT_WORTH = 3.2
_LAST_BLOCKING_POINT = 11
TALL_STACK = 5


class Aim(Enum):
    """What kind of thing is achieved. One explanation names each kind at most once."""

    HIT = auto()
    BLOCK = auto()
    BUILD = auto()
    ANCHOR = auto()
    RUN = auto()
    SAFETY = auto()
    HOME = auto()
    WAIT = auto()


class Idea(NamedTuple):
    """In `words`, “it” is the move. `weight` is a guess at how much it matters, up to 12."""

    weight: float
    aim: Aim
    words: Words


def point_worth(point: int) -> float:
    return _POINT_WORTH.get(point, _ORDINARY_POINT_WORTH)


def points_of_use(after: Position) -> set[int]:
    """Includes home points behind all opposing checkers, because those will block after a hit."""
    highest = HOME_POINTS + 2 * bool(facts.back_checkers(after.mine))
    home = {point for point in facts.made_points(after.mine) if point <= highest}
    return facts.useful_points(after) | (home if facts.checkers_outside_home(after.mine) else set())


def ideas(before: Position, after: Position) -> list[Idea]:
    """What a move achieves, the most important idea first. Every move has at least one."""
    found = [*_hits(before, after), *_progress(before, after)]
    if after.has_contact():
        for kind in (_points, _back_checkers, _building, _safety, _waiting):
            found += kind(before, after)
    else:
        found += _race(before, after)
    return sorted(found, key=lambda idea: -idea.weight)


def _hits(before: Position, after: Position) -> Iterator[Idea]:
    hits = facts.hit_points(before, after)
    if len(hits) > 1:
        # Translators: here “it” is the best move. You may speak to the player instead.
        words = said_n("It hits {count} checker.", "It hits {count} checkers.", len(hits))
        yield Idea(11, Aim.HIT, words)
    elif hits:
        [point] = hits
        if after.mine[point] > 1:
            weight, text = 10.5, phrase("It hits on your {point}-point and makes it.")
        elif point > HOME_POINTS:
            weight, text = 10, phrase("It hits on your {point}-point.")
        elif after.mine[point]:
            weight, text = 10, phrase("It hits loose on your {point}-point.")
        else:
            weight, text = 10, phrase("It hits on your {point}-point and moves on.")
        yield Idea(weight, Aim.HIT, said(text, point=point))


def _progress(before: Position, after: Position) -> Iterator[Idea]:
    if off := after.mine[OFF] - before.mine[OFF]:
        words = said_n("It bears off a checker.", "It bears off {count} checkers.", off)
        yield Idea(5, Aim.HOME, words)
    last = rearmost(before.mine)
    if before.mine[last] > 1 and before.has_contact() and last <= facts.MIDPOINT:
        if not after.mine[last]:
            yield Idea(6.2, Aim.RUN, said("It clears your {point}-point.", point=last))
        elif after.mine[last] < before.mine[last] and facts.is_coming_home(after):
            yield Idea(2.5, Aim.RUN, said("It starts to clear your {point}-point.", point=last))


def _points(before: Position, after: Position) -> Iterator[Idea]:
    new = points_of_use(after) - facts.made_points(before.mine)
    yield from _walls(before, after)
    if len(hits := facts.hit_points(before, after)) == 1:
        new -= {*hits}  # The sentence about the hit names this point already.
    if anchors := new & facts.anchors(after):
        best = max(sorted(anchors), key=point_worth)
        words = said("It makes an anchor on your {point}-point.", point=best)
        yield Idea(point_worth(best), Aim.ANCHOR, words)
    if points := sorted(new - anchors, key=lambda point: (-point_worth(point), point)):
        aim = Aim.BLOCK if points[0] <= _LAST_BLOCKING_POINT else Aim.SAFETY
        one = phrase("It makes your {point}-point.")
        two = phrase("It makes your {point}-point and {other}-point.")
        yield Idea(point_worth(points[0]), aim, naming(points, one, two))


def _walls(before: Position, after: Position) -> Iterator[Idea]:
    wall = facts.longest_wall(after)
    wall_before = facts.longest_wall(Position(before.mine, after.theirs))
    if facts.home_points(after.mine) == HOME_POINTS > facts.home_points(before.mine):
        yield Idea(12, Aim.BLOCK, said("It closes your home board."))
    elif len(wall) >= facts.SHORTEST_PRIME and len(wall) > len(wall_before) < HOME_POINTS:
        words = said("It makes a prime of {length} points.", length=len(wall))
        yield Idea(len(wall) + 5.5, Aim.BLOCK, words)


def _back_checkers(before: Position, after: Position) -> Iterator[Idea]:
    start = facts.ANCHOR_POINTS.start
    was_back, back = sum(before.mine[start:]), sum(after.mine[start:])
    if (run := was_back - back) > 0:
        if back or was_back > 1:
            words = said_n("It runs a back checker.", "It runs {count} back checkers.", run)
            yield Idea(5.5, Aim.RUN, words)
        else:
            yield Idea(7, Aim.RUN, said("It runs your last back checker."))
    arrived = [p for p in facts.ANCHOR_POINTS if after.mine[p] == 1 and not before.mine[p]]
    arrived = [p for p in arrived if not before.theirs[facing(p)]]
    their_wall = facts.longest_wall(after.swapped())
    if len(their_wall) >= facts.SHORTEST_PRIME and facing(their_wall.start) + 1 in arrived:
        yield Idea(5, Aim.RUN, said("It moves to the edge of your opponent's prime."))
    can_be_attacked = rearmost(after.theirs) > HOME_POINTS and not facts.is_shut_out(after)
    if back < 2 or not can_be_attacked or facts.anchors(after).intersection(facts.GOOD_ANCHORS):
        return
    spread = [sum(board.mine[p] > 0 for p in facts.ANCHOR_POINTS) for board in (before, after)]
    if spread == [1, 2] and not before.mine[BAR]:
        yield Idea(4.2, Aim.ANCHOR, said("It splits your back checkers."))
    elif good := [p for p in facts.GOOD_ANCHORS if p in arrived and rearmost(after.mine) > p]:
        yield Idea(
            3.6, Aim.ANCHOR, said("It starts an anchor on your {point}-point.", point=good[0])
        )


def _building(before: Position, after: Position) -> Iterator[Idea]:
    if not facts.is_building(after):
        return
    wanted = facts.wanted_points(after)
    for point in wanted:
        if after.mine[point] and not before.mine[point] and not before.theirs[facing(point)]:
            yield Idea(3.8, Aim.BUILD, said("It slots your {point}-point.", point=point))
            break
    for point in wanted:
        more = facts.builders(after.mine, point) - facts.builders(before.mine, point)
        # A checker that was left behind on a broken point does not count as brought there.
        arrived = sum(after.mine[p] > before.mine[p] for p in range(point + 1, point + 7))
        if 0 < more <= arrived and facts.checkers_behind(after, point):
            words = said_n(
                "It brings a builder for your {point}-point.",
                "It brings {count} builders for your {point}-point.",
                more,
                point=point,
            )
            yield Idea(3.4, Aim.BUILD, words)
            break
    tallest = max(range(OFF + 1, BAR), key=before.mine.__getitem__)
    if after.mine[tallest] < before.mine[tallest] >= TALL_STACK:
        yield Idea(2.2, Aim.BUILD, said("It unstacks your {point}-point.", point=tallest))


def _safety(before: Position, after: Position) -> Iterator[Idea]:
    front = facts.THEIR_HOME.start
    if not facts.shots(after):
        if rearmost(after.mine) <= facts.MIDPOINT or facts.shots(before):
            yield Idea(4.5, Aim.SAFETY, said("It leaves no shot."))
    elif facts.shots(before, front) and not facts.blots(after, front):
        saved = len(facts.blots(before, front))
        words = said_n("It tidies up a blot.", "It tidies up {count} blots.", saved)
        yield Idea(4.4, Aim.SAFETY, words)


def _waiting(before: Position, after: Position) -> Iterator[Idea]:
    """Ideas for a quiet move: the good things that it keeps."""
    held = facts.made_points(before.mine)
    wall = facts.longest_wall(after)
    if facts.home_points(before.mine) == facts.home_points(after.mine) == HOME_POINTS:
        yield Idea(4.8, Aim.WAIT, said("It keeps your home board closed."))
    elif len(wall) >= facts.SHORTEST_PRIME and held.issuperset(wall):
        words = said("It keeps your prime of {length} points.", length=len(wall))
        yield Idea(len(wall) - 0.9, Aim.WAIT, words)
    last = rearmost(after.mine)
    if anchors := facts.anchors(after) & held:
        best = max(sorted(anchors), key=point_worth)
        weight = 1.5 if facts.back_checkers(after.theirs) or facts.lead(after) > 0 else 3.3
        yield Idea(weight, Aim.WAIT, said("It keeps your anchor on the {point}-point.", point=best))
    elif BAR > last > facts.MIDPOINT >= rearmost(after.theirs) and before.mine[last]:
        weight = 3.1 if facts.lead(after) < 0 else 0.5
        yield Idea(weight, Aim.WAIT, said("It stays on your {point}-point.", point=last))
    if entered := before.mine[BAR] - after.mine[BAR]:
        words = said_n("It enters a checker.", "It enters {count} checkers.", entered)
        yield Idea(2, Aim.HOME, words)
    if given_up := sorted(held - facts.made_points(after.mine), reverse=True):
        one = phrase("It lets your {point}-point go.")
        two = phrase("It lets your {point}-point and {other}-point go.")
        yield Idea(1, Aim.WAIT, naming(given_up, one, two))
    else:
        yield Idea(1.9, Aim.WAIT, said("It keeps all your points."))


def _race(before: Position, after: Position) -> Iterator[Idea]:
    if before.has_contact():
        yield Idea(7, Aim.RUN, said("It breaks contact."))
    outside = facts.checkers_outside_home(after.mine)
    home = facts.checkers_outside_home(before.mine) - outside
    if home == 1 and not outside:
        yield Idea(4.5, Aim.RUN, said("It brings your last checker home."))
    elif home:
        words = said_n("It brings a checker home.", "It brings {count} checkers home.", home)
        yield Idea(4.5, Aim.HOME if outside else Aim.RUN, words)
    crossed = facts.crossovers(before.mine) - facts.crossovers(after.mine)
    if crossed > home:
        words = said_n("It makes a crossover.", "It makes {count} crossovers.", crossed)
        yield Idea(4.6, Aim.HOME, words)
    filled = [p for p in range(HOME_POINTS, OFF, -1) if after.mine[p] and not before.mine[p]]
    if filled and not outside and filled[0] < rearmost(after.mine):
        yield Idea(3.5, Aim.BUILD, said("It fills the gap on your {point}-point.", point=filled[0]))
    gain = facts.lead(after) - facts.lead(before)
    yield Idea(1, Aim.HOME, said_n("It gains {count} pip.", "It gains {count} pips.", gain))
