"""The cards that the Improve screens are made of."""

from collections.abc import Hashable, Iterator

from gui.box import Box
from gui.text import CAPTION, HEADING, SMALL, STRONG
from gui.ui import Callback, Ui
from gui.widgets.buttons import card

_GAP = 10


def grid(box: Box, rows: int, columns: int) -> Iterator[Box]:
    return (place for row in box.rows(rows, _GAP) for place in row.columns(columns, _GAP))


def draw_caption(ui: Ui, box: Box, words: str) -> Box:
    """Returns what is left below it."""
    line, box = box.cut_top(20, 6)
    ui.text(line, words, CAPTION, ui.theme.muted)
    return box


def draw_tile(
    ui: Ui, id: Hashable, box: Box, title: str, about: str, go: Callback, is_next: bool = False
) -> Box:
    """Returns the place of its badge."""
    card(ui, id, box, title, go, selected=is_next)
    badge, words = box.inset(14, 0).cut_left(40, 12)
    height = min(ui.paragraph_height(about, words.w, SMALL), 2 * ui.line_height(SMALL))
    heading, rest = words.centred(h=24 + height).cut_top(22, 2)
    ui.text(heading, title, STRONG)
    ui.paragraph(rest, about, SMALL, ui.theme.muted)
    return badge.fitted(1)


def draw_icon_badge(ui: Ui, badge: Box, icon: str) -> None:
    ui.rect(badge, ui.theme.accent, 10)
    ui.icon(icon, badge.centre, ui.theme.on_accent, 24)


def draw_number_badge(ui: Ui, badge: Box, number: int, is_done: bool) -> None:
    theme = ui.theme
    if is_done:
        ui.circle(badge.centre, 18, theme.good)
        ui.icon("check", badge.centre, theme.panel, 22)
    else:
        ui.circle(badge.centre, 18, theme.raised)
        ui.text(badge, str(number), HEADING, theme.accent, "centre")
