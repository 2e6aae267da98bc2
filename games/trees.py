"""Game trees with no game behind them: typed by hand, or drawn at random from a seed.

Square brackets are a player's choice. MAX is at the root, unless the text starts with `min`,
and the players alternate. Braces are a chance node, whose outcomes are equally likely unless
each has a probability.

>>> tree = parse_tree("[{1/4: [3, 5], 3/4: 8}, {2, 6}]")
>>> str(tree.with_leaf((1, 0), -1))
'[{1/4: [3, 5], 3/4: 8}, {-1, 6}]'
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random

from games.errors import InputError
from games.protocol import Turn

MAX_LEVELS = 12
MAX_NODES = 25_000
_MAX_VALUE = 1_000_000
MAX_CHARACTERS = 500_000

_NUMBER = r"[-+]?(?:[0-9]{1,20}(?:/[0-9]{1,20}|\.[0-9]{0,20})?|\.[0-9]{1,20})"
_TOKEN = re.compile(rf"{_NUMBER}|[a-z]{{1,12}}|\S")
_CLOSER = {"[": "]", "{": "}"}
_OPPONENT = {Turn.FIRST: Turn.SECOND, Turn.SECOND: Turn.FIRST}


@dataclass(frozen=True, eq=False)
class Tree:
    """A node and all below it. Two nodes that look alike are still different states."""

    turn: Turn
    children: tuple["Tree", ...] = ()
    chances: tuple[Fraction, ...] = ()
    value: float = 0

    def __str__(self) -> str:
        return ("min " if self._first_player() is Turn.SECOND else "") + self._text()

    def nodes(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.nodes()

    def has_chance(self) -> bool:
        return any(node.turn is Turn.CHANCE for node in self.nodes())

    def value_range(self) -> tuple[float, float]:
        values = [node.value for node in self.nodes() if not node.children]
        return min(values), max(values)

    @cached_property
    def height(self) -> int:
        """The least depth at which a search sees every leaf."""
        below = max((child.height for child in self.children), default=0)
        return below + 1 if self.turn in _OPPONENT else max(below, 1 if self.children else 0)

    @cached_property
    def estimate(self) -> float:
        """A stand-in for a static evaluator: the value if both players moved at random."""
        if not self.children:
            return self.value
        weights = self.chances or [Fraction(1, len(self.children))] * len(self.children)
        return sum(
            float(weight) * child.estimate
            for weight, child in zip(weights, self.children, strict=True)
        )

    def chance_text(self, outcome: int) -> str:
        """An outcome's probability. Those of two dice stay in 36ths, as people write them."""
        chance = self.chances[outcome]
        return f"{chance * 36}/36" if self._in_36ths else str(chance)

    @cached_property
    def _in_36ths(self) -> bool:
        denominators = {chance.denominator for chance in self.chances}
        return 36 in denominators and all(36 % one == 0 for one in denominators)

    def with_leaf(self, path: Sequence[int], value: float) -> "Tree":
        """This tree with a new value at the leaf that the moves of `path` lead to."""
        if not path:
            return replace(self, value=value)
        children = list(self.children)
        children[path[0]] = children[path[0]].with_leaf(path[1:], value)
        return replace(self, children=tuple(children))

    def _first_player(self) -> Turn | None:
        return next((node.turn for node in self.nodes() if node.turn in _OPPONENT), None)

    def _text(self) -> str:
        if not self.children:
            return f"{self.value:.9f}".rstrip("0").rstrip(".")
        parts = [child._text() for child in self.children]
        if len(set(self.chances)) > 1:
            parts = [f"{self.chance_text(index)}: {part}" for index, part in enumerate(parts)]
        return ("{%s}" if self.chances else "[%s]") % ", ".join(parts)


class TreeGame:
    """Trees behind the game protocol: a state is a node, and a move is a child's index."""

    def turn(self, state: Tree) -> Turn:
        return state.turn

    def moves(self, state: Tree) -> range:
        return range(len(state.children))

    def outcomes(self, state: Tree) -> list[tuple[int, float]]:
        return list(enumerate(map(float, state.chances)))

    def play(self, state: Tree, move: int) -> Tree:
        return state.children[move]

    def utility(self, state: Tree) -> float:
        return state.value

    def describe(self, state: Tree, move: int) -> str:
        return state.chance_text(move) if state.chances else str(move + 1)


def random_tree(depth: int, width: int, seed: int, chance: bool = False) -> Tree:
    """`depth` moves of `width` choices, with a coin toss between moves if `chance`.

    A seed gives the same tree on every machine: only `Random.random` is promised to do so.
    """
    if depth < 1 or width < 1:
        raise InputError("a tree needs a depth and a width of at least 1")
    levels = 2 * depth - 1 if chance else depth
    _check_levels(levels)
    count = breadth = 1
    for level in range(levels):
        breadth *= 2 if chance and level % 2 else width
        count += breadth
    _check_nodes(count)
    random = Random(seed)

    def grow(level: int, player: Turn) -> Tree:
        if level == levels:
            return Tree(Turn.OVER, value=int(random.random() * 20))
        if chance and level % 2:
            sides = (grow(level + 1, player), grow(level + 1, player))
            return Tree(Turn.CHANCE, sides, (Fraction(1, 2),) * 2)
        return Tree(player, tuple(grow(level + 1, _OPPONENT[player]) for _ in range(width)))

    return grow(0, Turn.FIRST)


def parse_value(text: str) -> float:
    """A leaf's value: a whole number, a decimal or a fraction."""
    value = _fraction(text.strip().replace("−", "-"))
    if abs(value) > _MAX_VALUE:
        raise InputError(f"a value must lie between −{_MAX_VALUE:,} and {_MAX_VALUE:,}")
    return round(float(value), 9)


def parse_tree(text: str) -> Tree:
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"a tree may have at most {MAX_CHARACTERS:,} characters")
    return _Parser(text).whole()


def _fraction(text: str) -> Fraction:
    if not re.fullmatch(_NUMBER, text):
        raise InputError(f"{text[:20]!r} is not a number" if text else "a number is needed")
    try:
        return Fraction(text)
    except ZeroDivisionError:
        raise InputError(f"{text} divides by zero") from None


def _check_levels(levels: int) -> None:
    if levels > MAX_LEVELS:
        raise InputError(f"a tree may have at most {MAX_LEVELS} levels below its root")


def _check_nodes(count: int) -> None:
    if count > MAX_NODES:
        raise InputError(f"a tree may have at most {MAX_NODES:,} nodes")


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = _TOKEN.finditer(text.lower().replace("−", "-"))
        self._token, self._at, self._count = "", 0, 0
        self._take()

    def whole(self) -> Tree:
        named = self._take() if self._token in ("min", "max") else ""
        if self._token not in _CLOSER:
            raise self._expected("a tree such as [[3, 12], [2, 4]]")
        tree = self._node(Turn.SECOND if named == "min" else Turn.FIRST, 0)
        if self._token:
            raise self._expected("the end of the tree")
        return tree

    def _take(self) -> str:
        taken, match = self._token, next(self._tokens, None)
        self._token, self._at = (match[0], match.start()) if match else ("", 0)
        return taken

    def _expected(self, what: str) -> InputError:
        if not self._token:
            return InputError(f"expected {what}, but the text ends")
        return InputError(f"expected {what} at character {self._at + 1}, not {self._token!r}")

    def _number(self) -> str:
        if not re.fullmatch(_NUMBER, self._token):
            raise self._expected("a number, [ or {")
        return self._take()

    def _node(self, player: Turn, level: int, number: str = "") -> Tree:
        self._count += 1
        _check_nodes(self._count)
        _check_levels(level)
        if number or self._token not in _CLOSER:
            return Tree(Turn.OVER, value=parse_value(number or self._number()))
        start, opener = self._at + 1, self._take()
        children, chances = [], []
        while True:
            number = "" if self._token in _CLOSER else self._number()
            if opener == "{" and number and self._token == ":":
                self._take()
                chances.append(_fraction(number))
                number = ""
            below = player if opener == "{" else _OPPONENT[player]
            children.append(self._node(below, level + 1, number))
            if self._token == _CLOSER[opener]:
                break
            if self._token != ",":
                raise self._expected(f"a comma or {_CLOSER[opener]}")
            self._take()
        self._take()
        if opener == "[":
            return Tree(player, tuple(children))
        return Tree(Turn.CHANCE, tuple(children), _checked(chances, len(children), start))


def _checked(chances: list[Fraction], outcomes: int, start: int) -> tuple[Fraction, ...]:
    where = f"the chance node at character {start}"
    if not chances:
        return (Fraction(1, outcomes),) * outcomes
    if len(chances) != outcomes:
        raise InputError(f"{where} needs a probability for every outcome, or for none")
    if min(chances) <= 0:
        raise InputError(f"{where} has a probability that is not above 0")
    if any(chance.denominator > _MAX_VALUE for chance in chances):
        raise InputError(f"{where} has a probability finer than one in {_MAX_VALUE:,}")
    if sum(chances) != 1:
        raise InputError(f"the probabilities of {where} add up to {float(sum(chances)):g}, not 1")
    return tuple(chances)
