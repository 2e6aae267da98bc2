"""The window's words in the player's language. Commands never choose one, so they speak English.

A phrase is a whole sentence or label, with named fields. Numbers in its fields are written the
language's way.

>>> tr("{name} wins {chance:.1%} of games.", name="Ada", chance=0.543)
'Ada wins 54.3% of games.'
>>> with speaking("de"):
...     number(-1234.5, ",.1f")
'-1.234,5'
"""

import gettext
import string
import struct
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from typing import Any

from assets import asset_path

ENGLISH = "en"
FOLDER = asset_path("languages")

_chosen = ENGLISH
_for_now: ContextVar[str | None] = ContextVar("language", default=None)


def choose(code: str) -> None:
    """From now on, and in every thread. English stands in for a missing or damaged catalogue."""
    global _chosen
    _chosen = code if catalogue(code).info() else ENGLISH


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For this block alone. What goes into a file is made while `speaking(ENGLISH)`."""
    before = _for_now.set(code)
    try:
        yield
    finally:
        _for_now.reset(before)


def current() -> str:
    return _for_now.get() or _chosen


def tr(text: str, /, **fields: object) -> str:
    """Translates a literal, or a constant that `phrase` or `phrase_in` has marked."""
    if isinstance(text, _InContext):
        return tr_in(text.context, str(text), **fields)
    # gettext keeps the catalogue's header under the empty phrase.
    return text and _filled(catalogue(current()).gettext(text), text, fields)


def tr_in(context: str, text: str, /, **fields: object) -> str:
    """For an English word with several meanings, such as a point of the board or of the score."""
    return _filled(catalogue(current()).pgettext(context, text), text, fields)


def tr_n(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that goes with `count`, which is also a field.

    >>> tr_n("{count} shot", "{count} shots", 11)
    '11 shots'
    """
    form = catalogue(current()).ngettext(singular, plural, count)
    return _filled(form, singular if count == 1 else plural, {"count": count, **fields})


def phrase(text: str) -> str:
    """Marks a constant for the translators. It stays English until it is passed to `tr`."""
    return text


def phrase_in(context: str, text: str) -> str:
    marked = _InContext(text)
    marked.context = context
    return marked


def number(value: float, spec: str = "") -> str:
    """Like `format`, with the language's decimal mark, thousands separator and per cent sign."""
    marks = {".": tr_in("decimal mark", "."), ",": tr_in("thousands separator", ",")}
    text = format(value, spec).translate(str.maketrans(marks))
    return tr_in("percentage", "{number}%", number=text[:-1]) if text.endswith("%") else text


def capitals(text: str) -> str:
    """Like `upper`, but a Turkish i keeps its dot.

    >>> with speaking("tr"):
    ...     capitals("ileri sıra")
    'İLERİ SIRA'
    """
    return (text.replace("i", "İ") if current() in ("tr", "az") else text).upper()


def listed(parts: Sequence[str]) -> str:
    """
    >>> listed(["a", "b", "c"])
    'a, b and c'
    """
    *others, last = parts
    if not others:
        return last
    return tr_in("list", "{others} and {last}", others=", ".join(others), last=last)


class _InContext(str):
    context: str


class _Formatter(string.Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float):
            return number(value, format_spec)
        return format(value, format_spec)


def _filled(translation: str, english: str, fields: dict[str, object]) -> str:
    if not fields:
        return translation
    try:
        return _Formatter().format(translation, **fields)
    except (LookupError, ValueError, AttributeError, TypeError):
        # A slip in a field of somebody's own catalogue must not end a game.
        return _Formatter().format(english, **fields)


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    """One that translates nothing, and has no `info`, if the file is missing or damaged."""
    unreadable = suppress(OSError, LookupError, ValueError, struct.error)
    with unreadable, (FOLDER / f"{code}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)
    return gettext.NullTranslations()
