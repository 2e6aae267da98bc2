"""Stores an imported match, and decides which of its copies to keep."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from itertools import count
from pathlib import PurePosixPath

from msgspec import structs

from games.backgammon.matchfile.reader import parse_matches
from games.backgammon.matchfile.text import MAX_ANALYSED_BYTES
from games.backgammon.transcript import Transcript
from games.errors import InputError
from games.plain_text import plain_name
from languages import tr
from play.copies import Outcome, worth_keeping
from play.history.backgammon.match_facts import TELLING_MOVES, MatchFacts
from play.history.imported import (
    CARD_FORMAT,
    FIRST_YEAR,
    LAST_YEAR,
    MatchCard,
    copy_name,
    edition_of,
    name_key,
)
from play.history.library import Library
from play.history.listing import Shelf, match_family
from play.tables import Table

_FOLDER = Shelf.IMPORTED.value
_LONGEST_TEXT = 200
_FINGERPRINT_DIGITS = 32
_LOOKED_THROUGH = Table("looked through", str, is_cache=True)
"""The edition of each stored file that has been searched for further matches."""


class MatchKeeper:
    """Adds matches to the library. Run the steps of `prepare` first.

    A sound match is stored under its opening moves, so its copies are found by name. One that is
    short or flawed, or that version 1.0 stored, is under its fingerprint. Its copies are found
    among the matches of the same players.
    """

    def __init__(self, library: Library) -> None:
        self._library, self._storage = library, library.storage
        self._cards: dict[str, MatchCard] = {}
        self._move_hashes: dict[str, tuple[int, ...]] = {}

    def prepare(self) -> Iterator[None]:
        for number, name in enumerate(self._storage.stamps(_FOLDER), 1):
            if card := self._storage.load(name, CARD_FORMAT):
                self._cards[PurePosixPath(name).stem] = card
            if not number % 100:
                yield
        # Version 1.0 listed only the first match of a file, and counted the next as a flaw.
        flawed = {stem: card for stem, card in self._cards.items() if card.flaws}
        seen = self._storage.database.all(_LOOKED_THROUGH) if flawed else {}
        for stem, card in flawed.items():
            if seen.get(stem) != card.edition:
                self._take_apart(stem, card)
                yield

    def _take_apart(self, stem: str, card: MatchCard) -> None:
        with suppress(InputError):
            if len(matches := parse_matches(self._data(stem, card))) > 1:
                for transcript, data in reversed(matches):  # The first replaces the whole file.
                    with suppress(InputError):
                        self._keep(MatchFacts(transcript, data), card.source, card.added)
        if not self._storage.trouble:
            self._storage.database.change(_LOOKED_THROUGH.put(stem, card.edition))

    def keep(self, transcript: Transcript, data: bytes, source: str) -> Outcome:
        now = datetime.now(UTC).replace(microsecond=0)
        return self._keep(MatchFacts(transcript, data), source, now)

    def _keep(self, new: MatchFacts, source: str, added: datetime) -> Outcome:
        if new.transcript.position:
            raise InputError(tr("it holds one position, not a match; open it by itself"))
        if not any(game.moves for game in new.transcript.games):
            raise InputError(tr("it holds no moves"))
        card = _card(new, source, added)
        stems = self._relatives(new, card)
        if same := next((one for one in stems if self._cards[one].edition == card.edition), None):
            outcome = self._mend(same, new.data)
            # The program may have been killed after storing this copy, before removing worse ones.
            others = {stem: self._facts(stem) for stem in stems if stem != same}
            self._retire([stem for stem, old in others.items() if old and new.holds_all(old)])
            return outcome
        if not (stems or new.remarks) and new.fingerprint in self._library.played_fingerprints():
            return Outcome.DUPLICATE
        stored = {stem: self._facts(stem) for stem in stems}
        kept = worth_keeping([*filter(None, stored.values()), new], self._holds_all)
        if new not in kept:
            # The new file can show that stored matches under different names are copies.
            parts = [stem for stem, facts in stored.items() if facts and facts not in kept]
            self._retire(parts)
            return Outcome.IMPROVED if parts else Outcome.DUPLICATE
        beaten = [stem for stem in stems if self._is_beaten(stem, stored[stem], new, card)]
        for old in (self._cards[stem] for stem in beaten):
            card = structs.replace(
                card,
                added=min(card.added, old.added),
                played_on=card.played_on or old.played_on,
                event=card.event or old.event,
            )
        staying = [stem for stem in stems if stem not in beaten]
        own_family = new.fingerprint if _is_unsure(new) else new.opening
        self._store(match_family(staying[0]) if staying else own_family, card, new.data)
        self._retire(beaten)
        return Outcome.IMPROVED if beaten else Outcome.BOTH_KEPT if stems else Outcome.ADDED

    def _is_beaten(
        self, stem: str, facts: MatchFacts | None, new: MatchFacts, card: MatchCard
    ) -> bool:
        """If the stored file is damaged, its card still says how far the match went."""
        old = self._cards[stem]
        if facts is None:
            return sum(card.score) >= sum(old.score) or card.listing(stem).finished
        return self._holds_all(new, facts)

    def _holds_all(self, one: MatchFacts, other: MatchFacts) -> bool:
        """A copy without the user's name would not count, so it cannot replace one that has it."""
        own = self._library.own_names
        has_name = [any(name in own for name in copy.transcript.players) for copy in (one, other)]
        return has_name[0] >= has_name[1] and one.holds_all(other)

    def _relatives(self, new: MatchFacts, card: MatchCard) -> list[str]:
        """The stored copies of the same match, both longer and shorter."""
        families = {new.fingerprint}
        if len(new.moves) >= TELLING_MOVES:
            families.add(new.opening)
        is_unsure, players = _is_unsure(new), _players(card)
        for stem, old in self._cards.items():
            family = match_family(stem)
            if family in families or old.length != card.length:
                continue
            if (old.edition == card.edition and old.board == card.board) or (
                (is_unsure or len(family) == _FINGERPRINT_DIGITS)
                and (old.played_on == card.played_on or not (old.played_on and card.played_on))
                and _players(old) == players
                and self._is_same_match(stem, new)
            ):
                families.add(family)
        return sorted(stem for stem in self._cards if match_family(stem) in families)

    def _is_same_match(self, stem: str, new: MatchFacts) -> bool:
        if stem not in self._move_hashes:
            facts = self._facts(stem)
            self._move_hashes[stem] = tuple(facts.move_hashes) if facts else ()
        old, moves = self._move_hashes[stem], new.move_hashes
        if len(moves.intersection(old)) >= TELLING_MOVES:
            return True
        if not (moves.issuperset(old) or moves.issubset(old)):
            return False
        facts = self._facts(stem)
        return bool(facts and (new.holds_play_of(facts) or facts.holds_play_of(new)))

    def _data(self, stem: str, card: MatchCard) -> bytes:
        return self._storage.contents(copy_name(stem, card), MAX_ANALYSED_BYTES) or b""

    def _facts(self, stem: str) -> MatchFacts | None:
        """What can still be read of a stored match."""
        card = self._cards[stem]
        data = self._data(stem, card)
        try:
            facts = MatchFacts(*parse_matches(data)[0])
        except InputError:
            return None
        facts.flaws = max(facts.flaws, card.flaws) + (edition_of(data) != card.edition)
        return facts

    def _mend(self, stem: str, data: bytes) -> Outcome:
        """Repairs a stored match. `data` is the same file that was first imported."""
        card = self._cards[stem]
        if self._data(stem, card) == data:
            return Outcome.DUPLICATE
        self._library.move_to_removed(copy_name(stem, card))
        self._storage.put(copy_name(stem, card), data)
        self._move_hashes.pop(stem, None)
        return Outcome.IMPROVED

    def _store(self, family: str, card: MatchCard, data: bytes) -> None:
        stems = (f"{family}-{number}" if number else family for number in count())
        stem = next(one for one in stems if not self._storage.has(f"{_FOLDER}/{one}.json"))
        # Write the file before its card, so that a crash never leaves a card without a file.
        self._storage.put(copy_name(stem, card), data)
        self._storage.save(f"{_FOLDER}/{stem}.json", CARD_FORMAT, card)
        self._cards[stem] = card

    def _retire(self, stems: list[str]) -> None:
        """Removes these copies, but only after the fuller copy is on the disk."""
        if stems:
            self._storage.flush()
        for stem in () if self._storage.trouble else stems:
            self._library.remove(self._cards.pop(stem).listing(stem))
            self._move_hashes.pop(stem, None)


def _is_unsure(facts: MatchFacts) -> bool:
    """Whether the opening moves cannot identify the match: too few, or perhaps misread."""
    return bool(facts.flaws) or len(facts.moves) < TELLING_MOVES


def _players(card: MatchCard) -> set[str]:
    return set(map(name_key, card.players))


def _card(facts: MatchFacts, source: str, added: datetime) -> MatchCard:
    transcript = facts.transcript
    left, right = (name[:_LONGEST_TEXT] for name in transcript.players)
    day = transcript.played_on
    mine, theirs = transcript.games[-1].end.position_for(0)
    return MatchCard(
        plain_name(source),
        facts.suffix,
        edition_of(facts.data),
        added,
        (left, right),
        transcript.rules.length,
        transcript.rules.cube,
        transcript.score,
        (mine, theirs),
        day if day and FIRST_YEAR <= day.year <= LAST_YEAR else None,
        transcript.event[:_LONGEST_TEXT],
        transcript.analyst,
        facts.flaws,
    )
