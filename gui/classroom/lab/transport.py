"""Moving through a search: step, jump, scrub and play."""

from collections.abc import Callable
from functools import partial

from classroom.lab.stepper import Stepper
from gui.box import Box
from gui.classroom.lab.controls import changing_button
from gui.shell import Shell
from gui.text import STRONG
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.meters import slider
from gui.widgets.stepping import step_buttons, step_count
from languages import tr, tr_in

_SPEEDS = (1, 4, 16, 256)
_FASTEST_CLOSE_UP = 4
_SECONDS_A_STEP = 1.6


class Transport:
    """The playback controls. They call `go` with a step, and whether to zoom in on its node."""

    def __init__(self, app: Shell, go: Callable[[int, bool], object]) -> None:
        self.app, self._go = app, go
        self._speed = _SPEEDS[0]
        self._played_at: float | None = None

    def pause(self) -> None:
        self._played_at = None

    def _jump(self, index: float | None, close_up: bool = True) -> None:
        self.pause()
        if index is not None:
            self._go(int(index), close_up)

    def _play(self, stepper: Stepper) -> None:
        self._go(1 if stepper.finished else stepper.index + 1, self._speed <= _FASTEST_CLOSE_UP)
        self._played_at = self.app.clock()

    def _change_speed(self) -> None:
        self._speed = _SPEEDS[(_SPEEDS.index(self._speed) + 1) % len(_SPEEDS)]
        if self._played_at is not None:
            self._played_at = self.app.clock()

    def update(self, now: float, stepper: Stepper) -> None:
        if self._played_at is None:
            return
        interval = _SECONDS_A_STEP / self._speed
        if due := int((now - self._played_at) / interval):
            self._go(stepper.index + due, self._speed <= _FASTEST_CLOSE_UP)
        self._played_at = None if stepper.finished else self._played_at + due * interval
        if self._played_at is not None:
            self.app.redraw(self._played_at + interval - now)

    def draw(self, ui: Ui, row: Box, stepper: Stepper) -> None:
        index, last = stepper.index, stepper.last
        row = step_buttons(ui, row, index, last, self._jump)
        if stepper.experiment.method.prunes:
            label = tr("Next cut")
            place, row = row.cut_left(max(88, ui.text_width(label, STRONG) + 14), 5)
            jump = partial(self._jump, cut := stepper.next_cut())
            button(ui, "cut", place, label, jump, key="c", enabled=cut is not None)
            ui.shortcut("shift+c", tr("Previous cut"), lambda: self._jump(stepper.previous_cut()))
        place, row = row.cut_left(38, 5)
        if self._played_at is None:
            play = partial(self._play, stepper)
            button(ui, "play", place, tr_in("playback", "Play"), play, icon="play", key="space")
        else:
            button(ui, "play", place, tr("Pause"), self.pause, icon="pause", key="space")
        place, row = row.cut_left(54, 6)
        changing_button(ui, place, f"{self._speed}×", tr("Speed"), "s", self._change_speed, icon="")
        row = step_count(ui, row, index, last)
        slider(ui, "scrub", row, tr("Scrub"), index, 0, last, partial(self._jump, close_up=False))
