"""The outline of a frame as a tree of numbered nodes. A thing keeps its number while it lasts."""

from collections.abc import Hashable
from itertools import count
from typing import NamedTuple

from gui.access.outline import Item, OutlinedUi
from gui.box import Box
from gui.ui import Control, Role, Span
from languages import current

ROOT = 0
_KEPT_ANNOUNCEMENTS = 4
"""A reader may come back for the words some time after it was told of them."""


class AccessNode(NamedTuple):
    role: Role
    name: str
    description: str = ""
    box: Box | None = None  # in pixels
    children: tuple[int, ...] = ()
    enabled: bool = True
    focusable: bool = False
    clickable: bool = False
    chosen: bool | None = None
    span: Span | None = None
    typed: tuple[str, int, int] | None = None
    language: str = ""  # only the window names one, for all that it holds


class AccessTree:
    def __init__(self, title: str) -> None:
        self.nodes = {ROOT: AccessNode(Role.WINDOW, title)}
        self.focus = ROOT
        self.controls: dict[int, Control] = {}
        self._numbers: dict[Hashable, int] = {}
        self._unused = count(ROOT + 1)
        self._content: tuple[int, ...] = ()
        self._announcements: dict[int, AccessNode] = {}

    def rebuild(self, ui: OutlinedUi) -> None:
        items, old = ui.items, self._numbers
        numbers = self._numbers = {key: old.get(key) or next(self._unused) for key in items}
        dialog = next((key for key, item in items.items() if item.role is Role.DIALOG), None)
        children: dict[Hashable, list[int]] = {None: []}
        focus = ui.attention.focused if ui.attention.focused in items else dialog
        for key, item in items.items():
            parent = item.control.part_of
            if parent not in items:
                parent = None if key == dialog else dialog
            elif item.control.current and parent == focus:
                focus = key
            children.setdefault(parent, []).append(numbers[key])
        self.focus = numbers.get(focus, ROOT)
        self.controls = {numbers[key]: item.control for key, item in items.items()}
        window = self.nodes[ROOT]._replace(
            box=Box(*ui.pixels(ui.box)), language=current().replace("_", "-")
        )
        self.nodes = {ROOT: window} | {
            numbers[key]: _node(ui, item, tuple(children.get(key, ())), key == focus)
            for key, item in items.items()
        }
        self._content = tuple(children[None])
        self._attach_announcements()

    def announce(self, text: str) -> None:
        """Each is a new node, so that the same words twice are spoken twice."""
        newest = (next(self._unused), AccessNode(Role.ANNOUNCEMENT, text))
        kept = [*self._announcements.items(), newest][-_KEPT_ANNOUNCEMENTS:]
        self.nodes = {n: node for n, node in self.nodes.items() if n not in self._announcements}
        self._announcements = dict(kept)
        self._attach_announcements()

    def _attach_announcements(self) -> None:
        self.nodes[ROOT] = self.nodes[ROOT]._replace(
            children=(*self._content, *self._announcements)
        )
        self.nodes |= self._announcements


def _node(ui: OutlinedUi, item: Item, children: tuple[int, ...], has_focus: bool) -> AccessNode:
    control = item.control
    return AccessNode(
        item.role,
        item.name,
        item.description,
        Box(*ui.pixels(control.box)),
        children,
        control.enabled,
        has_focus or (control.enabled and control.focusable and control.id in ui.controls),
        control.enabled and control.on_click is not None,
        control.chosen,
        control.span,
        control.typed,
    )
