"""The overlay's part of the side panel: the evaluation and the candidates."""

from functools import partial

from gui.boards.face import Face
from gui.box import Box
from gui.scenes.game.overlay import Overlay
from gui.text import SMALL, SMALL_NUMBER, Style
from gui.ui import Ui
from gui.widgets.scrolling import ListView
from languages import number, phrase, tr, tr_n
from play.analyst import Option, Outlook
from play.events import Names

ROW = 28
FINE = Style(12)
_SHARE = Style(14, "SemiBold")
_FEWEST_ROWS, _ROWS_BESIDE_CARD = 2, 3


class OverlayPanel:
    """The evaluation is at the top and the effort at the bottom. The rest shows where it fits."""

    least_height, full_height = 72, 200
    chance_width = 0
    """Room for each side's chance of winning, in a game whose computer can tell it."""

    def __init__(self, overlay: Overlay, face: Face) -> None:
        self._overlay, self._face = overlay, face
        self._options = ListView(phrase("Candidates"), ROW)

    def draw(self, ui: Ui, box: Box, names: Names, beside_card: bool) -> None:
        bar, box = box.cut_top(22)
        self._draw_evaluation(ui, bar.inset(10, 0))
        verdict, box = box.cut_top(20, 8)
        self._draw_verdict(ui, verdict)
        effort, box = box.cut_bottom(18, 4)
        self._draw_body(ui, box, names, beside_card)
        if outlook := self._overlay.outlook:
            ui.text(effort, _effort(outlook), FINE, ui.theme.muted, "centre")

    def _draw_verdict(self, ui: Ui, row: Box) -> None:
        if outlook := self._overlay.outlook:
            ui.text(row, str(outlook.verdict), _SHARE, align="centre")

    def _draw_body(self, ui: Ui, box: Box, names: Names, beside_card: bool) -> None:
        outlook, sequel = self._overlay.outlook, self._overlay.sequel
        if not outlook or box.h < _FEWEST_ROWS * ROW:
            return
        if beside_card:
            box = box._replace(h=min(box.h, _ROWS_BESIDE_CARD * ROW))
        elif box.h >= 4 * ROW:
            place, box = box.cut_bottom(2 * ui.line_height(FINE), 4)
            text = tr("Then {moves}", moves=sequel) if sequel else ""
            ui.paragraph(place.inset(10, 0), text, FINE, ui.theme.muted)
        self._draw_choices(ui, box, outlook)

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
        option, numbers = options[index], self._overlay.shows_numbers
        if option.gammons:
            if numbers:
                value, row = row.cut_right(52, 6)
                ui.text(value, str(option.value), SMALL_NUMBER, ui.theme.muted, "right")
            chance, row = row.cut_right(48, 4)
            text = number(option.chance, ".1%" if numbers else ".0%")
            ui.text(chance, text, SMALL_NUMBER, align="right")
        else:
            value, row = row.cut_right(110, 6)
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
        bar = bar.centred(h=12)
        if self._overlay.standing and self.chance_width:
            first = round(100 * self._overlay.share) / 100
            ui.text(left, number(first, ".0%"), _SHARE)
            ui.text(right, number(1 - first, ".0%"), _SHARE, align="right")
        ui.rect(bar, colours[1], 6)
        with ui.clipped(bar._replace(w=bar.w * ui.ease("evaluation", self._overlay.share))):
            ui.rect(bar, colours[0], 6)
        ui.rect(bar, theme.muted, 6, theme.line_width)


def _effort(outlook: Outlook) -> str:
    time = tr("{seconds:.1f} s", seconds=outlook.seconds)
    if outlook.seconds < 1:
        time = tr("{count} ms", count=max(1, round(1000 * outlook.seconds)))
    nodes = tr_n("{count:,} node", "{count:,} nodes", outlook.nodes)
    return "  ·  ".join((tr("depth {depth}", depth=outlook.depth), nodes, time))
