"""Why one move beats another, in a sentence or two."""

from ai.backgammon.analysis import MoveAnalysis, PlayAnalysis, Probabilities
from ai.coach import facts
from ai.coach.reasons import reasons
from ai.coach.wording import counted, percent
from games.backgammon.notation import move_text
from games.backgammon.position import Position

_TOO_CLOSE_TO_CALL = 0.005
_MOST_REASONS = 2
_NOTABLE_EXTRA_SHOTS = 4
_NOTABLE_GAMMON_CHANCE = 0.01
_NOTABLE_WIN_CHANCE = 0.001


def explain_best(position: Position, analysis: PlayAnalysis) -> str:
    """The best move against the runner-up."""
    best, *others = analysis.moves
    if not best.move.steps:
        return "You cannot move with this roll."
    if not others:
        return f"{move_text(best.move.steps)} is your only legal move."
    return explain_move(position, best, others[0])


def explain_move(position: Position, better: MoveAnalysis, worse: MoveAnalysis) -> str:
    """Speaks to the mover. What it says of the board is counted; chances are the engine's."""
    name, other = move_text(better.move.steps), move_text(worse.move.steps)
    after, other_after = better.move.after, worse.move.after
    if after.result():
        return f"{name} bears off your last checker and wins the game."
    phrases = [reason.phrase for reason in reasons(position, after, other_after)[:_MOST_REASONS]]
    if better.equity - worse.equity < _TOO_CLOSE_TO_CALL:
        verdict = f"{name} and {other} are about equally good."
        return f"{verdict} The first {phrases[0]}." if phrases else verdict
    outlook = _outlook(better.probabilities, worse.probabilities)
    if not phrases:
        return f"{name} beats {other}: it {outlook or 'does better at this score and cube'}."
    verdict = f"{name} beats {other}: it {', and '.join(phrases)}."
    shots, other_shots = facts.shots(after), facts.shots(other_after)
    if shots >= other_shots + _NOTABLE_EXTRA_SHOTS:
        risk = f"{counted(shots, 'shot')} instead of {other_shots or 'none'}"
        return f"{verdict} That is worth leaving {risk}."
    return f"{verdict} It {outlook}." if outlook else verdict


def _outlook(better: Probabilities, worse: Probabilities) -> str | None:
    """The chance that adds most to the better move's equity; a win counts twice a gammon."""
    wins = better.win - worse.win
    gammons_won = better.win_gammon - worse.win_gammon
    gammons_saved = worse.lose_gammon - better.lose_gammon
    if wins >= _NOTABLE_WIN_CHANCE and 2 * wins >= max(gammons_won, gammons_saved):
        return f"wins {_against(better.win, worse.win)}"
    if gammons_won >= max(gammons_saved, _NOTABLE_GAMMON_CHANCE):
        return f"wins a gammon {_against(better.win_gammon, worse.win_gammon)}"
    if gammons_saved >= _NOTABLE_WIN_CHANCE:
        return f"loses a gammon {_against(better.lose_gammon, worse.lose_gammon)}"
    return None


def _against(chance: float, other: float) -> str:
    decimals = 0 if abs(chance - other) >= 0.02 else 1
    return f"{percent(chance, decimals)} of the time instead of {percent(other, decimals)}"
