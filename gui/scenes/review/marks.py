"""How players, grades and decisions look wherever the review shows them."""

from functools import partial

from ai.coach.grades import Decision, Grade
from gui.boards.registry import FACES
from gui.box import Box
from gui.shell import Shell
from gui.text import CAPTION, Style
from gui.theme import Colour, Theme, mix
from gui.ui import Ui
from gui.widgets.buttons import button
from languages import tr
from play.review.subject import Subject


def grade_colour(theme: Theme, grade: Grade) -> Colour:
    colours = {Grade.BLUNDER: theme.bad, Grade.MISTAKE: theme.warning, Grade.DOUBTFUL: theme.second}
    return colours.get(grade, theme.good)


def draw_badge(ui: Ui, row: Box, text: str, colour: Colour) -> Box:
    """A word on a tinted ground at the right end of `row`. Returns what is left of the row."""
    badge, rest = row.cut_right(ui.text_width(text, CAPTION) + 16, 8)
    ui.rect(badge.centred(h=22), mix(ui.theme.panel, colour, 0.16), 11)
    ui.label(badge.centre, text, CAPTION, colour)
    return rest


def widest_badge(ui: Ui) -> float:
    """The room that any error's badge needs, so that the costs beside them line up."""
    words = [tr("Illegal"), *(grade.title for grade in Grade if grade.is_error)]
    return max(ui.text_width(word, CAPTION) for word in words) + 24


def draw_grade(ui: Ui, row: Box, decision: Decision) -> Box:
    if decision.flag:
        return draw_badge(ui, row, tr("Illegal"), ui.theme.warning)
    colour = grade_colour(ui.theme, decision.grade) if decision.had_choice else ui.theme.muted
    return draw_badge(ui, row, grade_word(decision), colour)


def grade_word(decision: Decision) -> str:
    if decision.had_choice:
        return decision.grade.title
    return tr("Unrated") if decision.is_cube else tr("Forced")


def draw_decision(
    ui: Ui, row: Box, subject: Subject, decision: Decision, style: Style, best: bool = False
) -> None:
    words = FACES[subject.kit.name].draw_lead(ui, row, decision.before, decision.seat)
    ui.text(words, subject.deed_text(decision, best), style)


def numbers_button(ui: Ui, app: Shell, box: Box) -> None:
    """Shows or hides equities and PR, on every screen."""
    is_on = app.settings.current.numbers
    switch = partial(app.settings.update, numbers=not is_on)
    button(ui, "numbers", box, tr("Numbers"), switch, selected=is_on)
