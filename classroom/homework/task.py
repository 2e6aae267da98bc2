"""What kind of tree to work, and how one is drawn for a seed or for a student.

Stored assignments name only a seed, so nothing here may ever give other trees.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from random import Random
from typing import Any

from ai.search.alphabeta import alphabeta
from ai.search.context import Basis, Search
from ai.search.result import Score
from games.errors import InputError
from games.trees import Tree, TreeGame, random_tree
from languages import tr

ALGORITHMS = ("minimax", "alphabeta", "expectiminimax")
MOST_LEAVES = 81
DEEPEST = WIDEST = 6
_NEXT_TRY = 1_000_000
"""Above every seed that can be typed, so that no two seeds share a tree."""
_SAMPLES = 100


@dataclass(frozen=True)
class Task:
    algorithm: str = "alphabeta"
    depth: int = 3
    width: int = 2
    cut_on_ties: bool = True

    def __post_init__(self) -> None:
        if self.algorithm not in ALGORITHMS:
            raise InputError(tr("an exercise is for one of {names}", names=", ".join(ALGORITHMS)))
        if not (1 <= self.depth <= DEEPEST and 1 <= self.width <= WIDEST):
            raise InputError(
                tr("an exercise has a depth and a width from 1 to {most}", most=DEEPEST)
            )
        if self.prunes and min(self.depth, self.width) < 2:
            raise InputError(
                tr("alpha-beta needs a depth and a width of 2 or more to cut anything")
            )
        tosses = self.depth - 1 if self.has_chance else 0
        if self.width**self.depth * 2**tosses > MOST_LEAVES:
            raise InputError(tr("an exercise may have at most {most} leaves", most=MOST_LEAVES))

    @property
    def prunes(self) -> bool:
        return self.algorithm == "alphabeta"

    @property
    def has_chance(self) -> bool:
        return self.algorithm == "expectiminimax"

    def tree(self, seed: int) -> Tree:
        """The tree for a seed. For alpha-beta, the tree always has a cut."""
        trees = (self._drawn(seed + _NEXT_TRY * attempt) for attempt in count())
        return next(tree for tree in trees if not self.prunes or self.effort(tree)[1])

    def fair_tree(self, key: str) -> Tree:
        """A student's tree. All students get equally many leaves to read and cuts to find."""
        random = Random(key)
        trees = (self._drawn(int(random.random() * 2**53)) for _ in count())
        return next(at for at in trees if not self.prunes or self.effort(at) == _usual_effort(self))

    def effort(self, tree: Tree) -> tuple[int, int]:
        """The leaves that alpha-beta reads, and the cut-offs that it makes."""
        tally = _Tally()
        search = Search(TreeGame(), lambda _: 0, tracer=tally, cut_on_ties=self.cut_on_ties)
        alphabeta(search, tree, self.depth)
        return tally.leaves, tally.cuts

    def _drawn(self, seed: int) -> Tree:
        return random_tree(self.depth, self.width, seed, self.has_chance)


@cache
def _usual_effort(task: Task) -> tuple[int, int]:
    """An effort with many cuts. It must be common, so that such trees are quick to find."""
    efforts = Counter(task.effort(task.tree(seed)) for seed in range(_SAMPLES))
    return max(efforts, key=lambda effort: (efforts[effort] * effort[1] ** 2, effort))


class _Tally:
    """A tracer that only counts."""

    leaves = cuts = 0

    def enter(self, state: Any, depth: int, alpha: float, beta: float, probe: bool) -> None: ...

    def expand(self, moves: Sequence[Any]) -> None: ...

    def update(self, child: Score, best: Score, alpha: float, beta: float) -> None: ...

    def cut(self, best: Score) -> None:
        self.cuts += 1

    def leave(self, score: Score, basis: Basis) -> None:
        self.leaves += basis is Basis.UTILITY
