"""Text in which the words of the glossary can be pointed at for their meaning."""

from ai.coach.terms import Term, mentions
from gui.box import Box
from gui.text import BODY, Style
from gui.theme import faded
from gui.ui import Control, Ui
from languages import tr

_DOT_SPACING = 4


def explained_paragraph(
    ui: Ui, box: Box, text: str, terms: tuple[Term, ...], style: Style = BODY
) -> float:
    """As `ui.paragraph`. Each term has a dotted line under it, the first time that it appears."""
    height, line_height = ui.paragraph(box, text, style), ui.line_height(style)
    firsts = {mention.term: mention for mention in reversed(list(mentions(text, terms)))}
    lines = ui.wrap(text, box.w, style)
    shown = round(height / line_height)
    start = 0
    # A last line that ends in … is no longer the line that was wrapped.
    for row, line in enumerate(lines[: shown - (shown < len(lines))]):
        start = text.index(line, start)
        for term, begins, ends in firsts.values():
            first, last = max(0, begins - start), min(len(line), ends - start)
            if first < last:
                left, right = (ui.text_width(line[:end], style) for end in (first, last))
                word = Box(box.x + left - 1, box.y + row * line_height, right - left, line_height)
                piece = row if begins < start else 0  # A term may go on in the next line.
                control = Control((term.id, piece), word, tr(term.title), focusable=False)
                control.tooltip = f"{tr(term.title)}\n{tr(term.meaning)}"
                _underline(ui, word, ui.add(control).hovered)
        start += len(line)
    return height


def _underline(ui: Ui, word: Box, is_hovered: bool) -> None:
    y = word.y + word.h * 0.9
    if is_hovered:
        ui.rect(Box(word.x, y, word.w, 1.4), ui.theme.accent)
        return
    for x in range(1, round(word.w), _DOT_SPACING):
        ui.circle((word.x + x + 0.5, y + 0.5), 0.75, faded(ui.theme.muted, 0.9))


def fitting(ui: Ui, box: Box, text: str, style: Style) -> Style:
    """The style, made smaller if the text would not fit."""
    while style.size > 10 and ui.paragraph_height(text, box.w, style) > box.h + 2:
        style = style._replace(size=style.size - 0.5)
    return style


def coach_paragraph(ui: Ui, box: Box, text: str, style: Style, terms: tuple[Term, ...]) -> float:
    """An `explained_paragraph` that is set smaller if it would not fit."""
    ui.announce(text)
    style = fitting(ui, box, text, style)
    if not terms:
        return ui.paragraph(box, text, style)
    with ui.scope("coach"):
        return explained_paragraph(ui, box, text, terms, style)
