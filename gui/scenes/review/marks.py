"""How players, grades and decisions look wherever the review shows them."""

from ai.coach.grades import Grade
from ai.coach.wording import percent
from ai.review.decision import Decision
from games.backgammon.match import Match
from gui.boards.backgammon.pieces import draw_die
from gui.box import Box
from gui.scenes.game.stage import draw_token
from gui.text import CAPTION, Style
from gui.theme import Colour, Theme, mix
from gui.ui import Ui

_DIE = 19
_CALLS_MADE = {"double": "Doubled", "no double": "Did not double", "take": "Took", "pass": "Passed"}


def grade_colour(theme: Theme, grade: Grade) -> Colour:
    colours = {Grade.BLUNDER: theme.bad, Grade.MISTAKE: theme.warning, Grade.DOUBTFUL: theme.second}
    return colours.get(grade, theme.good)


def draw_badge(ui: Ui, row: Box, text: str, colour: Colour) -> Box:
    """A word on a tinted ground at the right end of `row`. Returns what is left of the row."""
    badge, rest = row.cut_right(ui.text_width(text, CAPTION) + 16, 8)
    ui.rect(badge.centred(h=22), mix(ui.theme.panel, colour, 0.16), 11)
    ui.label(badge.centre, text, CAPTION, colour)
    return rest


def draw_grade(ui: Ui, row: Box, decision: Decision) -> Box:
    if decision.flag:
        return draw_badge(ui, row, "Illegal", ui.theme.warning)
    colour = grade_colour(ui.theme, decision.grade) if decision.had_choice else ui.theme.muted
    return draw_badge(ui, row, grade_word(decision), colour)


def grade_word(decision: Decision) -> str:
    if decision.had_choice:
        return decision.grade.title
    return "Unrated" if decision.is_cube else "Forced"


def draw_decision(ui: Ui, row: Box, decision: Decision, text: str, style: Style) -> None:
    """The roll, or else the player's checker or mark, and then the words."""
    before, is_backgammon = decision.before, isinstance(decision.before, Match)
    lead, words = row.cut_left(2 * _DIE + 3 if is_backgammon else _DIE, 10)
    if isinstance(before, Match) and before.dice:
        for box, face in zip(lead.columns(2, 3), sorted(before.dice, reverse=True), strict=True):
            draw_die(ui, box.fitted(1), face, decision.seat)
    else:
        draw_token(ui, lead.centred(_DIE, _DIE), decision.seat, is_backgammon)
    ui.text(words, _CALLS_MADE.get(text, text), style)


def cost_text(decision: Decision) -> str:
    if isinstance(decision.before, Match):
        return f"costs {decision.loss:.3f}"
    return f"costs {percent(decision.loss)}"
