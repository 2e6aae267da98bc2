"""Sums up a review's decisions as the `Analysis` that the library keeps."""

from collections.abc import Sequence
from dataclasses import replace

from ai.backgammon.review import DEFAULT_DEPTH
from ai.coach.grades import Decision
from games.backgammon.ids import Situation, xgid
from games.backgammon.match import Match
from games.backgammon.matchfile.collection import fingerprint
from games.backgammon.transcript import Transcript
from languages import ENGLISH, speaking
from play.history.analysis import NO_CUBE, Analysis, Cost, Side, Slip
from play.history.library import Library
from play.history.listing import Shelf, listing_of
from play.record import Record
from play.review.ratings import performance, worst_first

_MOST_SLIPS = 2_000
"""The limit for each side, so that even the longest session's analysis can be stored."""


def analysis_of(edition: str, transcript: Transcript, decisions: Sequence[Decision]) -> Analysis:
    with speaking(ENGLISH):
        sides = _side(decisions, 0), _side(decisions, 1)
    return Analysis(edition, fingerprint(transcript), DEFAULT_DEPTH, sides)


def keep_review(
    library: Library, record: Record, transcript: Transcript, decisions: Sequence[Decision]
) -> None:
    actions = [record.kit.action_to_json(action) for action in record.actions]
    listing = listing_of(Shelf.PLAYED, record.id, record, record.state, actions)
    library.analyses.keep(listing, analysis_of(listing.edition, transcript, decisions))


def position_id(match: Match) -> str:
    situation = Situation.of(match)
    return xgid(replace(situation, cube_limit=NO_CUBE) if match.stakes.cubeless else situation)


def _side(decisions: Sequence[Decision], seat: int) -> Side:
    slips = [
        Slip(
            position_id(one.before),
            one.before.phase.value,
            one.played_text,
            one.best_text,
            round(one.loss, 4),
            one.is_cube,
            one.theme.value,
        )
        for one in worst_first(decisions)
        if one.seat == seat and one.theme
    ]
    themes: dict[str, Cost] = {}
    for slip in slips:
        loss, count = themes.get(slip.theme, (0, 0))
        themes[slip.theme] = round(loss + slip.loss, 4), count + 1
    checkers, cube = ((round(loss, 5), count) for loss, count in performance(decisions, seat))
    return Side(checkers, cube, themes, tuple(slips[:_MOST_SLIPS]))
