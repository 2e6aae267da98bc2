"""A frame as a screen reader sees it: its controls and its text, in drawing order."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any

from gui.box import Box
from gui.text import BODY, Style
from gui.ui import Control, Role, Ui

_HEADING_SIZE = 18
_SAME_LINE = 4
_HOLDS_ITS_TEXT = (Role.BUTTON, Role.SWITCH, Role.CHOICE, Role.FIELD, Role.ROW, Role.TEXT)
_NAMED_BY_TEXT = (Role.ROW, Role.TEXT, Role.HEADING)


@dataclass
class Item:
    """A control with the words that are drawn on it, or a line of text by itself."""

    control: Control
    role: Role
    pieces: list[tuple[Box, str]] = field(default_factory=list)

    @property
    def words(self) -> list[str]:
        """The words in reading order. A row is often drawn from the right."""
        lines: list[list[tuple[Box, str]]] = []
        for piece in sorted(self.pieces, key=lambda piece: piece[0].centre[1]):
            if not lines or not _in_line(lines[-1][0][0], piece[0]):
                lines.append([])
            lines[-1].append(piece)
        return [text for line in lines for _, text in sorted(line)]

    @property
    def name(self) -> str:
        drawn = self.words if self.role in _NAMED_BY_TEXT else []
        return self.control.spoken or ", ".join(drawn) or self.control.label

    @property
    def description(self) -> str:
        drawn = [] if self.role in (*_NAMED_BY_TEXT, Role.FIELD) else self.words
        parts = (*drawn, *_parts(self.control.tooltip))
        return ", ".join(part for part in parts if part not in (self.name, self.control.label))


class OutlinedUi(Ui):
    """Takes the place of `Ui` only while a screen reader is running.

    Free labels, such as the numbers on an axis, mean nothing without their picture. They are
    left out, and whoever draws the picture describes it with `tell`.
    """

    listening = True

    def __init__(self, *details: Any) -> None:
        super().__init__(*details)
        self.items: dict[Hashable, Item] = {}
        self.announced: list[tuple[str, Hashable]] = []
        self._holders: list[tuple[Item, Box]] = []  # each with its visible area
        self._open_line: Item | None = None

    def add(self, control: Control) -> Control:
        super().add(control)
        if (role := _role_of(control)) is not Role.SILENT:
            if not control.whole.w and control.id in self.items:
                return control  # An invisible control that holds the focus is not listed.
            self._note(Item(control, role))
        return control

    def tell(self, control: Control) -> None:
        control.id, control.whole = self.scoped(control.id), control.box
        if control.id not in self.items:
            self._note(Item(control, _role_of(control)))

    def announce(self, *texts: str, moment: Hashable = None) -> None:
        self.announced += [(text, moment) for text in texts if text]

    def block(self) -> None:
        super().block()
        self.items.clear()
        self._holders.clear()
        self._open_line = None

    def text(self, box: Box, text: str, style: Style = BODY, *how: Any, **named: Any) -> None:
        super().text(box, text, style, *how, **named)
        self._read(box._replace(w=min(box.w, self.box.w)), text, style, is_line=True)

    def paragraph(self, box: Box, text: str, style: Style = BODY, *how: Any, **named: Any) -> float:
        height = super().paragraph(box, text, style, *how, **named)
        self._read(box._replace(h=height), text, style, is_line=False)
        return height

    def _note(self, item: Item) -> None:
        self.items[item.control.id], self._open_line = item, None
        if item.role in _HOLDS_ITS_TEXT:
            self._holders.append((item, self.visible))

    def _read(self, box: Box, text: str, style: Style, is_line: bool) -> None:
        if not text.strip():
            return
        piece, start = (box, ", ".join(_parts(text))), (box.x + min(4, box.w), box.centre[1])
        for holder, visible in reversed(self._holders):
            # Text that is scrolled out of sight does not belong to a button at that spot.
            is_beside_it = visible == self.visible or self.visible.contains(start)
            if is_beside_it and holder.control.whole.contains(start):
                holder.pieces.append(piece)
                return
        line = self._open_line
        is_subtitle = line and line.role is Role.HEADING and box.x > line.control.box.x
        if is_line and line and _in_line(line.control.box, box) and not is_subtitle:
            line.pieces.append(piece)
            line.role, line.control.box = Role.TEXT, _spanning(line.control.box, box)
            return
        twins = 0
        while (Role.TEXT, text, twins) in self.items:
            twins += 1
        is_heading = style.size >= _HEADING_SIZE and style.weight != BODY.weight
        control = Control((Role.TEXT, text, twins), box, text, focusable=False)
        item = Item(control, Role.HEADING if is_heading else Role.TEXT, [piece])
        self.items[control.id], self._open_line = item, item if is_line else None


def _role_of(control: Control) -> Role:
    if control.role:
        return control.role
    if control.on_text:
        return Role.FIELD
    if control.on_click:
        return Role.BUTTON
    return Role.GROUP if control.on_key else Role.TEXT if control.tooltip else Role.SILENT


def _parts(text: str) -> list[str]:
    """Splits a line at its dividing dots, which a screen reader would read aloud."""
    return [part for part in text.split("  ·  ") if part]


def _in_line(one: Box, other: Box) -> bool:
    return abs(one.centre[1] - other.centre[1]) <= _SAME_LINE


def _spanning(one: Box, other: Box) -> Box:
    left = min(one.x, other.x)
    return one._replace(x=left, w=max(one.right, other.right) - left)
