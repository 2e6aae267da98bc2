"""Grades the moves, the cube decisions and the dice of a backgammon match."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial, reduce
from itertools import islice
from typing import NamedTuple

from ai.backgammon.analysis import CubeAnalysis, PlayAnalysis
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
from ai.backgammon.kernel.network import shipped_champion
from ai.backgammon.rollout import Roller
from ai.coach.grades import Decision
from ai.search.context import Stopped
from games.backgammon.match import Action, Call, Match, Phase, Place, Play, Roll
from games.backgammon.moves import apply_step, roll_probability
from games.backgammon.notation import move_text
from games.backgammon.position import Position
from games.backgammon.transcript import Entry, GameLog, Transcript
from languages import phrase_in, tr
from languages.later import SILENCE, Words, later, said

DEFAULT_DEPTH = 3
CORES = os.cpu_count() or 1

Analysis = PlayAnalysis | CubeAnalysis

_MOST_THREADS = 8  # More would only wait for their turn at the interpreter.
_AHEAD = 5
"""Decisions that each further thread may search in advance. A paused review soon goes quiet."""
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


class Turn(NamedTuple):
    """A decision to be graded. `number` is its game's, and `place` its own in that game."""

    number: int
    game: GameLog
    place: int
    entry: Entry
    is_last: bool


class Finding(NamedTuple):
    """All that takes time to find out about a decision."""

    analysis: Analysis
    luck: float = 0.0


class Memory:
    """Where a review looks before it works anything out. This one remembers nothing."""

    def search(self, turn: Turn) -> Finding | None: ...
    def keep_search(self, turn: Turn, found: Finding) -> None: ...
    def confirmation(self, entry: Entry) -> Analysis | None: ...
    def keep_confirmation(self, entry: Entry, analysis: Analysis) -> None: ...


def review_match(
    transcript: Transcript,
    depth: int = DEFAULT_DEPTH,
    stop: threading.Event | None = None,
    skip: int = 0,
    confirm: bool = False,
    memory: Memory | None = None,
    threads: int = CORES,
) -> Iterator[Decision]:
    """Each decision in turn, as soon as it is graded. `skip` resumes an interrupted review.

    `loss` and `luck` are equities, and a `best` of None means "roll the dice".
    With `confirm`, whatever the search calls an error is graded by short rollouts instead.
    """
    memory, roller = memory or Memory(), Roller(threads=threads) if confirm else None
    turns = islice(_turns(transcript), skip, None)
    with suppress(Stopped):
        for turn, found in _findings(turns, depth, stop, memory, min(threads, _MOST_THREADS)):
            if stop and stop.is_set():  # The search may have been cut short.
                return
            memory.keep_search(turn, found)
            if (decision := _graded(turn, found)).is_error:
                settled = memory.confirmation(turn.entry)
                if roller and not settled:
                    settled = _settled(roller, turn.entry, found.analysis, stop)
                    if stop and stop.is_set():
                        return
                    memory.keep_confirmation(turn.entry, settled)
                if settled:
                    decision = _graded(turn, Finding(settled, found.luck))
                    decision = replace(decision, is_confirmed=True)
            yield decision


def _turns(transcript: Transcript) -> Iterator[Turn]:
    for number, game in enumerate(transcript.games):
        entries = list(filter(_is_decision, game.entries))
        for place, entry in enumerate(entries):
            yield Turn(number, game, place, entry, place == len(entries) - 1)


def _findings(
    turns: Iterator[Turn], depth: int, stop: threading.Event | None, memory: Memory, threads: int
) -> Iterator[tuple[Turn, Finding]]:
    """In order. One thread searches a whole decision, so the number of threads changes nothing."""
    shipped_champion()  # Loaded here, so that the threads share one copy.
    own, left = threading.local(), threading.Event()
    pool = ThreadPoolExecutor(threads, "review", lambda: setattr(own, "engine", Engine()))
    # Watching a flag costs time, but a deeper search is too long to wait for after Ctrl+C.
    stop = stop or (left if depth > DEFAULT_DEPTH else None)
    begun = deque[tuple[Turn, Finding | Future[Finding]]]()
    latest: Finding | Future[Finding] | None = None

    def search(turn: Turn) -> Finding:
        return _search(own.engine, turn, depth, stop)

    try:
        while True:
            for turn in islice(turns, 1 + _AHEAD * (threads - 1) - len(begun)):
                # A double and its answer are one question, so they share one search.
                is_answer = turn.place > 0 and turn.entry.before.phase is Phase.DOUBLED
                known = memory.search(turn) or (latest if is_answer else None)
                begun.append((turn, latest := known or pool.submit(search, turn)))
            if not begun:
                return
            turn, found = begun.popleft()
            yield turn, found.result() if isinstance(found, Future) else found
    finally:
        left.set()
        pool.shutdown(wait=False, cancel_futures=True)


def after_of(before: Match, action: Action | None) -> Position | None:
    return reduce(apply_step, action.steps, before.position) if isinstance(action, Play) else None


def _search(engine: Engine, turn: Turn, depth: int, stop: threading.Event | None) -> Finding:
    before, action, _ = turn.entry
    position, stakes = before.position, before.stakes
    if not before.dice:
        # A glance would do to grade most turns, but its chances would differ from Analyse's.
        return Finding(engine.cube(position, stakes, depth, stop))
    plays = engine.plays(position, before.dice, stakes, depth, stop, after_of(before, action))
    return Finding(plays, _luck(engine, before, turn.game))


def _luck(engine: Engine, before: Match, game: GameLog) -> float:
    assert before.dice
    rolls = engine.rolls(before.position, before.stakes, _LUCK_DEPTH)
    equity = next(roll.equity for roll in rolls if {*roll.dice} == {*before.dice})
    if before.rolls == 1 and game.start.phase is Phase.OPENING:
        # The other side might have won the opening roll, and no double is possible.
        theirs = engine.rolls(before.position, before.stakes.swapped(), _LUCK_DEPTH)
        return equity - sum(
            (mine.equity - other.equity) / _OPENING_ROLLS
            for mine, other in zip(rolls, theirs, strict=True)
            if mine.dice[0] != mine.dice[1]
        )
    return equity - sum(roll.equity * roll_probability(roll.dice) for roll in rolls)


def _settled(
    roller: Roller, entry: Entry, searched: Analysis, stop: threading.Event | None
) -> Analysis:
    before, after = entry.before, after_of(entry.before, entry.action)
    if isinstance(searched, CubeAnalysis):
        return settle_cube(roller, before.position, before.stakes, searched, stop)
    assert before.dice
    return settle_plays(roller, before.position, before.dice, before.stakes, searched, stop, after)


def _when_read(explain: Callable[..., Words], *facts: object) -> Words:
    """Most explanations are never read, and counting the shots for one takes time."""
    words = cache(partial(explain, *facts))
    return later(lambda: str(words()))


def _graded(turn: Turn, found: Finding) -> Decision:
    if isinstance(found.analysis, PlayAnalysis):
        return _move(turn, found.analysis, found.luck)
    return (_answer if turn.entry.before.cube_offered else _double)(turn, found.analysis)


def _move(turn: Turn, plays: PlayAnalysis, luck: float) -> Decision:
    before, action, flag = turn.entry
    position, stakes, after = before.position, before.stakes, after_of(before, action)
    best, nudge, theme = plays.moves[0], SILENCE, None
    if isinstance(action, Place):
        reply = Engine().evaluate(action.after.swapped(), stakes.swapped())
        loss, win = 0.0, 1 - reply.probabilities.win
        comment = said("The file holds a play that the rules do not allow, so it is not graded.")
    else:
        assert after
        chosen, loss = played(plays, after), move_loss(plays, after)
        win = chosen.probabilities.win
        if chosen is best:
            comment = _when_read(explain_best, position, plays, stakes)
        else:
            comment = _when_read(explain_move, position, best, chosen, stakes)
            nudge = _when_read(clue, position, best, chosen, stakes)
        if len(plays.moves) > 1:
            rival = plays.moves[1] if chosen is best else chosen
            theme = partial(move_theme, position, best, rival, stakes)
    spread = best.equity - plays.moves[-1].equity
    return Decision(
        turn.number,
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
        luck=luck,
        flag=flag,
        nudge=nudge,
        find_theme=theme,
        counts_for_pr=isinstance(action, Play) and spread >= _NO_DIFFERENCE,
        analysis=plays,
    )


def _double(turn: Turn, cube: CubeAnalysis) -> Decision:
    before, action, flag = turn.entry
    doubled = action is Call.DOUBLE
    # A double that the rules here would not offer has nothing to be compared with.
    loss = doubling_loss(cube, doubled) if cube.available else 0.0
    return Decision(
        turn.number,
        before,
        before.turn,
        action,
        Call.DOUBLE if cube.should_double else None,
        loss,
        grade_of(loss),
        _for_seat_0(cube.probabilities.win, before.turn),
        _when_read(doubling_advice, before.position, before.stakes, cube),
        choice_text,
        had_choice=cube.available and (doubled or gain_from_doubling(cube) > -_CLOSE_CUBE),
        is_cube=True,
        flag=flag,
        nudge=_when_read(cube_clue, before),
        find_theme=partial(cube_theme, before),
        counts_for_pr=loss >= _NO_DIFFERENCE or _is_a_real_question(cube),
        analysis=cube,
    )


def _answer(turn: Turn, cube: CubeAnalysis) -> Decision:
    before, action, _ = turn.entry
    assert before.actor is not None and isinstance(action, Call)
    loss, best = answer_loss(before, cube, action), best_answer(before, cube)
    worth = answer_equities(before, cube).values()
    win = float(before.actor != before.turn) if action is Call.PASS else cube.probabilities.win
    return Decision(
        turn.number,
        before,
        before.actor,
        action,
        best,
        loss,
        grade_of(loss),
        _for_seat_0(win, before.turn),
        _when_read(answer_advice, before, cube),
        choice_text,
        is_cube=True,
        nudge=_when_read(cube_clue, before),
        find_theme=partial(cube_theme, before),
        counts_for_pr=max(worth) - min(worth) >= _NO_DIFFERENCE,
        analysis=cube,
    )


def _is_a_real_question(cube: CubeAnalysis) -> bool:
    gain = gain_from_doubling(cube)
    is_close = gain > -_OBVIOUS_NO_DOUBLE and abs(gain) >= _NO_DIFFERENCE
    return cube.available and is_close and cube.no_double > _HOPELESS


def _for_seat_0(chance: float, seat: int) -> float:
    return 1 - chance if seat else chance
