"""The comparison: nodes visited by depth for each method, on a logarithmic scale."""

import math
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from ai.worker import Job, Priority
from gui.box import Box
from gui.text import CAPTION, SMALL, SMALL_NUMBER
from gui.theme import Colour, Theme, mix
from gui.ui import Control, Ui
from gui.widgets.graph import Dot, Series, line_graph
from gui.widgets.meters import spinner
from play.lab.comparison import Counts, branching, compare, full_tree, minimal_tree
from play.lab.experiment import Experiment

if TYPE_CHECKING:
    from gui.app import App

_POWERS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_ROW = 22


class Chart:
    def __init__(self, app: "App", experiment: Experiment) -> None:
        self.app, self.experiment = app, experiment
        self.counts: Counts = {}
        self._job: Job[Counts] | None = None
        self._chosen: str | None = None

    def resume(self) -> None:
        self.pause()
        self.counts, self._chosen = {}, None
        self._job = self.app.worker.submit(
            partial(compare, self.experiment),
            Priority.BACKGROUND,
            on_result=partial(setattr, self, "counts"),
        )

    def pause(self) -> None:
        if self._job:
            self._job.cancel()

    def _choose(self, name: str) -> None:
        self._chosen = None if name == self._chosen else name

    def draw(self, ui: Ui, box: Box) -> None:
        ui.panel(box)
        box = box.inset(16, 12)
        heading, box = box.cut_top(22, 2)
        if self._job and self._job.active:
            spinner(ui, heading.at(0.98, 0.5))
        if not self.counts:
            return
        deepest = max(map(len, self.counts.values()))
        b = branching(next(iter(self.counts.values())))
        rows = {
            **self.counts,
            f"Every node: bᵈ with b = {b}": full_tree(b, deepest),
            "Best case: near √(bᵈ)": minimal_tree(b, deepest),
        }
        colours = dict(zip(self.counts, _colours(ui.theme), strict=False))
        table, graph = box.cut_bottom(_ROW * (len(rows) + 1), 4)
        title = (
            "Nodes visited by depth. Each rule is ten times the one below; click a row to trace it."
        )
        ui.text(heading, title, SMALL, ui.theme.muted)
        self._draw_graph(ui, graph, rows, colours, deepest)
        self._draw_table(ui, table, rows, colours, deepest)

    def _draw_graph(
        self, ui: Ui, box: Box, rows: Counts, colours: dict[str, Colour], deepest: int
    ) -> None:
        top = math.log10(1.6 * max(max(counts, default=1) for counts in self.counts.values()))
        series, dots = [], []
        for name in sorted(rows, key=lambda name: (name == self._chosen, name in colours)):
            points = _below(list(enumerate(map(math.log10, [1, *rows[name]]))), top)
            colour = colours.get(name, mix(ui.theme.panel, ui.theme.muted, 0.55))
            if self._chosen not in (None, name):
                colour = mix(ui.theme.panel, colour, 0.25)
            series.append(Series(points, colour))
            if name == self._chosen or (name in colours and not self._chosen):
                dots += [Dot(x, y, colour) for x, y in points[1:]]
        line_graph(
            ui,
            box,
            "Nodes by depth",
            series,
            (0, deepest),
            (0, top),
            x_ticks={depth: str(depth) for depth in range(deepest + 1)},
            y_ticks={power: _short(10**power) for power in range(int(top) + 1)},
            dots=dots,
        )

    def _draw_table(
        self, ui: Ui, box: Box, rows: Counts, colours: dict[str, Colour], deepest: int
    ) -> None:
        header, *places = box.rows(len(rows) + 1)
        columns = min(deepest, int((box.w - 250) // 76))
        depths = range(deepest - columns + 1, deepest + 1)

        def cells(row: Box) -> Iterator[tuple[int, Box]]:
            return zip(depths, row.cut_left(250)[1].columns(columns), strict=True)

        for depth, cell in cells(header):
            ui.text(cell, f"Depth {depth}", CAPTION, ui.theme.muted, "right")
        for row, (name, counts) in zip(places, rows.items(), strict=True):
            control = ui.add(Control(row, name, partial(self._choose, name)))
            if control.hovered or name == self._chosen:
                ui.rect(row.inset(-6, 0), ui.theme.selected, 6)
            ui.focus_ring(control, row, 6)
            ink = ui.theme.text if name in colours else ui.theme.muted
            swatch = colours.get(name, mix(ui.theme.panel, ui.theme.muted, 0.55))
            ui.rect(row.cut_left(18)[0].centred(h=5), swatch, 2)
            ui.text(row.cut_left(250)[0].cut_left(26)[1], name, SMALL, ink)
            for depth, cell in cells(row):
                text = _short(counts[depth - 1]) if depth <= len(counts) else "–"
                ui.text(cell, text, SMALL_NUMBER, ink, "right")


def _colours(theme: Theme) -> list[Colour]:
    blends = ((theme.second, theme.bad), (theme.second, theme.good), (theme.good, theme.board.mark))
    plain = [
        theme.text,
        theme.second,
        theme.good,
        theme.bad,
        mix(theme.first, theme.board.mark, 0.6),
    ]
    return [*plain, *(mix(one, other, 0.5) for one, other in blends)]


def _below(points: list[tuple[int, float]], top: float) -> list[tuple[float, float]]:
    """The line as far as the top of the chart."""
    kept: list[tuple[float, float]] = [point for point in points if point[1] <= top]
    if len(kept) < len(points):
        (x, y), (_, beyond) = kept[-1], points[len(kept)]
        kept.append((x + (top - y) / (beyond - y), top))
    return kept


def _short(count: int) -> str:
    if count < 1_000_000:
        return f"{count:,}"
    power = len(str(count)) - 1
    return f"{count / 10**power:.2g}×".removeprefix("1×") + "10" + str(power).translate(_POWERS)
