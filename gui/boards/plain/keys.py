"""Which number key plays which move of a one-file game.

>>> named_keys(["1", "3", "4"]), named_keys(["take 2", "take 10", "pass"])
(['1', '3', '4'], ['2', '', ''])
>>> named_keys(["a1", "b2"]), named_keys(["1 from heap 2", "2 from heap 3"])
([], [])
"""

import re
from collections.abc import Sequence

_NUMBER = re.compile(r"(?<![\w.])[-−]?[0-9]+(?:\.[0-9]+)?(?!\w)")


def named_keys(labels: Sequence[str]) -> list[str]:
    """Each move's own number, if that is one key. Empty if numbers do not name the moves."""
    names = [[label] if _NUMBER.fullmatch(label) else [] for label in labels]
    if not any(names):
        names = [_NUMBER.findall(label) for label in labels]
    numbers = [number for found in names for number in found]
    if not numbers or len(set(numbers)) < len(numbers) or any(found[1:] for found in names):
        return []
    return [found[0] if found and len(found[0]) == 1 else "" for found in names]
