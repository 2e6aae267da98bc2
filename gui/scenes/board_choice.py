"""The four boards, each with a small picture, for the settings."""

from collections.abc import Callable
from functools import partial

from gui.boards.registry import FACES
from gui.box import Box
from gui.canvas import Canvas
from gui.interaction import DIRECTIONS
from gui.text import SMALL
from gui.theme import DARK, theme_with
from gui.ui import Control, Role, Ui
from gui.widgets.buttons import card
from gui.widgets.page import field_row
from languages import phrase_in, tr
from play.kits.registry import KITS
from play.settings import BoardName
from play.setup import Setup

_NAMES = {
    BoardName.WALNUT: phrase_in("board", "Walnut and felt"),
    BoardName.PEARL: phrase_in("board", "Mother of pearl"),
    BoardName.LEATHER: phrase_in("board", "Stitched leather"),
    BoardName.FLAT: phrase_in("board", "High contrast"),
}


def board_choice(ui: Ui, box: Box, on_change: Callable[[BoardName], object]) -> None:
    boards, chosen = list(_NAMES), BoardName(ui.theme.board.name)
    kit = KITS[0]
    start = kit.first_state(Setup(kit).rules, None)

    def on_key(key: str) -> bool:
        if key in DIRECTIONS:
            on_change(boards[(boards.index(chosen) + sum(DIRECTIONS[key])) % len(boards)])
        return key in DIRECTIONS

    box = field_row(ui, box, tr("Board"), box.h)[0].overlap(box)
    group = ui.add(Control("boards", box, tr("Board"), on_key=on_key, role=Role.CHOICES))
    for board, row in zip(boards, box.rows(len(boards), 6), strict=True):
        name, is_chosen = tr(_NAMES[board]), board is chosen
        part = card(ui, board, row, name, partial(on_change, board), selected=is_chosen)
        part.role, part.part_of, part.focusable = Role.CHOICE, group.id, False
        part.chosen = part.current = is_chosen
        picture, words = row.inset(7).cut_left(72, 8)
        preview = Canvas(ui.surface, ui.scale, theme_with(DARK.name, board.value))
        FACES[kit.name].draw_thumbnail(preview, picture, start)
        words = words.centred(h=ui.paragraph_height(name, words.w, SMALL))
        ui.paragraph(words, name, SMALL, ui.theme.accent if is_chosen else ui.theme.text)
    ui.focus_ring(group, box.inset(-2), 16)
