"""A game as its set-up, its seed and its actions. Every state is their replay."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import Enum
from typing import NamedTuple

from games.backgammon import match as backgammon
from games.backgammon.match import Match, Phase, Roll
from games.errors import InputError
from games.tictactoe import Board, X, parse_board
from play.dice import new_seed, roll_for
from play.setup import GameKind, Seat, Setup

State = Match | Board
Action = backgammon.Action | int
"""In tic-tac-toe, an action is a cell."""


class Assist(Enum):
    UNDO = "undo"
    HINT = "hint"
    REPLAYED_DICE = "replayed dice"


class Event(NamedTuple):
    """One thing that happened, with all that a view needs to animate it."""

    before: State
    action: Action
    after: State


def actor(state: State) -> int | None:
    """The seat that must act, if any."""
    if isinstance(state, Match):
        return state.actor
    return None if state.is_over() else int(state.mover != X)


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Record:
    """`states[i]` is the state before `actions[i]`, and the last state is the present one."""

    setup: Setup
    seed: str
    id: str
    started: datetime
    states: tuple[State, ...] = field(compare=False, repr=False)
    actions: tuple[Action, ...] = ()
    assisted: frozenset[Assist] = frozenset()
    swapped: bool = False
    name: str = ""

    @staticmethod
    def new(setup: Setup, seed: str | None = None) -> "Record":
        started = datetime.now(UTC).replace(microsecond=0)
        return Record(setup, seed or new_seed(), new_id(), started, (_first_state(setup),))

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def finished(self) -> bool:
        state = self.state
        return state.phase is Phase.MATCH_OVER if isinstance(state, Match) else state.is_over()

    @property
    def winner(self) -> int | None:
        """The seat that won; None for a draw and for an unfinished game."""
        state = self.state
        if not self.finished:
            return None
        if isinstance(state, Board):
            return None if state.winner() is None else int(state.winner() != X)
        if state.rules.unlimited:
            first, second = state.score
            return None if first == second else int(second > first)
        return state.result.winner if state.result else None

    @property
    def title(self) -> str:
        return " vs ".join(self.setup.names)

    def events(self) -> Iterator[Event]:
        return map(Event, self.states, self.actions, self.states[1:])

    def next_roll(self) -> Roll:
        assert isinstance(self.state, Match)
        return self._roll_at(self.state)

    def then(self, *actions: Action) -> "Record":
        """The record with more actions, or an InputError if one of them is not allowed."""
        states = [self.state]
        for action in actions:
            states.append(self._after(states[-1], action))
        return replace(self, actions=self.actions + actions, states=(*self.states, *states[1:]))

    def first(self, count: int) -> "Record":
        """The record as it stood after `count` actions."""
        return replace(self, actions=self.actions[:count], states=self.states[: count + 1])

    def marked(self, assist: Assist) -> "Record":
        return replace(self, assisted=self.assisted | {assist})

    def rematch(self) -> "Record":
        return Record.new(self.setup)

    def with_dice_swapped(self) -> "Record":
        """A new game in which each side gets the rolls that the other had."""
        replay = replace(self.rematch(), seed=self.seed, swapped=not self.swapped)
        return replay.marked(Assist.REPLAYED_DICE)

    def with_seat(self, seat: int, player: Seat) -> "Record":
        return replace(self, setup=self.setup.with_seat(seat, player))

    def _after(self, state: State, action: Action) -> State:
        if isinstance(state, Board) and isinstance(action, int):
            return state.play(action)
        if isinstance(state, Board) or isinstance(action, int):
            raise InputError("this action belongs to the other game")
        seeded = isinstance(action, Roll) and not self.setup.manual_dice
        if seeded and action != self._roll_at(state):
            raise InputError("this roll does not follow from the seed")
        return state.after(action)

    def _roll_at(self, match: Match) -> Roll:
        turn = match.rolls + 1
        if match.phase is Phase.OPENING:
            # Swapping the opening dice makes the other side start, and so swaps all later rolls.
            first, second = roll_for(self.seed, match.game, turn, opening=True)
            return Roll((second, first) if self.swapped else (first, second))
        if self.swapped and self.setup.start and match.game == 1:
            # A set-up position has no opening roll, so turns trade rolls in pairs.
            turn += 1 if turn % 2 else -1
        return Roll(roll_for(self.seed, match.game, turn))


def _first_state(setup: Setup) -> State:
    if setup.game is GameKind.BACKGAMMON:
        return setup.start if isinstance(setup.start, Match) else Match(setup.rules)
    return parse_board(setup.start) if isinstance(setup.start, str) else Board(setup.size)
