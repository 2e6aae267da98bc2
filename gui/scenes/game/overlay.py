"""What the overlay knows: the search of the present position."""

from functools import partial
from typing import Generic, NamedTuple

from ai.worker import NO_JOB
from gui.boards.stage import Marks
from gui.shell import Shell
from play.analyst import Option, Outlook
from play.controller import Controller
from play.events import State
from play.record import Assist, Record


class SeatChances(NamedTuple):
    seat: int
    chance: float
    gammons: tuple[float, float] | None


class Overlay(Generic[State]):
    def __init__(self, app: Shell, record: Record) -> None:
        self._app = app
        # An overlay left on after a demo must not show hints in a person's next game.
        is_harmless = record.setup.is_demo or bool(record.assisted & {Assist.HINT, Assist.OVERLAY})
        self.is_on = app.settings.current.overlay and is_harmless
        self._job = NO_JOB
        self._search: Outlook | None = None
        self.state: State | None = None
        self.outlook: Outlook | None = None
        self.choice: int | None = None
        """The option that the user has picked, if not the best."""
        self.share = 0.5
        """The first seat's chance, as last known."""
        self._computers_turn = False

    @property
    def is_exploring(self) -> bool:
        """The game waits while the user looks into the computer's move."""
        return self._computers_turn and self.choice is not None

    @property
    def shows_numbers(self) -> bool:
        return self._app.settings.current.numbers

    @property
    def shows_a_decision(self) -> bool:
        """Whether the first option is the one that the computer is about to play."""
        return self._search is not None

    @property
    def option(self) -> Option | None:
        options = self.outlook.options if self.outlook else ()
        return options[min(self.choice or 0, len(options) - 1)] if options else None

    def toggle(self) -> None:
        self.is_on = not self.is_on
        self._app.settings.update(overlay=self.is_on)

    def clear(self) -> None:
        self._job.cancel()
        self.state = self.outlook = self.choice = self._search = None

    def follow(self, controller: Controller) -> None:
        """On the computer's move its own search is shown; at other times, the strongest one."""
        state = controller.state
        if not self.is_on or state != self.state:
            self.clear()
        if not self.is_on:
            return
        if self.state is None:
            self.state, self._computers_turn = state, controller.person is None
            if not (self._computers_turn and self._is_a_move(state)):
                task = partial(controller.record.kit.analyst.outlooks, state)
                self._job = self._app.worker.submit(
                    task, on_result=partial(setattr, self, "outlook"), on_failure=controller.fail
                )
        if controller.thought and controller.thought.outlook:
            self._search = self.outlook = controller.thought.outlook

    def _is_a_move(self, state: State) -> bool:
        """Whether the computer's turn comes with a search of its own."""
        return True

    def choose(self, index: int | None) -> None:
        self.choice = index

    @property
    def standing(self) -> SeatChances | None:
        """The chances after the moves that the board shows."""
        if not self.outlook:
            return None
        judged = self.outlook if self.outlook.verdict else self.option or self.outlook
        return SeatChances(self.outlook.seat, judged.chance, judged.gammons)

    def update(self) -> None:
        if standing := self.standing:
            self.share = 1 - standing.chance if standing.seat else standing.chance

    def marks(self, state: State) -> Marks:
        if state != self.state or not self.outlook:
            return Marks()
        return Marks(chosen=self.option, options=self.outlook.options)

    @property
    def sequel(self) -> str:
        """The line on the board, in notation."""
        return str(self.option.sequel) if self.option else ""
