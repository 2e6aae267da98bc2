"""Which of the four game plans a move serves, judged from facts counted on the board."""

from ai.backgammon.analysis import Probabilities
from ai.backgammon.coach import facts
from ai.backgammon.coach.ideas import Aim
from games.backgammon.position import BAR, HOME_POINTS, OFF, Position, rearmost
from languages.later import Words, paragraph, said, said_n

_CLEAR_LEAD = 10
_STRONG_BOARD = 4
_FAR_BEHIND = 25
_ENOUGH_TO_BLOCK = 5  # checkers
_COSTLY_HIT = 9  # pips
_LOST = 0.02
_GAMMON_IN_DOUBT = 0.005


def purpose(
    before: Position, after: Position, aim: Aim, chances: Probabilities, gammon_costs: bool
) -> Words:
    """The plan of the move that leaves `after`, whose main idea has this aim."""
    if not after.has_contact():
        return _pure_race(after, chances, gammon_costs)
    lead, wall = facts.lead(after), len(facts.longest_wall(after))
    has_prime = wall >= facts.SHORTEST_PRIME
    on_bar, home = after.theirs[BAR], facts.home_points(after.mine)
    if facts.is_shut_out(after) and facts.checkers_outside_home(after.mine):
        return said("The plan is to prime: your opponent is shut out.")
    if aim is Aim.HIT:
        is_blitz = on_bar > 1 or home >= _STRONG_BOARD
        if wall > facts.SHORTEST_PRIME or (has_prime and not is_blitz):
            return _priming(after)
        return _attacking(before, after)
    is_home = not facts.checkers_outside_home(after.mine)
    if lead > 0 and (is_home or (facts.is_coming_home(after) and aim is not Aim.BLOCK)):
        return _coming_home(after)
    is_exposed = on_bar and not facts.anchors(after.swapped())
    is_pressing = home >= _STRONG_BOARD or (home > 1 and aim not in (Aim.RUN, Aim.ANCHOR))
    if is_exposed and is_pressing and not has_prime:
        return _attacking(before, after)
    can_block = _can_be_blocked(after)
    if has_prime or (can_block and aim in (Aim.BLOCK, Aim.BUILD)):
        return _priming(after)
    is_stuck = facts.checkers_behind(after.swapped(), _their_prime(after))
    if aim is Aim.ANCHOR or (is_stuck and aim is not Aim.RUN):
        return _holding(after)
    is_anchored = not facts.anchors(after).isdisjoint(facts.GOOD_ANCHORS)
    if lead >= _CLEAR_LEAD or (lead > 0 and (aim is Aim.RUN or not (can_block or is_anchored))):
        return _racing(after)
    if can_block and not is_anchored:
        return _priming(after) if lead > -_FAR_BEHIND else _holding(after)
    return _holding(after)


def _can_be_blocked(after: Position) -> bool:
    """No prime holds back checkers that all stand on an anchor far forward."""
    deepest = 4 if facts.anchors(after.swapped()) else HOME_POINTS + 1
    in_front = sum(after.mine[HOME_POINTS - 1 : facts.MIDPOINT + 1])
    return facts.checkers_behind(after, deepest) > 0 and in_front >= _ENOUGH_TO_BLOCK


def _their_prime(after: Position) -> int:
    """Where the opponent's prime starts, in their point numbers. OFF if there is none."""
    wall = facts.longest_wall(after.swapped())
    return wall.start if len(wall) >= facts.SHORTEST_PRIME else OFF


def _standing(after: Position) -> Words:
    lead = facts.lead(after)
    if lead > 0:
        return said_n("You will lead by {count} pip.", "You will lead by {count} pips.", lead)
    if lead < 0:
        return said_n("You will trail by {count} pip.", "You will trail by {count} pips.", -lead)
    return said("The pips will be level.")


def _pure_race(after: Position, chances: Probabilities, gammon_costs: bool) -> Words:
    if chances.win < _LOST and gammon_costs and chances.lose_gammon > _GAMMON_IN_DOUBT:
        return said("The race is all but lost, so the plan is to save the gammon.")
    return paragraph(said("It is a pure race."), _standing(after))


def _coming_home(after: Position) -> Words:
    if facts.checkers_outside_home(after.mine):
        return paragraph(said("The plan is to race, and get home safely."), _standing(after))
    return paragraph(said("The plan is to race, and bear off safely."), _standing(after))


def _racing(after: Position) -> Words:
    return paragraph(said("The plan is to race."), _standing(after))


def _attacking(before: Position, after: Position) -> Words:
    mine, theirs = map(facts.home_points, after)
    setback = sum(facts.hit_points(before, after))
    if after.theirs[BAR] > 1:
        return said_n(
            "The plan is to attack: your opponent will have {count} checker on the bar.",
            "The plan is to attack: your opponent will have {count} checkers on the bar.",
            after.theirs[BAR],
        )
    if mine > theirs and (mine >= _STRONG_BOARD or setback < _COSTLY_HIT):
        return said_n(
            "The plan is to attack: you will hold {count} home point to your opponent's {other}.",
            "The plan is to attack: you will hold {count} home points to your opponent's {other}.",
            mine,
            other=theirs,
        )
    if setback >= _COSTLY_HIT:
        return said_n(
            "The plan is to attack: the hit costs your opponent {count} pip.",
            "The plan is to attack: the hit costs your opponent {count} pips.",
            setback,
        )
    if mine >= _STRONG_BOARD:
        return said_n(
            "The plan is to attack: your opponent must enter against {count} home point.",
            "The plan is to attack: your opponent must enter against {count} home points.",
            mine,
        )
    return said("The plan is to attack: your opponent must enter before doing anything else.")


def _priming(after: Position) -> Words:
    wall = facts.longest_wall(after)
    if len(wall) >= facts.SHORTEST_PRIME:
        return said_n(
            "The plan is to prime: you keep a checker behind your wall.",
            "The plan is to prime: you keep {count} checkers behind your wall.",
            facts.checkers_behind(after, wall.start),
        )
    return said_n(
        "The plan is to prime: you have a back checker to block.",
        "The plan is to prime: you have {count} back checkers to block.",
        facts.back_checkers(after.theirs),
    )


def _holding(after: Position) -> Words:
    lead, anchors = facts.lead(after), facts.anchors(after)
    if rearmost(after.mine) <= facts.MIDPOINT and lead > -_CLEAR_LEAD:
        return _racing(after)
    waits_for_them = lead < 0 and rearmost(after.theirs) <= facts.MIDPOINT
    is_behind = lead <= -_CLEAR_LEAD and not facts.back_checkers(after.theirs)
    if lead <= -_FAR_BEHIND or is_behind or waits_for_them:
        return paragraph(said("The plan is to hold and wait for a shot."), _standing(after))
    if anchors.intersection([*facts.GOOD_ANCHORS, 22]):
        return said("The plan is to hold: checkers on an anchor cannot be hit.")
    if stuck := facts.checkers_behind(after.swapped(), _their_prime(after)):
        return said_n(
            "The plan is to hold on: you have a checker behind a prime.",
            "The plan is to hold on: you have {count} checkers behind a prime.",
            stuck,
        )
    if sum(after.mine[facts.ANCHOR_POINTS.start :]) > 1:
        return said("The plan is to hold, and for that you want an advanced anchor.")
    return _racing(after)
