"""Backgammon's computer players, hints and tutor."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from threading import Event

from ai.backgammon.analysis import MoveAnalysis
from ai.backgammon.coach import grading
from ai.backgammon.coach.cube import answer_advice, doubling_advice
from ai.backgammon.coach.glossary import TERMS
from ai.backgammon.coach.moves import clue, explain_best, explain_move
from ai.backgammon.engine import Engine
from ai.backgammon.evaluators import registry
from ai.backgammon.kernel.structs import MAX_DEPTH
from ai.backgammon.player import ALGORITHMS, LEVEL_DESCRIPTIONS, Player
from ai.backgammon.review import CORES, after_of
from ai.coach.grades import Grade
from ai.coach.wording import percent
from ai.opponent import Custom, Level, Opponent
from ai.search.context import Stopped
from games.backgammon.match import Action, Call, Match, Phase, Play, Resign, Roll
from games.backgammon.notation import move_text
from languages import phrase
from languages.later import Words, later, said
from play.analyst import Advice, Analyst, Computer, Text, Thought
from play.events import Strictness
from play.kits.backgammon import outlook
from play.kits.backgammon.commentator import BackgammonCommentator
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


class BackgammonAnalyst(Analyst[Match, Action]):
    levels, algorithms = LEVEL_DESCRIPTIONS, (None, *ALGORITHMS)
    evaluators, suffixes = registry.EVALUATOR_NAMES[::-1], (".py", ".weights")
    deepest, terms = MAX_DEPTH, TERMS
    commentator = BackgammonCommentator()
    usual_search = (
        phrase("Filtered"),
        phrase("Expectiminimax that looks deeper only at the best moves. The fastest."),
    )

    load_evaluator = staticmethod(registry.load_evaluator)
    outlooks = staticmethod(outlook.outlooks)
    report = staticmethod(outlook.report)
    first_seats_chance = staticmethod(outlook.first_seats_chance)

    def computer(self, opponent: Opponent, seed: int) -> Computer[Match, Action]:
        # Most levels answer at once. A deep custom search gets every core but the window's.
        threads = max(CORES - 1, 1) if isinstance(opponent, Custom) else 1
        player = Player(opponent, seed, CORES if opponent is Level.GRANDMASTER else threads)
        return partial(_think, player)

    def hint(
        self, state: Match, stop: Event, played: Action | None = None
    ) -> Iterator[Advice[Action]]:
        if state.offer:
            reply = _reply(Player(Level.MASTER), state, state.offer)
            why = _PLAYING_ON[state.offer.size][reply is Call.REFUSE]
            yield Advice(reply, said(CALL_LABELS[reply]), "", said(why))
        elif state.dice:
            keep = after_of(state, played)
            plays = Engine().plays(state.position, state.dice, state.stakes, _DEPTH, stop, keep)
            best = plays.moves[0]
            reason = explain_best(state.position, plays, state.stakes)
            yield _to_play(best, reason)
        else:
            with suppress(Stopped):
                yield _on_cube(state, None, stop)[0]

    def objection(
        self, state: Match, action: Action, strictness: Strictness, stop: Event
    ) -> Iterator[Advice[Action]]:
        if isinstance(action, Play):
            yield from _against_play(state, action, strictness, stop)
        elif self.is_a_choice(state, action):
            with suppress(Stopped):
                advice, loss = _on_cube(state, action, stop)
                if grading.grade_of(loss) in _OBJECTS_TO[strictness]:
                    yield advice._replace(
                        warning=said("Think about the cube again: this would be costly.")
                    )

    def is_a_choice(self, state: Match, action: Action) -> bool:
        if isinstance(action, Roll):
            return state.may_double
        return isinstance(action, Play) or action is Call.DOUBLE or state.cube_offered


def _think(
    player: Player, states: Sequence[Match], actions: Sequence[Action], stop: Event
) -> Iterator[Thought[Action]]:
    match = states[-1]
    if match.phase is Phase.MOVE and match.dice:
        for plays in player.think(match.position, match.dice, match.stakes, stop):
            yield Thought(Play(plays.moves[0].move.steps), outlook.outlook_of(match, plays))
        return
    has_offered = any(
        isinstance(action, Resign) and (action.seat, before.game) == (match.actor, match.game)
        for before, action in zip(states, actions, strict=False)
    )
    yield Thought(_call(player, match, not has_offered, stop))


def _call(player: Player, match: Match, may_resign: bool, stop: Event) -> Action | None:
    if match.offer:
        return _reply(player, match, match.offer)
    if match.cube_offered:
        return player.answer(match, stop)
    if may_resign and (size := player.resignation(match.position, match.stakes)):
        return Resign(match.turn, size)
    if match.may_double and player.doubles(match.position, match.stakes, stop):
        return Call.DOUBLE
    return None


def _reply(player: Player, match: Match, offer: Resign) -> Call:
    seat = 1 - offer.seat
    position, stakes = match.position_for(seat), match.stakes_for(seat)
    accepts = player.accepts_resignation(position, stakes, offer.size, seat == match.turn)
    return Call.ACCEPT if accepts else Call.REFUSE


def _against_play(
    match: Match, play: Play, strictness: Strictness, stop: Event
) -> Iterator[Advice[Action]]:
    assert match.dice
    after = match.after(play).position_for(match.turn)
    plays = Engine().plays(match.position, match.dice, match.stakes, _DEPTH, stop, keep=after)
    if grading.grade_of(grading.move_loss(plays, after)) in _OBJECTS_TO[strictness]:
        best, played = plays.moves[0], grading.played(plays, after)
        reason = explain_move(match.position, best, played, match.stakes)
        yield _to_play(best, reason, clue(match.position, best, played, match.stakes))


def _on_cube(match: Match, chosen: Action | None, stop: Event) -> tuple[Advice[Action], float]:
    """The advice, and the equity that `chosen` gives up."""
    position, stakes = match.position, match.stakes
    cube = Engine().cube(position, stakes, _DEPTH, stop)
    call: Call | None
    if match.cube_offered:
        call, win = grading.best_answer(match, cube), cube.probabilities.win
        chance, reason = win if match.actor == match.turn else 1 - win, answer_advice(match, cube)
        loss = grading.answer_loss(match, cube, chosen) if isinstance(chosen, Call) else 0.0
    else:
        call = Call.DOUBLE if cube.should_double else None
        chance, reason = cube.probabilities.win, doubling_advice(position, stakes, cube)
        loss = grading.doubling_loss(cube, doubled=chosen is Call.DOUBLE)
    return Advice(call, said(CALL_LABELS[call]), _to_win(chance), reason), loss


def _to_play(best: MoveAnalysis, reason: Text, warning: Text = "") -> Advice[Action]:
    steps = best.move.steps
    return Advice(
        Play(steps), later(move_text, steps), _to_win(best.probabilities.win), reason, warning
    )


def _to_win(chance: float) -> Words:
    return said("{chance} to win", chance=later(percent, chance))


ANALYST = BackgammonAnalyst()
