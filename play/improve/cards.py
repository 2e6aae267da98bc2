"""The player's mistakes and stars, as cards that come back on a spaced schedule until they stick.

A mistake stays in its game's analysis until it is first asked. Only then is it stored here, so the
deck grows with the practice that is done, however many games there are.
"""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import islice
from typing import Annotated, Any, Final, Literal

import fsrs
from msgspec import Meta, Struct, field, structs

from ai.backgammon.coach.themes import PlayTheme
from games.backgammon.match import Phase
from play.documents import struct_format
from play.history.library import Library
from play.improve.exercise import Exercise, key_of, state_of
from play.improve.stars import STARS, Star
from play.storage import Storage
from play.tables import Change, OldFiles, Table

NEW_CARDS_A_DAY = 20

_STUCK = timedelta(days=180)
"""A card that would not come back for this long has been learned."""
_SECOND_CHANCE = (timedelta(minutes=10),)
_SCHEDULER = fsrs.Scheduler(
    learning_steps=_SECOND_CHANCE, relearning_steps=_SECOND_CHANCE, enable_fuzzing=False
)

_Moment = Annotated[datetime, Meta(tz=True)]


class Memory(Struct, frozen=True):
    """How well a card is known, in the terms of the FSRS scheduler.

    The limits keep damaged data out of its arithmetic.
    """

    state: fsrs.State
    stability: Annotated[float, Meta(ge=0.001, le=36500)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    first_asked: _Moment
    last_asked: _Moment
    due: _Moment


class Card(Struct, frozen=True, omit_defaults=True):
    """`position` is an XGID. A card that has never been asked has no `memory`."""

    position: str
    phase: Phase
    played: str
    theme: PlayTheme
    memory: Memory | None = None
    is_from_star: bool = False

    def __post_init__(self) -> None:
        # A card that cannot be asked counts as damaged, and never stops a sitting.
        state_of(self.position, self.phase)

    @property
    def key(self) -> str:
        """The same mistake in two games, from either side of the board, is one card."""
        return key_of(state_of(self.position, self.phase))

    @property
    def exercise(self) -> Exercise:
        return Star(self.position, self.phase, self.played).exercise


def _card_of(star: Star) -> Card | None:
    with suppress(ValueError):  # A damaged star may have a theme, but no choice.
        return star.theme and Card(star.position, star.phase, star.played, star.theme, None, True)
    return None


_LEARNED: Final = "learned"
_Entry = Card | Literal["learned"]
_ENTRY_TYPE: Any = _Entry
_CARDS: Table[_Entry] = Table("cards", _ENTRY_TYPE)
"""By the card's key."""
_EXHAUSTED = Table("games with no new card", bool, is_cache=True)


class _OldFile(Struct):
    cards: dict[str, Card] = field(default_factory=dict)
    learned: list[str] = field(default_factory=list)
    games: list[str] = field(default_factory=list)


def _migrated(_name: str, old: _OldFile) -> Iterator[Change]:
    yield from (_CARDS.update(key, partial(_later, card)) for key, card in old.cards.items())
    yield from (_CARDS.put(key, _LEARNED) for key in old.learned)
    yield from (_EXHAUSTED.put(game, True) for game in old.games)


def _later(card: Card, stored: _Entry | None) -> _Entry:
    """Of two copies of a card, the one that was asked last. A learned card stays learned."""
    if isinstance(stored, Card) and card.memory:
        return (
            stored if stored.memory and stored.memory.last_asked >= card.memory.last_asked else card
        )
    return stored or card


_OLD_FILE = OldFiles("cards.json", struct_format("plyboard-cards", 1, _OldFile), _migrated)


class Deck:
    """It reads what another window has added whenever cards are dealt, and after each answer."""

    def __init__(self, storage: Storage, library: Library) -> None:
        self._database, self._library = storage.database, library
        self._database.migrate(_OLD_FILE)
        self._last_read: dict[str, _Entry] | None = None

    @property
    def _entries(self) -> dict[str, _Entry]:
        if self._last_read is None:
            self._last_read = self._database.all(_CARDS)
        return self._last_read

    @property
    def learning(self) -> int:
        return len(self._entries) - self.learned

    @property
    def learned(self) -> int:
        return sum(entry == _LEARNED for entry in self._entries.values())

    @property
    def next_due(self) -> datetime | None:
        return min((memory.due for _, memory in self._memories()), default=None)

    def due(self, now: datetime) -> list[Card]:
        """The cards that have come back, the longest waiting first, and then the day's new ones."""
        self._last_read = None
        memories = sorted(self._memories(), key=lambda pair: pair[1].due)
        midnight = now.replace(hour=0, minute=0, second=0, microsecond=0)
        today = sum(midnight <= memory.first_asked <= now for _, memory in memories)
        back = [card for card, memory in memories if memory.due <= now]
        return back + list(islice(self._unasked(), max(0, NEW_CARDS_A_DAY - today)))

    def new(self, most: int = NEW_CARDS_A_DAY) -> list[Card]:
        """Cards never asked: the stars, then the latest game's mistakes, the worst first."""
        self._last_read = None
        return list(islice(self._unasked(), most))

    def answer(self, card: Card, was_right: bool, now: datetime) -> datetime | None:
        """Returns when the card comes back, or None if it has stuck."""
        seen = self._database.get(_CARDS, key := card.key)
        answered = partial(_answered, card, was_right, now.astimezone(UTC), seen)
        entry = answered(seen)
        self._database.change(_CARDS.update(key, answered))
        self._last_read = None
        return entry.memory.due if isinstance(entry, Card) and entry.memory else None

    def stars(self) -> dict[str, Star]:
        """By their keys, the last changed last."""
        return self._database.all(STARS)

    def note_on(self, card: Card) -> str:
        star = self._database.get(STARS, Star.at(card.exercise.state).key)
        return star.note if star else ""

    def star(self, star: Star) -> None:
        """A new star brings back a card that was learned."""
        changes = [STARS.put(star.key, star)]
        if (card := _card_of(star)) and not self._database.get(STARS, star.key):
            changes.append(_CARDS.update(card.key, lambda old: None if old == _LEARNED else old))
        self._database.change(*changes)

    def unstar(self, star: Star) -> None:
        """Its card goes too. If the position is also a mistake, it is offered again as that."""
        changes = [STARS.put(star.key, None)]
        if card := _card_of(star):
            changes.append(_CARDS.update(card.key, _unless_from_star))
            changes += (_EXHAUSTED.put(game, None) for game in self._database.all(_EXHAUSTED))
        self._database.change(*changes)

    def _memories(self) -> Iterator[tuple[Card, Memory]]:
        cards = (entry for entry in self._entries.values() if isinstance(entry, Card))
        return ((card, card.memory) for card in cards if card.memory)

    def _unasked(self) -> Iterator[Card]:
        asked = set(self._entries)
        starred = {card.key: card for card in map(_card_of, self.stars().values()) if card}
        yield from (card for key, card in starred.items() if key not in asked)
        offered = set(starred)
        for game, slips in self._library.mistakes(known=self._database.all(_EXHAUSTED)):
            cards = {}
            for slip in slips:
                with suppress(ValueError):  # A damaged line is no reason to lose the others.
                    card = Card(
                        slip.position, Phase(slip.phase), slip.played, PlayTheme(slip.theme)
                    )
                    cards[card.key] = card
            if cards and asked.issuperset(cards):
                self._database.change(_EXHAUSTED.put(game, True))
            yield from (cards[key] for key in cards if key not in asked and key not in offered)
            offered.update(cards)


def _unless_from_star(entry: _Entry | None) -> _Entry | None:
    return None if isinstance(entry, Card) and entry.is_from_star else entry


def _answered(
    card: Card, was_right: bool, now: datetime, seen: _Entry | None, stored: _Entry | None
) -> _Entry:
    if stored and not isinstance(stored, Card):
        return stored
    if stored and stored.memory and stored != seen:
        # Another window answered while this answer waited for the disk.
        now = max(now, stored.memory.last_asked.astimezone(UTC))
    memory = _reviewed((stored or card).memory, was_right, now)
    return _LEARNED if memory.due - now >= _STUCK else structs.replace(card, memory=memory)


def _reviewed(memory: Memory | None, was_right: bool, now: datetime) -> Memory:
    card = fsrs.Card(card_id=0, due=now)
    if memory:
        card.state = memory.state
        card.stability, card.difficulty = memory.stability, memory.difficulty
        # The computer's clock may have been put back since.
        card.last_review = min(memory.last_asked, now).astimezone(UTC)
    card, _ = _SCHEDULER.review_card(
        card, fsrs.Rating.Good if was_right else fsrs.Rating.Again, now
    )
    assert card.stability and card.difficulty
    first = memory.first_asked if memory else now
    return Memory(card.state, card.stability, card.difficulty, first, now, card.due)
