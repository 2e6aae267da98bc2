"""A game in progress: people act, computers think, and each step is saved.

The controller has no clock. `due()` says what will happen by itself, and the view lets it
happen once the last animation has ended.
"""

import threading
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Generic

from ai.worker import NO_JOB, Priority, Worker
from play.analyst import Computer, Thought
from play.events import Action, Deed, Event, State
from play.history.library import Autosave
from play.kit import Waived
from play.record import Assist, Record
from play.settings import Settings
from play.setup import AwaitedFile, Seat
from play.storage import Storage


class Controller(Generic[State, Action]):
    """Without `storage` the game is practice. A demo is never saved either."""

    def __init__(
        self, record: Record[State, Action], worker: Worker, storage: Storage | None = None
    ) -> None:
        self._autosave = None
        if storage and not record.setup.is_demo:
            self._autosave = Autosave(storage, record)
        self.record: Record[State, Action] = self._autosave.record if self._autosave else record
        self.thought: Thought[Action] | None = None
        """The latest idea of the computer that is to act."""
        self.failure: Exception | None = None
        self._worker = worker
        self._job = NO_JOB
        self._undone: list[tuple[Action, ...]] = []
        # A saved game does not say where its help was given, so every position may have had some.
        self.advised: set[State] = set(record.states if record.assisted else ())
        """The positions whose best move may have been shown."""
        self._computers = [self._computer(seat) for seat in (0, 1)]
        self.think()

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def person(self) -> int | None:
        """The seat that must act, if a person sits there."""
        seat = self.record.actor
        return seat if seat is not None and self.record.setup.seats[seat] is None else None

    @property
    def thinking(self) -> bool:
        return self._job.active

    @property
    def wants_dice(self) -> bool:
        """Whether the next thing to happen is a roll, by a person or by a computer."""
        if self.thinking or self.failure or not self.record.kit.may_roll(self.state):
            return False
        if self.record.actor is None or self.person is not None:
            return True
        return self.thought is not None and self.thought.action is None

    def act(self, action: Action) -> Event[State, Action]:
        """Raises InputError, and changes nothing, if the rules do not allow the action."""
        before, record = self.state, self.record.then(action)
        self._undone.clear()
        self._become(record)
        return Event(before, action, self.state)

    def due(self, settings: Settings) -> Action | None:
        """The next action, if no person has to choose it."""
        record, kit = self.record, self.record.kit
        # While there is something to redo, nothing is played that would throw it away.
        asked = Waived(settings.auto_forced, settings.auto_bear_off, settings.auto_roll)
        waived = Waived() if self._undone else asked
        if self.wants_dice:
            by_computer = record.setup.is_demo or (record.actor is not None and self.person is None)
            by_itself = by_computer or (not self._undone and kit.rolls_itself(self.state, waived))
            return record.next_roll() if by_itself and not record.setup.manual_dice else None
        if self.person is None:
            return self.thought.action if self.thought and not self.thinking else None
        return kit.automatic(self.state, waived)

    def move_now(self) -> None:
        """Stop thinking, and use the deepest search that has finished."""
        self._job.hurry()

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def undo_is_help(self) -> bool:
        point = self._undo_point()
        return point is not None and self.record.was_a_choice(point)

    def undo(self) -> None:
        """Take back a person's last decision, and everything that came after it."""
        if (point := self._undo_point()) is not None:
            self._undone.append(self.record.actions[point:])
            earlier = self.record.first(point)
            self._become(earlier.marked(Assist.UNDO) if self.undo_is_help else earlier)

    def redo(self) -> None:
        if self._undone:
            self._become(self.record.then(*self._undone.pop()))

    def mark(self, assist: Assist) -> None:
        if self.record.finished:
            return
        self.advised.add(self.state)
        if assist not in self.record.assisted:
            self._keep(self.record.marked(assist))

    def reseat(self, seat: int, player: Seat) -> None:
        """Hand a seat to a player whom the user has just chosen."""
        self._keep(self.record.with_seat(seat, player))
        self._computers[seat] = self._computer(seat)
        self.think()

    def think(self) -> None:
        """Start the computer afresh, if it is to act. Any earlier answer is dropped."""
        self.cancel()
        record, seat = self.record, self.record.actor
        if seat is not None and (computer := self._computers[seat]):
            self._start(partial(computer, record.states, record.actions))
        elif prepare := record.kit.preparation(record.state):
            self._start(lambda _stop: prepare())

    def _start(self, task: Callable[[threading.Event], Iterable[Thought[Action] | None]]) -> None:
        keep = partial(setattr, self, "thought")
        self._job = self._worker.submit(task, Priority.MOVE, on_result=keep, on_failure=self.fail)

    def cancel(self) -> None:
        self._job.cancel()
        self.thought = self.failure = None

    def fail(self, error: Exception) -> None:
        self.thought, self.failure = None, error

    def _computer(self, seat: int) -> Computer[State, Action] | None:
        player = self.record.setup.seats[seat]
        if player is None or isinstance(player, AwaitedFile):
            return None
        # The worker loads the player at its first move. Loading it here would freeze the window.
        analyst, seed = self.record.kit.analyst, int(self.record.id[:7], 16) + seat
        made = cache(partial(analyst.computer, player, seed))
        return lambda states, actions, stop: made()(states, actions, stop)

    def _become(self, record: Record[State, Action]) -> None:
        self._keep(record)
        self.think()

    def _keep(self, record: Record[State, Action]) -> None:
        self.record = self._autosave.save(record) if self._autosave else record

    def _undo_point(self) -> int | None:
        kit, setup = self.record.kit, self.record.setup
        for index in reversed(range(len(self.record.actions))):
            before, action, _ = self.record.event(index)
            seat = kit.decider(before, action)
            if seat is not None and setup.seats[seat] is None:
                return index
            if setup.manual_dice and kit.deed(before, action) is Deed.CHANCE:
                return index
        return None
