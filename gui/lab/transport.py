"""Moving through a search: step, jump, scrub and play."""

from collections.abc import Callable
from functools import partial

from gui.box import Box
from gui.lab.controls import changing_button
from gui.shell import Shell
from gui.text import SMALL_NUMBER
from gui.ui import Ui
from gui.widgets.buttons import Weight, button
from gui.widgets.meters import slider
from languages import number, tr, tr_in
from play.lab.stepper import Stepper

_SPEEDS = (1, 4, 16, 256)
_FASTEST_CLOSE_UP = 4
_SECONDS_A_STEP = 1.6


class Transport:
    """`go` is given a step, and whether to zoom in on its node."""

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
        index, ahead, behind = stepper.index, not stepper.finished, stepper.index > 0
        jumps = [
            (tr("To the start"), 38, "first", "home", 0 if behind else None),
            (tr("Step back"), 38, "left", "left", index - 1 if behind else None),
            (tr("Step"), 88, "right", "right", index + 1 if ahead else None),
            (tr("To the end"), 38, "last", "end", stepper.last if ahead else None),
        ]
        if stepper.experiment.method.prunes:
            jumps.append((tr("Next cut"), 88, "", "c", stepper.next_cut()))
            ui.shortcut("shift+c", tr("Previous cut"), lambda: self._jump(stepper.previous_cut()))
        for label, width, icon, key, target in jumps:
            place, row = row.cut_left(width, 5)
            kind: Weight = "primary" if key == "right" else "normal"
            jump = partial(self._jump, target)
            button(
                ui, place, label, jump, icon=icon, key=key, enabled=target is not None, kind=kind
            )
        place, row = row.cut_left(38, 5)
        if self._played_at is None:
            button(
                ui,
                place,
                tr_in("playback", "Play"),
                lambda: self._play(stepper),
                icon="play",
                key="space",
            )
        else:
            button(ui, place, tr("Pause"), self.pause, icon="pause", key="space")
        place, row = row.cut_left(54, 6)
        changing_button(ui, place, f"{self._speed}×", tr("Speed"), "s", self._change_speed, icon="")
        now, last = number(index, ","), number(stepper.last, ",")
        place, row = row.cut_right(ui.text_width(f"{last} / {last}", SMALL_NUMBER), 6)
        ui.text(place, f"{now} / {last}", SMALL_NUMBER, ui.theme.muted, "right")
        slider(ui, row, tr("Scrub"), index, 0, stepper.last, partial(self._jump, close_up=False))
