"""AccessKit, which hands our tree to AT-SPI on Linux, UI Automation on Windows, and macOS."""

from collections import deque
from functools import partial
from typing import Any, NamedTuple

import accesskit
import pygame

from gui.access.tree import ROOT, AccessNode, AccessTree
from gui.ui import Role
from languages import tr

_ROLES = {
    Role.WINDOW: accesskit.Role.WINDOW,
    Role.DIALOG: accesskit.Role.DIALOG,
    Role.GROUP: accesskit.Role.GROUP,
    Role.HEADING: accesskit.Role.HEADING,
    Role.TEXT: accesskit.Role.LABEL,
    Role.ANNOUNCEMENT: accesskit.Role.LABEL,
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.PLACE: accesskit.Role.BUTTON,
    Role.SWITCH: accesskit.Role.CHECK_BOX,
    Role.CHOICES: accesskit.Role.RADIO_GROUP,
    Role.CHOICE: accesskit.Role.RADIO_BUTTON,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.FIELD: accesskit.Role.TEXT_INPUT,
    Role.LIST: accesskit.Role.LIST_BOX,
    Role.ROW: accesskit.Role.LIST_BOX_OPTION,
}
_STEPS = accesskit.Action.DECREMENT, accesskit.Action.INCREMENT
_TEXT_RUN = 1 << 48
"""Added to a field's number, it gives that of the node which holds the field's letters."""


class Request(NamedTuple):
    """A click, the focus, or a slider's new value or steps. Negative steps go down."""

    node: int
    clicks: bool = False
    value: float | None = None
    steps: int = 0


class Bridge:
    """On Linux, AccessKit calls us from a thread of its own, while it holds a lock.

    If the window's thread waited for that lock while a handler waited for Python's, both would
    hang. So the handlers are the `append` of a queue, which runs no Python code, and the adapter
    is left alone until the first of them has been called.
    """

    def __init__(self, window: pygame.Window, driver: str) -> None:
        self._window, self._driver = window, driver
        self._switches: deque[bool] = deque()
        self._requests: deque[Any] = deque()
        self._sent: dict[int, AccessNode] = {}
        self._focus = ROOT
        self._placement: object = None
        start, stop = (partial(self._switches.append, on) for on in (True, False))
        self._adapter: Any
        if driver == "windows":
            adapter = accesskit.windows.SubclassingAdapter
            self._adapter = adapter(window.handle, start, self._requests.append)
        elif driver == "cocoa":
            # SDL gives the keyboard to the window, where AccessKit expects its view to have it.
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            adapter = accesskit.macos.SubclassingAdapter.for_window
            self._adapter = adapter(window.handle, start, self._requests.append)
        else:
            self._adapter = accesskit.unix.Adapter(start, self._requests.append, stop)

    def take_switch(self) -> bool | None:
        """True if a reader has started since the last call, and False if it has stopped."""
        is_on = None
        while self._switches:
            is_on, self._sent, self._placement = self._switches.popleft(), {}, None
        return is_on

    def take_request(self) -> Request | None:
        while self._requests:
            asked = self._requests.popleft()
            if asked.action in (accesskit.Action.CLICK, accesskit.Action.FOCUS):
                return Request(asked.target, asked.action == accesskit.Action.CLICK)
            if asked.action in _STEPS:
                return Request(asked.target, steps=1 if asked.action == _STEPS[1] else -1)
            if asked.data and asked.data[0] == accesskit.ActionDataKind.NUMERIC_VALUE:
                return Request(asked.target, value=asked.data[1])
        return None

    def send(self, tree: AccessTree) -> None:
        """Only what has changed."""
        if self._switches:
            return  # A reader that has just started needs the whole tree, and will get it next.
        changed = {n: node for n, node in tree.nodes.items() if node != self._sent.get(n)}
        if changed or tree.focus != self._focus:
            update = accesskit.TreeUpdate(tree.focus)
            if not self._sent:
                update.tree = accesskit.Tree(ROOT)
            for number, node in changed.items():
                if not node.enabled and self._driver not in ("windows", "cocoa"):
                    # AccessKit 0.7 tells AT-SPI that a disabled button is enabled.
                    node = node._replace(name=tr("{name}, unavailable", name=node.name))
                update.nodes.extend(_converted(number, node))
            self._sent, self._focus = dict(tree.nodes), tree.focus
            _raise(self._adapter.update_if_active(lambda: update))
        self._place()

    def _place(self) -> None:
        """Windows finds out by itself where the window is, and whether it has the keyboard."""
        window = self._window
        placement = (x, y), (w, h), has_focus = window.position, window.size, window.focused
        if placement == self._placement or self._driver == "windows":
            return
        self._placement = placement
        if self._driver == "cocoa":
            _raise(self._adapter.update_view_focus_state(has_focus))
        else:
            bounds = accesskit.Rect(x, y, x + w, y + h)
            self._adapter.set_root_window_bounds(bounds, bounds)
            self._adapter.update_window_focus_state(has_focus)


def _raise(events: Any) -> None:
    if events is not None:
        events.raise_events()


def _converted(number: int, node: AccessNode) -> list[tuple[int, Any]]:
    role = _ROLES[node.role]
    made = accesskit.Node(role)
    made.set_value(node.name) if role == accesskit.Role.LABEL else made.set_label(node.name)
    made.set_children(list(node.children))
    if node.description:
        made.set_description(node.description)
    if node.language:
        made.set_language(node.language)
    if box := node.box:
        made.set_bounds(accesskit.Rect(box.x, box.y, box.right, box.bottom))
    if not node.enabled:
        made.set_disabled()
    if node.focusable:
        made.add_action(accesskit.Action.FOCUS)
    if node.clickable:
        made.add_action(accesskit.Action.CLICK)
    if node.role is Role.ANNOUNCEMENT:
        made.set_live(accesskit.Live.POLITE)
    elif node.role is Role.DIALOG:
        made.set_modal()
    if node.role is Role.ROW:
        made.set_selected(bool(node.chosen))
    elif node.chosen is not None:
        made.set_toggled(accesskit.Toggled.TRUE if node.chosen else accesskit.Toggled.FALSE)
    if span := node.span:
        made.set_numeric_value(span.value)
        made.set_min_numeric_value(span.low)
        made.set_max_numeric_value(span.high)
        made.set_numeric_value_step(span.step)
        for action in (accesskit.Action.SET_VALUE, *_STEPS):
            made.add_action(action)
    if not node.typed:
        return [(number, made)]
    text, anchor, caret = node.typed
    run, run_number = accesskit.Node(accesskit.Role.TEXT_RUN), number + _TEXT_RUN
    run.set_value(text)
    run.set_character_lengths([len(letter.encode()) for letter in text])
    made.push_child(run_number)
    ends = (accesskit.TextPosition(run_number, index) for index in (anchor, caret))
    made.set_text_selection(accesskit.TextSelection(*ends))
    return [(number, made), (run_number, run)]
