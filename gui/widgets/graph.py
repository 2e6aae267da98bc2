"""A line graph that can be scrubbed through."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from gui.box import Box, Point, clamp
from gui.text import Style
from gui.theme import Colour, mix
from gui.ui import Span, Ui
from gui.widgets.meters import sliding

_TICK = Style(11.5, aligned=True)


class GraphLine(NamedTuple):
    """Points in the graph's own units, in order of x."""

    points: Sequence[Point]
    colour: Colour
    name: str = ""
    fill_to: float | None = None  # shade between the line and this y


class Dot(NamedTuple):
    x: float
    y: float
    colour: Colour


def line_graph(
    ui: Ui,
    id: Hashable,
    box: Box,
    label: str,
    series: Sequence[GraphLine],
    x_range: tuple[float, float],
    y_range: tuple[float, float],
    *,
    x_ticks: Mapping[float, str] | None = None,
    y_ticks: Mapping[float, str] | None = None,
    dots: Sequence[Dot] = (),
    cursor: int | None = None,
    on_scrub: Callable[[int], object] | None = None,
) -> None:
    """Each y tick gets a grid line. `cursor` and `on_scrub` use whole values of x."""
    theme, x_ticks, y_ticks = ui.theme, x_ticks or {}, y_ticks or {}
    plot = _draw_legend(ui, box, series)
    margin = max((ui.text_width(text, _TICK) + 8 for text in y_ticks.values() if text), default=0)
    plot = plot.cut_left(margin)[1].cut_bottom(18 if x_ticks else 0)[1].inset(4, 7)

    def place(x: float, y: float) -> Point:
        across = (x - x_range[0]) / ((x_range[1] - x_range[0]) or 1)
        up = (y - y_range[0]) / ((y_range[1] - y_range[0]) or 1)
        return plot.at(clamp(across), 1 - clamp(up))

    for y, text in y_ticks.items():
        level = place(0, y)[1]
        ui.line((plot.x, level), (plot.right, level), mix(theme.panel, theme.muted, 0.3))
        ui.text(Box(box.x, level - 8, max(0, margin - 4), 16), text, _TICK, theme.muted, "right")
    for x, text in x_ticks.items():
        half = ui.text_width(text, _TICK) / 2
        middle = clamp(place(x, 0)[0], box.x + half, box.right - half)
        ui.label((middle, box.bottom - 8), text, _TICK, theme.muted)
    for one in series:
        line = _thinned([place(x, y) for x, y in one.points], plot.w)
        base = None if one.fill_to is None else place(0, one.fill_to)[1]
        ui.curve(line, one.colour, 1 + theme.line_width, base)
    if cursor is not None:
        x = place(cursor, 0)[0]
        ui.rect(Box(x - 0.75, plot.y - 4, 1.5, plot.h + 8), theme.text)
        under = (Dot(*at, theme.text) for one in series for at in one.points if at[0] == cursor)
        dots = [*under, *dots]
    for dot in dots:
        ui.circle(place(dot.x, dot.y), 5.5, theme.panel)
        ui.circle(place(dot.x, dot.y), 4, dot.colour)
    if on_scrub:
        span = Span(x_range[0] if cursor is None else cursor, *x_range)
        control = sliding(ui, id, box, plot, label, span, lambda x: on_scrub(round(x)))
        ui.focus_ring(control, box, 6)


def _thinned(line: list[Point], width: float) -> list[Point]:
    """About one point for each unit of width: more cannot be seen."""
    stride = len(line) // max(1, int(width))
    return line if stride < 2 else [*line[::stride], line[-1]]


def _draw_legend(ui: Ui, box: Box, series: Sequence[GraphLine]) -> Box:
    named = [one for one in series if one.name]
    if not named:
        return box
    x, y = box.x, box.y
    for one in named:
        width = min(ui.text_width(one.name, _TICK), box.w - 20)
        if x > box.x and x + 20 + width > box.right:
            x, y = box.x, y + 18
        ui.rect(Box(x, y + 7, 14, 4), one.colour, 2)
        ui.text(Box(x + 20, y, width, 18), one.name, _TICK, ui.theme.muted)
        x += width + 36
    return box.cut_top(y - box.y + 20)[1]
