"""A game in progress: people act, computers think, and each step is saved.

The controller has no clock. `due()` says what will happen by itself, and the view lets it
happen once the last animation has ended.
"""

from functools import lru_cache, partial

from ai.worker import Job, Priority, Worker
from games.backgammon.match import Match, Phase, Play, Resign, Roll
from games.backgammon.moves import legal_moves, steps_for
from games.backgammon.position import HOME_POINTS, OFF, rearmost
from games.tictactoe import Board
from play.computer import Computer, Thought
from play.library import Autosave
from play.record import Action, Assist, Event, Record, State, actor
from play.settings import Settings
from play.setup import Seat, awaited_file
from play.storage import Storage

_legal_moves = lru_cache(maxsize=1)(legal_moves)
"""`due` is asked at every frame."""


class Controller:
    """Without `storage` the game is practice. A demo is never saved either."""

    def __init__(self, record: Record, worker: Worker, storage: Storage | None = None) -> None:
        self._autosave = None
        if storage and not record.setup.is_demo:
            self._autosave = Autosave(storage, record)
        self.record = self._autosave.record if self._autosave else record
        self.thought: Thought | None = None
        """The latest idea of the computer that is to act."""
        self.failure: Exception | None = None
        self._worker = worker
        self._job: Job[Thought] | None = None
        self._undone: list[tuple[Action, ...]] = []
        self._computers = [self._computer(seat) for seat in (0, 1)]
        self.think()

    @property
    def state(self) -> State:
        return self.record.state

    @property
    def person(self) -> int | None:
        """The seat that must act, if a person sits there."""
        seat = actor(self.state)
        return seat if seat is not None and self.record.setup.seats[seat] is None else None

    @property
    def thinking(self) -> bool:
        return self._job is not None and self._job.active

    @property
    def wants_dice(self) -> bool:
        """Whether the next thing to happen is a roll, by a person or by a computer."""
        state = self.state
        if not isinstance(state, Match) or state.phase not in (Phase.OPENING, Phase.ROLL):
            return False
        if state.phase is Phase.OPENING or self.person is not None:
            return True
        return not self.thinking and self.thought is not None and self.thought.action is None

    def act(self, action: Action) -> Event:
        """Raises InputError, and changes nothing, if the rules do not allow the action."""
        before, record = self.state, self.record.then(action)
        self._undone.clear()
        self._become(record)
        return Event(before, action, self.state)

    def due(self, settings: Settings) -> Action | None:
        """The next action, if no person has to choose it."""
        state = self.state
        if self.wants_dice:
            by_itself = self.record.setup.is_demo or (
                actor(state) is not None and (self.person is None or self._rolls_itself(settings))
            )
            by_hand = self.record.setup.manual_dice
            return self.record.next_roll() if by_itself and not by_hand else None
        if self.person is None:
            return self.thought.action if self.thought and not self.thinking else None
        if isinstance(state, Match) and state.phase is Phase.MOVE:
            return self._automatic_play(state, settings)
        return None

    def move_now(self) -> None:
        """Settle for the deepest search that has finished."""
        if self._job:
            self._job.hurry()

    @property
    def can_undo(self) -> bool:
        return self._undo_point() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        """Go back to just before a person's last decision, replies and all."""
        if (point := self._undo_point()) is not None:
            self._undone.append(self.record.actions[point:])
            self._become(self.record.first(point).marked(Assist.UNDO))

    def redo(self) -> None:
        if self._undone:
            self._become(self.record.then(*self._undone.pop()))

    def mark(self, assist: Assist) -> None:
        if assist not in self.record.assisted and not self.record.finished:
            self._keep(self.record.marked(assist))

    def reseat(self, seat: int, player: Seat) -> None:
        """Hand a seat to a player whom the user has just chosen."""
        self._keep(self.record.with_seat(seat, player))
        self._computers[seat] = self._computer(seat)
        self.think()

    def think(self) -> None:
        """Start the computer afresh, if it is to act. Any earlier answer is dropped."""
        self.cancel()
        seat = actor(self.state)
        if seat is not None and (computer := self._computers[seat]):
            self._job = self._worker.submit(
                partial(computer.think, self.state, not self._has_offered_resignation(seat)),
                Priority.MOVE,
                on_result=partial(setattr, self, "thought"),
                on_failure=self._fail,
            )

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = self.thought = self.failure = None

    def _fail(self, error: Exception) -> None:
        self.thought, self.failure = None, error

    def _computer(self, seat: int) -> Computer | None:
        player = self.record.setup.seats[seat]
        if player is None or awaited_file(player):
            return None
        return Computer(player, seed=int(self.record.id[:7], 16) + seat)

    def _become(self, record: Record) -> None:
        self._keep(record)
        self.think()

    def _keep(self, record: Record) -> None:
        self.record = self._autosave.save(record) if self._autosave else record

    def _undo_point(self) -> int | None:
        record = self.record
        for index in reversed(range(len(record.actions))):
            action, seat = record.actions[index], actor(record.states[index])
            if isinstance(action, Resign):
                seat = action.seat
            if isinstance(action, Roll):
                if record.setup.manual_dice:
                    return index
            elif seat is not None and record.setup.seats[seat] is None and action != Play(()):
                return index
        return None

    def _has_offered_resignation(self, seat: int) -> bool:
        for action, state in zip(
            self.record.actions[::-1], self.record.states[-2::-1], strict=True
        ):
            if isinstance(action, Resign) and action.seat == seat:
                return True
            if isinstance(state, Board) or state.phase is Phase.OPENING:
                break
        return False

    def _rolls_itself(self, settings: Settings) -> bool:
        """Nobody should have to click for dice that cannot matter, or that they have waived."""
        state = self.state
        if not isinstance(state, Match) or state.may_double or self._undone:
            return False
        return _is_closed_out(state) or (settings.auto_bear_off and _is_bearing_off(state))

    def _automatic_play(self, match: Match, settings: Settings) -> Play | None:
        assert match.dice
        moves = _legal_moves(match.position, match.dice)
        if not moves[0].steps:
            return Play(())
        if self._undone:
            return None
        if settings.auto_forced and len(moves) == 1:
            return Play(moves[0].steps)
        if settings.auto_bear_off and _is_bearing_off(match):
            # Only a roll that takes a checker off with every die: otherwise there is a choice.
            clean = [move for move in moves if all(step.target == OFF for step in move.steps)]
            if clean or len(moves) == 1:
                return Play((clean or moves)[0].steps)
        return None


def _is_closed_out(match: Match) -> bool:
    return not any(steps_for(match.position, die) for die in range(1, 7))


def _is_bearing_off(match: Match) -> bool:
    return not match.position.has_contact() and rearmost(match.position.mine) <= HOME_POINTS
