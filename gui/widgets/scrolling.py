"""Things taller than their box: any content, and lists of equal rows."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from gui.box import Box, Point, clamp
from gui.theme import faded
from gui.ui import Control, Id, Role, Ui
from languages import tr

_BAR_ROOM = 12
_NOTCH = 48


class ScrollArea:
    def __init__(self, label: str, role: Role | None = None) -> None:
        self.label, self.id, self._role = label, Id(), role
        self.offset = 0.0
        self._height = 0.0
        self._limit = 0.0
        self._focused: object = None

    def reveal(self, top: float, bottom: float, room: float) -> None:
        """Scroll as little as will show this stretch of the content."""
        self.offset = min(max(self.offset, bottom - room), top)

    def _scroll(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self._limit)

    def _on_key(self, key: str) -> bool:
        page = self._height * 0.9
        distances = {"up": -_NOTCH, "down": _NOTCH, "pageup": -page, "pagedown": page}
        self._scroll(distances.get(key, 0))
        return key in distances

    @contextmanager
    def showing(
        self, ui: Ui, box: Box, height: float, on_key: Callable[[str], bool] | None = None
    ) -> Iterator[Box]:
        """Yields the box of the whole content, moved by the scrolling and clipped to `box`."""
        self._height, self._limit = box.h, max(0, height - box.h)
        self._scroll(0)
        control = Control(box, tr(self.label), on_key=on_key or self._on_key, id=self.id)
        control.on_wheel = lambda amount, _point: self._scroll(-amount * _NOTCH)
        control.focusable = bool(on_key or self._limit)
        control.role = self._role or (Role.GROUP if control.focusable else Role.SILENT)
        ui.add(control)
        outside = len(ui.controls)
        with ui.clipped(box.inset(-5, 0)):
            yield Box(box.x, box.y - self.offset, box.w - _BAR_ROOM * (self._limit > 0), height)
        self._follow_focus(ui, box, list(ui.controls.values())[outside:])
        if self._limit:
            self._draw_bar(ui, box.cut_right(_BAR_ROOM)[0], height)
        if control.focusable:
            ui.focus_ring(control, box.inset(-3, 0), 8)

    def _follow_focus(self, ui: Ui, box: Box, inside: list[Control]) -> None:
        for control in inside:
            if control.focused and control.id != self._focused:
                top = control.whole.y - box.y + self.offset
                self.reveal(top - 6, top + control.whole.h + 6, box.h)
                ui.animate()
        self._focused = ui.attention.focused

    def _draw_bar(self, ui: Ui, track: Box, height: float) -> None:
        length = max(28, track.h * track.h / height)
        travel = max(1, track.h - length)

        def follow(point: Point) -> None:
            self.offset = self._limit * clamp((point[1] - track.y - length / 2) / travel)

        bar = Control(
            track, tr("Scroll {name}", name=tr(self.label)), on_press=follow, on_drag=follow
        )
        bar.focusable, bar.id = False, (self.id, Role.SLIDER)
        ui.add(bar)
        thumb = Box(track.right - 6, track.y + travel * self.offset / self._limit, 5, length)
        ui.rect(thumb, faded(ui.theme.muted, 0.9 if bar.hovered or bar.pressed else 0.5), 2.5)


class ListView:
    """Rows of one height. Only those in sight are drawn, so the list may be very long."""

    def __init__(self, label: str, row_height: float = 32) -> None:
        self._area = ScrollArea(label, Role.LIST)
        self.id, self.row_height = self._area.id, row_height
        self._wanted: int | None = None
        self._selected: int | None = None
        self._room = 0.0

    def reveal(self, index: int) -> None:
        """Scroll to a row at the next frame. A newly selected row is revealed by itself."""
        self._wanted = index

    def draw(
        self,
        ui: Ui,
        box: Box,
        count: int,
        draw_row: Callable[[Box, int], object],
        *,
        selected: int | None = None,
        on_select: Callable[[int], object] | None = None,
        on_open: Callable[[int], object] | None = None,
    ) -> None:
        """A click or an arrow key selects. Enter, or a click on the selected row, opens."""
        area, height = self._area, self.row_height
        if selected != self._selected:
            self._selected = self._wanted = selected
        elif box.h != self._room and self._wanted is None:
            self._wanted = selected
        self._room = box.h
        if self._wanted is not None:
            area.reveal(self._wanted * height, (self._wanted + 1) * height, box.h)
            self._wanted = None

        def on_key(key: str) -> bool:
            if key == "enter" and on_open and selected is not None and selected < count:
                on_open(selected)
                return True
            page = max(1, int(box.h // height) - 1)
            steps = {"up": -1, "down": 1, "pageup": -page, "pagedown": page}
            steps |= {"home": -count, "end": count}
            if key not in steps or not on_select or not count:
                return False
            on_select(int(clamp((-1 if selected is None else selected) + steps[key], 0, count - 1)))
            return True

        with area.showing(ui, box, count * height, on_key if on_select else None) as content:
            first = int(area.offset // height)
            for index in range(first, min(count, first + int(box.h // height) + 2)):
                row = Box(content.x, content.y + index * height, content.w, height)
                action = on_open if on_open and (index == selected or not on_select) else on_select
                self._draw_ground(ui, row, index, action)
                draw_row(row.inset(10, 0), index)

    def _draw_ground(
        self, ui: Ui, row: Box, index: int, action: Callable[[int], object] | None
    ) -> None:
        if index == self._selected:
            ui.rect(row.inset(0, 1), ui.theme.selected, 8)
            ui.rect(Box(row.x, row.y + 7, 3, row.h - 14), ui.theme.accent, 1.5)
        control = Control(
            row, f"{tr(self._area.label)} {index + 1}", focusable=False, role=Role.ROW
        )
        control.part_of, control.id = self.id, (self.id, index)
        control.chosen = control.current = index == self._selected
        if not action:
            ui.tell(control)
            return
        control.on_click = partial(action, index)
        control.on_press = lambda _point: setattr(ui.attention, "focused", self.id)
        if ui.add(control).hovered:
            ui.rect(row.inset(0, 1), faded(ui.theme.text, 0.06), 8)
