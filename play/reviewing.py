"""What can be reviewed: a game played here, a saved one, or another program's match file."""

import re
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ai.review.backgammon import DEFAULT_DEPTH, decision_count, review_match
from ai.review.decision import Decision
from ai.review.tictactoe import review_cells
from games.backgammon.match import Match
from games.backgammon.matchfile.reader import read_match
from games.backgammon.matchfile.writer import match_text
from games.backgammon.transcript import Transcript, transcript_of
from games.errors import InputError
from games.tictactoe import Board
from play.documents import write_named
from play.record import Action, Record, State
from play.record_file import GAME_FORMAT, SUFFIX
from play.setup import Setup

_OWN_SUFFIXES = (SUFFIX, ".json")
_SHORT = 14


@dataclass(frozen=True)
class Subject:
    """A match file has no `record`, and a game of tic-tac-toe has no `transcript`."""

    players: tuple[str, str]
    record: Record | None
    transcript: Transcript | None

    @staticmethod
    def of(source: Record | Transcript) -> "Subject":
        if isinstance(source, Transcript):
            return Subject(source.players, None, source)
        states = [state for state in source.states if isinstance(state, Match)]
        actions = [action for action in source.actions if not isinstance(action, int)]
        names = source.setup.names
        return Subject(names, source, transcript_of(names, states, actions) if states else None)

    @property
    def names(self) -> tuple[str, str]:
        """For showing: a file may leave a name out."""
        return self.players[0] or "Player 1", self.players[1] or "Player 2"

    @property
    def short_names(self) -> tuple[str, ...]:
        """For a line that has more to say than the name."""
        return tuple(n if len(n) <= _SHORT else f"{n[: _SHORT - 1].rstrip()}…" for n in self.names)

    @property
    def title(self) -> str:
        return f"{' vs '.join(self.names)}  ·  {self.variant}"

    @property
    def file_stem(self) -> str:
        """The players' names, in a form that every file system takes."""
        return "-".join(re.findall(r"\w+", " vs ".join(name[:24] for name in self.names)))

    @property
    def start(self) -> State:
        if self.record:
            return self.record.states[0]
        assert self.transcript
        return self.transcript.games[0].start

    @property
    def variant(self) -> str:
        if self.record:
            return self.record.setup.variant
        assert self.transcript
        return Setup(rules=self.transcript.rules).variant

    @property
    def decision_count(self) -> int:
        if self.transcript:
            return decision_count(self.transcript)
        return len(self.record.actions) if self.record else 0

    def review(
        self, stop: threading.Event | None = None, depth: int = DEFAULT_DEPTH, skip: int = 0
    ) -> Iterator[Decision]:
        if self.transcript:
            return review_match(self.transcript, depth, stop, skip)
        assert self.record
        board, cells = self.record.states[skip], self.record.actions[skip:]
        assert isinstance(board, Board)
        return review_cells(board, [cell for cell in cells if isinstance(cell, int)], stop)

    def export(self, path: Path) -> None:
        if not self.transcript:
            raise InputError("a .mat file holds backgammon, not tic-tac-toe")
        write_named(path, match_text(self.transcript).encode())


def read_game_file(path: Path) -> Record | Transcript:
    return GAME_FORMAT.read(path) if path.suffix.lower() in _OWN_SUFFIXES else read_match(path)


def second_try(state: State, action: Action, stop: threading.Event) -> Iterator[Decision]:
    """Grades another answer to one decision, just as the review graded the first."""
    if isinstance(state, Board):
        assert isinstance(action, int)
        return review_cells(state, [action], stop)
    assert not isinstance(action, int)
    return review_match(transcript_of(("", ""), [state, state], [action]), stop=stop)
