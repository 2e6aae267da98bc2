"""Why one move beats another, in a sentence or two."""

from ai.backgammon.analysis import MoveAnalysis, PlayAnalysis
from ai.coach.reasons import compared_shots, reasons
from ai.coach.wording import percent
from games.backgammon.notation import move_text
from games.backgammon.position import Position

_TOO_CLOSE_TO_CALL = 0.005
_WEIGHTY = 3
_NOTABLE_EXTRA_SHOTS = 4
_NOTABLE_CHANCE = 0.0015


def explain_best(position: Position, analysis: PlayAnalysis) -> str:
    """The best move against the runner-up, to stand under a title that names the best."""
    best, *others = analysis.moves
    if not best.move.steps:
        return "You cannot move with this roll."
    if not others:
        return "This is your only legal move."
    if best.move.after.result():
        return "This bears off your last checker and wins the game."
    rival, other = others[0], move_text(others[0].move.steps)
    if best.equity - rival.equity < _TOO_CLOSE_TO_CALL:
        return f"About as good as {other}.{_edge(position, best, rival, 'It')}"
    return f"Better than {other}: it {_merits(position, best, rival)}"


def explain_move(position: Position, better: MoveAnalysis, worse: MoveAnalysis) -> str:
    """Speaks to the mover. What it says of the board is counted; chances are the engine's."""
    name, other = move_text(better.move.steps), move_text(worse.move.steps)
    if better.move.after.result():
        return f"{name} bears off your last checker and wins the game."
    if better.equity - worse.equity < _TOO_CLOSE_TO_CALL:
        edge = _edge(position, better, worse, "The first")
        return f"{name} and {other} are about equally good.{edge}"
    return f"{name} beats {other}: it {_merits(position, better, worse)}"


def clue(position: Position, better: MoveAnalysis, worse: MoveAnalysis) -> str:
    """What the better move does, without naming it: for a player who is about to try again."""
    if better.move.after.result():
        return "A better move wins the game at once."
    return f"A better move {_merits(position, better, worse)}"


def _edge(position: Position, better: MoveAnalysis, worse: MoveAnalysis, subject: str) -> str:
    found = reasons(position, better.move.after, worse.move.after)
    return f" {subject} {found[0].phrase}." if found else ""


def _merits(position: Position, better: MoveAnalysis, worse: MoveAnalysis) -> str:
    outlook = _outlook(better, worse)
    if not (found := reasons(position, better.move.after, worse.move.after)):
        return f"{outlook or 'does better at this score and cube'}."
    weighty = [reason for reason in found[:2] if reason.weight >= _WEIGHTY]
    merits = ", and ".join(reason.phrase for reason in weighty or found[:1])
    shots = compared_shots(better.move.after, worse.move.after)
    if weighty and shots.these >= shots.those + _NOTABLE_EXTRA_SHOTS:
        return f"{merits}. That is worth leaving {shots}."
    return f"{merits}. It {outlook}." if outlook else f"{merits}."


def _outlook(better_move: MoveAnalysis, worse_move: MoveAnalysis) -> str | None:
    """Wins if they explain half of the gap, since at some scores gammons count for nothing."""
    better, worse = better_move.probabilities, worse_move.probabilities
    wins, gap = better.win - worse.win, better_move.equity - worse_move.equity
    gammons_won = better.win_gammon - worse.win_gammon
    gammons_saved = worse.lose_gammon - better.lose_gammon
    # A win counts twice a gammon: it turns a loss of one point into a gain of one.
    if wins >= _NOTABLE_CHANCE and 2 * wins >= min(gap / 2, max(gammons_won, gammons_saved)):
        return f"wins {_against(better.win, worse.win)}"
    if gammons_won >= max(gammons_saved, _NOTABLE_CHANCE):
        return f"wins a gammon {_against(better.win_gammon, worse.win_gammon)}"
    if gammons_saved >= _NOTABLE_CHANCE:
        return f"loses a gammon {_against(better.lose_gammon, worse.lose_gammon)}"
    return None


def _against(chance: float, other: float) -> str:
    decimals = 0 if abs(chance - other) >= 0.02 else 1
    return f"{percent(chance, decimals)} of the time instead of {percent(other, decimals)}"
