"""The questions: seeded trees, and positions from Plyboard's own games."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache
from itertools import islice
from operator import attrgetter
from random import Random

from ai.students.functions import Offer
from games.protocol import Turn
from games.trees import Tree, TreeGame

ALGORITHMS = ("minimax", "alphabeta", "expectiminimax")
_TREES = 90
_POSITIONS = 10
_SPANS = ((0, 4), (-3, 3), (1, 20), (-20, -1), (-20, 20))
"""Ranges of leaf values. Narrow ones give ties; negative ones catch a `best` that starts at 0."""
_EARLY_LEAVES = 0.12
OPPONENT = {Turn.FIRST: Turn.SECOND, Turn.SECOND: Turn.FIRST}


@dataclass(frozen=True, eq=False)
class Case:
    """A search from `offer.start`. `name` says which game it is, unless it is a tree."""

    offer: Offer
    depth: int
    name: str = ""

    @staticmethod
    def of(tree: Tree, depth: int) -> "Case":
        # No value reaches the range's ends, so stopping at a sure win never changes the count.
        low, high = tree.value_range()
        span = min(low - 1, -100), max(high + 1, 100)
        return Case(Offer(TreeGame(), tree, attrgetter("estimate"), span), depth)

    @property
    def root_turn(self) -> Turn:
        return self.offer.game.turn(self.offer.start)


@cache
def cases_for(algorithm: str, seed: int) -> tuple[Case, ...]:
    """The test cases, smallest first. The players always alternate, as negamax needs."""
    from classroom.offers import OFFERS  # A child process need not load every game.

    random, chance = Random(seed), algorithm == "expectiminimax"
    trees = []
    for number in range(_TREES):
        height = 1 + int((3 if chance else 5) * (number / _TREES) ** 0.6)
        player = Turn.SECOND if number % 3 == 2 else Turn.FIRST
        tree = _Grower(random, random.choice(_SPANS), chance).player(player, height, is_root=True)
        beyond = random.choice((-2, -2, -1, 0, 0, 1) if chance else (-1, -1, 0, 0, 0, 1))
        trees.append(Case.of(tree, max(1, tree.height + beyond)))
    positions = [
        Case(replace(offer, start=state), depth, name)
        for name, offer in OFFERS.items()
        if offer.exercises and chance == (offer.game.turn(offer.start) is Turn.CHANCE)
        for state, depth in islice(offer.exercises(random), _POSITIONS)
    ]
    return (*trees, *positions)


@dataclass
class _Grower:
    random: Random
    span: tuple[int, int]
    chance: bool

    def player(self, turn: Turn, height: int, is_root: bool = False) -> Tree:
        if not height or (not is_root and self.random.random() < _EARLY_LEAVES):
            return Tree(Turn.OVER, value=self.random.randint(*self.span))
        # The root needs two moves or more, since a correct search may skip a forced move.
        width = self.random.choice((2, 3) if is_root else (1, 2, 2, 2, 3, 3))
        grow = self._dice if self.chance else self.player
        return Tree(turn, tuple(grow(OPPONENT[turn], height - 1) for _ in range(width)))

    def _dice(self, turn: Turn, height: int) -> Tree:
        tenths = self.random.choice(((5, 5), (1, 9), (9, 1), (2, 8), (7, 3), (1, 1, 8), (6, 3, 1)))
        outcomes = tuple(self.player(turn, height) for _ in tenths)
        return Tree(Turn.CHANCE, outcomes, tuple(Fraction(share, 10) for share in tenths))
