"""How a game in one file looks."""

from typing import Any

from ai.students.snapshot import Snapshot
from gui.boards.face import Change, Face
from gui.boards.plain.picture import draw_small, draw_still
from gui.boards.stage import Stage
from gui.box import Box
from gui.canvas import Canvas
from gui.text import SMALL, Style
from gui.ui import Ui
from languages import tr
from play.setup import Setup


class PlainFace(Face[Snapshot, Snapshot, None]):
    aspect, node_aspect, options_height = 1.4, 1.2, 150

    @property
    def stage(self) -> type[Stage[Snapshot, Snapshot]]:
        from gui.boards.plain.stage import PlainStage

        return PlainStage

    def draw_token(self, canvas: Canvas, box: Box, seat: int) -> None:
        side = min(box.w, box.h)
        canvas.circle(box.centre, side / 2, self.colours(canvas.theme)[seat])
        canvas.label(box.centre, str(seat + 1), Style(side * 0.6, "Bold"), canvas.theme.panel)

    def draw_showpiece(self, canvas: Canvas, box: Box, setup: Setup[None], near: int = 0) -> None:
        draw_still(canvas, box, setup.kit.first_state(None, None).text)

    def draw_thumbnail(self, canvas: Canvas, box: Box, state: Snapshot, near: int = 0) -> None:
        draw_small(canvas, box, state.text)

    def draw_node(self, canvas: Canvas, box: Box, root: Snapshot, last: Any, /) -> None:
        draw_small(canvas, box, root.text)

    def draw_emblem(self, canvas: Canvas, box: Box, state: Snapshot, winner: int | None) -> None:
        draw_still(canvas, box.inset(-box.w, 0), state.text)

    def draw_options(self, ui: Ui, box: Box, setup: Setup[None], change: Change) -> None:
        text = tr(
            "The rules come from {file}. After you change it, choose it again.",
            file=setup.rules_title,
        )
        ui.paragraph(box, text, SMALL, ui.theme.muted)
