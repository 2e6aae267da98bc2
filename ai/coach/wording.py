"""Numbers and messages as the coach says them."""

import re
from collections.abc import Sequence

from languages import capitals, number, phrase_in, tr
from languages.later import Words, later, said

# Translators: it ends many sentences. Write 0 if your word would have to agree with a noun.
_NONE = phrase_in("instead of", "none")


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    return capitals(text[:1]) + text[1:]


def sentence(message: str) -> str:
    """An error's message, made to stand alone. A file's name keeps its letter case.

    >>> sentence("the game is over"), sentence("my game.py, line 2: an endless loop?")
    ('The game is over.', 'my game.py, line 2: an endless loop?')
    """
    if re.match(r"[^,:]*\.py[,:]", message, re.IGNORECASE):
        return message
    starts_with_a_file = re.match(r"\S+\.[a-z]", message)
    return f"{message if starts_with_a_file else capitalised(message)}."


def percent(chance: float, decimals: int = 0) -> str:
    """Rounding never turns a likely result into a certain one."""
    least, spec = 10**-decimals / 100, f".{decimals}%"
    if 1e-6 < chance < least / 2:
        # Translators: this and the next stand wherever a percentage can. A sign is safest.
        return tr("under {percentage}", percentage=number(least, spec))
    if 1e-6 < 1 - chance < least / 2:
        return tr("over {percentage}", percentage=number(1 - least, spec))
    return number(min(1.0, max(0.0, chance)), spec)


def chance(value: float, decimals: int = 0) -> Words:
    return later(percent, value, decimals)


def or_none(count: int) -> Words | int:
    """For the end of “11 shots instead of none”."""
    return count or said(_NONE)


def naming(points: Sequence[int], one: str, two: str) -> Words:
    """The phrase `one` for one point, or `two` for more. Only the first two points are named."""
    first, *others = points
    return said(two, point=first, other=others[0]) if others else said(one, point=first)
