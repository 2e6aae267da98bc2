"""How one game looks in the list."""

from gui.boards.registry import FACES
from gui.box import Box
from gui.scenes.review.marks import draw_badge
from gui.text import CAPTION, SMALL, SMALL_NUMBER, STRONG
from gui.theme import Colour
from gui.ui import Ui
from languages import tr, tr_in
from play.dates import day_text
from play.history.listing import Listing, Result
from play.review.subject import unnamed

_LONGEST_WINNER, _BADGE_MARGINS = 14, 24


def draw_row(ui: Ui, row: Box, listing: Listing, last: object, pr: float | None) -> None:
    picture, row = row.cut_left(68, 14)
    draw_position(ui, picture.inset(0, 8), listing, last)
    row = draw_badge(ui, row, *_outcome(ui, listing, row.w - ui.text_width(listing.title, STRONG)))
    if listing.assisted:
        row = draw_badge(ui, row, tr("Assisted"), ui.theme.muted)
    if listing.is_spare:
        row = draw_badge(ui, row, tr_in("noun", "Copy"), ui.theme.muted)
    if pr is not None:
        figure, row = row.cut_right(62, 8)
        ui.text(
            figure.moved(-4, 0), tr("PR {pr:.1f}", pr=pr), SMALL_NUMBER, ui.theme.muted, "right"
        )
    title, facts = row.centred(h=42).cut_top(22)
    ui.text(title, listing.title, STRONG)
    ui.text(facts, "  ·  ".join(_facts(listing)), SMALL, ui.theme.muted)


def draw_position(ui: Ui, box: Box, listing: Listing, last: object) -> None:
    if last is not None and listing.game in FACES:
        FACES[listing.game].draw_thumbnail(ui, box, last, listing.seat or 0)


def _facts(listing: Listing) -> list[str]:
    day = day_text(listing.when.astimezone())
    if listing.has_time:
        day += f", {listing.when.astimezone():%H:%M}"
    facts = [listing.rules_title, day if listing.is_dated else tr("Added {day}", day=day)]
    return [*facts, listing.name] if listing.name not in ("", listing.title) else facts


def _outcome(ui: Ui, listing: Listing, room: float) -> tuple[str, Colour]:
    theme, result, winner = ui.theme, listing.result, listing.winner
    if winner is None:
        return (
            (tr_in("result", "Draw"), theme.muted)
            if result is Result.DRAWN
            else (tr("Unfinished"), theme.second)
        )
    first = winner if listing.seat is None else listing.seat
    score = f" {listing.score[first]}–{listing.score[1 - first]}" if listing.score else ""
    if result is Result.DECIDED:
        name = listing.players[winner] or unnamed(winner)
        whole = tr("{name} won", name=name) + score
        if ui.text_width(whole, CAPTION) + _BADGE_MARGINS > room and len(name) > _LONGEST_WINNER:
            name = f"{name[: _LONGEST_WINNER - 1].rstrip()}…"
        return tr("{name} won", name=name) + score, theme.text
    if result is Result.WON:
        return tr_in("result", "Won") + score, theme.good
    return tr_in("result", "Lost") + score, theme.bad
