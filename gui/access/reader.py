"""The window's dealings with a screen reader. Until one starts, nothing here does any work."""

from collections.abc import Hashable
from typing import TYPE_CHECKING, cast

import pygame

from gui.access import words
from gui.ui import Role, Ui
from languages import tr

if TYPE_CHECKING:
    from gui.access.bridge import Bridge, Request
    from gui.access.outline import OutlinedUi
    from gui.access.tree import AccessTree

_ATTACHED_EARLY = ("windows", "cocoa")
_ATTACHED_LATE = ("x11", "wayland")
_READ_ALOUD = (Role.HEADING, Role.TEXT, Role.ROW)
_MOST_REMEMBERED = 12


class Reader:
    def __init__(self) -> None:
        self.bridge: Bridge | None = None
        self.tree: AccessTree | None = None  # only while a reader is running
        self.ui_type: type[Ui] = Ui
        self._waiting_window: pygame.Window | None = None
        self._unsaid: list[str] = []
        self._standing: list[tuple[str, Hashable]] = []  # what the last frame announced
        self._said: list[str] = []
        self._has_acted = False

    def attach(self, window: pygame.Window) -> None:
        """Windows and macOS need this before the window shows. Linux waits for `frame_shown`."""
        if pygame.display.get_driver() in _ATTACHED_EARLY:
            self.connect(window)
        elif pygame.display.get_driver() in _ATTACHED_LATE:
            self._waiting_window = window

    def frame_shown(self) -> None:
        if window := self._waiting_window:
            self._waiting_window = None
            self.connect(window)

    def connect(self, window: pygame.Window) -> None:
        try:
            from gui.access.bridge import Bridge
        except ImportError:  # A system too old for AccessKit, such as Wine 8, can still play.
            return
        self.bridge = Bridge(window, pygame.display.get_driver())

    def close(self) -> None:
        self.bridge = self.tree = None

    def has_switched(self) -> bool:
        """Whether a reader has just started or stopped."""
        if not self.bridge or (is_on := self.bridge.take_switch()) is None:
            return False
        from gui.access.outline import OutlinedUi
        from gui.access.tree import AccessTree

        self.tree, self.ui_type = (AccessTree("Plyboard"), OutlinedUi) if is_on else (None, Ui)
        self._unsaid, self._standing = [], []
        self.say(tr("Tab moves between controls. F4 reads the screen, and F1 lists the keys."))
        return True

    def take_request(self) -> "Request | None":
        return self.bridge.take_request() if self.bridge and self.tree else None

    def carry_out(self, request: "Request", ui: Ui) -> None:
        """What has left the screen since the reader saw it, or lies under a dialog, is not used."""
        control = self.tree.controls.get(request.node) if self.tree else None
        if not control or not control.enabled:
            return
        self.note_action(ui)
        if request.value is not None:
            if control.on_value:
                control.on_value(request.value)
        elif request.steps:
            # The tree's control is as old as the last frame, and steps can come faster than frames.
            if (slider := ui.controls.get(control.id)) and slider.span and slider.on_value:
                slider.on_value(slider.span.value + request.steps * slider.span.step)
        elif request.clicks:
            if control.on_click:
                control.on_click()
        elif (owner := ui.controls.get(control.part_of or control.id)) and owner.focusable:
            ui.attention.focused = owner.id

    def note_action(self, ui: Ui) -> None:
        """A key, or a reader's click. The focus is spoken, so no key is spent on showing it."""
        if self.tree:
            ui.attention.by_keyboard = self._has_acted = True

    def say(self, text: str) -> None:
        if self.tree and text:
            self._unsaid.append(text)

    def add_keys(self, ui: Ui) -> None:
        if self.tree:
            ui.shortcut("f3", tr("Say that again"), self._repeat)
            ui.shortcut("f4", tr("Read the screen aloud"), self._read_screen)

    def _repeat(self) -> None:
        self._unsaid += self._said

    def _read_screen(self) -> None:
        assert self.tree
        nodes = self.tree.nodes.values()
        self.say(words.in_turn(n.name for n in nodes if n.role in _READ_ALOUD))

    def publish(self, ui: Ui) -> None:
        if not (self.bridge and self.tree):
            return
        ui = cast("OutlinedUi", ui)
        self.tree.rebuild(ui)
        self.bridge.send(self.tree)
        fresh = [text for text, moment in ui.announced if (text, moment) not in self._standing]
        news = list(dict.fromkeys(words.in_turn([text]) for text in self._unsaid + fresh))
        self._unsaid, self._standing = [], ui.announced
        if news:
            # Sent after the tree, because a reader stops talking when the focus moves.
            self.tree.announce(words.in_turn(news))
            self.bridge.send(self.tree)
            self._said = (news if self._has_acted else self._said + news)[-_MOST_REMEMBERED:]
            self._has_acted = False
