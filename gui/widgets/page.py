"""The frame that most scenes share."""

from gui.box import Box
from gui.text import BODY, CAPTION, TITLE
from gui.ui import Callback, Ui
from gui.widgets.buttons import button, with_key
from languages import capitals, tr

_MARGIN = 20


def page(
    ui: Ui, title: str, on_back: Callback, subtitle: str = "", width: float | None = None
) -> tuple[Box, Box]:
    """Draw a back button and a title. Returns the rest of the title's row, then the body."""
    row, body = ui.sheet.inset(_MARGIN, 16).centred(width).cut_top(40, 14)
    back, row = row.cut_left(40, 12)
    tip = with_key(tr("Back"), "escape")
    button(ui, "back", back, tr("Back"), on_back, icon="back", tooltip=tip)
    words, row = row.cut_left(min(row.w, ui.text_width(title, TITLE)), 16)
    ui.text(words, title, TITLE)
    ui.announce(title)
    if subtitle:
        words, row = row.cut_left(min(row.w, ui.text_width(subtitle)), 16)
        ui.text(words.moved(0, 3), subtitle, BODY, ui.theme.muted)
    return row, body


def field_row(ui: Ui, box: Box, caption: str, height: float = 40) -> tuple[Box, Box]:
    """Write a caption. Returns the box below it for a control, then what is left."""
    line, box = box.cut_top(18, 5)
    ui.text(line, capitals(caption), CAPTION, ui.theme.muted)
    return box.cut_top(height, 14)
