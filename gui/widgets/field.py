"""One line of text that can be edited."""

from collections.abc import Callable

from games.plain_text import plain_line
from gui.box import Box, Point, clamp
from gui.clipboard import copy_text, pasted_text
from gui.ui import Control, Id, Ui
from languages import tr

_SHOWN = 200
"""Characters set on either side of the caret; more never fit in a window."""


class TextField:
    def __init__(
        self,
        label: str,
        text: str = "",
        *,
        placeholder: str = "",
        limit: int = 200,
        on_change: Callable[[str], object] | None = None,
        on_submit: Callable[[str], object] | None = None,
    ) -> None:
        self.label, self.id = label, Id()
        self._placeholder, self._limit = placeholder, limit
        self._on_change, self._on_submit = on_change, on_submit
        self._first = 0  # the first character in sight
        self.set_text(text)

    @property
    def text(self) -> str:
        return self._text

    def set_text(self, text: str, selected: bool = False) -> None:
        self._text, self._caret = text, len(text)
        self._anchor = 0 if selected else len(text)

    def _selection(self) -> tuple[int, int]:
        return min(self._caret, self._anchor), max(self._caret, self._anchor)

    def insert(self, text: str) -> None:
        start, end = self._selection()
        room = max(0, self._limit - len(self._text) + end - start)
        text = plain_line(text[:room])
        self._text = self._text[:start] + text + self._text[end:]
        self._caret = self._anchor = start + len(text)
        if self._on_change:
            self._on_change(self._text)

    def press_key(self, key: str) -> bool:
        start, end = self._selection()
        plain, length = key.removeprefix("shift+"), len(self._text)
        places = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": length}
        if plain in places:
            self._caret = int(clamp(places[plain], 0, length))
            if plain == key:
                self._anchor = self._caret
        elif plain in ("backspace", "delete"):
            if start == end:
                reach = places["left" if plain == "backspace" else "right"]
                self._anchor = int(clamp(reach, 0, length))
            self.insert("")
        elif key == "ctrl+a":
            self._anchor, self._caret = 0, length
        elif key in ("ctrl+c", "ctrl+x"):
            copy_text(self._text[start:end] or self._text)
            if key == "ctrl+x":
                self.insert("")
        elif key == "ctrl+v":
            self.insert(pasted_text().strip())
        elif key == "enter" and self._on_submit:
            self._on_submit(self._text)
        else:
            # Letters arrive as text. Claiming their keys keeps them from acting as shortcuts.
            return len(plain) <= 1 or plain == "space"
        return True

    def draw(self, ui: Ui, box: Box, *, invalid: bool = False) -> None:
        theme, inside = ui.theme, box.inset(12, 0)

        text, caret, (start, end) = self._text, self._caret, self._selection()
        draft = ui.attention.composition
        if draft := draft if draft and draft.control == ui.attention.focused == self.id else None:
            text = text[:start] + draft.text + text[end:]
            caret, end = (
                start + int(clamp(draft.caret, 0, len(draft.text))),
                start + len(draft.text),
            )

        def x_of(index: int) -> float:
            shown = text[first : first + _SHOWN]
            return inside.x + ui.caret_offset(shown, index - first)

        def drag(point: Point) -> None:
            places = range(max(0, first - 1), min(len(self._text), first + _SHOWN) + 1)
            self._caret = min(places, key=lambda index: abs(x_of(index) - point[0]), default=0)

        def press(point: Point) -> None:
            drag(point)
            self._anchor = self._caret

        label = tr(self.label)
        control = Control(self.id, box, label, on_press=press, on_drag=drag, on_key=self.press_key)
        control.on_text, control.typed = self.insert, (self._text, self._anchor, self._caret)
        ui.add(control)
        first = int(clamp(self._first, caret - _SHOWN, caret))
        if not control.focused or ui.text_width(text) <= inside.w:
            first = 0
        while control.focused and first < caret and x_of(caret) > inside.right:
            first += 1
        ui.keep(self, _first=first)

        edge = theme.bad if invalid else theme.accent if control.focused else theme.border
        ui.rect(box, theme.background, 10)
        ui.rect(box, edge, 10, 2 if control.focused or invalid else theme.line_width)
        if not text:
            ui.text(inside, tr(self._placeholder), colour=theme.muted)
        with ui.clipped(inside.inset(-2, 0)):
            line = inside.centred(h=ui.line_height())
            if control.focused:
                left, right = sorted((x_of(start), x_of(end)))
                marked = Box(left, line.y, right - left, line.h)
                if draft:
                    ui.rect(marked.cut_bottom(1.5)[0], theme.text)
                else:
                    ui.rect(marked, theme.selected)
                ui.caret = Box(x_of(caret), line.y, 1.5, line.h)
                ui.rect(ui.caret, theme.accent)
            ui.text(inside._replace(w=10_000), text[first : first + _SHOWN])
