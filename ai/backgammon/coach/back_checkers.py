"""Reasons about the back checkers: to run, to stay or to split."""

from collections.abc import Iterator

from ai.backgammon.coach import counts, facts
from ai.backgammon.coach.reason import ATTACK, BACK_GAME, DEFENCE, FRONT, WINNING, Reason
from ai.backgammon.coach.themes import PlayTheme as Theme
from games.backgammon.position import BAR, HOME_POINTS, Position, facing, rearmost
from languages.later import said, said_n

_A_RUN = 5  # pips
_FAR_BEHIND = 15  # pips


def back_checker_reasons(before: Position, better: Position, worse: Position) -> Iterator[Reason]:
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
        yield Reason(8.2, Theme.RUNNING, DEFENCE, praise, fault if other_last < BAR else None)
    elif facts.is_containing(better) and facts.cover(better) > max(
        map(facts.cover, (before, worse))
    ):
        praise = said("It spreads out in the outfield to catch their last checker if it runs.")
        yield Reason(5.5, Theme.RUNNING, DEFENCE, praise)
    elif back < other_back and left and facts.lead(better) > 0:
        if facts.back_checkers(better.theirs) >= BACK_GAME - 1:  # A back game is no race.
            return
        praise = said("It runs from your anchor, as you lead the race after this roll.")
        yield Reason(4.8, Theme.RUNNING, DEFENCE, praise)
    elif back < min(was_back, other_back) and not left and travelled >= _A_RUN and blockers > 3:
        run = was_back - back
        praise = said_n(
            "It runs a back checker so that it does not get stuck.",
            "It runs {count} back checkers so that they do not get stuck.",
            run,
        )
        fault = said("It leaves a checker back on your {point}-point.", point=other_last)
        weight = 2.5 if facts.lead(better) < -_FAR_BEHIND else 4.8 if back else 7
        if max(len(their_wall), facts.home_points(better.theirs)) < 3:  # Nothing traps it yet.
            weight = 1.5
            if facts.lead(better) > 0:
                weight, praise = 4, said("It runs, as you lead the race after this roll.")
        if facts.back_checkers(worse.mine) < facts.back_checkers(before.mine):  # Both moves run.
            weight = 1.5
        yield Reason(weight, Theme.RUNNING, DEFENCE, praise, fault if other_last < BAR else None)
    elif is_waiting and before.mine[last] and BAR > last > max(other_last, HOME_POINTS):
        praise = said("It stays on your {point}-point to wait for a shot.", point=last)
        fault = said("It runs from your {point}-point while you trail.", point=last)
        theme = Theme.ANCHORS if last in facts.anchors(better) else Theme.RUNNING
        yield Reason(6, theme, WINNING, praise, fault)
    elif (
        len(their_wall) >= facts.SHORTEST_PRIME
        and other_last > edge
        and better.mine[edge] > worse.mine[edge] == before.mine[edge] == 0
    ):
        praise = said("It moves to the edge of your opponent's prime.")
        fault = said("It stays away from the edge of your opponent's prime.")
        yield Reason(5, Theme.RUNNING, WINNING, praise, fault)
    elif is_free_to_go and better.mine[start:] != before.mine[start:] == worse.mine[start:]:
        praise = said("It gets a back checker moving while your opponent is on the bar.")
        yield Reason(4.7, Theme.RUNNING, ATTACK, praise)
    elif back == other_back and spreads == [1, 2, 1] and BAR > rearmost(before.mine) > 21:
        praise = said("It splits your back checkers to try for a better anchor.")
        fault = said("It leaves your back checkers on one point.")
        yield Reason(3.5, Theme.ANCHORS, WINNING, praise, fault)
    elif back > 1 and not is_waiting and facts.anchors(better) <= {23, 24}:
        for point in facts.GOOD_ANCHORS:
            if (before.mine[point], better.mine[point], worse.mine[point]) == (0, 1, 0):
                praise = said("It starts an anchor on your {point}-point.", point=point)
                yield Reason(3, Theme.ANCHORS, WINNING, praise)
    elif facts.MIDPOINT < other_last < BAR and not is_waiting and is_left_alone:
        yield from _last_checker(better, worse)


def _last_checker(better: Position, worse: Position) -> Iterator[Reason]:
    """What is gained by moving a lone last checker that the worse move leaves behind."""
    last, other_last = rearmost(better.mine), rearmost(worse.mine)
    fault = said("It leaves a checker back on your {point}-point.", point=other_last)
    if last >= FRONT and (its := facts.exits(better)) > (other := facts.exits(worse)):
        yield Reason(5, Theme.RUNNING, DEFENCE, counts.exits(its, other), fault, True)
    elif any(better.theirs[facing(point)] > 1 for point in range(last, other_last)):
        praise = said("It gets your last checker past a point that could block it.")
        yield Reason(2.8, Theme.RUNNING, DEFENCE, praise, fault)
    elif better.mine[last] > max(1, worse.mine[last]) and other_last in facts.blots(worse):
        praise = said("It brings your last checker to safety.")
        yield Reason(2.8, Theme.RUNNING, DEFENCE, praise, fault)
