"""Keys on the screen for a number, because not every system offers a keyboard to a finger."""

from functools import partial

from gui.box import Box
from gui.ui import Callback, Control, Role, Ui
from gui.widgets.buttons import Weight, button
from gui.widgets.field import TextField
from languages import tr_in

KEYPAD_HEIGHT = 54
_KEY_WIDTH = 46


def keypad(ui: Ui, row: Box, field: TextField, signs: str) -> None:
    """The digits and these signs, in one row."""
    keys: list[tuple[str, str, Callback]] = [
        (sign.replace("-", "−"), "", partial(field.insert, sign)) for sign in "1234567890" + signs
    ]
    keys.append((tr_in("key", "Backspace"), "back", partial(field.press_key, "backspace")))
    keys.append((tr_in("key", "Enter"), "check", partial(field.press_key, "enter")))
    row = row.centred(len(keys) * _KEY_WIDTH)
    ui.panel(row, 14)
    # As parts of the field, the keys and the gaps between them leave the focus there.
    ui.add(Control("keypad", row, "", focusable=False, role=Role.SILENT, part_of=field.id))
    places = row.inset(5).columns(len(keys), 3)
    for index, (place, (label, icon, action)) in enumerate(zip(places, keys, strict=True)):
        kind: Weight = "primary" if icon == "check" else "normal"
        key = button(ui, ("keypad", index), place, label, action, kind, icon=icon)
        key.part_of, key.focusable, key.role, key.tooltip = field.id, False, Role.SILENT, ""
