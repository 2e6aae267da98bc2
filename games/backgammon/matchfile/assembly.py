"""Puts a file's games together as a transcript, whichever format they come from."""

import re
from dataclasses import replace
from datetime import date

from games.backgammon.ids import Situation
from games.backgammon.match import Match, Phase, Rules
from games.backgammon.matchfile.recorder import Recorder
from games.backgammon.transcript import GameLog, Transcript
from games.errors import InputError
from languages import tr

_MAX_LENGTH, _MAX_SCORE = 9_999, 999_999


class Assembly:
    """Collects the games of a format that states each game's score and winner."""

    def __init__(self, rules: Rules) -> None:
        if not 0 <= rules.length <= _MAX_LENGTH:
            raise InputError(tr("a match cannot be played to {length} points", length=rules.length))
        self.rules = rules
        self.games: list[GameLog] = []
        self.warnings: list[str] = []
        self._scores_add_up = True

    def begin(self, score: tuple[int, int] | None, crawford: bool) -> Recorder:
        rules, number = self.rules, len(self.games) + 1
        reached = Transcript(("", ""), rules, tuple(self.games[-1:])).score
        score, place = score or reached, tr("game {number}", number=number)
        left, right = score
        if not all(0 <= points <= _MAX_SCORE for points in score):
            fault = tr("the score cannot be {left} to {right}", left=left, right=right)
            raise InputError(f"{place}: {fault}")
        if 0 < rules.length <= max(score):
            raise InputError(tr("{place}: the match is already over", place=place))
        if self.games and score != reached and self._scores_add_up:
            self._scores_add_up = False  # Warn once: later scores will differ too.
            stated, given = ("{}–{}".format(*points) for points in (score, reached))
            fault = tr(
                "the score is {stated}, but the games before it give {reached}",
                stated=stated,
                reached=given,
            )
            self.warnings.append(f"{place}: {fault}")
        crawford = crawford and rules.cube and min(score) < max(score) == rules.length - 1
        start = replace(Match.new(rules, score), crawford=crawford, game=number)
        return Recorder(start, place, len(self.warnings))

    def end(
        self, game: Recorder, winner: int | None, stated: int, gained: int, comment: str
    ) -> None:
        """`stated` is the result's points, and `gained` what the winner's score grew by."""
        game.place = tr("game {number}", number=game.start.game)
        if game.match.result:
            if winner == 1 - game.match.result.winner:
                game.warn(tr("the file gives the game to the player who lost it on the board"))
                stated = gained = 0
            winner = game.match.result.winner
        elif winner is None:
            if self.games and not game.entries and not game.warnings:
                return  # The program had only set up the next game.
            game.warn(tr("the game is unfinished"))
        elif game.cut_short:
            gained = gained or min(stated, _MAX_SCORE)
        points = 0 if winner is None else game.points(stated or None, gained)
        self.games.append(game.log(winner, points, comment))
        self.warnings += game.warnings

    def transcript(self, heading: Transcript, is_position: bool) -> Transcript:
        """`heading` has everything but the games."""
        warnings = (*heading.warnings, *self.warnings)
        transcript = replace(heading, games=tuple(self.games), warnings=warnings)
        check_has_games(transcript)
        if not any(note.verdict for game in self.games for note in game.notes.values()):
            transcript = replace(transcript, analyst="")
        first = self.games[0]
        if not is_position or first.cut_short:
            return transcript
        states = [*(entry.before for entry in first.entries), first.end]
        rolled = next((state for state in states if state.dice), None)
        doubled = first.end if first.end.phase is Phase.DOUBLED else None
        position = rolled or doubled or replace(states[0], phase=Phase.ROLL)
        Situation.of(position).checked()
        return replace(transcript, position=position, warnings=heading.warnings)


def check_has_games(transcript: Transcript) -> None:
    """Refuses a file in which no game could be read, and gives the first cause."""
    if not transcript.games:
        raise InputError(transcript.problem or tr("it holds no backgammon games"))
    if all(game.cut_short and not game.moves and game.winner is None for game in transcript.games):
        causes = (game.cause for game in transcript.games if game.cause)
        raise InputError(next(causes, transcript.problem))


def unknown_variation(name: str) -> InputError:
    return InputError(
        tr("it records {name}; only backgammon, Nackgammon and tavla are read", name=name)
    )


def written_date(text: str) -> date | None:
    """Only a date that starts with its year: 01/02/2024 could be either of two days."""
    if not (found := re.match(r"([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})\b", text)):
        return None
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        return None
