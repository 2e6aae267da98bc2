"""What a match file says, in a form that is the same in every format, to compare two copies."""

import hashlib
import re
from collections.abc import Hashable, Iterator
from functools import cached_property

from games.backgammon.match import Call, Match, Place, Play
from games.backgammon.matchfile.collection import fingerprint
from games.backgammon.matchfile.sgf_syntax import is_sgf
from games.backgammon.matchfile.xg_archive import XG_MARK
from games.backgammon.position import Position
from games.backgammon.transcript import Entry, GameLog, Transcript
from play.history.imported import Suffix

TELLING_MOVES = 10
"""Two different matches hardly ever share this many rolls and boards."""

_CUBE_CALLS = Call.DOUBLE, Call.TAKE, Call.PASS, Call.BEAVER, Call.RACCOON
_WRITTEN_COMMENT = {
    ".sgf": re.compile(rb"(?<![A-Za-z])G?C\s*+\[((?:[^\\\]]++|\\.)*+)\]", re.DOTALL),
    ".mat": re.compile(rb"(?m)^[ \t]*+[;#][ \t]*+([^\[\s][^\r\n]*+)"),
}


def _is_move(entry: Entry) -> bool:
    """A blocked turn is not a move here, because formats record it in different ways."""
    before, action, _ = entry
    moved = action.steps if isinstance(action, Play) else isinstance(action, Place)
    return bool(before.dice and moved)


def _board_and_roll(match: Match) -> tuple[Position, tuple[int, ...]]:
    return match.position, tuple(sorted(match.dice or ()))


def _play_of(game: GameLog) -> Iterator[Hashable]:
    """What happened in a game, without seats, because formats order the players differently."""
    moves, mover = 0, None
    for index, entry in enumerate(game.entries):
        if _is_move(entry):
            moves, mover = moves + 1, entry.before.turn
            yield moves, _board_and_roll(entry.before)
            if not entry.flag:  # A line that is cut short reads as an illegal play.
                yield moves, game.state_after(index).position_for(mover)
        elif entry.action in _CUBE_CALLS:
            yield moves, entry.action
    if game.winner is not None and not game.cut_short:
        yield moves, "won by the last mover", game.winner == mover


def _remarks_of(game: GameLog) -> Iterator[Hashable]:
    for match, (comment, verdict) in game.notes.items():
        if comment:
            yield _board_and_roll(match), *comment.split()
        if verdict:
            yield _board_and_roll(match), verdict


class MatchFacts:
    """The facts about one match and the file that it was read from."""

    def __init__(self, transcript: Transcript, data: bytes) -> None:
        self.transcript, self.data = transcript, data
        self.suffix: Suffix = (
            ".xg" if data.startswith(XG_MARK) else ".sgf" if is_sgf(data) else ".mat"
        )
        self.flaws = len(transcript.warnings) + bool(transcript.problem)
        self.fingerprint = fingerprint(transcript)
        self.moves = [
            _board_and_roll(entry.before)
            for game in transcript.games
            for entry in filter(_is_move, game.entries)
        ]

    @cached_property
    def opening(self) -> str:
        """A hash of the first moves. A partial copy of a match has the same hash as the whole."""
        first = [(*board.mine, *board.theirs, *roll) for board, roll in self.moves[:TELLING_MOVES]]
        facts = ascii((self.transcript.rules.length, first))
        return hashlib.sha256(facts.encode()).hexdigest()[:16]

    @cached_property
    def move_hashes(self) -> frozenset[int]:
        return frozenset(map(hash, self.moves))

    @cached_property
    def _play(self) -> set[Hashable]:
        games = enumerate(self.transcript.games)
        return {(number, fact) for number, game in games for fact in _play_of(game)}

    @cached_property
    def remarks(self) -> set[Hashable]:
        """Comments, and another program's verdicts."""
        games = self.transcript.games
        overall = (self.transcript.comment, *(game.comment for game in games))
        notes = {(number, fact) for number, game in enumerate(games) for fact in _remarks_of(game)}
        return {*notes, *(tuple(text.split()) for text in overall if text)}

    @cached_property
    def _written_comments(self) -> set[bytes]:
        """The comments in the file, even those that the readers skip, such as on a variation."""
        pattern = _WRITTEN_COMMENT.get(self.suffix)
        found = pattern.findall(self.data) if pattern else ()
        return {b"".join(text.replace(b"\\", b"").split()) for text in found if text.strip()}

    def holds_play_of(self, other: "MatchFacts") -> bool:
        return self._play >= other._play

    def holds_all(self, other: "MatchFacts") -> bool:
        if not self.remarks >= other.remarks:
            return False
        if self.suffix == other.suffix and not self._written_comments >= other._written_comments:
            return False
        if self._play > other._play or other._play > self._play:
            return self.holds_play_of(other)
        if self.fingerprint == other.fingerprint and self.flaws != other.flaws:
            return self.flaws < other.flaws  # A flawed file may have been misread.
        return self._play == other._play and self._points >= other._points

    @property
    def _points(self) -> int:
        """The points won. A cut-off file may lack some, and files differ past the match length."""
        score, length = self.transcript.score, self.transcript.rules.length
        return sum(min(points, length or points) for points in score)
