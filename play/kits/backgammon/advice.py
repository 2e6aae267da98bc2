"""Backgammon's hints, and the tutor's objections."""

import threading
from collections.abc import Iterator
from contextlib import suppress

from ai.backgammon.engine import Engine
from ai.backgammon.player import Player
from ai.coach import grades
from ai.coach.cube import answer_advice, doubling_advice
from ai.coach.grades import Grade
from ai.coach.moves import clue, explain_best, explain_move
from ai.coach.wording import percent
from ai.opponent import Level
from ai.search.context import Stopped
from games.backgammon.match import Action, Call, Match, Play, Resign, Roll
from games.backgammon.notation import move_text
from languages import phrase, tr
from play.analyst import Advice
from play.events import Strictness
from play.kits.backgammon.study import after_of
from play.kits.backgammon.words import CALL_LABELS

_DEPTH = 3
_OBJECTS_TO = {
    Strictness.BLUNDERS: {Grade.BLUNDER},
    Strictness.MISTAKES: {Grade.BLUNDER, Grade.MISTAKE},
    Strictness.DOUBTFUL: {Grade.BLUNDER, Grade.MISTAKE, Grade.DOUBTFUL},
}
_PLAYING_ON = {
    1: (
        phrase("Playing on is not worth more than a single game."),
        phrase("Playing on is worth more than a single game."),
    ),
    2: (
        phrase("Playing on is not worth more than a gammon."),
        phrase("Playing on is worth more than a gammon."),
    ),
    3: (
        phrase("Playing on is not worth more than a backgammon."),
        phrase("Playing on is worth more than a backgammon."),
    ),
}


def hint(state: Match, stop: threading.Event, played: Action | None = None) -> Iterator[Advice]:
    if state.offer:
        yield _on_resignation(state, state.offer)
    elif state.dice:
        keep = after_of(state, played)
        plays = Engine().plays(state.position, state.dice, state.stakes, _DEPTH, stop, keep)
        best = plays.moves[0]
        reason = explain_best(state.position, plays, state.stakes)
        steps = best.move.steps
        yield Advice(Play(steps), move_text(steps), _to_win(best.probabilities.win), reason)
    else:
        with suppress(Stopped):
            yield _on_cube(state, None, stop)[0]


def objection(
    state: Match, action: Action, strictness: Strictness, stop: threading.Event
) -> Iterator[Advice]:
    if isinstance(action, Play):
        yield from _against_play(state, action, strictness, stop)
    elif is_a_choice(state, action):
        with suppress(Stopped):
            advice, loss = _on_cube(state, action, stop)
            if grades.grade_of(loss) in _OBJECTS_TO[strictness]:
                yield advice._replace(
                    warning=tr("Think about the cube again: this would be costly.")
                )


def is_a_choice(state: Match, action: Action) -> bool:
    if isinstance(action, Roll):
        return state.may_double
    return isinstance(action, Play) or action is Call.DOUBLE or state.cube_offered


def _against_play(
    match: Match, play: Play, strictness: Strictness, stop: threading.Event
) -> Iterator[Advice]:
    assert match.dice
    after = match.after(play).position_for(match.turn)
    plays = Engine().plays(match.position, match.dice, match.stakes, _DEPTH, stop, keep=after)
    if grades.grade_of(grades.move_loss(plays, after)) in _OBJECTS_TO[strictness]:
        best, steps = plays.moves[0], plays.moves[0].move.steps
        played = grades.played(plays, after)
        reason = explain_move(match.position, best, played, match.stakes)
        chance, warning = best.probabilities.win, clue(match.position, best, played, match.stakes)
        yield Advice(Play(steps), move_text(steps), _to_win(chance), reason, warning)


def _on_cube(match: Match, chosen: Action | None, stop: threading.Event) -> tuple[Advice, float]:
    """The advice, and the equity that `chosen` gives up."""
    position, stakes = match.position, match.stakes
    cube = Engine().cube(position, stakes, _DEPTH, stop)
    call: Call | None
    if match.cube_offered:
        call, win = grades.best_answer(match, cube), cube.probabilities.win
        chance, reason = win if match.actor == match.turn else 1 - win, answer_advice(match, cube)
        loss = grades.answer_loss(match, cube, chosen) if isinstance(chosen, Call) else 0.0
    else:
        call = Call.DOUBLE if cube.should_double else None
        chance, reason = cube.probabilities.win, doubling_advice(position, stakes, cube)
        loss = grades.doubling_loss(cube, doubled=chosen is Call.DOUBLE)
    return Advice(call, tr(CALL_LABELS[call]), _to_win(chance), reason), loss


def _on_resignation(match: Match, offer: Resign) -> Advice:
    seat, (enough, too_little) = 1 - offer.seat, _PLAYING_ON[offer.size]
    position, stakes = match.position_for(seat), match.stakes_for(seat)
    if Player(Level.MASTER).accepts_resignation(position, stakes, offer.size, seat == match.turn):
        return Advice(Call.ACCEPT, tr(CALL_LABELS[Call.ACCEPT]), "", tr(enough))
    return Advice(Call.REFUSE, tr(CALL_LABELS[Call.REFUSE]), "", tr(too_little))


def _to_win(chance: float) -> str:
    return tr("{chance} to win", chance=percent(chance))
