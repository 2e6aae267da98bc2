"""The strip above the review's board: progress at first, then the two ratings and the luck."""

from functools import partial

from ai.coach.grades import Grade
from gui.boards.registry import FACES
from gui.box import Box
from gui.scene import Context
from gui.scenes.review.marks import numbers_button
from gui.scenes.review.running import RunningReview
from gui.text import SMALL, STRONG
from gui.ui import Control, Ui
from gui.widgets.buttons import button, button_width
from gui.widgets.meters import progress_bar
from languages import number, phrase, tr, tr_in, tr_n
from play.review.ratings import Tally, split_text

_PLAYERS_HEIGHT = 44
_ERROR_RATE = phrase("The error rate is the loss per decision, in thousandths: lower is better.")


def summary_height(review: RunningReview) -> float:
    return _PLAYERS_HEIGHT + 16 + 20 * review.subject.kit.has_dice


def draw_summary(ui: Ui, app: Context, box: Box, review: RunningReview) -> None:
    ui.panel(box)
    inside = box.inset(14, 8)
    if not review.done:
        words, rest = inside.centred(h=38).cut_top(24, 6)
        ui.text(words, tr("Looking at every move…"), STRONG)
        ui.text(words, number(review.share, ".0%"), SMALL, ui.theme.muted, "right")
        progress_bar(ui, rest, review.share, ui.theme.accent)
        return
    players, rest = inside.cut_top(_PLAYERS_HEIGHT)
    place, players = players.cut_right(ui.text_width(tr("Numbers")) + 22, 8)
    numbers_button(ui, app, place.centred(h=32))
    numbers = app.settings.current.numbers
    if review.subject.transcript:
        label = tr("Summary")
        width = button_width(ui, label, icon=True)
        column_width = (players.w - width - 18) / 2
        names_fit = max(map(ui.text_width, review.subject.names)) + 23 <= column_width
        is_roomy = names_fit and (inside.w > 700 or not numbers)
        place, players = players.cut_right(width if is_roomy else 36, 8)
        show = partial(app.go.summary, review.subject, review.decisions)
        button(ui, "summary", place.centred(h=32), label, show, icon="menu", key="u")
    for seat, column in enumerate(players.columns(2, 10)):
        _draw_rating(ui, column, review, seat, numbers)
    if review.split:
        ui.text(rest, split_text(review.split, review.subject.short_names), SMALL)
    elif review.subject.kit.has_dice:
        ui.text(rest, tr("Luck and skill are added up once a game is finished."), SMALL)


def _pr(tally: Tally) -> str:
    return tr_in("PR", "none") if tally.pr is None else number(tally.pr, ".1f")


def _draw_rating(ui: Ui, box: Box, review: RunningReview, seat: int, numbers: bool) -> None:
    rating, pr, name = review.ratings[seat], review.prs[seat], review.subject.names[seat]
    tooltip = tr_n(
        "{name}: {count} decision. Blunders: {blunders}. Mistakes: {mistakes}.",
        "{name}: {count} decisions. Blunders: {blunders}. Mistakes: {mistakes}.",
        rating.decisions,
        name=name,
        blunders=rating.counts[Grade.BLUNDER],
        mistakes=rating.counts[Grade.MISTAKE],
    )
    rates = []
    if numbers and rating.decisions:
        rates.append(tr("Error rate {rate:.1f}", rate=rating.error_rate))
        tooltip += " " + tr(_ERROR_RATE)
    if numbers and pr.overall.decisions:
        rates.insert(0, f"PR {_pr(pr.overall)}")
        tooltip += "\n" + tr(
            "PR is the performance rating that clubs use: 500 times the loss per decision. "
            "Checker play: {checkers}. Cube: {cube}.",
            checkers=_pr(pr.checkers),
            cube=_pr(pr.cube),
        )
    label = tr("Rating {number}", number=seat + 1)
    ui.add(Control(("rating", seat), box, label, tooltip=tooltip, focusable=False))
    top, rest = box.cut_top(24)
    piece, words = top.cut_left(16, 7)
    FACES[review.subject.kit.name].draw_token(ui, piece, seat)
    place = rest.cut_left(23)[1].moved(0, -2)  # The grade moves up if figures need this line.
    if rates:
        width = ui.text_width(tr(rating.grade), STRONG)
        words, place = words.cut_left(min(ui.text_width(name), words.w - width - 10), 10)
        ui.text(rest, "  ·  ".join(rates), SMALL, ui.theme.muted)
    ui.text(words, name, colour=ui.theme.muted)
    ui.text(place, tr(rating.grade), STRONG)
