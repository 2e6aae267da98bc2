"""A move in words: what it achieves, which plan that serves, and what sets it apart.

All of it speaks to the mover. What it says of the board is counted; chances are the engine's.
Each fact is a whole sentence, which is worded when it is read.
"""

from ai.backgammon.analysis import MoveAnalysis, PlayAnalysis
from ai.backgammon.coach import facts
from ai.backgammon.coach.faults import Fault, compared_shots, faults
from ai.backgammon.coach.ideas import Aim, Idea, ideas
from ai.backgammon.coach.plans import purpose
from ai.backgammon.coach.themes import PlayTheme
from ai.coach.wording import chance
from games.backgammon.notation import move_text
from games.backgammon.position import HOME_POINTS, Position, rearmost
from games.backgammon.stakes import CUBELESS, Stakes
from games.backgammon.variants import VARIANTS
from languages import phrase
from languages.later import Words, paragraph, said, said_n

_TOO_CLOSE_TO_CALL = 0.005
_NO_DIFFERENCE = 0.0005
_WEIGHTY = 3
_SHARE_OF_THE_MAIN = 0.4
"""A second reason is given only if it has this share of the first reason's weight."""
_BONUS_IF_UNSHARED = 1.3
_NOTABLE_EXTRA_SHOTS = 5
_NOTABLE_CHANCE = 0.0015
_NOTABLE_GAMMONS = 0.015
_WHOLE_PERCENTS = 0.02
"""Chances that are closer than this are given to a tenth of a per cent."""
_KEEPS_CONTACT = Idea(7, Aim.WAIT, said("It keeps contact."))
"""Used only if the other move gives up contact."""

# Each comparison has two forms: one that names the worse move, and one that does not.
_WINS = (
    phrase("By contrast, {move} wins {chance} of the time instead of {other}."),
    phrase("This one wins {chance} of the time instead of {other}."),
)
_WINS_GAMMONS = (
    phrase("By contrast, {move} wins a gammon {chance} of the time instead of {other}."),
    phrase("This one wins a gammon {chance} of the time instead of {other}."),
)
_LOSES_GAMMONS = (
    phrase("By contrast, {move} loses a gammon {chance} of the time instead of {other}."),
    phrase("This one loses a gammon {chance} of the time instead of {other}."),
)
_WORTH_LESS = phrase("By contrast, {move} is worth less."), phrase("This one is worth less.")
_WORTH_LESS_HERE = (
    phrase("By contrast, {move} is worth less at these stakes."),
    phrase("This one is worth less at these stakes."),
)


def explain_best(position: Position, analysis: PlayAnalysis, stakes: Stakes = CUBELESS) -> Words:
    """Why the best move is best. The title above this text names the move."""
    best, *others = analysis.moves
    if not best.move.steps:
        return said("You cannot move with this roll.")
    if not others:
        return said("This is your only legal move.")
    if best.equity - others[-1].equity < _NO_DIFFERENCE and not best.move.after.result():
        return paragraph(
            *(idea.words for idea in _main_ideas(position, best, others[0])),
            said("Here it makes next to no difference which move you play."),
        )
    return _explained(position, best, others[0], stakes)


def explain_move(
    position: Position, better: MoveAnalysis, worse: MoveAnalysis, stakes: Stakes = CUBELESS
) -> Words:
    named = said("{move} is best.", move=move_text(better.move.steps))
    return paragraph(named, _explained(position, better, worse, stakes))


def clue(
    position: Position, better: MoveAnalysis, worse: MoveAnalysis, stakes: Stakes = CUBELESS
) -> Words:
    """What is wrong with a move, without naming the better one: for a second try."""
    if better.move.after.result():
        return said("A better move wins the game at once.")
    return paragraph(said("There is a better move."), _shortfall(position, better, worse, stakes))


def move_theme(
    position: Position, better: MoveAnalysis, worse: MoveAnalysis, stakes: Stakes
) -> PlayTheme:
    """What the choice between two moves is mostly about."""
    if any(position.mine == variant.start.mine for variant in VARIANTS):
        return PlayTheme.OPENING
    won, saved = _gammons_gained(better, worse, stakes)
    wins = better.probabilities.win - worse.probabilities.win
    if won + saved >= _NOTABLE_GAMMONS and wins < _NOTABLE_CHANCE:
        return PlayTheme.GAMMONS
    if rearmost(better.move.after.mine) <= HOME_POINTS:
        return PlayTheme.BEARING_OFF
    if not position.has_contact():
        return PlayTheme.RACE
    found = faults(position, better.move.after, worse.move.after)
    return max(found, key=lambda fault: fault.weight).theme if found else PlayTheme.POINTS


def _explained(
    position: Position, better: MoveAnalysis, worse: MoveAnalysis, stakes: Stakes
) -> Words:
    after, other = better.move.after, move_text(worse.move.steps)
    if after.result():
        return said("It bears off your last checker and wins the game.")
    main = _main_ideas(position, better, worse)
    plan = purpose(
        position, after, main[0].aim, better.probabilities, facts.gammon_counts(stakes.swapped())
    )
    opening = paragraph(*(idea.words for idea in main), plan)
    if better.equity - worse.equity < _TOO_CLOSE_TO_CALL:
        return paragraph(opening, said("{move} is about as good.", move=other))
    risk = _risk(after, worse.move.after)
    return paragraph(opening, risk, _shortfall(position, better, worse, stakes, other))


def _main_ideas(position: Position, better: MoveAnalysis, worse: MoveAnalysis) -> list[Idea]:
    """The most important idea, and one of another kind."""
    shared = ideas(position, worse.move.after)
    found = ideas(position, better.move.after)
    if facts.gives_up_waiting(better.move.after, worse.move.after):
        found.append(_KEEPS_CONTACT)
    first, *rest = sorted(
        found,
        key=lambda idea: -idea.weight * (1 if idea in shared else _BONUS_IF_UNSHARED),
    )
    least = min(_WEIGHTY, _SHARE_OF_THE_MAIN * first.weight + 1)
    return [first, *[one for one in rest if one.aim is not first.aim and one.weight >= least][:1]]


def _risk(better: Position, worse: Position) -> Words | None:
    shots = compared_shots(better, worse)
    if shots.these < shots.those + _NOTABLE_EXTRA_SHOTS:
        return None
    risk = said_n(
        "The risk of {count} shot is worth taking.",
        "The risk of {count} shots is worth taking.",
        shots.these,
    )
    if shots.is_partial:
        risk = said_n(
            "The risk of {count} shot (outside their home board) is worth taking.",
            "The risk of {count} shots (outside their home board) is worth taking.",
            shots.these,
        )
    blots = facts.lone_home_checkers(better.theirs)
    excuse = said_n(
        "Your opponent has {count} blot in their home board.",
        "Your opponent has {count} blots in their home board.",
        blots,
    )
    return paragraph(risk, excuse) if blots > 1 else risk


def _shortfall(
    position: Position, better: MoveAnalysis, worse: MoveAnalysis, stakes: Stakes, name: str = ""
) -> Words:
    """The worse move's chances, and then its faults. With no `name`, it is “this one”."""
    found = _main_faults(faults(position, better.move.after, worse.move.after))
    unexplained = _WORTH_LESS if found else _WORTH_LESS_HERE
    (named, unnamed), its, other = _outlook(better, worse, stakes) or (unexplained, 0, 0)
    decimals = 0 if abs(its - other) >= _WHOLE_PERCENTS else 1
    chances = {"chance": chance(its, decimals), "other": chance(other, decimals)}
    outlook = said(named if name else unnamed, move=name, **chances)
    return paragraph(outlook, *(fault.words for fault in found))


def _main_faults(found: list[Fault]) -> list[Fault]:
    if not found:
        return []
    first, *rest = sorted(found, key=lambda fault: -fault.weight)
    least = max(_WEIGHTY, _SHARE_OF_THE_MAIN * first.weight)
    chosen = [first, *(fault for fault in rest[:1] if fault.weight >= least)]
    return [fault for fault in found if fault in chosen]


def _gammons_gained(
    better: MoveAnalysis, worse: MoveAnalysis, stakes: Stakes
) -> tuple[float, float]:
    """How many more gammons the better move wins, and how many it saves, where they count."""
    one, other = better.probabilities, worse.probabilities
    won = (one.win_gammon - other.win_gammon) * facts.gammon_counts(stakes)
    return won, (other.lose_gammon - one.lose_gammon) * facts.gammon_counts(stakes.swapped())


def _outlook(
    better_move: MoveAnalysis, worse_move: MoveAnalysis, stakes: Stakes
) -> tuple[tuple[str, str], float, float] | None:
    """The worse move's chances: its wins, unless gammons explain more of the gap."""
    better, worse = better_move.probabilities, worse_move.probabilities
    wins, gap = better.win - worse.win, better_move.equity - worse_move.equity
    won, saved = _gammons_gained(better_move, worse_move, stakes)
    # A win is worth two gammons: it turns a loss of one point into a gain of one.
    if wins >= _NOTABLE_CHANCE and 2 * wins >= min(gap / 2, max(won, saved)):
        return _WINS, worse.win, better.win
    if won >= max(saved, _NOTABLE_CHANCE):
        return _WINS_GAMMONS, worse.win_gammon, better.win_gammon
    if saved >= _NOTABLE_CHANCE:
        return _LOSES_GAMMONS, worse.lose_gammon, better.lose_gammon
    return None
