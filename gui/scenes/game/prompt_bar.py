"""The line under the board that says what to do next, beside one primary button."""

from collections.abc import Hashable
from typing import NamedTuple

from ai.coach.terms import Term
from gui.box import Box
from gui.text import BODY, HEADING, SMALL, STRONG, Style
from gui.theme import mix
from gui.ui import Callback, Control, Ui
from gui.widgets.buttons import Weight, button, button_width
from gui.widgets.meters import spinner
from gui.widgets.scrolling import BAR_ROOM, ScrollArea
from gui.widgets.terms import coach_paragraph, fitting

BAR_HEIGHT = 64
_PRIMARY_WIDTH = 136
_CARD_PADDING = 14
_PROMPT = Style(17)


class Command(NamedTuple):
    """A button. With no action it is shown, but cannot be pressed."""

    label: str
    action: Callback | None
    key: str = "space enter"
    icon: str = ""
    calm: bool = False  # optional, so it is not drawn as the primary button
    does: object = None  # the game's action, so that a hint can pick out its button
    advised: bool = False

    def weight(self, is_primary: bool) -> Weight:
        return "primary" if self.advised or (is_primary and not self.calm) else "normal"


class PromptCard(NamedTuple):
    """What does not fit on the line. It is shown in the side panel."""

    icon: str
    title: str
    text: str
    note: str = ""
    warns: bool = False
    calm: bool = False


class Prompt(NamedTuple):
    text: str
    primary: Command
    others: tuple[Command, ...] = ()
    card: PromptCard | None = None
    waiting: bool = False
    on_confirm: Callback | None = None
    spoken: str | None = None
    """What a screen reader says instead of `text`. It has already announced each action."""
    is_offer: bool = False
    """If true, the commands are drawn in the side panel: see `answers.py`."""


def draw_prompt(ui: Ui, box: Box, prompt: Prompt) -> None:
    ui.panel(box)
    if prompt.is_offer:
        arrow, words = box.inset(10).cut_right(36, 8)
        ui.icon("forward", arrow.centre, ui.theme.accent)
    else:
        words = _draw_commands(ui, box.inset(10), prompt)
    words = words.cut_left(10)[1].cut_right(36 * prompt.waiting)[1]
    # The largest type that fits: one line of the first, or two of the others.
    fitting = (
        style
        for style, lines in ((_PROMPT, 1), (BODY, 2))
        if ui.paragraph_height(prompt.text, words.w, style) <= lines * ui.line_height(style)
    )
    style = next(fitting, SMALL)
    height = min(ui.paragraph_height(prompt.text, words.w, style), 2 * ui.line_height(style))
    ui.paragraph(Box.around(words.centre, words.w, height), prompt.text, style)
    if prompt.waiting:
        end = words.x + min(words.w, ui.text_width(prompt.text, style))
        spinner(ui, (end + 22, words.centre[1] + 1))


def _draw_commands(ui: Ui, row: Box, prompt: Prompt) -> Box:
    """Returns the room that is left."""
    width = button_width(
        ui, prompt.primary.label, icon=bool(prompt.primary.icon), least=_PRIMARY_WIDTH
    )
    primary, row = row.cut_right(width, 8)
    widths = [button_width(ui, other.label) for other in prompt.others]
    others, rest = row.cut_right(sum(widths) + 8 * (len(widths) - 1), 8)
    for command, width in zip(prompt.others, widths, strict=True):
        place, others = others.cut_left(width, 8)
        draw_command(ui, command.key, place, command, command.weight(is_primary=False))
    draw_command(ui, "primary", primary, prompt.primary, prompt.primary.weight(is_primary=True))
    return rest


def draw_command(ui: Ui, id: Hashable, box: Box, command: Command, kind: Weight) -> Control:
    label, action, key, icon, *_ = command
    on_click, enabled = action or (lambda: None), action is not None
    control = button(ui, id, box, label, on_click, kind, icon=icon, key=key, enabled=enabled)
    # The pointer rests here all game long, and a tooltip would cover the board at every turn.
    control.tooltip = ""
    return control


def draw_card(
    ui: Ui, box: Box, card: PromptCard, scroll: ScrollArea, spare: float, terms: tuple[Term, ...]
) -> Box:
    """Draws at the top of the box, and returns what is left below: at least `spare`."""
    room = box.h - (spare + 12 if spare else 0)
    theme, width = ui.theme, box.w - 2 * _CARD_PADDING
    colour = theme.warning if card.warns else theme.accent
    title_height = max(26, ui.paragraph_height(card.title, width - 28, HEADING))
    heading_height = title_height + (22 if card.note else 0) + 6
    fits = heading_height + ui.paragraph_height(card.text, width) + 2 * _CARD_PADDING <= room
    style = BODY if fits else SMALL
    height = heading_height + ui.paragraph_height(card.text, width, style) + 2 * _CARD_PADDING
    box, rest = box.cut_top(min(room, height), 12)
    ui.rect(box, mix(theme.panel, theme.muted if card.calm else colour, 0.09), 12)
    if not card.calm:
        ui.rect(box, mix(theme.panel, colour, 0.55), 12, theme.line_width)
    heading, body = box.inset(_CARD_PADDING).cut_top(heading_height)
    icon, heading = heading.cut_left(20, 8)
    title, note = heading.cut_top(title_height)
    ui.icon(card.icon, (icon.centre[0], icon.y + 13), colour)
    ui.paragraph(title, card.title, HEADING)
    if card.note:
        ui.text(note.cut_top(22)[0], card.note, STRONG, colour)
    if card.calm:
        ui.paragraph(body, card.text, style, theme.muted)
    elif ui.paragraph_height(card.text, body.w, fitting(ui, body, card.text, style)) <= body.h + 2:
        coach_paragraph(ui, body, card.text, style, terms)
    else:
        height = ui.paragraph_height(card.text, body.w - BAR_ROOM, style)
        with scroll.showing(ui, body, height) as content:
            coach_paragraph(ui, content, card.text, style, terms)
    return rest
