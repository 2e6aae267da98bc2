"""Words that come and go by themselves: toasts and tooltips."""

import math
from dataclasses import dataclass

from gui.box import Box, clamp
from gui.text import SMALL
from gui.theme import mix
from gui.ui import Control, Ui

_MOST_TOASTS = 3
_SLIDE_SECONDS = 0.18
_TOOLTIP_DELAY = 0.5


@dataclass
class _Toast:
    text: str
    is_error: bool
    shown_at: float | None = None

    @property
    def seconds(self) -> float:
        """Long enough to read."""
        return min(14, (4 if self.is_error else 2) + len(self.text) / 20)


class Toasts:
    def __init__(self) -> None:
        self._toasts: list[_Toast] = []

    def add(self, text: str, is_error: bool) -> None:
        others = [toast for toast in self._toasts if toast.text != text]
        self._toasts = [*others, _Toast(text, is_error)][-_MOST_TOASTS:]

    def draw(self, ui: Ui) -> None:
        top = 16.0
        for toast in list(self._toasts):
            if toast.shown_at is None:
                toast.shown_at = ui.now
            age = ui.now - toast.shown_at
            if age >= toast.seconds:
                self._toasts.remove(toast)
                continue
            away = 1 - clamp(min(age, toast.seconds - age) / _SLIDE_SECONDS)
            if ui.still:
                away = 0
                ui.animate(toast.seconds - age)
            else:
                ui.animate(0 if away else toast.seconds - age - _SLIDE_SECONDS)
            room = Box(ui.box.centre[0] - 332, top - (top + 90) * away**2, 664, 180)
            top += draw_notice(ui, room, toast.text, toast.is_error).h + 8


def draw_notice(ui: Ui, room: Box, text: str, is_error: bool, down: float = 0) -> Box:
    """A message on a card that fits it, `down` of the way through the room."""
    theme = ui.theme
    width = max(20, min(room.w - 58, ui.text_width(text) + 2))
    height = min(room.h, ui.paragraph_height(text, width) + 22)
    box = room.centred(width + 58)._replace(y=room.y + (room.h - height) * down, h=height)
    colour = theme.bad if is_error else theme.accent
    ui.shadow(box, 12, 14)
    ui.rect(box, theme.panel, 12)
    ui.rect(box, mix(theme.border, colour, 0.6), 12, theme.line_width)
    ui.icon("warning" if is_error else "info", (box.x + 24, box.centre[1]), colour)
    ui.paragraph(Box(box.x + 44, box.y + 11, width, height - 22), text)
    return box


class Tooltips:
    """Explains the control on which the pointer, or the keyboard's focus, has come to rest."""

    def __init__(self) -> None:
        self._subject: object = None
        self._since = 0.0

    def draw(self, ui: Ui) -> None:
        attention = ui.attention
        subject = attention.focused if attention.by_keyboard else attention.hovered
        if subject != self._subject:
            self._subject, self._since = subject, ui.now
        if attention.by_finger and not attention.by_keyboard:
            self._since = -math.inf  # The finger has waited already.
        elif attention.pressed is not None:
            self._since = math.inf  # Whoever has used a control knows it, until they come back.
        control = ui.controls.get(subject)
        if not control or not control.tooltip:
            return
        if (wait := self._since + _TOOLTIP_DELAY - ui.now) > 0:
            ui.animate(wait)
            return
        width = min(320, ui.text_width(control.tooltip, SMALL) + 2)
        height = ui.paragraph_height(control.tooltip, width, SMALL) + 12
        box = _beside(ui, control, width + 20, height)
        ui.rect(box, ui.theme.text, 8)
        ui.paragraph(box.inset(10, 6), control.tooltip, SMALL, ui.theme.background)


def _beside(ui: Ui, control: Control, width: float, height: float) -> Box:
    """Below a control, or on whichever other side hides the least of what can be pressed."""
    at, screen = control.box, ui.box.inset(6)
    x = clamp(at.centre[0] - width / 2, screen.x, screen.right - width)
    y = clamp(at.centre[1] - height / 2, screen.y, screen.bottom - height)
    corners = (x, at.bottom + 8), (x, at.y - height - 8), (at.x - width - 8, y), (at.right + 8, y)
    places = [Box(left, top, width, height) for left, top in corners]
    if ui.attention.by_finger:
        places.append(places.pop(0))  # The hand covers what is below.
    # Past the end of its own panel there is often room, when all four sides are taken.
    places += [Box(at.x - width - reach, y, width, height) for reach in range(60, 400, 40)]
    buttons = [one.box for one in ui.controls.values() if one.on_click and one.box.h < 60]

    def hidden(place: Box) -> float:
        inside = place.overlap(screen)
        if inside.w < width - 0.1 or inside.h < height - 0.1:
            return math.inf
        return sum((common := place.overlap(box)).w * common.h for box in buttons)

    return min(places, key=hidden)
