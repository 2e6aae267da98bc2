"""The ways in which one move's board is better than another's, each as a phrase."""

from collections.abc import Iterator
from typing import NamedTuple

from ai.coach import facts
from ai.coach.wording import counted
from games.backgammon.position import BAR, OFF, Position, facing, pip_count

# Roughly what holding each point is worth, on the scale of `Reason.weight`.
_POINT_WORTH = {5: 9, 4: 8, 20: 8, 7: 7, 21: 7, 6: 7, 18: 6, 3: 6, 8: 5, 22: 5, 9: 4, 2: 4, 13: 4}
_ORDINARY_POINT_WORTH = 2.5
_SHORTEST_WALL = 4
_TALL_STACK = 5


class Reason(NamedTuple):
    """`phrase` completes "it …". `weight` is a guess at how much it matters, from 1 to 10."""

    weight: float
    phrase: str


def reasons(before: Position, better: Position, worse: Position) -> list[Reason]:
    """What speaks for the board `better` against `worse`, the weightiest first."""
    found = list(_progress(before, better, worse))
    if before.has_contact():
        for kind in (_attack, _points, _safety, _back_checkers, _shape):
            found.extend(kind(before, better, worse))
    return sorted(found, reverse=True)


def _progress(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    off, other_off = (after.mine[OFF] - before.mine[OFF] for after in (better, worse))
    if off > other_off:
        yield Reason(6, f"bears off {counted(off, 'checker')} instead of {other_off or 'none'}")
    if better.has_contact():
        return
    lead = pip_count(better.theirs) - pip_count(better.mine)
    if worse.has_contact() and lead > 0:
        yield Reason(7, f"turns the game into a race that you lead by {counted(lead, 'pip')}")
    outside, other_outside = (facts.checkers_outside_home(after.mine) for after in (better, worse))
    if outside < other_outside:
        left = counted(outside, "checker")
        yield Reason(5, f"leaves {left} to bring home instead of {other_outside}")
    gaps, other_gaps = (facts.empty_home_points(after.mine) for after in (better, worse))
    if gaps < other_gaps and not worse.has_contact():
        yield Reason(3, f"leaves {counted(gaps, 'gap')} in your home board instead of {other_gaps}")


def _attack(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    hits, other_hits = (after.theirs[BAR] - before.theirs[BAR] for after in (better, worse))
    setback, other_setback = (
        pip_count(after.theirs) - pip_count(before.theirs) for after in (better, worse)
    )
    if hits == 1 and not other_hits:
        yield Reason(10, f"hits a checker on your {facing(BAR - setback)}-point")
    elif hits > other_hits:
        yield Reason(10, f"hits {counted(hits, 'checker')} instead of {other_hits or 'none'}")
    elif hits and setback > other_setback + 2:
        yield Reason(5, f"sets your opponent back {setback} pips instead of {other_setback}")


def _points(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    extra = facts.useful_points(better) - facts.made_points(worse.mine)
    held_before = facts.made_points(before.mine)
    for verb, points in (("makes", extra - held_before), ("keeps", extra & held_before)):
        if not points:
            continue
        worth = {point: _POINT_WORTH.get(point, _ORDINARY_POINT_WORTH) for point in sorted(points)}
        first, *others = sorted(worth, key=worth.__getitem__, reverse=True)
        if first in facts.THEIR_HOME:
            what = f"an anchor on your {first}-point"
        else:
            what = "your " + " and ".join(f"{point}-point" for point in (first, *others[:1]))
        yield Reason(worth[first] - (verb == "keeps"), f"{verb} {what}")
    wall, other_wall = facts.longest_wall(better), facts.longest_wall(worse)
    if wall >= _SHORTEST_WALL and wall > other_wall:
        yield Reason(wall + 1.5, f"blocks {wall} points in a row instead of {other_wall}")


def _safety(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    shots, other_shots = facts.shots(better), facts.shots(worse)
    if shots < other_shots:
        weight = min(9.5, 2 + (other_shots - shots) / 2 + (not shots))
        yield Reason(weight, f"leaves {counted(shots, 'shot')} instead of {other_shots}")
    elif (blots := facts.blots(better)) < (other_blots := facts.blots(worse)) and other_shots:
        yield Reason(3, f"leaves {counted(blots, 'exposed checker')} instead of {other_blots}")


def _back_checkers(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    back, other_back = (facts.back_checkers(after.mine) for after in (better, worse))
    if back < other_back:
        moved = counted(facts.back_checkers(before.mine) - back, "checker")
        yield Reason(4.5, f"gets {moved} out of your opponent's home board")
    elif back == other_back:
        spread, other_spread, spread_before = (
            sum(board.mine[point] > 0 for point in facts.THEIR_HOME)
            for board in (better, worse, before)
        )
        if spread == 2 and other_spread == spread_before == 1 and not before.mine[BAR]:
            yield Reason(3.5, "splits your back checkers")
    elif back and not other_back and pip_count(better.mine) > pip_count(better.theirs):
        yield Reason(4, "stays back for a hit while you trail in the race")


def _shape(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
    if not better.has_contact() or not facts.checkers_outside_home(better.mine):
        return
    buried, other_buried = (facts.buried_checkers(after.mine) for after in (better, worse))
    if buried < other_buried and buried <= facts.buried_checkers(before.mine):
        yield Reason(3.2, "avoids burying a checker deep in your home board")
    tallest, other_tallest = (facts.tallest_stack(after.mine) for after in (better, worse))
    if tallest < other_tallest >= _TALL_STACK:
        yield Reason(2, f"spreads your checkers, piling {tallest} high instead of {other_tallest}")
