"""What happened in a match, whether it was played here or read from a file."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from games.backgammon.match import Action, Match, Place, Play, Rules


class Entry(NamedTuple):
    """One action and the state that it was taken in. `flag` says how it broke the rules."""

    before: Match
    action: Action
    flag: str = ""


@dataclass(frozen=True)
class GameLog:
    """`winner` is None while the game is unfinished."""

    entries: tuple[Entry, ...]
    end: Match
    winner: int | None = None
    points: int = 0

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
    """`warnings` tell of oddities that were followed, `problem` of why reading stopped early."""

    players: tuple[str, str]
    rules: Rules
    games: tuple[GameLog, ...]
    warnings: tuple[str, ...] = ()
    problem: str = ""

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
