"""How many nodes each method visits, depth by depth, on one position."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from threading import Event

from ai.search.catalogue import METHODS
from ai.search.context import Limits, Stopped
from ai.students.program import beside_program
from classroom.lab.experiment import Experiment, Order
from languages import phrase

Counts = dict[str, list[int]]
"""By each contender's English title: the nodes visited at depth 1, 2 and so on, up to a limit."""

_SECONDS_A_SEARCH = 20
_DEEPEST = 25
_ALPHABETA = {
    Order.NATURAL: phrase("Alpha-beta, natural order"),
    Order.BEST: phrase("Alpha-beta, best order"),
    Order.WORST: phrase("Alpha-beta, worst order"),
    Order.RANDOM: phrase("Alpha-beta, random order"),
}


def _contenders(experiment: Experiment) -> dict[str, Experiment]:
    """Each exact method that fits, with the experiment's options. The first prunes nothing."""
    entries = {}
    for method in experiment.methods():
        entry = replace(experiment, method=method, shortlisted=False, played=None)
        if method.ordered or not method.exact:
            continue
        if method is METHODS["alphabeta"]:
            for order in Order:
                entries[_ALPHABETA[order]] = replace(entry, order=order)
        else:
            entries[method.title] = entry if method.prunes else replace(entry, order=Order.NATURAL)
    return entries


def compare(experiment: Experiment, stop: Event, only: Sequence[str] = ()) -> Iterator[Counts]:
    """The counts so far, after each search. Shallow ones come first, so the chart grows evenly."""
    entries = _contenders(experiment)
    entries = {name: entries[name] for name in only or entries}
    counts: Counts = {name: [] for name in entries}
    for depth in range(1, min(experiment.deepest, _DEEPEST) + 1):
        for name, entry in entries.items():
            if len(counts[name]) < depth - 1 or stop.is_set():
                continue
            if nodes := _count(experiment, replace(entry, depth=depth), stop):
                counts = {**counts, name: [*counts[name], nodes]}
                yield counts


@beside_program
def _count(_compared: Experiment, experiment: Experiment, stop: Event) -> int | None:
    """Counts one search's nodes. `_compared` makes all the searches share one child process."""
    search = experiment.search(Limits(stop, _SECONDS_A_SEARCH, experiment.game.most_counted))
    try:
        experiment.run(search)
    except Stopped:
        return None
    return search.nodes


def branching(unpruned: list[int], with_chance: bool = False) -> int:
    """b: the most by which one level of the whole tree outnumbers the level above.

    Chance comes between the plies, so that the first has none. There b is the average growth.
    """
    levels = [1, *(deeper - shallower for shallower, deeper in pairwise([1, *unpruned]))]
    if with_chance:
        return max(1, round(math.pow(max(levels), 1 / len(unpruned))))
    return max(round(below / above) for above, below in pairwise(levels) if above)


def full_tree(b: int, deepest: int) -> list[int]:
    """1 + b + … + bᵈ for each depth."""
    return list(accumulate(b**level for level in range(deepest + 1)))[1:]


def minimal_tree(b: int, deepest: int) -> list[int]:
    """Alpha-beta's best case, which has b^⌈d/2⌉ + b^⌊d/2⌋ − 1 nodes on level d."""
    levels = (b ** ((level + 1) // 2) + b ** (level // 2) - 1 for level in range(deepest + 1))
    return list(accumulate(levels))[1:]
