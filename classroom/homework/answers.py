"""What a student has written on a tree, and how typed answers are read."""

import re
from dataclasses import dataclass, field
from math import inf

from ai.search.result import Bound, Score
from games.errors import InputError
from games.protocol import Payoffs
from games.trees import parse_value
from languages import tr

Path = tuple[int, ...]
"""The child numbers that lead to a node."""
ALPHA, BETA = "α", "β"

_SIGNS = {
    **dict.fromkeys(("≤", "<=", "=<", "<"), Bound.UPPER),
    **dict.fromkeys(("≥", ">=", "=>", ">"), Bound.LOWER),
    **dict.fromkeys(("=", ""), Bound.EXACT),
}
_INFINITY = re.compile(r"([-−–+]?)(?:∞|inf|infinity|oo)|([-−–+])", re.IGNORECASE)


@dataclass
class Answers:
    values: dict[Path, Score] = field(default_factory=dict)
    boxes: dict[tuple[Path, str], float] = field(default_factory=dict)
    """The α and β boxes. The key is the node's path, and ALPHA or BETA."""
    cuts: set[Path] = field(default_factory=set)

    def set_value(self, path: Path, text: str) -> None:
        """Fills in a value, or clears it. A bound's sign may be typed, but is not required."""
        text = "".join(text.split())
        figures = text.lstrip("≤≥<>=")
        sign = text.removesuffix(figures)
        if not text:
            self.values.pop(path, None)
        elif sign not in _SIGNS:
            raise InputError(tr("a value has at most one sign before it, <= or >="))
        else:
            self.values[path] = Score(_number(figures), _SIGNS[sign])

    def set_box(self, path: Path, letter: str, text: str) -> None:
        """A lone − or + stands for −∞ or +∞, which no keyboard has."""
        text = "".join(text.split())
        if not text:
            self.boxes.pop((path, letter), None)
        elif infinite := _INFINITY.fullmatch(text):
            self.boxes[path, letter] = inf if (infinite[1] or infinite[2] or "+") == "+" else -inf
        else:
            self.boxes[path, letter] = _number(text)

    def toggle_cut(self, path: Path) -> None:
        self.cuts ^= {path}


def _number(text: str) -> float:
    if isinstance(value := parse_value(text), Payoffs):
        raise InputError(tr("a value here is one number"))
    return value
