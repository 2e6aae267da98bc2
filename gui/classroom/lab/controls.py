"""Small controls that only the lab needs: a menu, a counter and the settings of a seeded tree."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any, Generic, TypeVar

from games.errors import InputError
from gui.box import Box
from gui.shell import Shell
from gui.text import SMALL, STRONG, Style
from gui.theme import Colour
from gui.ui import Callback, Id, Ui
from gui.widgets.buttons import button, card, key_cap
from gui.widgets.dialog import Dialog, TextDialog
from languages import phrase, tr

Value = TypeVar("Value")

_ROW = 58
_MOST_IN_A_COLUMN = 6
_LARGEST_SEED = 999_999
_COUNT = Style(14, "SemiBold")

CounterWords = tuple[str, str, str]
"""A counter's text, then the labels of its minus and plus buttons."""
DEPTH_LIMIT = phrase("Depth limit {value}"), phrase("Less depth limit"), phrase("More depth limit")
_DEPTH = phrase("Depth {value}"), phrase("Less depth"), phrase("More depth")
_WIDTH = phrase("Width {value}"), phrase("Less width"), phrase("More width")


@dataclass(frozen=True)
class Seeded:
    """The settings of a random tree. The same settings always give the same tree."""

    seed: int = 1
    depth: int = 3
    width: int = 2
    chance: bool = False


class OptionsDialog(Dialog, Generic[Value]):
    """A choice among options, each with a name, a line about it, and perhaps a remark."""

    def __init__(
        self,
        app: Shell,
        title: str,
        options: Mapping[Value, tuple[str, ...]],
        value: Value,
        on_choose: Callable[[Value], object],
    ) -> None:
        super().__init__(app, title, choices=())
        self._options, self._value, self._on_choose = options, value, on_choose
        self.first_focus = Id()
        self._columns = ceil(len(options) / _MOST_IN_A_COLUMN)
        self._rows = ceil(len(options) / self._columns)
        self.width = 600 if self._columns == 1 else 976

    def _pick(self, option: Value) -> None:
        self.close()
        self._on_choose(option)

    def body_height(self, ui: Ui, width: float) -> float:
        return self._rows * (_ROW + 4) - 4

    def draw_body(self, ui: Ui, box: Box) -> None:
        rows = [row for side in box.columns(self._columns, 6) for row in side.rows(self._rows, 4)]
        for row, (option, (name, about, *remark)) in zip(rows, self._options.items(), strict=False):
            chosen, pick = option == self._value, partial(self._pick, option)
            card(ui, self.first_focus if chosen else option, row, name, pick, selected=chosen)
            top, bottom = row.inset(14, 7).rows(2)
            ui.text(top, name, STRONG)
            ui.text(top, "".join(remark), SMALL, ui.theme.muted, "right")
            ui.text(bottom, about, SMALL, ui.theme.muted)


def draw_fitted(ui: Ui, box: Box, text: str, style: Style, ink: Colour) -> None:
    """Draws a paragraph, centred vertically. The font shrinks until the text fits."""
    while (height := ui.paragraph_height(text, box.w, style)) > box.h:
        style = style._replace(size=style.size - 1)
    ui.paragraph(box.centred(h=height), text, style, ink)


def changing_button(
    ui: Ui, box: Box, label: str, purpose: str, key: str, on_click: Callback, icon: str = "down"
) -> None:
    """A button whose label is the current value. The list of keys shows `purpose` instead."""
    tip = f"{purpose}  ·  {key_cap(key)}"
    button(ui, ("change", key), box, label, on_click, icon=icon, tooltip=tip)
    ui.shortcut(key, purpose, on_click)


def counter(
    ui: Ui,
    box: Box,
    words: CounterWords,
    value: int,
    high: int,
    on_change: Callable[[int], object],
    low: int = 1,
) -> None:
    """A whole number from `low` to `high`, between a minus and a plus."""
    shown, to_lower, to_raise = words
    ui.panel(box, 10, ui.theme.raised)
    less, box = box.cut_left(30)
    more, box = box.cut_right(30)
    ui.text(box, tr(shown, value=value), _COUNT, align="centre")
    for place, label, icon, step in ((less, to_lower, "minus", -1), (more, to_raise, "plus", 1)):
        change, enabled = partial(on_change, value + step), low <= value + step <= high
        button(ui, (shown, step), place, tr(label), change, "quiet", icon=icon, enabled=enabled)


def seeded_controls(
    app: Shell,
    ui: Ui,
    row: Box,
    seeded: Seeded,
    most: int,
    on_change: Callable[[Seeded], object],
    least: int = 1,
) -> Box:
    """Controls for the depth, the width and the seed. Returns the rest of the row."""

    def change(field: str, value: Any) -> None:
        on_change(replace(seeded, **{field: value}))

    def set_seed(text: str) -> None:
        text = text.strip()
        if not (text.isascii() and text.isdigit() and int(text) <= _LARGEST_SEED):
            raise InputError(tr("A seed is a whole number from 0 to {most:,}.", most=_LARGEST_SEED))
        change("seed", int(text))

    def ask_for_seed() -> None:
        about = tr("The same seed, depth and width give the same tree on every computer.")
        app.open_dialog(
            TextDialog(app, tr("Seed"), about, set_seed, text=str(seeded.seed), limit=12)
        )

    for words, field in ((_DEPTH, "depth"), (_WIDTH, "width")):
        value = getattr(seeded, field)
        place, row = row.cut_left(max(122, ui.text_width(tr(words[0], value=value), SMALL) + 62), 6)
        counter(ui, place, words, value, most, partial(change, field), least)
    label = tr("Seed {seed}", seed=seeded.seed)
    place, row = row.cut_left(max(80, ui.text_width(label, STRONG) + 12), 6)
    button(ui, "seed", place, label, ask_for_seed, tooltip=tr("Type a seed"))
    place, row = row.cut_left(38, 6)
    following = partial(change, "seed", (seeded.seed + 1) % (_LARGEST_SEED + 1))
    button(ui, "next seed", place, tr("Next seed"), following, icon="repeat", key="n")
    return row
