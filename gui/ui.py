"""One frame of the interface: what a scene draws, and what can be done to it.

A scene keeps no tree of widgets. Each frame it draws its state and declares the controls and
shortcuts that exist now; `gui.interaction` sends the next events to those.

The caller gives each control an id, which says that it is the same control as in the last frame.
An id must be unique in its `Ui.scope`. Never make one from a label, which can change.
"""

import math
import warnings
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from pygame import Surface

from gui.box import Box, Point
from gui.canvas import Canvas
from gui.theme import Theme

Callback = Callable[[], object]

_EASING_SECONDS = 0.05
_SQUAREST, _WIDEST = 1.25, 2.0


class Id:
    """A control's id that is the same in every scope, so that code can give it the focus."""


class IdClash(UserWarning):
    """Two controls in one frame have the same id. Only the later one works."""


class Role(Enum):
    """What a screen reader calls a thing."""

    BUTTON = auto()
    SWITCH = auto()
    CHOICES = auto()
    CHOICE = auto()
    SLIDER = auto()
    FIELD = auto()
    LIST = auto()
    ROW = auto()
    PLACE = auto()  # a point or a square of a board
    GROUP = auto()
    DIALOG = auto()
    WINDOW = auto()
    HEADING = auto()
    TEXT = auto()
    ANNOUNCEMENT = auto()
    SILENT = auto()  # only for the mouse


class Span(NamedTuple):
    value: float
    low: float
    high: float
    step: float = 1


@dataclass
class Control:
    """A part of the screen that answers the mouse, a finger or the keyboard."""

    id: Hashable
    box: Box
    label: str
    on_click: Callback | None = None  # also Enter or Space while it has the focus
    on_press: Callable[[Point], object] | None = None
    on_drag: Callable[[Point], object] | None = None
    on_release: Callable[[Point], object] | None = None
    on_right_click: Callable[[Point], object] | None = None
    on_wheel: Callable[[float, Point], object] | None = None  # positive is up
    on_swipe: Callable[[float], object] | None = None  # how far a finger has moved up
    on_key: Callable[[str], bool] | None = None  # True if it used the key
    on_text: Callable[[str], object] | None = None
    tooltip: str = ""
    explains_itself: bool = False  # draws a tooltip of its own, so a held finger does not click
    enabled: bool = True
    focusable: bool = True
    is_answer: bool = False  # answers an offer, so arrow keys from elsewhere skip it
    purpose: str = ""  # set this if the label can change while the action stays the same
    # For a screen reader:
    role: Role | None = None  # if none is given, it follows from what the control answers
    spoken: str = ""  # in place of the label
    chosen: bool | None = None
    part_of: Hashable = None
    current: bool = False  # this part is read out when the whole has the focus
    span: Span | None = None
    on_value: Callable[[float], object] | None = None
    typed: tuple[str, int, int] | None = None  # a field's text, and the ends of its selection
    whole: Box = field(init=False)  # the box before clipping
    hovered: bool = field(default=False, init=False)
    pressed: bool = field(default=False, init=False)
    focused: bool = field(default=False, init=False)


@dataclass(frozen=True)
class Shortcut:
    keys: tuple[str, ...]
    description: str
    action: Callback | None  # None is only listed, for a key that is idle or handled elsewhere


@dataclass(frozen=True)
class Composition:
    """Unfinished text in an input method, such as for Japanese. It has not been typed yet."""

    control: Hashable
    text: str
    caret: int


@dataclass
class Attention:
    """The state of the pointer and the keyboard. Only this is kept from frame to frame."""

    pointer: Point = (-1, -1)
    hovered: Hashable = None
    pressed: Hashable = None
    pressed_for: str = ""  # the purpose or label of that control when the press began
    last_used: Box = field(default=Box(0, 0, 0, 0))  # the control of the latest press
    focused: Hashable = None
    by_keyboard: bool = False
    by_finger: bool = False
    explained: Hashable = None  # a finger cannot hover, so this control counts as hovered
    explained_from: float = 0
    composition: Composition | None = None
    eased: dict[Hashable, tuple[float, float]] = field(default_factory=dict)


class Ui(Canvas):
    listening = False
    """Whether a screen reader is running. If not, there is no need to describe anything."""

    def __init__(
        self, surface: Surface, scale: float, theme: Theme, now: float, attention: Attention
    ) -> None:
        super().__init__(surface, scale, theme)
        self.now = now
        self.attention = attention
        self.controls: dict[Hashable, Control] = {}
        self.shortcuts: list[Shortcut] = []
        self.general_shortcuts = 0  # how many of them, from the first, every scene has
        self.resting_focus: Id | None = None  # who gets the keyboard if no control has it
        self.caret: Box | None = None  # where text would be typed
        self.next_frame = math.inf
        self.still = False  # reduced motion: things appear in their places, and do not travel
        self._kept: list[tuple[object, str, object]] = []
        self._scope: tuple[object, ...] = ()
        self._eased, attention.eased = attention.eased, {}

    @property
    def sheet(self) -> Box:
        """The area for a scene. It is limited, so that a very tall or wide window looks right."""
        return self.box.centred(self.box.h * _WIDEST, self.box.w / _SQUAREST)

    @property
    def pointer(self) -> Point:
        return self.attention.pointer

    def add(self, control: Control) -> Control:
        """Make a control live until the next frame. Later ones lie on top of earlier ones."""
        control.id = self.scoped(control.id)
        if control.id in self.controls:
            warnings.warn(f"two controls have the id {control.id}", IdClash, stacklevel=2)
        control.whole, control.box = control.box, control.box.overlap(self.visible)
        control.hovered = control.enabled and self.attention.hovered == control.id
        control.pressed = control.enabled and self.attention.pressed == control.id
        control.focused = control.enabled and self.attention.focused == control.id
        self.controls[control.id] = control
        return control

    @contextmanager
    def scope(self, name: object) -> Iterator[None]:
        """Ids inside this block do not clash with the same ids outside it. Scopes nest."""
        outer, self._scope = self._scope, (*self._scope, name)
        try:
            yield
        finally:
            self._scope = outer

    def scoped(self, id: Hashable) -> Hashable:
        return id if isinstance(id, Id) else (*self._scope, id)

    def tell(self, control: Control) -> None:
        """Add a control that only a screen reader meets, such as one point of a board."""

    def announce(self, *texts: str, moment: Hashable = None) -> None:
        """A screen reader speaks a text when it is new, or when the `moment` is."""

    def shortcut(self, keys: str, description: str, action: Callback | None) -> None:
        """Bind keys, such as `ctrl+y ctrl+shift+z`, and put them in the key list."""
        self.shortcuts.append(Shortcut(tuple(keys.split()), description, action))

    def block(self) -> None:
        """Disable all controls and shortcuts declared so far, as a dialog does."""
        self.controls.clear()
        self.shortcuts.clear()
        self.resting_focus = self.caret = None

    def keep(self, widget: object, **values: object) -> None:
        """Set a widget's attributes after this frame. Drawing itself must not change state."""
        self._kept += [(widget, name, value) for name, value in values.items()]

    def settle(self) -> None:
        """Apply the values given to `keep`. Called after a frame, before the next events."""
        for kept in self._kept:
            setattr(*kept)

    def give_keyboard(self, control_id: Id) -> None:
        """Move the focus, and show it."""
        self.attention.focused, self.attention.by_keyboard = control_id, True

    def shows_focus(self, control: Control) -> bool:
        return control.focused and self.attention.by_keyboard

    def focus_ring(self, control: Control, box: Box, radius: float = 10) -> None:
        if self.shows_focus(control):
            self.rect(box.inset(-4), self.theme.accent, radius + 4, 1 + self.theme.line_width)

    def animate(self, after: float = 0) -> None:
        """Ask for another frame. With no such request the window sleeps until the next event."""
        self.next_frame = min(self.next_frame, self.now + after)

    def ease(self, name: Hashable, target: float) -> float:
        """A value that follows its target smoothly. Meant for values of about 0 to 1."""
        value, then = self._eased.get(name, (target, self.now))
        # Limit the step, so that an animation does not jump to its end after an idle time.
        elapsed = min(self.now - then, 1 / 30)
        value = target + (value - target) * math.exp(-elapsed / _EASING_SECONDS)
        if self.still or abs(value - target) < 0.004:
            value = target
        else:
            self.animate()
        self.attention.eased[name] = (value, self.now)
        return value
