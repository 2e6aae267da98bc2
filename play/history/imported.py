"""Matches from other programs: a card for each, and which of their players is the user.

The file itself is kept beside its card, byte for byte, so its analysis and comments are too.
"""

import zlib
from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime, time
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.backgammon.match import Match, Rules
from games.backgammon.position import Position
from games.errors import InputError
from languages import tr
from play.documents import struct_format
from play.history.listing import Listing, Shelf, setup_text
from play.kits.backgammon.kit import BACKGAMMON
from play.setup import Setup
from play.storage import Storage
from play.tables import Change, OldFiles, Table

Suffix = Literal[".mat", ".sgf", ".xg"]
_Side = Annotated[tuple[int, ...], Meta(min_length=26, max_length=26)]

RATED_GAME = BACKGAMMON.name
"""The one game that has match files, a PR and a rating."""
FIRST_YEAR, LAST_YEAR = 1971, 2999
"""Every operating system can convert dates in these years to local time."""


class MatchCard(Struct, frozen=True):
    """`board` is the last position, as the left player sees it. `flaws` counts its warnings."""

    source: str
    suffix: Suffix
    edition: str
    added: Annotated[datetime, Meta(tz=True)]
    players: tuple[str, str]
    length: Annotated[int, Meta(ge=0, le=9_999)]
    cube: bool
    score: tuple[int, int]
    board: tuple[_Side, _Side]
    played_on: date | None = None
    event: str = ""
    analyst: str = ""
    flaws: int = 0

    def __post_init__(self) -> None:
        Position(*self.board).checked()
        if not all(FIRST_YEAR <= day.year <= LAST_YEAR for day in (self.added, self.day)):
            raise InputError(
                tr("its dates must lie from {first} to {last}", first=FIRST_YEAR, last=LAST_YEAR)
            )

    @property
    def day(self) -> date:
        return self.played_on or self.added.date()

    @property
    def last_state(self) -> Match:
        return Match(Rules(), Position(*self.board))

    def listing(self, stem: str) -> Listing:
        left, right = self.score
        finished = max(self.score) >= max(1, self.length)
        return Listing(
            Shelf.IMPORTED,
            stem,
            self.edition,
            RATED_GAME,
            setup_text(Setup(BACKGAMMON, rules=Rules(self.length, self.cube))),
            datetime.combine(self.played_on, time(12)).astimezone()
            if self.played_on
            else self.added,
            finished,
            int(right > left) if finished and left != right else None,
            self.score,
            length=self.length,
            name=self.event,
            source=self.source,
            is_dated=self.played_on is not None,
            names=self.players,
        )


CARD_FORMAT = struct_format("plyboard-imported", 1, MatchCard)


def edition_of(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def copy_name(stem: str, card: MatchCard) -> str:
    return f"{Shelf.IMPORTED.value}/{stem}{card.suffix}"


class _Names(Struct):
    mine: tuple[str, ...]


_NAMES = Table("own names", bool)
_ASKED = " "
"""The key of the row which records that the user was asked. No name can have this key."""


def _added(names: Iterable[str]) -> list[Change]:
    return [_NAMES.put(key, True) for key in (_ASKED, *sorted(map(name_key, names)))]


_OLD_NAMES = OldFiles(
    "names.json", struct_format("plyboard-names", 1, _Names), lambda _name, old: _added(old.mine)
)


class OwnNames:
    """What the user is called in match files. One person has other names on other servers."""

    def __init__(self, storage: Storage) -> None:
        self._database = storage.database
        self._last_read: set[str] | None = None

    def refresh(self) -> set[str]:
        self._database.migrate(_OLD_NAMES)
        self._last_read = set(self._database.all(_NAMES))
        return self._last_read

    @property
    def _keys(self) -> set[str]:
        return self.refresh() if self._last_read is None else self._last_read

    @property
    def asked(self) -> bool:
        return _ASKED in self._keys

    def __contains__(self, name: str) -> bool:
        return name_key(name) in self._keys

    def choose(self, names: Iterable[str]) -> None:
        """A name that another window has added since the last `refresh` is kept."""
        chosen = set(map(name_key, names))
        dropped = (_NAMES.put(key, None) for key in self._keys - chosen - {_ASKED})
        self._database.change(*dropped, *_added(chosen))
        self.refresh()

    def seat_in(self, players: tuple[str, str]) -> int | None:
        mine = [name in self for name in players]
        return mine.index(True) if mine.count(True) == 1 else None


def commonest_names(listings: Iterable[Listing]) -> list[tuple[str, int]]:
    """Each name in the imported matches, with how many it is in. Copies count as one match."""
    names = {(one.family, name_key(name)): name for one in listings for name in one.names or ()}
    spelling = {key: name for (_, key), name in reversed(names.items())}
    counts = Counter(key for _, key in names)
    return [(spelling[key], count) for key, count in counts.most_common() if key]


def name_key(name: str) -> str:
    return " ".join(name.casefold().split())
