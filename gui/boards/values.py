"""What the overlay writes on a square."""

from gui.box import Box, clamp
from gui.text import Style
from gui.theme import BLACK, DARK, WHITE, faded, mix
from gui.ui import Ui
from play.analyst import Option


def draw_value(ui: Ui, cell: Box, option: Option) -> None:
    # The felt is dark in every theme, so the dark theme's colours are the ones that show on it.
    extreme = DARK.good if option.chance > 0.5 else DARK.bad
    strongest = 0.6 if ui.theme.high_contrast else 1
    colour = mix(WHITE, extreme, clamp(abs(option.chance - 0.5) * 3, high=strongest))
    style = Style(clamp(cell.w * 0.125, 12, 19), "SemiBold")
    text = str(option.value)
    # A long value may reach into the gap between the cells.
    needed, height = ui.text_width(text, style), style.size * 1.55
    width = clamp(cell.w - 4, min(needed, cell.w + 4), needed + 16)
    pill = Box.around((cell.centre[0], cell.bottom - height / 2 - cell.h * 0.04), width, height)
    ui.rect(pill, faded(BLACK, 0.62), height / 2)
    ui.text(pill.inset(2, 0), text, style, colour, "centre")
