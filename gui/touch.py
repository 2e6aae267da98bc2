"""A finger on the screen: a tap clicks, a swipe scrolls or drags, and a hold explains.

SDL reports the first finger as a mouse. Unlike a mouse's press, it does nothing until it moves
or lifts, because only then is its meaning known.
"""

import math
from collections.abc import Hashable

from gui import interaction
from gui.box import Point, clamp
from gui.ui import Control, Ui

SMALLEST_TARGET = 24
"""In layout units, each way, as WCAG 2.2 asks. The tests check it on every screen."""

_REACH = 44
"""A smaller control takes taps from an area of this size, where no other control lies."""

_SLACK = 14
_HOLD_SECONDS = 0.6


def aim(ui: Ui, point: Point) -> Control | None:
    """The control that a finger at this point means."""
    hit = next(iter(interaction.under(ui, point)), None)
    if hit and (hit.on_click or hit.on_press or hit.tooltip):
        return hit
    near = {}
    for control in reversed(ui.controls.values()):
        if control is hit:
            break  # The rest are covered here.
        box = control.box
        reach = box.inset(min(0, box.w - _REACH) / 2, min(0, box.h - _REACH) / 2)
        # An offer is answered only by a tap on the answer itself.
        is_wanted = (control.on_click or control.tooltip) and not control.is_answer
        if is_wanted and box.w and box.h and reach.contains(point):
            x, y = point
            edge = clamp(x, box.x, box.right), clamp(y, box.y, box.bottom)
            near[math.dist(edge, point)] = control
    return near[min(near)] if near else hit


class Finger:
    def __init__(self) -> None:
        self._start: Point | None = None  # only while the touch may still be a tap
        self._swiped: Hashable = None
        self._is_dragging = False
        self._contacts = 0

    def land(self, ui: Ui, point: Point, now: float) -> None:
        self._start, self._swiped, self._is_dragging, self._contacts = point, None, False, 0
        attention, control = ui.attention, aim(ui, point)
        attention.pointer, attention.by_keyboard, attention.by_finger = point, False, True
        attention.explained, attention.explained_from = control and control.id, now + _HOLD_SECONDS
        interaction.hold(ui, control)

    def count_contact(self, ui: Ui) -> None:
        """A palm lands as several fingers, so a second one cancels a tap. A drag goes on."""
        self._contacts += 1
        if self._start and self._contacts > 1:
            self._start = ui.attention.pressed = ui.attention.explained = None

    def move(self, ui: Ui, point: Point) -> None:
        if self._start and math.dist(self._start, point) > _SLACK:
            self._begin_to_slide(ui, self._start, point)
        if self._is_dragging:
            interaction.move_pointer(ui, point)
        elif (area := ui.controls.get(self._swiped)) and area.on_swipe:
            area.on_swipe(ui.pointer[1] - point[1])
            ui.attention.pointer = point

    def _begin_to_slide(self, ui: Ui, start: Point, point: Point) -> None:
        control = interaction.still_held(ui)
        self._start = ui.attention.pressed = ui.attention.explained = None
        area = next((one for one in interaction.under(ui, start) if one.on_swipe), None)
        is_upright = abs(point[1] - start[1]) > abs(point[0] - start[0])
        # A slider or a field in a list takes only a sideways drag.
        yields = area and is_upright and control and (control.span or control.on_text)
        if control and control.on_drag and not yields:
            self._is_dragging = True
            interaction.press_control(ui, control, start)
        elif area:
            self._swiped = area.id

    def lift(self, ui: Ui, point: Point, now: float) -> None:
        self.move(ui, point)
        attention, start = ui.attention, self._start
        touched, control = ui.controls.get(attention.explained), interaction.still_held(ui)
        was_read = touched and (touched.tooltip or touched.explains_itself)
        if self._is_dragging:
            interaction.release(ui, point)
        elif start and not (was_read and now >= attention.explained_from):
            self._tap(ui, control, start)
        self._start = self._swiped = attention.pressed = attention.explained = None
        self._is_dragging = False
        # Something that can only explain itself does so at a tap, until the next touch.
        acts = control and (control.on_click or control.on_press)
        if touched and touched.tooltip and not acts:
            attention.explained, attention.explained_from = touched.id, now

    def _tap(self, ui: Ui, control: Control | None, point: Point) -> None:
        if aim(ui, point) is not control:
            control = None  # Something else has come under the finger.
        interaction.press_control(ui, control, point)
        if control and ui.attention.pressed == control.id:
            if control.on_release:
                control.on_release(point)
            if control.on_click:
                control.on_click()
            if control.on_text:
                interaction.restart_text_input()
