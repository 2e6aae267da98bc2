"""Things to press: buttons, toggles and segmented choices."""

import sys
from collections.abc import Callable, Hashable, Mapping
from functools import partial
from typing import Literal, TypeVar

from gui.box import Box
from gui.text import BODY, STRONG, Style
from gui.theme import BLACK, WHITE, Colour, faded, mix
from gui.ui import Callback, Control, Role, Ui
from languages import phrase_in, tr

Weight = Literal["primary", "normal", "quiet"]
Value = TypeVar("Value")

_RADIUS = 10
_LABEL = Style(14, "SemiBold")
_KEY = Style(11.5, "SemiBold")
_KEY_CAPS = {
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "+": "+",
    "ctrl": phrase_in("key", "Ctrl"),
    "alt": phrase_in("key", "Alt"),
    "shift": phrase_in("key", "Shift"),
    "tab": phrase_in("key", "Tab"),
    "space": phrase_in("key", "Space"),
    "enter": phrase_in("key", "Enter"),
    "escape": phrase_in("key", "Esc"),
    "backspace": phrase_in("key", "Backspace"),
    "delete": phrase_in("key", "Delete"),
    "home": phrase_in("key", "Home"),
    "end": phrase_in("key", "End"),
    "pageup": phrase_in("key", "Page Up"),
    "pagedown": phrase_in("key", "Page Down"),
}
_MAC_CAPS = {"ctrl": "Cmd", "alt": "Option"}


def key_cap(key: str) -> str:
    """A key as it is printed on the keyboard: `ctrl+z` is `Ctrl+Z`."""
    caps = _KEY_CAPS | _MAC_CAPS if sys.platform == "darwin" else _KEY_CAPS
    parts = [key] if key in caps else key.split("+")
    return "+".join(tr(caps[part]) if part in caps else part.capitalize() for part in parts)


def with_key(words: str, keys: str) -> str:
    """A tooltip that names the first of a shortcut's keys."""
    return f"{words}  ·  {key_cap(keys.split()[0])}"


def _bind(ui: Ui, control: Control, key: str) -> None:
    if key:
        ui.shortcut(key, control.label, control.on_click if control.enabled else None)
        control.tooltip = with_key(control.tooltip or control.label, key)


def _face(ui: Ui, control: Control, box: Box, kind: Weight, selected: bool) -> Colour:
    """Draw a button's ground, and return the colour of what is written on it."""
    theme = ui.theme
    lit = 0.14 if control.pressed else 0.07 if control.hovered else 0.0
    if kind == "primary" and control.enabled:
        ui.rect(box, mix(theme.accent, BLACK if control.pressed else WHITE, lit * 1.5), _RADIUS)
        ink = theme.on_accent
    elif selected:
        ui.rect(box, mix(theme.selected, theme.accent, lit), _RADIUS)
        ui.rect(box, theme.accent, _RADIUS, theme.line_width)
        ink = theme.accent
    else:
        if kind != "quiet":
            ui.rect(box, mix(theme.raised, theme.text, lit), _RADIUS)
            edge = theme.border if control.enabled else theme.raised
            ui.rect(box, edge, _RADIUS, theme.line_width)
        elif lit:
            ui.rect(box, faded(theme.text, lit * 1.3), _RADIUS)
        ink = theme.text
    ui.focus_ring(control, box, _RADIUS)
    return ink if control.enabled else theme.disabled


def button_width(ui: Ui, *labels: str, icon: bool = False, least: float = 0) -> float:
    """Room for the longest of the labels that a button may have, and for an icon beside it."""
    return max(least, *(ui.text_width(label, STRONG) + 28 + 26 * icon for label in labels))


def button(
    ui: Ui,
    id: Hashable,
    box: Box,
    label: str,
    on_click: Callback,
    kind: Weight = "normal",
    *,
    icon: str = "",
    key: str = "",
    tooltip: str = "",
    enabled: bool = True,
    selected: bool | None = None,
) -> Control:
    """A button with an icon shows only the icon if the box is too narrow for both."""
    control = ui.add(Control(id, box, label, on_click, tooltip=tooltip, enabled=enabled))
    control.chosen = selected
    ink = _face(ui, control, box, kind, bool(selected))
    style = STRONG if box.h >= 42 else _LABEL
    width = ui.text_width(label, style)
    if not icon:
        ui.text(box.inset(6, 0), label, style, ink, "centre")
    elif width * 0.9 + 36 > box.w:
        ui.icon(icon, box.centre, ink)
        control.tooltip = tooltip or label
    else:
        mark, words = box.inset(5, 0).centred(width + 26).cut_left(18, 8)
        ui.icon(icon, mark.centre, ink, 18)
        ui.text(words, label, style, ink)
    _bind(ui, control, key)
    return control


def show_key(ui: Ui, control: Control, key: str, kind: Weight = "normal") -> None:
    """Write a button's key in its corner."""
    if control.enabled:
        ink = ui.theme.on_accent if kind == "primary" else ui.theme.muted
        ui.label((control.whole.right - 11, control.whole.y + 11), key_cap(key), _KEY, ink)


def toggle(
    ui: Ui,
    id: Hashable,
    box: Box,
    label: str,
    value: bool,
    on_change: Callable[[bool], object],
    *,
    key: str = "",
    tooltip: str = "",
    enabled: bool = True,
) -> None:
    """A label on the left and a switch on the right."""
    theme, flip = ui.theme, partial(on_change, not value)
    control = ui.add(Control(id, box, label, flip, enabled=enabled, role=Role.SWITCH))
    control.tooltip, control.chosen = tooltip, value
    _bind(ui, control, key)
    switch, words = box.cut_right(42, 8)
    switch = switch.centred(h=24)
    ui.text(words, label, BODY, theme.text if enabled else theme.disabled)
    share = ui.ease(control.id, float(value))
    off = mix(theme.raised, theme.muted, 0.55 if control.hovered else 0.4)
    ground = mix(off, theme.accent, share) if enabled else theme.raised
    ui.rect(switch, ground, 12)
    knob = (switch.x + 12 + 18 * share, switch.centre[1])
    ui.circle(knob, 9, mix(WHITE, theme.on_accent, share) if enabled else off)
    if value:
        ui.icon("check", knob, ground, 12)
    ui.focus_ring(control, switch, 12)


def segmented(
    ui: Ui,
    id: Hashable,
    box: Box,
    label: str,
    options: Mapping[Value, str],
    value: Value,
    on_change: Callable[[Value], object],
    *,
    enabled: bool = True,
) -> None:
    """One of a few choices, side by side. `label` names the group and is not drawn."""
    theme, values = ui.theme, list(options)

    def on_key(key: str) -> bool:
        if key not in ("left", "right"):
            return False
        index = values.index(value) + (1 if key == "right" else -1) if value in values else 0
        if 0 <= index < len(values):
            on_change(values[index])
        return True

    group = ui.add(Control(id, box, label, on_key=on_key, enabled=enabled, role=Role.CHOICES))
    ui.panel(box, _RADIUS, theme.raised)
    inside = box.inset(3)
    widths = [ui.text_width(name, _LABEL) + 8 for name in options.values()]
    equal = (max(widths, default=0) + 12) * len(widths) <= inside.w
    spare, x = inside.w - sum(widths), inside.x
    for (option, name), width in zip(options.items(), widths, strict=True):
        width += spare / len(widths) if spare > 0 else spare * width / sum(widths)
        cell = Box(x, inside.y, inside.w / len(widths) if equal else width, inside.h)
        x = cell.right
        choose = partial(on_change, option)
        part = Control((id, option), cell, name, choose, enabled=enabled, focusable=False)
        part.role, part.part_of = Role.CHOICE, group.id
        part.chosen = part.current = option == value
        ui.add(part)
        ink = theme.text if part.hovered else theme.muted
        if option == value:
            ink = _draw_chosen(ui, cell, enabled)
        elif part.hovered:
            ui.rect(cell, mix(theme.raised, theme.text, 0.07), _RADIUS - 3)
        ui.text(cell.inset(2, 0), name, _LABEL, ink, "centre")
    ui.focus_ring(group, box, _RADIUS)


def _draw_chosen(ui: Ui, cell: Box, enabled: bool) -> Colour:
    """Outlined, so that the one filled thing on a screen is its primary button."""
    theme, radius = ui.theme, _RADIUS - 3
    if not enabled:
        ui.rect(cell, mix(theme.raised, theme.muted, 0.25), radius)
        return theme.muted
    ui.rect(cell, theme.selected, radius)
    ui.rect(cell, theme.accent, radius, theme.line_width + 0.4)
    return theme.accent


def card(
    ui: Ui, id: Hashable, box: Box, label: str, on_click: Callback, *, selected: bool = False
) -> Control:
    """A panel that can be pressed. The caller draws what is on it."""
    theme = ui.theme
    control = ui.add(Control(id, box, label, on_click, chosen=selected or None))
    ground = theme.selected if selected else theme.panel
    ui.panel(box, colour=mix(ground, theme.text, 0.04) if control.hovered else ground)
    if selected or control.hovered:
        ui.rect(box, theme.accent, 14, theme.line_width + selected)
    ui.focus_ring(control, box, 14)
    return control
