"""A game's set-up, seed and actions. Replaying the actions gives every state."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time
from enum import Enum
from typing import Generic

from games.errors import InputError
from languages import tr, tr_in
from play.dice import new_seed
from play.events import Action, Deed, Event, State
from play.kit import Kit
from play.setup import Seat, Setup


class Assist(Enum):
    UNDO = "undo"
    HINT = "hint"
    TUTOR = "tutor"
    OVERLAY = "overlay"
    ANALYSIS = "analysis"
    REPLAYED_DICE = "replayed dice"


def assists_text(assisted: Iterable[Assist]) -> str:
    words = {
        Assist.UNDO: tr_in("assist", "undo"),
        Assist.HINT: tr_in("assist", "hint"),
        Assist.TUTOR: tr_in("assist", "tutor"),
        Assist.OVERLAY: tr_in("assist", "overlay"),
        Assist.ANALYSIS: tr_in("assist", "analysis"),
        Assist.REPLAYED_DICE: tr_in("assist", "replayed dice"),
    }
    return ", ".join(sorted(words[assist] for assist in assisted))


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class Record(Generic[State, Action]):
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
    earlier: tuple[int, int] | None = None
    """The running score before this game, if it is a rematch."""

    @staticmethod
    def new(setup: Setup, seed: str | None = None) -> "Record":
        started = datetime.now(UTC).replace(microsecond=0)
        return Record(
            setup,
            seed or new_seed(),
            new_id(),
            started,
            (setup.kit.first_state(setup.rules, setup.start),),
        )

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def kit(self) -> "Kit[State, Action]":
        return self.setup.kit

    @property
    def actor(self) -> int | None:
        return self.kit.actor(self.state)

    @property
    def finished(self) -> bool:
        return self.kit.result(self.state) is not None

    @property
    def winner(self) -> int | None:
        """The seat that won; None for a draw and for an unfinished game."""
        result = self.kit.result(self.state)
        return result.winner if result else None

    @property
    def running_score(self) -> tuple[int, int]:
        """Over this game and those that it is a rematch of. A whole match counts as 1."""
        score, result = list(self.earlier or (0, 0)), self.kit.result(self.state)
        if result and result.winner is not None:
            score[result.winner] += 1 if self.kit.score(self.state) else result.points
        return score[0], score[1]

    @property
    def verdict(self) -> tuple[str, str]:
        return self.kit.verdict(self.state, self.setup.names)

    @property
    def news(self) -> str:
        return (
            self.kit.news(self.event(len(self.actions) - 1), self.setup.names)
            if self.actions
            else ""
        )

    @property
    def played(self) -> datetime:
        """Noon on the day that the user gave, or else when it was started."""
        day = self.setup.played_on
        return datetime.combine(day, time(12)).astimezone() if day else self.started

    @property
    def title(self) -> str:
        first, second = self.setup.names
        return tr("{first} vs {second}", first=first, second=second)

    def events(self) -> Iterator[Event[State, Action]]:
        return map(Event, self.states, self.actions, self.states[1:])

    def events_back(self) -> Iterator[Event[State, Action]]:
        return map(self.event, reversed(range(len(self.actions))))

    def event(self, index: int) -> Event[State, Action]:
        return Event(self.states[index], self.actions[index], self.states[index + 1])

    def next_roll(self) -> Action:
        return self._roll_at(self.state)

    def then(self, *actions: Action) -> "Record[State, Action]":
        """The record with more actions, or an InputError if one of them is not allowed."""
        states = [self.state]
        for action in actions:
            states.append(self._after(states[-1], action))
        return replace(self, actions=self.actions + actions, states=(*self.states, *states[1:]))

    def first(self, count: int) -> "Record[State, Action]":
        """The record as it stood after `count` actions."""
        return replace(self, actions=self.actions[:count], states=self.states[: count + 1])

    def was_a_choice(self, index: int) -> bool:
        """False for a roll and for a forced move. Taking those back is no help."""
        before, action, _ = self.event(index)
        if (deed := self.kit.deed(before, action)) is Deed.MOVE:
            return self.kit.has_choice(before)
        return deed in (Deed.CALL, Deed.OFFER)

    def marked(self, assist: Assist) -> "Record[State, Action]":
        return replace(self, assisted=self.assisted | {assist})

    def rematch(self) -> "Record[State, Action]":
        return replace(Record.new(self.setup), earlier=self.running_score)

    def with_dice_swapped(self) -> "Record[State, Action]":
        """A new game in which each side gets the rolls that the other had."""
        replay = replace(Record.new(self.setup, self.seed), swapped=not self.swapped)
        return replay.marked(Assist.REPLAYED_DICE)

    def with_seat(self, seat: int, player: Seat) -> "Record[State, Action]":
        return replace(self, setup=self.setup.with_seat(seat, player))

    def _after(self, state: State, action: Action) -> State:
        after = self.kit.after(state, action)
        is_seeded = self.kit.has_dice and not self.setup.manual_dice
        if (
            is_seeded
            and self.kit.deed(state, action) is Deed.CHANCE
            and action != self._roll_at(state)
        ):
            raise InputError(tr("this roll does not follow from the seed"))
        return after

    def _roll_at(self, state: State) -> Action:
        return self.kit.roll(state, self.seed, self.swapped, set_up=bool(self.setup.start))
