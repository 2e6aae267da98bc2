"""The questions: seeded trees, and positions from Plyboard's own games."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import cycle, islice, product
from operator import attrgetter
from random import Random

from ai.students.functions import Offer
from classroom.grading import traps
from classroom.grading.traps import OPPONENT
from games.protocol import Turn
from games.trees import Tree, TreeGame

ALGORITHMS = ("minimax", "alphabeta", "expectiminimax")
_CASES = 100
_POSITIONS = 5
_WITH_EXTRA_TURNS = 20
_SPANS = ((0, 4), (-3, 3), (1, 20), (-20, -1), (-20, 20))
"""Ranges of leaf values. Narrow ones give ties; negative ones catch a `best` that starts at 0."""
_EARLY_LEAVES = 0.12

Way = tuple[int, ...]
"""The numbers of the children that lead from the root to a node."""


@dataclass(frozen=True, eq=False)
class Case:
    """A search from `offer.start`. `name` says which game it is, unless it is a tree."""

    offer: Offer
    depth: int
    name: str = ""
    earlier: tuple[tuple[Way, int], ...] = ()
    """Questions about the same game that are asked first, each with its depth."""

    @staticmethod
    def of(tree: Tree, depth: int) -> "Case":
        # No value reaches the range's ends, so stopping at a sure win never changes the count.
        low, high = tree.value_range()
        span = min(low - 1, -100), max(high + 1, 100)
        return Case(Offer(TreeGame(), tree, attrgetter("estimate"), span), depth)

    @property
    def root_turn(self) -> Turn:
        return self.offer.game.turn(self.offer.start)

    @cached_property
    def is_simple(self) -> bool:
        """Whether this is one question about a tree, in which no state is reached twice."""
        if self.name or self.earlier:
            return False
        return len(nodes := list(self.offer.start.nodes())) == len(set(nodes))


class UnevenCase(Case):
    """A state is reached at two depths. A table may then read other leaves, so only moves count."""


@cache
def cases_for(algorithm: str, seed: int, extra_turns: bool = False) -> tuple[Case, ...]:
    """The test cases. Without `extra_turns` the players always alternate, as negamax needs."""
    from classroom.offers import OFFERS  # A child process need not load every game.

    random, chance = Random(seed), algorithm == "expectiminimax"
    cuts = [] if chance else [Case.of(tree, tree.height) for tree in traps.deep_cuts()]
    ties = zip(traps.near_ties(), (2, 3), strict=True)  # One ends in `evaluate`, one in `utility`.
    close = [Case.of(traps.with_rolls(tree) if chance else tree, depth) for tree, depth in ties]
    memory = [] if chance else [Case.of(tree, tree.height) for tree in traps.in_two_windows()]
    memory += [*islice(_uneven(random, chance), 8), *islice(_follow_ups(random, chance), 8)]
    positions = [
        Case(replace(offer, start=state), depth, name)
        for name, offer in OFFERS.items()
        if offer.exercises and chance == (offer.game.turn(offer.start) is Turn.CHANCE)
        for state, depth in islice(offer.exercises(random), _POSITIONS)
    ]
    trees = list(_trees(random, chance, _CASES - len(cuts + close + memory + positions)))
    if chance:
        trees[0] = Case.of(traps.rare_outcome(), 2)
    extra = _trees(random, chance, _WITH_EXTRA_TURNS * extra_turns, again=0.5)
    return (*trees, *cuts, *close, *memory, *positions, *extra)


def _trees(random: Random, chance: bool, count: int, again: float = 0) -> Iterator[Case]:
    """Random trees, the smallest first."""
    for number in range(count):
        height = (
            1 + bool(again) + int(((3 if chance else 5) - bool(again)) * (number / count) ** 0.6)
        )
        player = Turn.SECOND if number % 3 == 2 else Turn.FIRST
        tree = _Grower(random, random.choice(_SPANS), chance, again).player(player, height, True)
        beyond = random.choice((-2, -1, -1, 0, 0, 1) if chance else (-1, -1, 0, 0, 0, 1))
        yield Case.of(tree, max(1, tree.height + beyond))


def _uneven(random: Random, chance: bool) -> Iterator[Case]:
    for turn, backwards in cycle(product(OPPONENT, (False, True))):
        grower, tree = _Grower(random, (-20, 20), chance=False), None
        while tree is None:
            tree = traps.at_two_depths(grower.player(turn, 2, True), backwards)
        yield UnevenCase(Case.of(traps.with_rolls(tree) if chance else tree, 4).offer, 4)


def _follow_ups(random: Random, chance: bool) -> Iterator[Case]:
    """Questions that follow a shallower one, or the opponent's about the states that lie ahead.

    No earlier question sees past the last one's horizon, so what a sound table keeps stays true.
    """
    grower, depth = _Grower(random, (-20, 20), chance=False), 3
    for turn, is_same_state in cycle(product(OPPONENT, (True, False))):
        while True:  # Until one more level changes the best move.
            tree = grower.player(turn, depth, True)
            by_depth = (partial(traps.value_of, depth=depth - less) for less in (1, 2))
            pick = max if turn is Turn.FIRST else min
            if len({pick(tree.children, key=value) for value in by_depth}) > 1:
                break
        ahead = [(n, 0)[: 1 + chance] for n, child in enumerate(tree.children) if child.children]
        earlier = tuple((way, depth - 1) for way in ([()] if is_same_state else ahead))
        yield replace(Case.of(traps.with_rolls(tree) if chance else tree, depth), earlier=earlier)


@dataclass
class _Grower:
    random: Random
    span: tuple[int, int]
    chance: bool
    again: float = 0
    """How often a player moves twice in a row."""

    def player(self, turn: Turn, height: int, is_root: bool = False) -> Tree:
        if not height or (not is_root and self.random.random() < _EARLY_LEAVES):
            return Tree(Turn.OVER, value=self.random.randint(*self.span))
        # The root needs two moves or more, since a correct search may skip a forced move.
        width = self.random.choice((2, 3) if is_root else (1, 2, 2, 2, 3, 3))
        grow = self._dice if self.chance else self.player
        turns = (
            turn if self.random.random() < self.again else OPPONENT[turn] for _ in range(width)
        )
        return Tree(turn, tuple(grow(following, height - 1) for following in turns))

    def _dice(self, turn: Turn, height: int) -> Tree:
        tenths = self.random.choice(((5, 5), (1, 9), (9, 1), (2, 8), (7, 3), (1, 1, 8), (6, 3, 1)))
        outcomes = tuple(self.player(turn, height) for _ in tenths)
        return Tree(Turn.CHANCE, outcomes, tuple(Fraction(share, 10) for share in tenths))
