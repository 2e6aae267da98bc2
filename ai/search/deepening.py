"""Iterative deepening: search one move ahead, then two, and so on until the time is up.

There is always a finished answer to give. The repeated work is small, because most nodes are
in the last level, and a table carries each depth's best moves over to the next.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import inf

from ai.search.context import FIRST_LOOK_SECONDS, UNLIMITED, Limits, Search, Stopped
from ai.search.result import Result
from games.protocol import Move, State


def deepen(
    search: Search[State, Move], one_pass: Callable[[int], Result[Move]], deepest: int = UNLIMITED
) -> Iterator[Result[Move]]:
    """The result of `one_pass` at each depth, until the game is solved or a limit is reached."""
    limits = search.limits
    # Only the time can stop depth 1, so that even "move now" has a move to play.
    search.limits = Limits(seconds=max(limits.seconds, FIRST_LOOK_SECONDS), must_answer=True)
    result = one_pass(1)
    search.limits = limits
    yield result
    for depth in range(2, deepest + 1):
        if result.solved or not result.depth:
            return
        try:
            result = one_pass(depth)
        except Stopped:
            return
        yield result


def deepen_and_count(
    search: Search[State, Move], one_pass: Callable[[int], Result[Move]], deepest: int
) -> Iterator[Result[Move]]:
    """If the time cuts a depth short, the last result comes again, with that work counted too."""
    for result in deepen(search, one_pass, deepest):
        yield result
    if search.limits.seconds < inf and search.nodes > result.nodes:
        yield replace(result, nodes=search.nodes, seconds=search.elapsed())
