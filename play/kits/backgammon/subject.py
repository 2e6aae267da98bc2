"""A match under review, whether it was played here or read from a match file."""

from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from threading import Event

from ai.coach.grades import Grade, grade_of
from ai.coach.wording import counted, sentence
from ai.review.backgammon import DEFAULT_DEPTH, decision_count, review_match
from ai.review.decision import Decision
from ai.review.ratings import Split, luck_and_skill
from games.backgammon.match import Action, Call, Match, Roll
from games.backgammon.matchfile.sgf_writer import sgf_text
from games.backgammon.matchfile.writer import match_text
from games.backgammon.position import pip_count
from games.backgammon.transcript import Note, Transcript, transcript_of
from play.documents import write_named
from play.events import YOU, Name, State
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.backgammon.words import dashed, variant
from play.record import Record
from play.subject import Answers, Question, Subject

_MOST_NOTES = 6
_ANY_ROLL = Roll((2, 1))  # Not doubling is graded before the dice are seen.
_CALLS_MADE = {Call.DOUBLE: "Doubled", Call.TAKE: "Took", Call.PASS: "Passed"}
_CALLS_MADE |= {Call.BEAVER: "Beavered", Call.RACCOON: "Raccooned"}


def cube_answers(state: Match) -> Answers:
    """Empty if it is a move that is asked for."""
    if not state.cube_offered:
        return {} if state.dice else {("Double", "d"): Call.DOUBLE, ("No double", "n"): _ANY_ROLL}
    answers = {("Take", "t"): Call.TAKE, ("Pass", "p"): Call.PASS}
    if state.may_beaver:
        answers["Beaver", "b"] = Call.BEAVER
    if state.may_raccoon:
        answers["Raccoon", "r"] = Call.RACCOON
    return answers


def _comments(decisions: Sequence[Decision]) -> Iterator[tuple[State, str]]:
    for one in decisions:
        if one.is_error:
            verdict = f"{one.grade.title}: {one.played_text} costs {one.loss:.3f}."
            yield one.before, f"Plyboard: {verdict} Best is {one.best_text}. {one.comment}"
        elif one.had_choice and not isinstance(one.action, Roll):
            yield one.before, f"Plyboard: {one.grade.title}. {one.comment}"


class MatchSubject(Subject):
    transcript: Transcript
    can_confirm = speaks_to_the_mover = True
    cost_meaning = (
        "What a move costs is the equity that it gives up: the points lost on average, per cube."
    )

    def __init__(self, transcript: Transcript, record: Record | None = None) -> None:
        # Plyboard's own exports name the person as the window does.
        first, second = (YOU if name == YOU else Name(name) for name in transcript.players)
        start = record.states[0] if record else transcript.games[0].start
        rules = record.setup.variant if record else variant(transcript.rules, None)
        super().__init__(BACKGAMMON, (first, second), start, rules, record)
        self.transcript, self.game_count = transcript, len(transcript.games)
        notes = [sentence(note) for note in transcript.warnings[:_MOST_NOTES]]
        if (more := len(transcript.warnings) - _MOST_NOTES) > 0:
            notes.append(f"…and {more} more.")
        if problem := transcript.problem:
            notes.insert(0, f"Reading stopped at {problem}. The games before it are open.")
        self.notes, self.is_cut_short = notes, bool(problem)
        games = enumerate(transcript.games, start=1)
        self.remarks = [transcript.comment] * bool(transcript.comment) + [
            f"Game {number}: {game.comment}" for number, game in games if game.comment
        ]

    @staticmethod
    def of_record(record: Record) -> "MatchSubject":
        return MatchSubject(
            transcript_of(record.setup.names, record.states, record.actions), record
        )

    @property
    def decision_count(self) -> int:
        return decision_count(self.transcript)

    def review(
        self, stop: Event | None = None, depth: int = 0, skip: int = 0
    ) -> Iterator[Decision]:
        return review_match(self.transcript, depth or DEFAULT_DEPTH, stop, skip)

    def confirmed(self, index: int, stop: Event) -> Iterator[Decision]:
        return islice(review_match(self.transcript, stop=stop, skip=index, confirm=True), 1)

    def _note(self, decision: Decision) -> Note:
        match: State = decision.before
        return self.transcript.games[decision.game].notes.get(match, Note())

    def second_opinion(self, decision: Decision, with_answer: bool) -> str:
        if not (verdict := self._note(decision).verdict):
            return ""
        program = self.transcript.analyst + f" ({verdict.level})" * bool(verdict.level)
        is_best = verdict.best == decision.played_text
        if is_best if verdict.loss is None else grade_of(verdict.loss) is Grade.BEST:
            return f"{program}: no error."
        facts = [] if verdict.loss is None else [f"costs {verdict.loss:.3f}"]
        facts.append(f"best is {verdict.best}" if with_answer else "")
        return f"{program}: {', '.join(filter(None, facts)) or 'not the best'}."

    def remark(self, decision: Decision) -> str:
        return self._note(decision).comment

    def second_try(self, state: Match, action: Action, stop: Event) -> Iterator[Decision]:
        return review_match(transcript_of(("", ""), [state, state], [action]), stop=stop)

    def question(self, state: Match) -> Question:
        if state.dice:
            how = "Move the checkers, then check your move."
            return Question(f"You rolled {dashed(state.dice)}", how)
        answers = cube_answers(state)
        if state.cube_offered:
            return Question(f"Doubled to {2 * state.cube}", "Do you take or pass?", answers)
        return Question("Your turn", "Do you double before you roll?", answers)

    def export(self, path: Path, decisions: Sequence[Decision] = ()) -> None:
        if path.suffix.lower() == ".sgf":
            text = sgf_text(self.transcript, dict(_comments(decisions)))
        else:
            text = match_text(self.transcript)
        write_named(path, text.encode())

    def split(self, decisions: Sequence[Decision]) -> Split | None:
        return luck_and_skill(self.transcript.games, decisions)

    def game_text(self, number: int) -> str:
        game, parts = self.transcript.games[number], []
        if self.game_count > 1:
            parts.append(
                "Game {} of {}, at {}–{}".format(number + 1, self.game_count, *game.start.score)
            )
        if game.winner is None:
            parts.append("No result")
        else:
            parts.append(f"{self.short_names[game.winner]} won {counted(game.points, 'point')}")
        return "  ·  ".join(parts)

    def stakes_text(self, decision: Decision) -> str:
        match: State = decision.before
        if not match.rules.length:
            return self.variant
        stakes = match.stakes_for(decision.seat)
        score = f"You have {stakes.my_score}, your opponent {stakes.their_score}"
        return f"{self.variant}  ·  {score}{'  ·  Crawford game' * stakes.crawford}"

    def standing_text(self, decision: Decision) -> str:
        match: State = decision.before
        return "Pips: {} to {}".format(*map(pip_count, match.position_for(decision.seat)))

    def loss_text(self, decision: Decision) -> str:
        return f"{decision.loss:.3f}"

    def deed_text(self, decision: Decision, best: bool) -> str:
        action = decision.best if best else decision.action
        if decision.is_cube and (action is None or isinstance(action, Roll)):
            return "Did not double"
        said = _CALLS_MADE.get(action) if isinstance(action, Call) else None
        return said or super().deed_text(decision, best)
