"""How players, grades and decisions look wherever the review shows them."""

from ai.coach.grades import Grade
from ai.coach.wording import percent
from ai.review.decision import Decision
from games.backgammon.match import Match
from games.backgammon.notation import roll_text
from games.tictactoe import O, X
from gui.boards.backgammon.pieces import draw_checker
from gui.boards.tictactoe import draw_mark
from gui.box import Box
from gui.text import CAPTION
from gui.theme import Colour, Theme, mix
from gui.ui import Ui


def grade_colour(theme: Theme, grade: Grade) -> Colour:
    colours = {Grade.BLUNDER: theme.bad, Grade.MISTAKE: theme.warning, Grade.DOUBTFUL: theme.second}
    return colours.get(grade, theme.good)


def draw_player(ui: Ui, box: Box, seat: int, is_backgammon: bool) -> None:
    if is_backgammon:
        draw_checker(ui, box.centre, box.w / 2, seat)
    else:
        draw_mark(ui, box.centred(box.w, box.w), (X, O)[seat])


def draw_badge(ui: Ui, row: Box, text: str, colour: Colour) -> Box:
    """A word on a tinted ground at the right end of `row`. Returns what is left of the row."""
    badge, rest = row.cut_right(ui.text_width(text, CAPTION) + 16, 8)
    ui.rect(badge.centred(h=22), mix(ui.theme.panel, colour, 0.16), 11)
    ui.label(badge.centre, text, CAPTION, colour)
    return rest


def draw_grade(ui: Ui, row: Box, decision: Decision) -> Box:
    if decision.flag:
        return draw_badge(ui, row, "Illegal", ui.theme.warning)
    if not decision.had_choice and not decision.is_cube:
        return draw_badge(ui, row, "Forced", ui.theme.muted)
    return draw_badge(ui, row, decision.grade.title, grade_colour(ui.theme, decision.grade))


def played_text(decision: Decision) -> str:
    before = decision.before
    if isinstance(before, Match) and before.dice:
        return f"{roll_text(before.dice)}: {decision.played_text}"
    return decision.played_text.capitalize() if decision.is_cube else decision.played_text


def cost_text(decision: Decision) -> str:
    if isinstance(decision.before, Match):
        return f"costs {decision.loss:.3f}"
    return f"costs {percent(decision.loss)}"
