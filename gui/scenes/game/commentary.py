"""A demo's commentary: which sentence is shown, and how long the board waits for its readers."""

from collections.abc import Iterator
from threading import Event
from typing import NamedTuple

from ai.worker import NO_JOB, Priority
from gui.shell import Shell
from languages.later import later
from play.commentary import Commentator, Interest, LaterNames, Remark
from play.record import Record
from play.settings import Speed

_TO_NOTICE, _LETTERS_A_SECOND = 1.0, 20
_LEAST_INTEREST = {
    Speed.SLOW: Interest.NOTABLE,
    Speed.NORMAL: Interest.NOTABLE,
    Speed.FAST: Interest.DRAMATIC,
}
"""At instant speed no board stays long enough for a sentence."""


class Moment(NamedTuple):
    """The action that decided a game."""

    record: Record
    action_index: int
    remark: Remark
    summary: Remark
    game_number: int


class Commentary:
    def __init__(self, app: Shell, commentator: Commentator) -> None:
        self._app, self._commentator = app, commentator
        self.shown: Remark | None = None
        self.moment: Moment | None = None
        """What decided the last finished game. Nothing else of that game is kept."""
        self._job = NO_JOB
        self._read_by = 0.0
        self._is_quiet = False
        self.begin_game()

    def begin_game(self) -> None:
        self._remarks: dict[int, Remark] = {}
        self._board_changed(None)

    def _board_changed(self, record: Record | None) -> None:
        self._on_board = record
        self._ready: Remark | None = None
        self.shown = None

    def note(self, record: Record, game_number: int) -> None:
        """Works out the remark on the record's last action."""
        self._board_changed(record)
        index, remarks = len(record.actions) - 1, self._remarks
        first, second = (later(lambda seat: record.setup.names[seat], seat) for seat in (0, 1))
        names: LaterNames = first, second

        def judge(stop: Event) -> Iterator[Remark | None]:
            yield self._commentator.remark(record.event(index), names, stop)

        def keep(remark: Remark | None) -> None:
            if remark:
                remarks[index] = remark
            if ending := record.kit.ending(record.state):
                words, at = self._commentator.summary(remarks, ending.winner, names)
                interest = Interest.NOTABLE if at is None else Interest.DRAMATIC
                remark = Remark(None, words, interest)
                self.moment = (
                    None if at is None else Moment(record, at, remarks[at], remark, game_number)
                )
            if record is self._on_board:
                self._ready = remark

        # This has a move's priority. Otherwise it would never run at instant speed.
        self._job = self._app.worker.submit(judge, Priority.MOVE, on_result=keep)

    def update(self, now: float, speed: Speed, is_board_ready: bool) -> None:
        """`is_board_ready` is false while the board moves, or shows another position."""
        least, remark = _LEAST_INTEREST.get(speed), self._ready
        self._is_quiet = least is None
        if not (remark and is_board_ready and least and remark.interest >= least):
            self.shown = None
        elif remark is not self.shown:
            reading = _TO_NOTICE + len(str(remark.words)) / _LETTERS_A_SECOND
            self.shown, self._read_by = remark, now + reading * max(1, speed.scale)

    @property
    def is_awaited(self) -> bool:
        """Whether a sentence may still come for this board."""
        return self._job.active and not self._is_quiet

    def reading_left(self, now: float) -> float:
        return self._read_by - now if self.shown else 0.0
