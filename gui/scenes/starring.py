"""The button that stars a position."""

from functools import partial

from gui.boards.registry import FACES
from gui.box import Box
from gui.scene import Context
from gui.ui import Ui
from gui.widgets.buttons import Weight, button
from languages import tr
from play.kit import Kit


def star_button(
    ui: Ui, app: Context, bar: Box, kit: Kit, state: object, played: object, kind: Weight = "normal"
) -> Box:
    """Draws it at the right end of `bar`, in a game that is studied in depth. Returns the rest."""
    if not FACES[kit.name].has_details:
        return bar
    place, bar = bar.cut_right(bar.h, 8 * (kind == "normal"))
    can_star = state is not None and kit.actor(state) is not None
    label, icon = tr("Star this position"), "empty star"
    if can_star and app.go.is_starred(state):
        label, icon = tr("Starred position"), "star"
    star = partial(app.go.star, state, played)
    button(ui, "star", place, label, star, kind, icon=icon, key="k", enabled=can_star)
    return bar
