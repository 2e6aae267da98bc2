"""Things taller than their box: any content, and lists of equal rows."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial

from gui.box import Box, Point, clamp
from gui.theme import faded
from gui.ui import Control, Id, Role, Ui
from languages import tr

BAR_ROOM = 12
_NOTCH = 48
_Stretch = tuple[float, float]


def _revealing(offset: float, stretch: _Stretch | None, room: float) -> float:
    """The offset nearest to `offset` at which all of `stretch` is visible."""
    return min(max(offset, stretch[1] - room), stretch[0]) if stretch else offset


class ScrollArea:
    """Scrolls any content. Its position is worked out in drawing, and stored after the frame."""

    def __init__(self, label: str, role: Role | None = None) -> None:
        self.label, self.id, self._role = label, Id(), role
        self.offset = 0.0
        self._focused: object = None

    @contextmanager
    def showing(
        self,
        ui: Ui,
        box: Box,
        height: float,
        on_key: Callable[[str], bool] | None = None,
        reveal: _Stretch | None = None,
    ) -> Iterator[Box]:
        """Yields the box of the whole content, moved by the scrolling and clipped to `box`."""
        limit = max(0, round(height - box.h, 6))
        offset = clamp(_revealing(self.offset, reveal, box.h), 0, limit)

        def scroll(distance: float) -> None:
            self.offset = clamp(self.offset + distance, 0, limit)

        def scroll_by_key(key: str) -> bool:
            page = box.h * 0.9
            distances = {"up": -_NOTCH, "down": _NOTCH, "pageup": -page, "pagedown": page}
            scroll(distances.get(key, 0))
            return key in distances

        control = Control(self.id, box, tr(self.label), on_key=on_key or scroll_by_key)
        control.on_wheel = lambda amount, _point: scroll(-amount * _NOTCH)
        control.on_swipe = scroll if limit else None
        control.focusable = bool(on_key or limit)
        control.role = self._role or (Role.GROUP if control.focusable else Role.SILENT)
        ui.add(control)
        outside = len(ui.controls)
        with ui.clipped(box.inset(-5, 0)):
            yield Box(box.x, box.y - offset, box.w - BAR_ROOM * (limit > 0), height)
        newly_focused = None
        for inner in list(ui.controls.values())[outside:]:
            if inner.focused and inner.id != self._focused:
                top = inner.whole.y - box.y + offset
                newly_focused = top - 6, top + inner.whole.h + 6
                ui.animate()
        ui.keep(
            self, offset=_revealing(offset, newly_focused, box.h), _focused=ui.attention.focused
        )
        if limit:
            self._draw_bar(ui, box.cut_right(BAR_ROOM)[0], offset, limit)
        if control.focusable:
            ui.focus_ring(control, box.inset(-3, 0), 8)

    def _draw_bar(self, ui: Ui, track: Box, offset: float, limit: float) -> None:
        length = max(28, track.h * track.h / (track.h + limit))
        travel = max(1, track.h - length)

        def follow(point: Point) -> None:
            self.offset = limit * clamp((point[1] - track.y - length / 2) / travel)

        label = tr("Scroll {name}", name=tr(self.label))
        bar = ui.add(Control((self.id, "bar"), track, label, on_press=follow, on_drag=follow))
        bar.focusable = False
        thumb = Box(track.right - 6, track.y + travel * offset / limit, 5, length)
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
        resting_row: int | None = None,
        row_id: Callable[[int], Hashable] = lambda index: index,
    ) -> None:
        """A click or an arrow key selects. Enter, or a click on the selected row, opens.

        The selected row, or else `resting_row`, is revealed when the selection or the box changes.
        Give `row_id` if rows can change places.
        """
        area, height = self._area, self.row_height
        wanted = self._wanted
        if selected != self._selected or (box.h != self._room and wanted is None):
            wanted = resting_row if selected is None else selected
        reveal = None if wanted is None else (wanted * height, (wanted + 1) * height)
        ui.keep(self, _selected=selected, _wanted=None, _room=box.h)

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

        with area.showing(
            ui, box, count * height, on_key if on_select else None, reveal
        ) as content:
            first = int((box.y - content.y) // height)
            for index in range(first, min(count, first + int(box.h // height) + 2)):
                row = Box(content.x, content.y + index * height, content.w, height)
                action = on_open if on_open and (index == selected or not on_select) else on_select
                with ui.scope((self.id, row_id(index))):
                    self._draw_ground(ui, row, index, index == selected, action)
                    draw_row(row.inset(10, 0), index)

    def _draw_ground(
        self,
        ui: Ui,
        row: Box,
        index: int,
        is_selected: bool,
        action: Callable[[int], object] | None,
    ) -> None:
        if is_selected:
            ui.rect(row.inset(0, 1), ui.theme.selected, 8)
            ui.rect(Box(row.x, row.y + 7, 3, row.h - 14), ui.theme.accent, 1.5)
        label = f"{tr(self._area.label)} {index + 1}"
        control = Control("row", row, label, focusable=False, role=Role.ROW)
        control.part_of = self.id
        control.chosen = control.current = is_selected
        if not action:
            ui.tell(control)
            return
        control.on_click = partial(action, index)
        control.on_press = lambda _point: setattr(ui.attention, "focused", self.id)
        if ui.add(control).hovered:
            ui.rect(row.inset(0, 1), faded(ui.theme.text, 0.06), 8)
