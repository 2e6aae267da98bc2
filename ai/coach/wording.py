"""Numbers and messages as the coach says them."""

import re
from collections.abc import Sequence

from languages import number, tr, tr_in


def counted(number: int, noun: str) -> str:
    """For example `no shots`, `1 shot` or `11 shots`."""
    return f"{number or 'no'} {noun}{'' if number == 1 else 's'}"


def capitalised(text: str) -> str:
    """With a capital first letter, and the rest as it is."""
    first = text[:1]
    # Translators: the capital of the letter i. It keeps its dot in Turkish.
    return (tr_in("capital of i", "I") if first == "i" else first.upper()) + text[1:]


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


def listed(parts: Sequence[str]) -> str:
    """For example `a`, `a and b` or `a, b and c`."""
    return " and ".join(filter(None, (", ".join(parts[:-1]), parts[-1])))


def some(number: int, noun: str) -> str:
    """For example `a checker` or `2 checkers`."""
    return f"a {noun}" if number == 1 else counted(number, noun)


def prime_text(length: int) -> str:
    """More than six points in a row block no better than six."""
    return {4: "four-point prime", 5: "five-point prime"}.get(length, "full prime")


def points_text(points: Sequence[int]) -> str:
    """For example `your 5-point and 4-point`."""
    return "your " + listed([f"{point}-point" for point in points])
