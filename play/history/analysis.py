"""What is kept of a game's review: enough for progress and puzzles, with no engine needed."""

from typing import Annotated

from msgspec import Meta, Struct, structs

from play.documents import struct_format
from play.history.listing import Listing
from play.storage import Storage
from play.tables import Change, OldFiles, Table

NO_CUBE = 0
"""As the cube limit of a slip's XGID, it marks a game that was played without a cube."""

Cost = tuple[Annotated[float, Meta(ge=0, le=1e9)], Annotated[int, Meta(ge=0, le=10**9)]]
"""The equity that was given up, and over how many decisions."""


class Slip(Struct, frozen=True):
    """One mistake. `position` is an XGID, which cannot show a beaver or a raccoon: `phase` does."""

    position: str
    phase: str
    played: str
    best: str
    loss: float
    is_cube: bool
    theme: str


class Side(Struct, frozen=True):
    """How one player did. `themes` counts only the mistakes, and `slips` has the worst first."""

    checkers: Cost
    cube: Cost
    themes: dict[str, Cost]
    slips: tuple[Slip, ...] = ()


class Analysis(Struct, frozen=True):
    """`edition` says which moves were analysed. `fingerprint` recognises an export of the game."""

    edition: str
    fingerprint: str
    depth: int
    sides: tuple[Side, Side]


class _Slips(Struct, frozen=True):
    edition: str
    sides: tuple[tuple[Slip, ...], tuple[Slip, ...]]


# Both tables use the game's id. The slips are kept apart: they are large, and Progress skips them.
_SUMMARIES, _SLIPS = Table("analyses", Analysis), Table("slips", _Slips)


def _rows(game: str, analysis: Analysis) -> list[Change]:
    first, second = analysis.sides
    slips = _Slips(analysis.edition, (first.slips, second.slips))
    return [_SUMMARIES.put(game, _without_slips(analysis)), _SLIPS.put(game, slips)]


_OLD_FILES = OldFiles("analysis/*.json", struct_format("plyboard-analysis", 1, Analysis), _rows)


class Analyses:
    def __init__(self, storage: Storage) -> None:
        self._database = storage.database
        self._summaries: dict[str, Analysis] = {}

    def refresh(self) -> None:
        self._database.migrate(_OLD_FILES)
        self._summaries = self._database.all(_SUMMARIES)

    def summary(self, listing: Listing) -> Analysis | None:
        """Without the slips. None if the game, as it stands now, has not been analysed."""
        kept = self._summaries.get(listing.id)
        return kept if kept and kept.edition == listing.edition else None

    def slips(self, listing: Listing, seat: int) -> list[Slip]:
        kept = self._database.get(_SLIPS, listing.id)
        return list(kept.sides[seat]) if kept and kept.edition == listing.edition else []

    def keep(self, listing: Listing, analysis: Analysis) -> None:
        self._database.change(*_rows(listing.id, analysis))
        self._summaries[listing.id] = _without_slips(analysis)


def _without_slips(analysis: Analysis) -> Analysis:
    first, second = (structs.replace(side, slips=()) for side in analysis.sides)
    return structs.replace(analysis, sides=(first, second))
