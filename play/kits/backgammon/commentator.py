"""Backgammon's commentator. The champion judges every roll, move and double."""

from collections.abc import Mapping

from ai.backgammon.coach import facts, grading
from ai.backgammon.engine import Engine
from ai.coach.grades import Grade
from ai.coach.wording import chance
from games.backgammon.match import Action, Call, Match, Phase, Play, Roll
from games.backgammon.moves import Dice, roll_probability
from games.backgammon.notation import move_text
from games.backgammon.position import HOME_POINTS, Position, pip_count
from languages import phrase
from languages.later import Words, later, said, said_n
from play.commentary import PLAY_DECIDED, Commentator, Interest, LaterNames, Remark, Summary
from play.events import Event
from play.kits.backgammon.words import dashed

_SLIPS = (Grade.MISTAKE, Grade.BLUNDER)
_STRONG_BOARD = 3  # home points
# These are chances of winning.
_VISIBLE, _BIG_SWING, _CLEAR_LEAD, _OPEN_RACE = 0.03, 0.12, 0.6, 0.95

_TURNS = phrase("{dice} turns the game: {name} goes from {before} to {after}.")
_LUCKY = phrase("A lucky {dice}: {name}’s chance rises from {before} to {after}.")
_UNLUCKY = phrase("An unlucky {dice}: {name}’s chance falls from {before} to {after}.")
_GOOD_DICE = phrase("The dice decided it, above all {name}’s lucky {dice}.")
_BAD_DICE = phrase("The dice decided it, above all {name}’s unlucky {dice}.")
_SLIP = phrase("A slip by {name}: {better} was better.")
_COSTLY_SLIP = phrase("A slip by {name}: {better} was better ({best} to win, not {played}).")
_CALLS = {
    # By the call, and by whether it is a slip.
    (Call.DOUBLE, False): phrase("{name} doubles, with {chance} to win."),
    (Call.DOUBLE, True): phrase("{name} doubles with {chance} to win, but playing on was better."),
    (Call.TAKE, False): phrase("{name} takes, with {chance} to win."),
    (Call.TAKE, True): phrase("{name} takes with {chance} to win, but passing was better."),
    (Call.PASS, False): phrase("{name} passes, with {chance} to win."),
    (Call.PASS, True): phrase("{name} passes with {chance} to win, but taking was better."),
}


class BackgammonCommentator(Commentator[Match, Action]):
    has_even_sides = True

    def remark(self, event: Event[Match, Action], names: LaterNames, stop: object) -> Remark | None:
        before, action, after = event
        if isinstance(action, Roll) and before.phase is Phase.ROLL:
            return _on_roll(before, action.dice, names[before.turn])
        if isinstance(action, Play) and action.steps:
            return _on_move(before, after.position_for(before.turn), names)
        is_an_answer = before.phase is Phase.DOUBLED and action in (Call.TAKE, Call.PASS)
        if isinstance(action, Call) and (is_an_answer or action is Call.DOUBLE):
            return _on_call(before, action, names)
        return None

    def summary(
        self, remarks: Mapping[int, Remark], winner: int | None, names: LaterNames
    ) -> Summary:
        """The winner's chance rose to 100% by rolls and by slips. The larger share decided."""
        sign = {index: 1 if one.seat == winner else -1 for index, one in remarks.items()}
        by_dice = {index: sign[index] * one.luck for index, one in remarks.items()}
        by_play = {index: -sign[index] * one.loss for index, one in remarks.items()}
        gains = max(by_dice, by_play, key=lambda gains: sum(gains.values()))
        if sum(gains.values()) < _BIG_SWING:
            return Summary(said("On balance, neither dice nor play made much difference."))
        moment = max(gains, key=gains.__getitem__)
        name, subject = names[remarks[moment].seat or 0], remarks[moment].subject
        if gains is by_play:
            return Summary(said(PLAY_DECIDED, name=name, move=subject), moment)
        text = _GOOD_DICE if remarks[moment].seat == winner else _BAD_DICE
        return Summary(said(text, name=name, dice=subject), moment)


def _on_roll(match: Match, dice: Dice, name: Words) -> Remark:
    position, stakes = match.position, match.stakes
    for depth in (1, 2):  # Only a roll that may be worth a sentence gets the deeper look.
        rolls = Engine().rolls(position, stakes, depth)
        before = sum(roll_probability(one.dice) * one.probabilities.win for one in rolls)
        best = Engine().plays(position, dice, stakes, depth).moves[0]
        after = best.probabilities.win
        if abs(after - before) < _BIG_SWING:
            break
    # A good roll can trade wins for gammons. It must not be called unlucky for that.
    gain = best.equity - sum(roll_probability(one.dice) * one.equity for one in rolls)
    is_clear = abs(after - before) >= _BIG_SWING and (gain > 0) == (after > before)
    text = _LUCKY if after > before else _UNLUCKY
    interest = Interest.NOTABLE if is_clear else Interest.DULL
    if is_clear and max(before, after) >= _CLEAR_LEAD and min(before, after) <= 1 - _CLEAR_LEAD:
        text, interest = _TURNS, Interest.DRAMATIC
    roll = later(dashed, dice)
    words = said(text, dice=roll, name=name, before=chance(before), after=chance(after))
    return Remark(match.turn, words, interest, luck=after - before, subject=roll)


def _on_move(match: Match, after: Position, names: LaterNames) -> Remark:
    assert match.dice
    for depth in (2, 3):  # A slip is named only if Master's own depth confirms it.
        plays = Engine().plays(match.position, match.dice, match.stakes, depth, keep=after)
        if not (is_a_slip := grading.grade_of(grading.move_loss(plays, after)) in _SLIPS):
            break
    best, played = plays.moves[0], grading.played(plays, after)
    could_have, has = best.probabilities.win, played.probabilities.win
    name, rival = names[match.turn], names[1 - match.turn]
    words = said(
        _COSTLY_SLIP if could_have - has >= _VISIBLE else _SLIP,  # It may cost only gammons.
        name=name,
        better=later(move_text, best.move.steps),
        best=chance(could_have),
        played=chance(has),
    )
    interest = Interest.NOTABLE if is_a_slip else Interest.DULL
    if not is_a_slip and (news := _on_the_board(match.position, after, has, name, rival)):
        words, interest = news, Interest.NOTABLE
    move = later(move_text, played.move.steps)
    return Remark(match.turn, words, interest, loss=could_have - has, subject=move)


def _on_the_board(
    before: Position, after: Position, win: float, name: Words, rival: Words
) -> Words | None:
    if facts.is_shut_out(after) and not facts.is_shut_out(before):
        return said("{name} has a closed board: {rival} is shut out.", name=name, rival=rival)
    wall = len(facts.longest_wall(after))
    if wall >= facts.SHORTEST_PRIME and wall > len(facts.longest_wall(before)):
        return said("{name} now has a prime of {length} points.", name=name, length=wall)
    if hits := len(facts.hit_points(before, after)):
        if hits > 1:
            return said("{name} hits {count} checkers at once.", name=name, count=hits)
        if (closed := facts.home_points(after.mine)) >= _STRONG_BOARD:
            return said(
                "{name} hits, and {rival} cannot enter with {count} of 36 rolls.",
                name=name,
                rival=rival,
                count=closed**2,
            )
        if (pips := pip_count(after.theirs) - pip_count(before.theirs)) > HOME_POINTS:
            return said_n(
                "{name} hits, and sets {rival} back by {count} pip.",
                "{name} hits, and sets {rival} back by {count} pips.",
                pips,
                name=name,
                rival=rival,
            )
    if before.has_contact() and not after.has_contact() and max(win, 1 - win) < _OPEN_RACE:
        return said(
            "Now it is a pure race, and {name}’s chance is {chance}.", name=name, chance=chance(win)
        )
    return None


def _on_call(match: Match, call: Call, names: LaterNames) -> Remark:
    cube = Engine().cube(match.position, match.stakes, 3)
    seat, win, loss = match.turn, cube.probabilities.win, grading.doubling_loss(cube, doubled=True)
    if call is not Call.DOUBLE:
        worth = grading.answer_equities(match, cube)
        seat, win, loss = 1 - seat, 1 - win, max(worth[Call.TAKE], worth[Call.PASS]) - worth[call]
    is_a_slip = grading.grade_of(loss) in _SLIPS
    words = said(_CALLS[call, is_a_slip], name=names[seat], chance=chance(win))
    interest = Interest.DRAMATIC if call is Call.DOUBLE else Interest.NOTABLE
    given_up = win if is_a_slip and call is Call.PASS else 0.0
    return Remark(seat, words, interest, loss=given_up, subject=said("the pass"))
