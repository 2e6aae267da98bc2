"""The overlay's part of the side panel: the evaluation and the candidates."""

from functools import partial

from gui.boards.face import Face
from gui.box import Box, clamp
from gui.scenes.game.overlay import Overlay
from gui.text import CAPTION, SMALL, SMALL_NUMBER, Style
from gui.ui import Ui
from gui.widgets.scrolling import ListView
from languages import number, phrase, tr, tr_n
from play.analyst import Option, Outlook
from play.events import Names

ROW = 24
FINE = Style(12)
_SHARE = Style(14, "SemiBold")


class OverlayPanel:
    least_height, full_height, sequel_height = 150, 170, 36
    chance_width = 0
    """Room for each side's chance of winning, in a game whose computer can tell it."""

    def __init__(self, overlay: Overlay, face: Face) -> None:
        self._overlay, self._face = overlay, face
        self._options = ListView(phrase("Candidates"), ROW)

    def draw(self, ui: Ui, box: Box, names: Names) -> None:
        overlay, outlook, muted = self._overlay, self._overlay.outlook, ui.theme.muted
        gap = clamp((box.h - 320) / 14, 2, 12)
        bar, box = box.cut_top(20)
        self._draw_evaluation(ui, bar)
        box = self._draw_extras(ui, box, names, gap)
        effort, box = box.cut_top(gap)[1].cut_top(20, 2)
        sequel, box = box.cut_bottom(self.sequel_height, 2)
        if outlook is None:
            return
        seconds = outlook.seconds
        time = (
            tr("{seconds:.1f} s", seconds=seconds)
            if seconds >= 1
            else tr("{count} ms", count=max(1, round(1000 * seconds)))
        )
        ui.text(effort, tr("DEPTH {depth}", depth=outlook.depth), CAPTION, muted)
        nodes = tr_n("{count:,} node", "{count:,} nodes", outlook.nodes)
        ui.text(effort, f"{nodes}  ·  {time}", FINE, muted, "right")
        if overlay.sequel:
            ui.paragraph(sequel, tr("Then {moves}", moves=overlay.sequel), FINE, muted)
        self._draw_choices(ui, box, outlook)

    def _draw_extras(self, ui: Ui, box: Box, names: Names, gap: float) -> Box:
        """Returns the room that is left."""
        row, box = box.cut_top(22)
        if outlook := self._overlay.outlook:
            ui.text(row, str(outlook.verdict), _SHARE, align="centre")
        return box

    def _draw_choices(self, ui: Ui, box: Box, outlook: Outlook) -> None:
        self._options.draw(
            ui,
            box._replace(h=box.h // ROW * ROW),
            len(outlook.options),
            partial(self._draw_option, ui, outlook.options),
            selected=self._overlay.choice or 0,
            on_select=self._overlay.choose,
        )

    def _draw_option(self, ui: Ui, options: tuple[Option, ...], row: Box, index: int) -> None:
        option, muted = options[index], ui.theme.muted
        value, row = row.cut_right(52 if option.gammons else 110, 6)
        if option.gammons:
            ui.text(value, str(option.value), SMALL_NUMBER, muted, "right")
            chance, row = row.cut_right(48, 4)
            ui.text(chance, number(option.chance, ".1%"), SMALL_NUMBER, align="right")
        else:
            ui.text(value, str(option.value), SMALL, align="right")
        if not index and self._overlay.shows_a_decision:
            # A weaker level's choice comes first, whatever it is worth.
            mark, row = row.cut_left(14, 5)
            ui.icon("check", mark.centre, ui.theme.accent, 14)
        ui.text(row, str(option.label), SMALL)

    def _draw_evaluation(self, ui: Ui, box: Box) -> None:
        theme, colours = ui.theme, self._face.colours(ui.theme)
        first_token, box = box.cut_left(16, 5)
        second_token, box = box.cut_right(16, 5)
        self._face.draw_token(ui, first_token, 0)
        self._face.draw_token(ui, second_token, 1)
        left, box = box.cut_left(self.chance_width)
        right, bar = box.cut_right(self.chance_width)
        bar = bar.centred(h=14)
        if self._overlay.standing and self.chance_width:
            first = round(100 * self._overlay.share) / 100
            ui.text(left, number(first, ".0%"), _SHARE)
            ui.text(right, number(1 - first, ".0%"), _SHARE, align="right")
        ui.rect(bar, colours[1], 7)
        with ui.clipped(bar._replace(w=bar.w * ui.ease("evaluation", self._overlay.share))):
            ui.rect(bar, colours[0], 7)
        ui.rect(bar, theme.muted, 7, theme.line_width)
