"""The ways in which one move's board is better than another's, and the results that they serve."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from ai.backgammon.coach import counts, facts
from ai.backgammon.coach.facts import extra_points, point_worth
from ai.backgammon.coach.gains import Result
from ai.backgammon.coach.themes import PlayTheme as Theme
from ai.coach.wording import naming
from games.backgammon.position import BAR, HOME_POINTS, OFF, Position, facing, pip_count, rearmost
from languages import phrase, phrase_in
from languages.later import Words, said, said_n

# The weight of one more shot, by the number of home points that the opponent holds.
_SHOT_WEIGHT = (0.3, 0.36, 0.45, 0.6, 0.8, 1.0, 1.2)
_STACK = 5  # checkers
_BACK_GAME = 5  # checkers
_MANY_SHOTS = 12
_A_RUN = 5  # pips
_FAR_BEHIND = 15  # pips
FRONT = facts.THEIR_HOME.start

_WINNING = frozenset({Result.WINS})
_ATTACK = _WINNING | {Result.GAMMONS, Result.BACKGAMMONS}
_DEFENCE = _WINNING | {Result.SAVED_GAMMONS, Result.SAVED_BACKGAMMONS}
_SPEED = _ATTACK | {Result.SAVED_GAMMONS}

# Translators: here “it” is the worse of two moves. Make that clear, as by a conditional.
_GIVES_UP = (
    phrase("It gives up your {point}-point."),
    phrase("It gives up your {point}-point and {other}-point."),
)
_DOES_NOT_MAKE = (
    phrase("It does not make your {point}-point."),
    phrase("It does not make your {point}-point and {other}-point."),
)
# Translators: here “it” is the best move. You may speak to the player instead.
_KEEPS = (
    phrase("It keeps your {point}-point."),
    phrase("It keeps your {point}-point and {other}-point."),
)
_MAKES = (
    phrase("It makes your {point}-point."),
    phrase("It makes your {point}-point and {other}-point."),
)


class Reason(NamedTuple):
    """“It” is the better move in `praise`, and the worse one in `fault`.

    `weight` is a guess at how much it matters, up to 12.
    """

    weight: float
    theme: Theme
    serves: frozenset[Result]
    praise: Words
    fault: Words | None = None
    compares: bool = False
    """Whether `praise` needs the worse move to have been named."""


def reasons(before: Position, better: Position, worse: Position) -> list[Reason]:
    """The weightiest first."""
    found = [*_hits(before, better, worse), *_progress(before, better, worse)]
    found += _clearing(before, better, worse)
    if facts.gives_up_waiting(better, worse):
        words = said("It keeps contact."), said("It breaks contact although you trail.")
        found.append(Reason(11, Theme.RUNNING, _WINNING, *words))
    elif better.has_contact():
        for kind in (_points, _back_checkers, _building):
            found += kind(before, better, worse)
    else:
        found += _race(better, worse)
    if worse.has_contact():
        found += _safety(before, better, worse)
    return sorted(found, key=lambda reason: -reason.weight)


def _counted(
    weight: float,
    theme: Theme,
    serves: frozenset[Result],
    sentence: Callable[[int, int], Words],
    its: int,
    other: int,
) -> Reason:
    return Reason(weight, theme, serves, sentence(its, other), sentence(other, its), True)


def _fewer(
    better: Position,
    worse: Position,
    theme: Theme,
    serves: frozenset[Result],
    weight: float,
    measure: counts.Measure,
) -> Iterator[Reason]:
    if (its := measure(better.mine)) < (other := measure(worse.mine)):
        yield _counted(weight, theme, serves, partial(counts.compared, measure), its, other)


def _hits(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    hits, others = facts.hit_points(before, better), facts.hit_points(before, worse)
    loose = [p for p in hits if p <= HOME_POINTS and better.mine[p] == 1 and p not in others]
    fight = None
    if loose and loose[0] > max([2, *others]) and facts.is_building(better):
        fight = said("It hits loose to fight for your {point}-point.", point=loose[0])
    if len(hits) > len(others):
        praise = said_n("It hits {count} checker.", "It hits {count} checkers.", len(hits))
        if len(hits) == 1:
            praise = said("It hits on your {point}-point.", point=hits[0])
            if _is_pointed_on(hits[0], better, worse):
                praise = said("It hits on your {point}-point and makes it.", point=hits[0])
            elif loose and not before.theirs[BAR] and facts.is_building(better):
                tempo = phrase("It hits on your {point}-point to gain time: they must enter first.")
                is_primed = len(facts.longest_wall(better)) > facts.SHORTEST_PRIME
                praise = fight or (praise if is_primed else said(tempo, point=hits[0]))
        fault = said_n(
            "It hits only {count} checker.", "It hits only {count} checkers.", len(others)
        )
        fault = fault if others else said("It does not hit.")
        yield Reason(10.5, Theme.HITTING, _SPEED, praise, fault)
    elif len(hits) == 1 == len(others) and _is_pointed_on(hits[0], better, worse):
        praise = said("It hits on your {point}-point and makes it.", point=hits[0])
        yield Reason(9, Theme.HITTING, _SPEED, praise)
    elif fight and len(hits) == len(others):
        yield Reason(6, Theme.HITTING, _ATTACK, fight)
    elif len(hits) == len(others) and sum(hits) > sum(others) + 3:
        weight = min(8.4, 4 + (sum(hits) - sum(others)) / 3)
        yield _counted(weight, Theme.HITTING, _ATTACK, counts.setback, sum(hits), sum(others))
    for point in (p for p in others if p <= HOME_POINTS and p in facts.blots(worse)):
        fault = said(phrase_in("fault", "It hits loose on your {point}-point."), point=point)
        if point in hits and better.mine[point] > 1:
            praise = said("It hits on your {point}-point and makes it.", point=point)
            yield Reason(9.5, Theme.POINTS, _ATTACK, praise, fault)
        elif not hits and not better.mine[point]:
            praise = said("It avoids a loose hit on your {point}-point.", point=point)
            yield Reason(4.5, Theme.HITTING, _DEFENCE, praise, fault, True)


def _is_pointed_on(point: int, better: Position, worse: Position) -> bool:
    return point <= HOME_POINTS and better.mine[point] > 1 > worse.mine[point]


def _progress(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    fewer = partial(_fewer, better, worse, Theme.RACE)
    off, other = (after.mine[OFF] - before.mine[OFF] for after in (better, worse))
    if off > other:
        weight = 4 if better.has_contact() else 8
        yield _counted(weight, Theme.BEARING_OFF, _SPEED, counts.borne_off, off, other)
    if rearmost(before.theirs) <= facts.MIDPOINT:
        yield from fewer(frozenset({Result.SAVED_BACKGAMMONS}), 9, facts.pips_to_escape)
    # Speed saves a gammon even with contact, once the opponent is bearing off.
    is_race = not better.has_contact()
    if is_race or rearmost(before.theirs) <= HOME_POINTS:
        serves = _SPEED if is_race else frozenset({Result.SAVED_GAMMONS})
        yield from fewer(serves, 4.5, facts.checkers_outside_home)
        yield from fewer(serves, 3.9, facts.pips_to_reach)
        yield from fewer(serves, 2.9, facts.crossovers)
    elif not facts.back_checkers(before.mine) and facts.lead(better) > 0:
        saved = facts.pips_to_reach(worse.mine) - facts.pips_to_reach(better.mine)
        yield from fewer(_ATTACK, min(1.5, saved / 2), facts.pips_to_reach)


def _clearing(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    if not (last := facts.point_to_clear(before, better)):
        return
    if worse.mine[last] and not better.mine[last]:
        praise = said("It clears your {point}-point.", point=last)
        fault = said("It leaves your {point}-point still to clear.", point=last)
        yield Reason(5.2, Theme.SAFETY, _WINNING, praise, fault)
    elif (
        better.mine[last] == 2 < min(before.mine[last], worse.mine[last]) and last < facts.MIDPOINT
    ):
        praise = said("It leaves just two on your {point}-point, ready to clear it.", point=last)
        yield Reason(3, Theme.SAFETY, _WINNING, praise)


def _race(better: Position, worse: Position) -> Iterator[Reason]:
    if worse.has_contact():
        if facts.lead(better) > 0:
            fault = said("It stays in contact although you lead the race.")
            yield Reason(7, Theme.RUNNING, _DEFENCE, said("It breaks contact."), fault)
        return
    rolls, other = facts.finishing_rolls(better), facts.finishing_rolls(worse)
    if rolls > other:
        yield _counted(7, Theme.BEARING_OFF, _ATTACK, counts.finishing_rolls, rolls, other)
    if facts.checkers_outside_home(better.mine) <= 3:
        yield from _fewer(better, worse, Theme.RACE, _ATTACK, 3, facts.empty_home_points)
    yield from _fewer(better, worse, Theme.RACE, _WINNING, 1.7, facts.buried_checkers)
    if rearmost(better.mine) <= HOME_POINTS and better.mine[OFF] >= worse.mine[OFF]:
        yield from _fewer(better, worse, Theme.RACE, _SPEED, 1.6, pip_count)


def _safety(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    safer = partial(_counted, theme=Theme.SAFETY, serves=_DEFENCE)
    is_coming_home = rearmost(before.mine) <= facts.MIDPOINT
    weight = _SHOT_WEIGHT[facts.home_points(before.theirs)] + 0.6 * is_coming_home
    if facts.back_checkers(before.mine) >= _BACK_GAME:  # One more checker back changes little.
        weight /= 3
    outside = facts.shots(worse, FRONT) - facts.shots(better, FRONT)
    anchors, others = facts.anchors(better), facts.anchors(worse)
    if outside <= 0 and anchors > others and anchors - others - facts.anchors(before):
        return  # The anchor is the reason, and fewer shots only follow from it.
    if shots := facts.fewer_shots(better, worse):
        its, other, is_partial = shots
        worth = min(8.5, max(weight * outside, 1.5 + weight * (other - its) / 4))
        yield safer(
            worth, sentence=partial(counts.shots, is_partial=is_partial), its=its, other=other
        )
    blots, other_blots = facts.targets(better), facts.targets(worse)
    saved = facts.shots(worse) - facts.shots(better)
    if blots < other_blots and saved >= (0 if other_blots - blots > 1 else 3):
        weight = (1 + 2 * weight) * min(2, other_blots - blots)
        yield safer(weight, sentence=counts.blots, its=blots, other=other_blots)
    if is_coming_home and not facts.blots(better) and not facts.blots(worse):
        its, other = facts.exposing_rolls(better), facts.exposing_rolls(worse)
        if its < min(0.8 * other, other - 1):
            yield safer(
                min(5.5, 9 * (1 - its / other)),
                sentence=counts.exposing_rolls,
                its=its,
                other=other,
            )


def _points(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    extra, held = extra_points(better, worse), facts.made_points(before.mine)
    wall = facts.longest_wall(better)
    is_longer = len(wall) > len(facts.longest_wall(worse)) < HOME_POINTS
    # A prime that only shifts, or shrinks, is neither made nor kept.
    growth = len(wall) - len(facts.longest_wall(Position(before.mine, better.theirs)))
    is_prime = len(wall) >= facts.SHORTEST_PRIME and growth >= (not held.issuperset(wall))
    if is_prime and is_longer and not facts.is_coming_home(better):
        if growth:
            praise = said("It makes a prime of {length} points.", length=len(wall))
            fault = said("It misses a prime of {length} points.", length=len(wall))
            yield Reason(len(wall) + 5.1, Theme.PRIMES, _ATTACK, praise, fault)
        elif broken := [point for point in extra if point in wall]:
            praise = said("It keeps your prime of {length} points.", length=len(wall))
            yield Reason(len(wall) + 5.1, Theme.PRIMES, _ATTACK, praise, naming(broken, *_GIVES_UP))
        extra = [point for point in extra if point not in wall]
    # A point that is made with a hit is named with the hit.
    is_only_hit = better.theirs[BAR] - 1 == before.theirs[BAR] >= worse.theirs[BAR] - 1
    hits = [p for p in facts.hit_points(before, better) if is_only_hit or worse.mine[p]]
    extra = [p for p in extra if p > HOME_POINTS or p not in hits]
    anchors = [point for point in extra if point in facts.anchors(better)]
    rivals = facts.anchors(worse) - facts.anchors(better)
    if anchors and rivals:  # Both moves have an anchor, so only its place is a reason.
        point, other = anchors[0], min(rivals)
        higher = phrase(
            "It anchors on your {point}-point, harder to block than your {other}-point."
        )
        deeper = phrase(
            "It anchors on your {point}-point, for more contact than your {other}-point."
        )
        if point < other or rearmost(better.mine) > rearmost(worse.mine):
            praise = said(higher if point < other else deeper, point=point, other=other)
            yield Reason(4.5, Theme.ANCHORS, _DEFENCE, praise)
    elif anchors:
        point = anchors[0]
        texts = phrase("It makes an anchor on your {point}-point."), _DOES_NOT_MAKE[0]
        if point in held:
            texts = phrase("It keeps your anchor on the {point}-point."), _GIVES_UP[0]
        praise, fault = (said(text, point=point) for text in texts)
        weight = max(point_worth(point), 0 if facts.anchors(worse) else 3.3)
        if point not in held and facts.shots(worse) - facts.shots(better) >= _MANY_SHOTS:
            weight = max(weight, 7.5)
        yield Reason(weight, Theme.ANCHORS, _DEFENCE, praise, fault)
    is_stronger = facts.home_points(better.mine) > facts.home_points(worse.mine)
    lone = [p for p in extra if p <= HOME_POINTS and before.mine[p] == worse.mine[p] == 1]
    if lone and is_stronger:
        extra.remove(lone[0])
        praise = said("It covers the blot on your {point}-point.", point=lone[0])
        fault = said(_DOES_NOT_MAKE[0], point=lone[0])
        weight = min(10, max(point_worth(lone[0]), 5) + 3 * bool(better.theirs[BAR]))
        yield Reason(weight, Theme.POINTS, _SPEED, praise, fault)
    # A point counts for less if the other move holds a point of its own in its place.
    rival = max(map(point_worth, extra_points(worse, better)), default=0)
    for were_held, praises, faults in ((True, _KEEPS, _GIVES_UP), (False, _MAKES, _DOES_NOT_MAKE)):
        if points := [p for p in extra if p not in anchors and (p in held) == were_held]:
            serves = _ATTACK if points[0] <= HOME_POINTS + 2 else _DEFENCE
            weight = point_worth(points[0]) - rival / 4
            if points[0] <= HOME_POINTS and is_stronger:
                weight = min(10, weight + 1 + 2 * bool(better.theirs[BAR]))
            why = _why_this_point(points[0], before, better, worse) if rival else None
            praise = why or naming(points, *praises)
            yield Reason(weight, Theme.POINTS, serves, praise, naming(points, *faults))


def _why_this_point(
    point: int, before: Position, better: Position, worse: Position
) -> Words | None:
    """What a point does that the other move's points do not."""
    wall, last = facts.longest_wall(better), facing(rearmost(better.theirs))
    rivals = [worse] if before.mine[point] > 1 else [worse, before]
    if point in wall and len(wall) > max(2, *(len(facts.longest_wall(one)) for one in rivals)):
        text = phrase("It holds your {point}-point, so you have {length} points in a row.")
        return said(text, point=point, length=len(wall))
    die, is_rival_direct = point - last, any(0 < p - last <= 6 for p in extra_points(worse, better))
    if not better.theirs[BAR] and (die == 6 or (3 < die < 6 and not is_rival_direct)):
        text = phrase("It holds your {point}-point, which blocks a {die} for their last checker.")
        return said(text, point=point, die=die)
    return None


def _back_checkers(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    start = facts.ANCHOR_POINTS.start
    was_back, back, other_back = (sum(board.mine[start:]) for board in (before, better, worse))
    last, other_last = rearmost(better.mine), rearmost(worse.mine)
    spreads = [sum(b.mine[p] > 0 for p in facts.ANCHOR_POINTS) for b in (before, better, worse)]
    their_wall = facts.longest_wall(better.swapped())
    edge = facing(their_wall.start) + 1
    is_waiting = facts.lead(better) < 0 and rearmost(better.theirs) <= facts.MIDPOINT
    is_left_alone = last < other_last == rearmost(before.mine) and before.mine[other_last] == 1
    travelled = facts.pips_to_reach(before.mine, facts.MIDPOINT)
    travelled -= facts.pips_to_reach(better.mine, facts.MIDPOINT)
    left = facts.anchors(before) & facts.anchors(worse) - facts.anchors(better) - {BAR - 1}
    is_freed = [facts.back_checkers(board.mine) for board in (before, better, worse)] == [1, 0, 1]
    is_urgent = facts.lead(better) >= -_FAR_BEHIND or facts.home_points(better.theirs) > 3
    blockers = sum(better.theirs[facing(other_last) + 1 :][:12])
    is_free_to_go = before.theirs[BAR] and facts.home_points(better.mine) > 3
    if is_freed and travelled >= _A_RUN and is_urgent and not is_waiting:
        praise = said("It frees your last checker from your opponent's home board.")
        fault = said("It leaves a checker back on your {point}-point.", point=other_last)
        yield Reason(8.2, Theme.RUNNING, _DEFENCE, praise, fault if other_last < BAR else None)
    elif facts.is_containing(better) and facts.cover(better) > max(
        map(facts.cover, (before, worse))
    ):
        praise = said("It spreads out in the outfield to catch their last checker if it runs.")
        yield Reason(5.5, Theme.RUNNING, _DEFENCE, praise)
    elif back < other_back and left and facts.lead(better) > 0:
        if facts.back_checkers(better.theirs) >= _BACK_GAME - 1:  # A back game is no race.
            return
        praise = said("It runs from your anchor, as you lead the race after this roll.")
        yield Reason(4.8, Theme.RUNNING, _DEFENCE, praise)
    elif back < min(was_back, other_back) and not left and travelled >= _A_RUN and blockers > 3:
        run = was_back - back
        praise = said_n(
            "It runs a back checker so that it does not get stuck.",
            "It runs {count} back checkers so that they do not get stuck.",
            run,
        )
        fault = said("It leaves a checker back on your {point}-point.", point=other_last)
        weight = 2.5 if facts.lead(better) < -_FAR_BEHIND else 4.8 if back else 7
        yield Reason(weight, Theme.RUNNING, _DEFENCE, praise, fault if other_last < BAR else None)
    elif is_waiting and before.mine[last] and BAR > last > max(other_last, HOME_POINTS):
        praise = said("It stays on your {point}-point to wait for a shot.", point=last)
        fault = said("It runs from your {point}-point while you trail.", point=last)
        theme = Theme.ANCHORS if last in facts.anchors(better) else Theme.RUNNING
        yield Reason(6, theme, _WINNING, praise, fault)
    elif (
        len(their_wall) >= facts.SHORTEST_PRIME
        and other_last > edge
        and better.mine[edge] > worse.mine[edge] == before.mine[edge] == 0
    ):
        praise = said("It moves to the edge of your opponent's prime.")
        fault = said("It stays away from the edge of your opponent's prime.")
        yield Reason(5, Theme.RUNNING, _WINNING, praise, fault)
    elif is_free_to_go and better.mine[start:] != before.mine[start:] == worse.mine[start:]:
        praise = said("It gets a back checker moving while your opponent is on the bar.")
        yield Reason(4.7, Theme.RUNNING, _ATTACK, praise)
    elif back == other_back and spreads == [1, 2, 1] and BAR > rearmost(before.mine) > 21:
        praise = said("It splits your back checkers to try for a better anchor.")
        fault = said("It leaves your back checkers on one point.")
        yield Reason(3.5, Theme.ANCHORS, _WINNING, praise, fault)
    elif back > 1 and not is_waiting and facts.anchors(better) <= {23, 24}:
        for point in facts.GOOD_ANCHORS:
            if (before.mine[point], better.mine[point], worse.mine[point]) == (0, 1, 0):
                praise = said("It starts an anchor on your {point}-point.", point=point)
                yield Reason(3, Theme.ANCHORS, _WINNING, praise)
    elif facts.MIDPOINT < other_last < BAR and not is_waiting and is_left_alone:
        yield from _last_checker(better, worse)


def _last_checker(better: Position, worse: Position) -> Iterator[Reason]:
    """What is gained by moving a lone last checker that the worse move leaves behind."""
    last, other_last = rearmost(better.mine), rearmost(worse.mine)
    fault = said("It leaves a checker back on your {point}-point.", point=other_last)
    if last >= FRONT and (its := facts.exits(better)) > (other := facts.exits(worse)):
        yield Reason(5, Theme.RUNNING, _DEFENCE, counts.exits(its, other), fault, True)
    elif any(better.theirs[facing(point)] > 1 for point in range(last, other_last)):
        praise = said("It gets your last checker past a point that could block it.")
        yield Reason(2.8, Theme.RUNNING, _DEFENCE, praise, fault)
    elif better.mine[last] > max(1, worse.mine[last]) and other_last in facts.blots(worse):
        praise = said("It brings your last checker to safety.")
        yield Reason(2.8, Theme.RUNNING, _DEFENCE, praise, fault)


def _building(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    is_spared = better.mine[1] == before.mine[1] and better.mine[2] <= max(2, before.mine[2])
    for point in (1,) if facts.anchors(better.swapped()) else (1, 2):
        if is_spared and worse.mine[point] > before.mine[point] > 1 > worse.mine[OFF]:
            text = phrase("It does not bury another checker on your {point}-point.")
            yield Reason(3.1, Theme.POINTS, _SPEED, said(text, point=point), None, True)
    if not facts.checkers_outside_home(better.mine):
        return
    buried = facts.buried_checkers(worse.mine) - facts.buried_checkers(better.mine)
    # A checker behind the opponent's anchor is out of play too.
    dead = range(1, max(4, facing(max(facts.anchors(better.swapped()), default=BAR))))
    is_pure = all(better.mine[p] <= before.mine[p] for p in dead)
    is_wasted = sum(worse.mine[p] - better.mine[p] for p in dead) >= buried > 0
    is_idle = facts.home_points(worse.mine) <= facts.home_points(better.mine)
    if is_pure and is_wasted and is_idle and worse.theirs[BAR] <= better.theirs[BAR]:
        praise = said_n(
            "It keeps a checker in play that the other move buries.",
            "It keeps {count} checkers in play that the other move buries.",
            buried,
        )
        deep = facts.buried_checkers(worse.mine) - facts.buried_checkers(before.mine)
        fault = said_n("It buries a checker.", "It buries {count} checkers.", deep)
        yield Reason(3.8, Theme.POINTS, _WINNING, praise, fault, True)
    if facts.lead(better) < 0 and rearmost(better.theirs) <= facts.MIDPOINT:
        yield from _fewer(better, worse, Theme.POINTS, _WINNING, 2, facts.lone_home_checkers)
    if not facts.is_building(better):
        return
    for point in (p for p in facts.blots(better) if before.mine[p] == worse.mine[p] == 0):
        wall = facts.wall_with(better, point)
        if len(wall) > max(facts.SHORTEST_PRIME, len(facts.longest_wall(better))):
            text = phrase("It starts your {point}-point, aiming for a prime of {length} points.")
            yield Reason(4.6, Theme.PRIMES, _WINNING, said(text, point=point, length=len(wall)))
    for point in (p for p in range(HOME_POINTS, facts.MIDPOINT + 1) if before.mine[p] >= _STACK):
        if is_pure and better.mine[point] < before.mine[point] <= worse.mine[point]:
            praise = said("It puts a spare from your stacked {point}-point to work.", point=point)
            yield Reason(1.8, Theme.POINTS, _ATTACK, praise)
    for point in (p for p in facts.wanted_points(better) if p in facts.wanted_points(worse)):
        its, other = (facts.builders(after.mine, point) for after in (better, worse))
        was_empty = not (before.mine[point] or before.theirs[facing(point)])
        if was_empty and better.mine[point] > worse.mine[point] and its:
            praise = said("It slots your {point}-point, hoping to cover it next turn.", point=point)
            fault = said("It leaves your {point}-point empty.", point=point)
            yield Reason(2.7, Theme.POINTS, _WINNING, praise, fault)
            return
        if its > other and better.mine[point] >= worse.mine[point] and its + better.mine[point] > 1:
            sentence = partial(counts.builders, point=point)
            serves = _ATTACK if better.theirs[BAR] and point <= HOME_POINTS else _WINNING
            yield _counted(1.9, Theme.POINTS, serves, sentence, its, other)
        if its != other or better.theirs[BAR]:  # A lesser point is no reason then.
            return
