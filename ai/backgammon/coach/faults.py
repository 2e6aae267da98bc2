"""The ways in which one move's board is worse than another's, each as a sentence."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from ai.backgammon.coach import facts
from ai.backgammon.coach.excess import Measure, excess
from ai.backgammon.coach.ideas import TALL_STACK, point_worth, points_of_use
from ai.backgammon.coach.themes import PlayTheme
from ai.coach.wording import naming, or_none
from games.backgammon.position import (
    BAR,
    HOME_POINTS,
    OFF,
    Position,
    facing,
    pip_count,
    rearmost,
)
from languages import phrase, phrase_in
from languages.later import Words, said, said_n

# The weight of one more shot, by the number of home points that the opponent holds.
_SHOT_WEIGHT = (0.3, 0.36, 0.45, 0.6, 0.8, 1.0, 1.2)
_MANY_SHOTS = 8
_MOST_BLOTS_NAMED = 2
_FRONT = facts.THEIR_HOME.start
_GIVES_UP = (
    # Translators: here “it” is the worse of two moves. Make that clear, as by a conditional.
    phrase("It gives up your {point}-point."),
    phrase("It gives up your {point}-point and {other}-point."),
)
_DOES_NOT_MAKE = (
    phrase("It does not make your {point}-point."),
    phrase("It does not make your {point}-point and {other}-point."),
)


class Fault(NamedTuple):
    """In `words`, “it” is the worse move. `weight` has the same scale as `Idea.weight`."""

    weight: float
    theme: PlayTheme
    words: Words


class Shots(NamedTuple):
    """How many rolls hit after each of two moves."""

    these: int
    those: int
    is_partial: bool = False
    """Whether hits in the opponent's home board were left out."""


def compared_shots(one: Position, other: Position) -> Shots:
    """May ignore split back checkers: nearly every roll hits them, which hides the real risk."""
    anywhere = facts.shots(one), facts.shots(other)
    in_front = facts.shots(one, _FRONT), facts.shots(other, _FRONT)
    return Shots(*in_front, in_front != anywhere)


def faults(before: Position, better: Position, worse: Position) -> list[Fault]:
    """The ways in which the board `worse` is worse than `better`, causes before effects."""
    found: list[Fault] = []
    if before.has_contact():
        found += _attack(before, better, worse)
    if facts.gives_up_waiting(better, worse):
        # With no contact left, points and builders no longer matter.
        return [*found, Fault(9, PlayTheme.RUNNING, said("It breaks contact although you trail."))]
    if better.has_contact():
        for kind in (_points, _back_checkers, _building, _shape):
            found += kind(before, better, worse)
        found += _fine_points(better, worse)
    else:
        found += _race(better, worse)
    found += _progress(before, better, worse)
    if worse.has_contact():
        found += _safety(before, better, worse)
    return found


def _progress(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    off, fewer = (after.mine[OFF] - before.mine[OFF] for after in (better, worse))
    if off > fewer:
        words = said_n(
            "It bears off {count} checker instead of {other}.",
            "It bears off {count} checkers instead of {other}.",
            fewer,
            other=off,
        )
        words = words if fewer else said("It does not bear off.")
        yield Fault(4 if better.has_contact() else 8, PlayTheme.BEARING_OFF, words)
    last = rearmost(before.mine)
    is_coming_home = before.has_contact() and last <= facts.MIDPOINT
    if is_coming_home and before.mine[last] > 1 and worse.mine[last] and not better.mine[last]:
        words = said("It leaves your {point}-point still to clear.", point=last)
        yield Fault(5.2, PlayTheme.SAFETY, words)


def _race(better: Position, worse: Position) -> Iterator[Fault]:
    if worse.has_contact() and facts.lead(better) > 0:
        yield Fault(7, PlayTheme.RUNNING, said("It stays in contact although you lead the race."))
    fewer = partial(_more, PlayTheme.RACE, better, worse)
    yield from fewer(4, facts.pips_to_reach)
    yield from fewer(4.5, facts.checkers_outside_home)
    if worse.has_contact():
        return
    rolls, other_rolls = facts.finishing_rolls(better), facts.finishing_rolls(worse)
    if rolls > other_rolls:
        words = said_n(
            "It leaves {count} roll to finish next turn instead of {other}.",
            "It leaves {count} rolls to finish next turn instead of {other}.",
            other_rolls,
            other=rolls,
        )
        yield Fault(7, PlayTheme.BEARING_OFF, words)
    near_the_end = rearmost(better.mine) <= HOME_POINTS + 2
    yield from fewer(3 if near_the_end else 2, facts.empty_home_points)
    yield from fewer(2.9, facts.crossovers)
    yield from fewer(1.9, pip_count)
    yield from fewer(1.7, facts.buried_checkers)
    yield from fewer(1.5, facts.tallest_stack)


def _attack(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    hits, other_hits = facts.hit_points(before, better), facts.hit_points(before, worse)
    if hits and not other_hits:
        yield Fault(10, PlayTheme.HITTING, said("It does not hit."))
    elif len(hits) > len(other_hits):
        words = said_n(
            "It hits only {count} checker.", "It hits only {count} checkers.", len(other_hits)
        )
        yield Fault(10, PlayTheme.HITTING, words)
    elif hits and sum(hits) > sum(other_hits) + 2:
        words = said_n(
            "It sets your opponent back {count} pip instead of {other}.",
            "It sets your opponent back {count} pips instead of {other}.",
            sum(other_hits),
            other=sum(hits),
        )
        yield Fault(5, PlayTheme.HITTING, words)
    loose = [p for p in other_hits if p <= HOME_POINTS and worse.mine[p] == 1 and p not in hits]
    if loose and not hits:
        text = phrase_in("fault", "It hits loose on your {point}-point.")
        yield Fault(4.6, PlayTheme.HITTING, said(text, point=loose[0]))


def _safety(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    shots = compared_shots(worse, better)
    anywhere = Shots(facts.shots(worse), facts.shots(better))
    is_coming_home = rearmost(before.mine) <= facts.MIDPOINT
    weight = _SHOT_WEIGHT[facts.home_points(before.theirs)] + 0.4 * is_coming_home
    if shots.these > shots.those:
        blots = facts.blots(worse, _FRONT)[::-1]
        can_name = not shots.those and len(blots) <= _MOST_BLOTS_NAMED
        words = _shots_at(shots.these, blots) if can_name else _more_shots(shots)
        yield Fault(min(7.5, weight * (shots.these - shots.those)), PlayTheme.SAFETY, words)
    elif shots.these < shots.those:
        return
    elif anywhere.these >= anywhere.those + _MANY_SHOTS:
        yield Fault(1.5 + 3 * weight, PlayTheme.SAFETY, _more_shots(anywhere))
    elif (more := len(facts.blots(worse))) > (few := len(facts.blots(better))) and anywhere.these:
        words = said_n(
            "It leaves {count} blot exposed instead of {other}.",
            "It leaves {count} blots exposed instead of {other}.",
            more,
            other=or_none(few),
        )
        yield Fault(1.5 + 2 * weight, PlayTheme.SAFETY, words)
    elif not more and not few and rearmost(better.mine) <= facts.MIDPOINT:
        rolls, other_rolls = facts.exposing_rolls(better), facts.exposing_rolls(worse)
        if rolls < other_rolls:
            words = said_n(
                "It leaves {count} roll that would expose a blot next turn instead of {other}.",
                "It leaves {count} rolls that would expose a blot next turn instead of {other}.",
                other_rolls,
                other=or_none(rolls),
            )
            yield Fault(5.5, PlayTheme.SAFETY, words)


def _more_shots(shots: Shots) -> Words:
    count, other = shots.these, or_none(shots.those)
    if shots.is_partial:
        return said_n(
            "It leaves {count} shot instead of {other} (outside their home board).",
            "It leaves {count} shots instead of {other} (outside their home board).",
            count,
            other=other,
        )
    return said_n(
        "It leaves {count} shot instead of {other}.",
        "It leaves {count} shots instead of {other}.",
        count,
        other=other,
    )


def _shots_at(count: int, blots: list[int]) -> Words:
    if len(blots) == 1:
        return said_n(
            "It leaves {count} shot at your {point}-point.",
            "It leaves {count} shots at your {point}-point.",
            count,
            point=blots[0],
        )
    return said_n(
        "It leaves {count} shot at your {point}-point and {other}-point.",
        "It leaves {count} shots at your {point}-point and {other}-point.",
        count,
        point=blots[0],
        other=blots[1],
    )


def _points(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    extra = points_of_use(better) - facts.made_points(worse.mine)
    held = facts.made_points(before.mine)
    wall, other_wall = facts.longest_wall(better), facts.longest_wall(worse)
    if len(wall) >= facts.SHORTEST_PRIME and len(wall) > len(other_wall) < HOME_POINTS:
        weight = len(wall) + 5.1
        if broken := sorted(extra & held & set(wall), reverse=True):
            yield Fault(weight, PlayTheme.PRIMES, naming(broken, *_GIVES_UP))
        elif extra & set(wall):
            words = said("It misses a prime of {length} points.", length=len(wall))
            yield Fault(weight, PlayTheme.PRIMES, words)
        extra -= set(wall)
    for points, of_an_anchor, of_others in (
        (extra & held, phrase("It gives up the anchor on your {point}-point."), _GIVES_UP),
        (extra - held, phrase("It does not make an anchor on your {point}-point."), _DOES_NOT_MAKE),
    ):
        ranked = sorted(sorted(points), key=point_worth, reverse=True)
        anchors = [point for point in ranked if point in facts.anchors(better)]
        for point in anchors[:1]:
            # Leaving the back checkers' starting point is not a fault.
            weight = 1.8 if point == BAR - 1 and point in held else point_worth(point)
            yield Fault(weight, PlayTheme.ANCHORS, said(of_an_anchor, point=point))
        if others := [point for point in ranked if point not in anchors]:
            yield Fault(point_worth(others[0]), PlayTheme.POINTS, naming(others, *of_others))


def _building(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    wanted = [p for p in facts.wanted_points(better) if p in facts.wanted_points(worse)]
    if not facts.is_building(better):
        return
    for point in wanted:
        if better.mine[point] and not (worse.mine[point] or before.theirs[facing(point)]):
            words = said("It leaves your {point}-point empty.", point=point)
            yield Fault(2.6, PlayTheme.POINTS, words)
            break
    for point in wanted:
        spare, fewer = (facts.builders(after.mine, point) for after in (better, worse))
        if spare > fewer and better.mine[point] >= worse.mine[point]:
            words = said_n(
                "It has {count} builder for your {point}-point instead of {other}.",
                "It has {count} builders for your {point}-point instead of {other}.",
                fewer,
                point=point,
                other=spare,
            )
            if not fewer:
                words = said("It has no builder for your {point}-point.", point=point)
            yield Fault(2.9 if spare + better.mine[point] > 1 else 1.2, PlayTheme.POINTS, words)
            break


def _back_checkers(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    start = facts.ANCHOR_POINTS.start
    back, other_back = (sum(after.mine[start:]) for after in (better, worse))
    last, other_last = rearmost(better.mine), rearmost(worse.mine)
    spread, other_spread = (
        sum(board.mine[point] > 0 for point in facts.ANCHOR_POINTS) for board in (better, worse)
    )
    their_wall = facts.longest_wall(better.swapped())
    edge = facing(their_wall.start) + 1
    is_waiting = before.mine[last] and max(facts.lead(better), facts.lead(worse)) < 0
    if back < other_back:
        words = said_n(
            "It leaves {count} checker back instead of {other}.",
            "It leaves {count} checkers back instead of {other}.",
            other_back,
            other=or_none(back),
        )
        yield Fault(5 if back else 7, PlayTheme.RUNNING, words)
    elif (
        len(their_wall) >= facts.SHORTEST_PRIME
        and better.mine[edge] > worse.mine[edge] == 0
        and other_last > edge
    ):
        words = said("It stays away from the edge of your opponent's prime.")
        yield Fault(5, PlayTheme.RUNNING, words)
    elif back == other_back and (spread, other_spread) == (2, 1) and not before.mine[BAR]:
        yield Fault(3.5, PlayTheme.ANCHORS, said("It leaves your back checkers on one point."))
    elif BAR > last > max(other_last, facts.MIDPOINT) and is_waiting:
        # Waiting is the whole plan once the opponent has nobody left on my side of the board.
        weight = 5 if rearmost(better.theirs) <= facts.MIDPOINT else 1.8
        words = said("It runs from your {point}-point while you trail.", point=last)
        yield Fault(weight, PlayTheme.RUNNING, words)
    elif facts.MIDPOINT < other_last > last:
        words = said("It leaves a checker back on your {point}-point.", point=other_last)
        yield Fault(2.4, PlayTheme.RUNNING, words)
    elif before.mine[start:] == worse.mine[start:] != better.mine[start:]:
        yield Fault(1.7, PlayTheme.RUNNING, said("It does not move your back checkers."))


def _shape(before: Position, better: Position, worse: Position) -> Iterator[Fault]:
    if rearmost(better.mine) <= HOME_POINTS + 2:
        return
    buried, more = (
        facts.buried_checkers(after.mine) - facts.buried_checkers(before.mine)
        for after in (better, worse)
    )
    is_put_to_use = any(before.mine[p] < 2 <= worse.mine[p] for p in (1, 2))
    is_put_to_use = is_put_to_use and not facts.is_coming_home(better)
    if more > buried and not is_put_to_use and worse.theirs[BAR] <= better.theirs[BAR]:
        words = said_n("It buries a checker.", "It buries {count} checkers.", more)
        if buried:
            words = said_n(
                "It buries {count} checker instead of {other}.",
                "It buries {count} checkers instead of {other}.",
                more,
                other=buried,
            )
        yield Fault(2.5 if buried else 3.8, PlayTheme.POINTS, words)
    tallest = max(range(OFF + 1, BAR), key=worse.mine.__getitem__)
    if better.mine[tallest] < worse.mine[tallest] >= TALL_STACK:
        height = worse.mine[tallest]
        words = said(
            "It leaves a stack of {height} on your {point}-point.", height=height, point=tallest
        )
        yield Fault(2, PlayTheme.POINTS, words)
    for point in (6, 8, facts.MIDPOINT):
        if worse.mine[point] == 2 < better.mine[point]:
            words = said("It leaves no spare on your {point}-point.", point=point)
            yield Fault(1.6, PlayTheme.POINTS, words)


def _fine_points(better: Position, worse: Position) -> Iterator[Fault]:
    """Small differences, for close plays in which nothing larger tells the two apart."""
    points, fewer = (facts.home_points(after.mine) for after in (better, worse))
    if points > fewer:
        words = said_n(
            "It holds {count} home point instead of {other}.",
            "It holds {count} home points instead of {other}.",
            fewer,
            other=points,
        )
        yield Fault(1.9, PlayTheme.POINTS, words)
    yield from _more(PlayTheme.POINTS, better, worse, 1.5, facts.lone_home_checkers)
    if rearmost(better.mine) <= facts.MIDPOINT:
        yield from _more(PlayTheme.RACE, better, worse, 1.3, facts.pips_to_reach)


def _more(
    theme: PlayTheme, better: Position, worse: Position, weight: float, measure: Measure
) -> Iterator[Fault]:
    if (count := measure(worse.mine)) > (fewer := measure(better.mine)):
        yield Fault(weight, theme, excess(measure, count, fewer))
