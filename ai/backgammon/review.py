"""Grades the moves, the cube decisions and the dice of a backgammon match."""

import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import islice

from ai.backgammon.analysis import CubeAnalysis
from ai.backgammon.coach.cube import answer_advice, cube_clue, doubling_advice
from ai.backgammon.coach.grading import (
    answer_equities,
    answer_loss,
    best_answer,
    doubling_loss,
    gain_from_doubling,
    grade_of,
    move_loss,
    played,
)
from ai.backgammon.coach.moves import clue, explain_best, explain_move, move_theme
from ai.backgammon.coach.themes import cube_theme
from ai.backgammon.engine import Engine
from ai.backgammon.grandmaster import settle_cube, settle_plays
from ai.backgammon.rollout import Roller
from ai.coach.grades import Decision
from ai.search.context import Stopped
from games.backgammon.match import Action, Call, Match, Phase, Place, Play, Roll
from games.backgammon.moves import apply_step, roll_probability
from games.backgammon.notation import move_text
from games.backgammon.transcript import Entry, GameLog, Transcript
from languages import phrase_in, tr
from languages.later import SILENCE, said

DEFAULT_DEPTH = 3

_CLOSE_CUBE = 0.16
"""Not doubling counts as a decision when doubling is within this much equity of it."""
# PR leaves out the decisions that eXtreme Gammon calls obvious: those in which every choice is
# worth the same, a double that is far from right, and one in a game that is all but lost.
_NO_DIFFERENCE = 0.001
_OBVIOUS_NO_DOUBLE = 0.2
_HOPELESS = -0.9
_LUCK_DEPTH = 1
_OPENING_ROLLS = 30
# Translators: a choice, as in “In the game: pass”. A title gives it a capital.
_NO_DOUBLE = phrase_in("choice", "no double")
_ILLEGAL = phrase_in("choice", "illegal play")
_CALLS = {
    Call.DOUBLE: phrase_in("choice", "double"),
    Call.TAKE: phrase_in("choice", "take"),
    Call.PASS: phrase_in("choice", "pass"),
    Call.BEAVER: phrase_in("choice", "beaver"),
    Call.RACCOON: phrase_in("choice", "raccoon"),
}


def choice_text(action: Action | None) -> str:
    if isinstance(action, Play):
        return move_text(action.steps)
    if isinstance(action, Place):
        return tr(_ILLEGAL)
    return tr(_CALLS.get(action, action.value) if isinstance(action, Call) else _NO_DOUBLE)


def decision_count(transcript: Transcript) -> int:
    return sum(_is_decision(entry) for game in transcript.games for entry in game.entries)


def _is_decision(entry: Entry) -> bool:
    before, action, _ = entry
    if isinstance(action, Roll):
        return before.may_double
    if isinstance(action, Play | Place):
        return before.dice is not None
    return action is Call.DOUBLE or before.cube_offered


def review_match(
    transcript: Transcript,
    depth: int = DEFAULT_DEPTH,
    stop: threading.Event | None = None,
    skip: int = 0,
    confirm: bool = False,
) -> Iterator[Decision]:
    """Each decision in turn, as soon as it is graded. `skip` resumes an interrupted review.

    `loss` and `luck` are equities, and a `best` of None means "roll the dice".
    With `confirm`, whatever the search calls an error is graded by short rollouts instead.
    """
    engine, roller = Engine(), Roller() if confirm else None
    pending = (
        (_Judge(engine, roller, number, game, depth, stop), entry)
        for number, game in enumerate(transcript.games)
        for entry in filter(_is_decision, game.entries)
    )
    with suppress(Stopped):
        for judge, entry in islice(pending, skip, None):
            decision = judge.decide(entry)
            if stop and stop.is_set():  # The search may have been cut short.
                return
            yield decision


@dataclass
class _Judge:
    engine: Engine
    roller: Roller | None
    number: int
    game: GameLog
    depth: int
    stop: threading.Event | None

    def decide(self, entry: Entry) -> Decision:
        before, action, flag = entry
        if isinstance(action, Play | Place):
            return self._move(before, action, flag)
        if isinstance(action, Call) and before.cube_offered:
            return self._answer(before, action)
        assert isinstance(action, Roll | Call)
        return self._double(before, action, flag)

    def _move(self, before: Match, action: Play | Place, flag: str) -> Decision:
        assert before.dice
        position, stakes = before.position, before.stakes
        after = reduce(apply_step, action.steps, position) if isinstance(action, Play) else None
        plays = self.engine.plays(position, before.dice, stakes, self.depth, self.stop, after)
        if self.roller and after and grade_of(move_loss(plays, after)).is_error:
            roller, dice = self.roller, before.dice
            plays = settle_plays(roller, position, dice, stakes, plays, self.stop, after)
        best, nudge, theme = plays.moves[0], SILENCE, None
        if isinstance(action, Place):
            reply = self.engine.evaluate(action.after.swapped(), stakes.swapped(), 1, self.stop)
            loss, win = 0.0, 1 - reply.probabilities.win
            comment = said(
                "The file holds a play that the rules do not allow, so it is not graded."
            )
        else:
            assert after
            chosen, loss = played(plays, after), move_loss(plays, after)
            win = chosen.probabilities.win
            if chosen is best:
                comment = explain_best(position, plays, stakes)
            else:
                comment = explain_move(position, best, chosen, stakes)
                nudge = clue(position, best, chosen, stakes)
            if len(plays.moves) > 1:
                rival = plays.moves[1] if chosen is best else chosen
                theme = move_theme(position, best, rival, stakes)
        spread = best.equity - plays.moves[-1].equity
        return Decision(
            self.number,
            before,
            before.turn,
            action,
            Play(best.move.steps),
            loss,
            grade_of(loss),
            _for_seat_0(win, before.turn),
            comment,
            choice_text,
            had_choice=isinstance(action, Play) and len(plays.moves) > 1,
            luck=self._luck(before),
            flag=flag,
            nudge=nudge,
            theme=theme,
            counts_for_pr=isinstance(action, Play) and spread >= _NO_DIFFERENCE,
            analysis=plays,
        )

    def _luck(self, before: Match) -> float:
        assert before.dice
        rolls = self.engine.rolls(before.position, before.stakes, _LUCK_DEPTH, self.stop)
        equity = next(roll.equity for roll in rolls if {*roll.dice} == {*before.dice})
        if before.rolls == 1 and self.game.start.phase is Phase.OPENING:
            # The other side might have won the opening roll, and no double is possible.
            stakes = before.stakes.swapped()
            theirs = self.engine.rolls(before.position, stakes, _LUCK_DEPTH, self.stop)
            return equity - sum(
                (mine.equity - other.equity) / _OPENING_ROLLS
                for mine, other in zip(rolls, theirs, strict=True)
                if mine.dice[0] != mine.dice[1]
            )
        return equity - sum(roll.equity * roll_probability(roll.dice) for roll in rolls)

    def _double(self, before: Match, action: Roll | Call, flag: str) -> Decision:
        doubled = action is Call.DOUBLE
        # A glance would do to grade most turns, but its chances would differ from Analyse's.
        cube = self._cube(before)
        if cube.available:
            cube = self._confirmed(before, cube, doubling_loss(cube, doubled))
        # A double that the rules here would not offer has nothing to be compared with.
        loss = doubling_loss(cube, doubled) if cube.available else 0.0
        return Decision(
            self.number,
            before,
            before.turn,
            action,
            Call.DOUBLE if cube.should_double else None,
            loss,
            grade_of(loss),
            _for_seat_0(cube.probabilities.win, before.turn),
            doubling_advice(before.position, before.stakes, cube),
            choice_text,
            had_choice=cube.available and (doubled or gain_from_doubling(cube) > -_CLOSE_CUBE),
            is_cube=True,
            flag=flag,
            nudge=cube_clue(before),
            theme=cube_theme(before),
            counts_for_pr=loss >= _NO_DIFFERENCE or _is_a_real_question(cube),
            analysis=cube,
        )

    def _answer(self, before: Match, action: Call) -> Decision:
        assert before.actor is not None
        cube = self._cube(before)
        cube = self._confirmed(before, cube, answer_loss(before, cube, action))
        loss, best = answer_loss(before, cube, action), best_answer(before, cube)
        worth = answer_equities(before, cube).values()
        win = float(before.actor != before.turn) if action is Call.PASS else cube.probabilities.win
        return Decision(
            self.number,
            before,
            before.actor,
            action,
            best,
            loss,
            grade_of(loss),
            _for_seat_0(win, before.turn),
            answer_advice(before, cube),
            choice_text,
            is_cube=True,
            nudge=cube_clue(before),
            theme=cube_theme(before),
            counts_for_pr=max(worth) - min(worth) >= _NO_DIFFERENCE,
            analysis=cube,
        )

    def _confirmed(self, before: Match, cube: CubeAnalysis, loss: float) -> CubeAnalysis:
        if not self.roller or not grade_of(loss).is_error:
            return cube
        return settle_cube(self.roller, before.position, before.stakes, cube, self.stop)

    def _cube(self, before: Match) -> CubeAnalysis:
        return self.engine.cube(before.position, before.stakes, self.depth, self.stop)


def _is_a_real_question(cube: CubeAnalysis) -> bool:
    gain = gain_from_doubling(cube)
    is_close = gain > -_OBVIOUS_NO_DOUBLE and abs(gain) >= _NO_DIFFERENCE
    return cube.available and is_close and cube.no_double > _HOPELESS


def _for_seat_0(chance: float, seat: int) -> float:
    return 1 - chance if seat else chance
