"""Sends the mouse and the keyboard to the controls of the last frame."""

import string

import pygame

from gui.box import Point
from gui.ui import Composition, Control, Ui

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

_KEY_NAMES = {"return": "enter", "page up": "pageup", "page down": "pagedown"}
_LATIN = range(1, 0x250)  # with the accented letters, such as ü and ğ
_LATIN_LETTERS = dict(enumerate(string.ascii_lowercase, start=pygame.KSCAN_A))


def key_name(event: pygame.Event) -> str:
    """For example `h`, `?`, `enter`, `shift+tab` or `ctrl+z`. Command counts as ctrl."""
    name = pygame.key.name(event.key)
    name = _KEY_NAMES.get(name, name)
    typed: str = event.unicode
    if event.key == ord("ı"):  # Its cap on a Turkish keyboard reads I.
        name = typed = "i"
    elif event.key not in _LATIN and (letter := _LATIN_LETTERS.get(getattr(event, "scancode", 0))):
        # A Russian or Greek key goes by the Latin letter that is also printed on it.
        name = typed = letter
    ctrl = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    if not ctrl and typed.strip() and typed.isprintable() and not typed.isalpha():
        return typed  # digits and signs are named by what they type, on any keyboard layout
    held = (("ctrl+", ctrl), ("alt+", event.mod & pygame.KMOD_LALT))
    shift = "shift+" if event.mod & pygame.KMOD_SHIFT else ""
    return "".join(prefix for prefix, is_down in held if is_down) + shift + name


def under(ui: Ui, point: Point) -> list[Control]:
    return [control for control in reversed(ui.controls.values()) if control.box.contains(point)]


def _live(ui: Ui, name: object) -> Control | None:
    control = ui.controls.get(name)
    return control if control and control.enabled else None


def hover(ui: Ui) -> bool:
    """Note which control the pointer is on. True if that has changed."""
    attention, before = ui.attention, ui.attention.hovered
    if not attention.by_finger:
        attention.hovered = next((control.id for control in under(ui, ui.pointer)), None)
    elif attention.explained and ui.now < attention.explained_from:
        attention.hovered = None
        ui.animate(attention.explained_from - ui.now)
    else:
        attention.hovered = attention.explained
    return attention.hovered != before


def rest_focus(ui: Ui) -> bool:
    """Gives the focus to `ui.resting_focus` if no control has it. True if the focus moved."""
    if ui.resting_focus in (None, ui.attention.focused) or _live(ui, ui.attention.focused):
        return False
    ui.attention.focused = ui.resting_focus
    return True


def move_pointer(ui: Ui, point: Point) -> bool:
    """True if the screen may look different now."""
    ui.attention.pointer = point
    changed = hover(ui)
    if (held := _live(ui, ui.attention.pressed)) and held.on_drag:
        held.on_drag(point)
        return True
    hovered = _live(ui, ui.attention.hovered)
    return changed or bool(hovered and hovered.on_press)


def press(ui: Ui, point: Point) -> None:
    ui.attention.pointer, ui.attention.by_keyboard = point, False
    hover(ui)
    press_control(ui, _live(ui, ui.attention.hovered), point)


def press_control(ui: Ui, control: Control | None, point: Point) -> None:
    _abandon_composition(ui)
    if takes_text(ui) and not (control and control.part_of == ui.attention.focused):
        ui.attention.focused = None
    if control:
        hold(ui, control)
        # A clicked button does not take the keyboard from a board or a list.
        if control.on_key and control.focusable:
            ui.attention.focused = control.id
        if control.on_press:
            control.on_press(point)


def hold(ui: Ui, control: Control | None) -> None:
    if control and control.enabled:
        ui.attention.pressed, ui.attention.last_used = control.id, control.box
        ui.attention.pressed_for = control.purpose or control.label


def still_held(ui: Ui) -> Control | None:
    """A press that began on Roll must not click Done, if that has taken its place and its id."""
    control = _live(ui, ui.attention.pressed)
    is_same = control and ui.attention.pressed_for == (control.purpose or control.label)
    return control if is_same else None


def release(ui: Ui, point: Point) -> None:
    control, same, ui.attention.pressed = _live(ui, ui.attention.pressed), still_held(ui), None
    if control and control.on_release:
        control.on_release(point)
    if same and same.on_click and same.box.contains(point):
        same.on_click()


def right_click(ui: Ui, point: Point) -> None:
    for control in under(ui, point)[:1]:
        if control.enabled and control.on_right_click:
            control.on_right_click(point)


def turn_wheel(ui: Ui, amount: float) -> None:
    for control in under(ui, ui.pointer):
        if control.enabled and control.on_wheel:
            control.on_wheel(amount, ui.pointer)
            return


def takes_text(ui: Ui) -> bool:
    return bool((control := _live(ui, ui.attention.focused)) and control.on_text)


def type_text(ui: Ui, text: str) -> None:
    ui.attention.composition = None
    if (control := _live(ui, ui.attention.focused)) and control.on_text:
        control.on_text(text)


def compose(ui: Ui, text: str, caret: int) -> None:
    ui.attention.composition = None
    if text and takes_text(ui):
        # Fcitx says 0 wherever its caret is.
        ui.attention.composition = Composition(ui.attention.focused, text, caret or len(text))
    elif text.isalpha():
        # The input method is swallowing our shortcuts, so it is off until a field needs it.
        # It is not always off, because pygame needs it to know a sign such as "?".
        pygame.key.stop_text_input()


def _abandon_composition(ui: Ui) -> None:
    if ui.attention.composition:
        ui.attention.composition = None
        restart_text_input()


def restart_text_input() -> None:
    """This is also how SDL asks the system for its on-screen keyboard."""
    pygame.key.stop_text_input()
    pygame.key.start_text_input()


def press_key(ui: Ui, key: str) -> None:
    """Offers a key to the focused control, then to the shortcuts, then moves the focus."""
    focused = _live(ui, ui.attention.focused)
    if focused and ui.attention.composition and ui.attention.composition.control == focused.id:
        return  # Enter, Escape and the arrows are choosing a word.
    if key in DIRECTIONS or key.endswith("tab"):
        was_hidden, ui.attention.by_keyboard = not ui.attention.by_keyboard, True
        if was_hidden and focused and not focused.on_key:
            return
    if focused and focused.on_key and focused.on_key(key):
        return
    if focused and focused.on_click and ui.attention.by_keyboard and key in ("enter", "space"):
        focused.on_click()
        return
    for shortcut in reversed(ui.shortcuts):
        if key in shortcut.keys and shortcut.action:
            shortcut.action()
            return
    stops = [control for control in ui.controls.values() if control.enabled and control.focusable]
    if not stops:
        return
    if key in ("tab", "shift+tab"):
        step = 1 if key == "tab" else -1
        index = stops.index(focused) + step if focused in stops else min(step, 0)
        ui.attention.focused = stops[index % len(stops)].id
    elif key in DIRECTIONS:
        if not (focused and focused.is_answer):
            stops = [control for control in stops if not control.is_answer]
        ui.attention.focused = (_neighbour(focused, stops, key) if focused else stops[0]).id


def _neighbour(start: Control, stops: list[Control], direction: str) -> Control:
    """The nearest control that lies wholly that way, preferring those in line with this one."""
    dx, dy = DIRECTIONS[direction]
    here = start.box

    def distance(control: Control) -> float:
        there = control.box
        gaps = {
            (1, 0): there.x - here.right,
            (-1, 0): here.x - there.right,
            (0, 1): there.y - here.bottom,
            (0, -1): here.y - there.bottom,
        }
        if gaps[dx, dy] < -1:
            return float("inf")
        return gaps[dx, dy] + 3 * max(0, gaps[dy, dx], gaps[-dy, -dx])

    return min([start, *stops], key=distance)
