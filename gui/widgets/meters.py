"""Quantities: a slider to set one, and a progress bar and a spinner to watch one."""

import math
from collections.abc import Callable, Hashable

from gui.box import Box, Point, clamp
from gui.theme import Colour, faded, mix
from gui.ui import Control, Role, Span, Ui


def slider(
    ui: Ui,
    id: Hashable,
    box: Box,
    label: str,
    value: float,
    low: float,
    high: float,
    on_change: Callable[[float], object],
    *,
    step: float = 1,
    enabled: bool = True,
) -> None:
    """A value from `low` to `high` in steps. `label` names it and is not drawn."""
    track = box.inset(10, 0).centred(h=6)
    control = sliding(ui, id, box, track, label, Span(value, low, high, step), on_change, enabled)
    share = clamp((value - low) / (high - low)) if high > low else 0
    colour = ui.theme.accent if enabled else ui.theme.muted
    progress_bar(ui, track, share, colour)
    knob = track.at(share, 0.5)
    ui.circle(knob, 10 if control.hovered or control.pressed else 9, colour)
    ui.circle(knob, 4, ui.theme.panel)
    ui.focus_ring(control, Box.around(knob, 18, 18), 9)


def sliding(
    ui: Ui,
    id: Hashable,
    box: Box,
    track: Box,
    label: str,
    span: Span,
    on_change: Callable[[float], object],
    enabled: bool = True,
) -> Control:
    """The control of a slider without its picture. `track` runs from the low end to the high."""
    value, low, high, step = span

    def choose(wanted: float) -> None:
        snapped = clamp(round(low + round((wanted - low) / step) * step, 9), low, high)
        if snapped != value:
            on_change(snapped)

    def follow(point: Point) -> None:
        choose(low + (high - low) * clamp((point[0] - track.x) / max(1, track.w)))

    def on_key(key: str) -> bool:
        wanted = {"left": value - step, "right": value + step, "home": low, "end": high}
        if key in wanted:
            choose(wanted[key])
        return key in wanted

    control = Control(id, box, label, on_press=follow, on_drag=follow, on_key=on_key)
    control.role, control.span, control.on_value = Role.SLIDER, span, choose
    control.enabled = enabled
    return ui.add(control)


def progress_bar(ui: Ui, box: Box, share: float, colour: Colour | None = None) -> None:
    ui.rect(box, mix(ui.theme.raised, ui.theme.muted, 0.25), box.h / 2)
    if share > 0:
        filled = box._replace(w=max(box.h, box.w * clamp(share)))
        ui.rect(filled, colour or ui.theme.accent, box.h / 2)


def spinner(ui: Ui, centre: Point) -> None:
    """Three pulsing dots, 26 units wide: something is being worked out."""
    for dot in (-1, 0, 1):
        pulse = 0.7 if ui.still else 0.5 + 0.5 * math.sin(ui.now * 6 - dot)
        ink = faded(ui.theme.accent, 0.3 + 0.7 * pulse)
        ui.circle((centre[0] + 10 * dot, centre[1]), 3, ink)
    ui.animate(0.25 if ui.still else 0)  # The caller may check for its result in each frame.
