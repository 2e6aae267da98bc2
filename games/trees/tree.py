"""A tree, how it is written, and the game that is played on it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from games.errors import InputError
from games.protocol import Payoffs, Turn
from languages import phrase, tr

MAX_LEVELS = 12
MAX_NODES = 25_000
WORD = r"[^\W\d][\w'′]*"
KEYWORDS = ("max", "min", "player", "bounds")

_CHOICES = (Turn.FIRST, Turn.SECOND)


@dataclass(frozen=True, eq=False)
class Tree:
    """A node and all below it. Two nodes that look alike are still different states."""

    turn: Turn
    children: tuple["Tree", ...] = ()
    chances: tuple[Fraction, ...] = ()
    value: float = 0
    name: str = ""
    stated_estimate: float | None = None
    seat: int | None = None
    """Who chooses here, from 0, in a tree with payoffs. The turn of all but seat 0 is SECOND."""
    bounds: tuple[float, float] | None = None
    """At the root: the least and the greatest value that any leaf could have."""
    typed: tuple[str, ...] = ()
    """A leaf's fraction, or a chance node's probabilities, as the teacher wrote them."""

    def __str__(self) -> str:
        bounds = f"bounds{written(Payoffs(self.bounds))} " if self.bounds else ""
        return bounds + self._text(0, self.players or 2)

    def nodes(self) -> Iterator["Tree"]:
        yield self
        for child in self.children:
            yield from child.nodes()

    def has_chance(self) -> bool:
        return any(node.turn is Turn.CHANCE for node in self.nodes())

    def alternates(self) -> bool:
        """Whether no player ever moves twice in a row."""
        return all(child.turn is not node.turn for node in self.nodes() for child in node.children)

    def value_range(self) -> tuple[float, float]:
        """The stated bounds, or else the lowest and the highest number in the tree."""
        if self.bounds:
            return self.bounds
        values = [node.value for node in self.nodes() if not node.children]
        values += [at.stated_estimate for at in self.nodes() if at.stated_estimate is not None]
        return min(values), max(values)

    @property
    def player(self) -> int:
        """Who chooses here: 0 is MAX and 1 is MIN, unless the tree has payoffs."""
        return int(self.turn is Turn.SECOND) if self.seat is None else self.seat

    @property
    def players(self) -> int:
        """How many payoffs each leaf has. 0 in a zero-sum tree, where one number does for both."""
        if self.children:
            return self.children[0].players
        return len(self.value.each) if isinstance(self.value, Payoffs) else 0

    @cached_property
    def height(self) -> int:
        """The least depth at which a search sees every leaf."""
        below = max((child.height for child in self.children), default=0)
        return below + 1 if self.turn in _CHOICES else max(below, 1 if self.children else 0)

    @cached_property
    def estimate(self) -> float:
        """A stand-in for a static evaluator: what was typed, or the value under random play."""
        if self.stated_estimate is not None:
            return self.stated_estimate
        if not self.children:
            return self.value
        chances = self.chances or [Fraction(1, len(self.children))] * len(self.children)
        weights, values = list(map(float, chances)), [child.estimate for child in self.children]
        if self.players:
            return Payoffs.average(values, weights)
        return sum(weight * value for weight, value in zip(weights, values, strict=True))

    @property
    def value_text(self) -> str:
        """A leaf's value, as it would be typed."""
        return self.typed[0] if self.typed else written(self.value)

    def chance_text(self, outcome: int) -> str:
        """An outcome's probability as it was typed. If it was not, two dice are shown in 36ths."""
        if self.typed:
            return self.typed[outcome]
        chance = self.chances[outcome]
        return f"{chance * 36}/36" if self._in_36ths else str(chance)

    @cached_property
    def _in_36ths(self) -> bool:
        denominators = {chance.denominator for chance in self.chances}
        return 36 in denominators and all(36 % one == 0 for one in denominators)

    def with_leaf(self, path: Sequence[int], value: float) -> "Tree":
        """This tree with a new value at the leaf that the moves of `path` lead to."""
        if not path:
            if isinstance(self.value, Payoffs) or isinstance(value, Payoffs):
                check_players(value, self.players)
            return replace(self, value=value, typed=())
        check_bounds(value, self.bounds)
        children = list(self.children)
        children[path[0]] = children[path[0]].with_leaf(path[1:], value)
        return replace(self, children=tuple(children))

    def _text(self, due: int, players: int) -> str:
        """`due` is the player whose turn it is, unless the text names another."""
        words = [f"{_quoted(self.name)}:"] if self.name else []
        if not self.children:
            return " ".join([*words, self.value_text])
        mover = next((node.player for node in self.nodes() if node.turn in _CHOICES), due)
        if mover != due:
            words.append(f"player {mover + 1}" if self.players else ("max", "min")[mover])
        if self.stated_estimate is not None:
            words.append(f"~{written(self.stated_estimate)}")
        below = mover if self.chances else (mover + 1) % players
        parts = [child._text(below, players) for child in self.children]
        if self.typed or len(set(self.chances)) > 1:
            parts = [f"{self.chance_text(index)}: {part}" for index, part in enumerate(parts)]
        return " ".join([*words, ("{%s}" if self.chances else "[%s]") % ", ".join(parts)])


class TreeGame:
    """Trees behind the game protocol: a state is a node, and a move is a child's index."""

    def __init__(self, right_to_left: bool = False) -> None:
        self._direction = -1 if right_to_left else 1

    def turn(self, state: Tree) -> Turn:
        return state.turn

    def player(self, state: Tree) -> int:
        return state.player

    def moves(self, state: Tree) -> range:
        return range(len(state.children))[:: self._direction]

    def outcomes(self, state: Tree) -> list[tuple[int, float]]:
        return list(enumerate(map(float, state.chances)))[:: self._direction]

    def play(self, state: Tree, move: int) -> Tree:
        return state.children[move]

    def utility(self, state: Tree) -> float:
        return state.value

    def describe(self, state: Tree, move: int) -> str:
        if state.chances:
            return state.chance_text(move)
        return state.children[move].name or str(move + 1)


def check_levels(levels: int) -> None:
    if levels > MAX_LEVELS:
        raise InputError(
            tr("a tree may have at most {most} levels below its root", most=MAX_LEVELS)
        )


def check_nodes(count: int) -> None:
    if count > MAX_NODES:
        raise InputError(tr("a tree may have at most {most:,} nodes", most=MAX_NODES))


def check_players(value: float, players: int) -> None:
    if (len(value.each) if isinstance(value, Payoffs) else 0) != players:
        problem = (
            phrase("the values of this tree are {players} payoffs each, but one is {value}")
            if players
            else phrase("the values of this tree are one number each, but one is {value}")
        )
        raise InputError(tr(problem, players=players, value=written(value)))


def check_bounds(value: float, bounds: tuple[float, float] | None) -> None:
    if bounds and not bounds[0] <= value <= bounds[1]:
        stated = f"bounds{written(Payoffs(bounds))}"
        raise InputError(tr("{value} lies outside {bounds}", value=written(value), bounds=stated))


def written(value: float) -> str:
    """A value as it would be typed."""
    if isinstance(value, Payoffs):
        return f"({', '.join(map(written, value.each))})"
    return f"{value:.9f}".rstrip("0").rstrip(".")


def _quoted(name: str) -> str:
    is_plain = re.fullmatch(WORD, name) and name.lower() not in KEYWORDS
    return name if is_plain else f'"{name}"'
