"""What happened in a match, whether it was played here or read from a file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import zip_longest
from typing import NamedTuple

from games.backgammon.match import Action, Match, Place, Play, Rules


class Entry(NamedTuple):
    """One action and the state that it was taken in. `flag` says how it broke the rules."""

    before: Match
    action: Action
    flag: str = ""


class FileVerdict(NamedTuple):
    """What the program that wrote a file made of one decision.

    `best` is a move, or `double`, `no double`, `take`, `pass` or `beaver`. `loss` is the equity
    that the player gave up, where the file holds it. `level` is in that program's own words.
    """

    best: str
    loss: float | None = None
    level: str = ""


class Note(NamedTuple):
    comment: str = ""
    verdict: FileVerdict | None = None


@dataclass(frozen=True)
class GameLog:
    """`winner` is None while the game is unfinished.

    A game is `cut_short` if its file could not be followed to the end, so that `end` is not
    where it was won. `notes` are the file's own, by the state in which the decision was made.
    """

    entries: tuple[Entry, ...]
    end: Match
    winner: int | None = None
    points: int = 0
    cut_short: bool = False
    notes: Mapping[Match, Note] = field(default_factory=dict, hash=False)
    comment: str = ""
    cause: str = field(default="", compare=False)
    """Where and why its file could no longer be followed."""

    @property
    def start(self) -> Match:
        return self.entries[0].before if self.entries else self.end

    @property
    def moves(self) -> int:
        """The rolls that both sides played, blocked rolls and illegal plays included."""
        return sum(
            isinstance(action, Play | Place) and before.dice is not None
            for before, action, _ in self.entries
        )

    def state_after(self, index: int) -> Match:
        return self.entries[index + 1].before if index + 1 < len(self.entries) else self.end


@dataclass(frozen=True)
class Transcript:
    """`warnings` tell of oddities that were followed, `problem` of why reading stopped early.

    `analyst` names the program whose verdicts the games hold. `position` is set if the file was
    saved for one position rather than for a match.
    """

    players: tuple[str, str]
    rules: Rules
    games: tuple[GameLog, ...]
    warnings: tuple[str, ...] = ()
    problem: str = ""
    played_on: date | None = None
    event: str = ""
    comment: str = ""
    analyst: str = ""
    position: Match | None = None

    @property
    def score(self) -> tuple[int, int]:
        """The score after the last game."""
        if not self.games:
            return 0, 0
        last = self.games[-1]
        left, right = last.start.score
        return left + last.points * (last.winner == 0), right + last.points * (last.winner == 1)


def transcript_of(
    players: tuple[str, str], states: Sequence[Match], actions: Sequence[Action]
) -> Transcript:
    """Splits a match into its games. `states[i]` is the state before `actions[i]`."""
    games, entries = [], list[Entry]()
    for state, action in zip_longest(states, actions):
        if state.result and entries:
            games.append(GameLog(tuple(entries), state, state.result.winner, state.result.points))
            entries = []
        elif not state.result and action:
            entries.append(Entry(state, action))
    if entries or not games:
        games.append(GameLog(tuple(entries), states[-1]))
    return Transcript(players, states[0].rules, tuple(games))
