"""The buttons and the slider that move through a list of steps."""

from collections.abc import Callable
from functools import partial

from gui.box import Box
from gui.text import SMALL_NUMBER
from gui.ui import Ui
from gui.widgets.buttons import Weight, button
from gui.widgets.meters import slider
from languages import number, tr


def step_bar(
    ui: Ui, row: Box, index: int, last: int, go: Callable[[int], object], end: str = ""
) -> None:
    row = step_count(ui, step_buttons(ui, row, index, last, go, end), index, last)
    slider(ui, "scrub", row.inset(6, 0), tr("Scrub"), index, 0, last, lambda step: go(int(step)))


def step_buttons(
    ui: Ui, row: Box, index: int, last: int, go: Callable[[int], object], end: str = ""
) -> Box:
    """`end` is another name for the last button. Returns the rest of the row."""
    for label, width, icon, key, target in (
        (tr("To the start"), 38, "first", "home", 0),
        (tr("Step back"), 38, "left", "left", max(index - 1, 0)),
        (tr("Step"), 88, "right", "right", min(index + 1, last)),
        (end or tr("To the end"), 38, "last", "end", last),
    ):
        place, row = row.cut_left(width, 5)
        kind: Weight = "primary" if key == "right" else "normal"
        jump = partial(go, target)
        enabled = target != index
        button(ui, ("step", key), place, label, jump, kind, icon=icon, key=key, enabled=enabled)
    return row


def step_count(ui: Ui, row: Box, index: int, last: int) -> Box:
    """At the right of the row. Returns the rest."""
    now, most = number(index, ","), number(last, ",")
    place, row = row.cut_right(ui.text_width(f"{most} / {most}", SMALL_NUMBER), 6)
    ui.text(place, f"{now} / {most}", SMALL_NUMBER, ui.theme.muted, "right")
    return row
