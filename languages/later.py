"""Words that are kept as facts, and made only when they are read. They follow the language.

>>> risk = said_n("{count} shot", "{count} shots", 11)
>>> str(risk)
'11 shots'
"""

from collections.abc import Callable
from dataclasses import dataclass

from languages import tr, tr_n


@dataclass(frozen=True)
class Words:
    """A call that `str` makes. It can be a field of another phrase."""

    make: Callable[..., str]
    arguments: tuple[object, ...]
    fields: tuple[tuple[str, object], ...]

    def __str__(self) -> str:
        return self.make(*self.arguments, **dict(self.fields))


def later(make: Callable[..., str], /, *arguments: object, **fields: object) -> Words:
    return Words(make, arguments, tuple(fields.items()))


def said(text: str, /, **fields: object) -> Words:
    """`tr`, later."""
    return later(tr, text, **fields)


def said_n(singular: str, plural: str, count: int, /, **fields: object) -> Words:
    """`tr_n`, later."""
    return later(tr_n, singular, plural, count, **fields)


def paragraph(*sentences: Words | None) -> Words:
    """Whole sentences, one after another. Any that is None is left out."""
    return later(_spaced, *filter(None, sentences))


def _spaced(*sentences: Words) -> str:
    return " ".join(map(str, sentences))


SILENCE = paragraph()
