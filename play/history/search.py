"""Finds games by name, date and result, from what is typed into one box."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from languages import current, phrase, tr
from play.dates import day_text, month_day_text
from play.history.listing import Listing, Result
from play.kits.registry import KITS

# Translators: Words that find a result in Past games. The first is the one that the list shows.
_RESULT_WORDS = {
    Result.WON: phrase("won, win, wins"),
    Result.LOST: phrase("lost, loss, losses"),
    Result.DRAWN: phrase("draw, drawn, draws"),
    Result.UNFINISHED: phrase("unfinished, incomplete"),
}
_GAME_TITLES = {kit.name: kit.title for kit in KITS}
_YEAR_FIRST = re.compile(r"([0-9]{4})[-./]([0-9]{1,2})(?:[-./]([0-9]{1,2}))?")
_YEAR_LAST = re.compile(r"([0-9]{1,2})[-./]([0-9]{1,2})[-./]([0-9]{4})")
_SCORE = re.compile(r"([0-9]{1,3})[-–:]([0-9]{1,3})")
_PLAIN_LETTERS = str.maketrans("øłđı", "oldi")  # These have no accent to take off.


def found(listings: Iterable[Listing], query: str) -> list[Listing]:
    """The listings that match every word, in the player's language, ignoring case and accents."""
    # In some languages a full stop follows the day of a date.
    words = [word.rstrip(".") for word in _words(query)]
    results = {word: one for one, names in _RESULT_WORDS.items() for word in _words(tr(names))}
    return [one for one in listings if all(_fits(one, word, results.get(word)) for word in words)]


def _words(text: str) -> list[str]:
    return plain(text).replace(",", " ").split()


def _fits(listing: Listing, word: str, result: Result | None) -> bool:
    text, (year, month, day) = _searchable(listing, current())
    if date := _YEAR_FIRST.fullmatch(word):
        return (int(date[1]), int(date[2]), int(date[3] or day)) == (year, month, day)
    if date := _YEAR_LAST.fullmatch(word):  # Countries differ, so either may be the month.
        return int(date[3]) == year and sorted(map(int, date.groups()[:2])) == sorted((month, day))
    if (score := _SCORE.fullmatch(word)) and listing.score:
        return sorted(map(int, score.groups())) == sorted(listing.score)
    if result or word.isdecimal():  # A whole word: 7 is not in 17, nor win in Edwin.
        return result is listing.result or f" {word} " in text
    return word in text


@lru_cache(maxsize=20_000)
def _searchable(listing: Listing, _language: str) -> tuple[str, tuple[int, int, int]]:
    when = listing.when.astimezone()
    result = tr(_RESULT_WORDS.get(listing.result, "")).partition(",")[0]
    game = tr(_GAME_TITLES.get(listing.game, ""))
    facts = (listing.pairing, listing.name, listing.source, listing.rules_title, listing.game, game)
    days = f"{when.day} {when.day:02} {month_day_text(when)} {day_text(when)}"
    return plain(f" {' '.join(facts)} {result} {days} "), (when.year, when.month, when.day)


def plain(text: str) -> str:
    """In small letters with no accents, for comparing and sorting."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_PLAIN_LETTERS))
    return (
        letters if text.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
    )
