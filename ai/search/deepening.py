"""Iterative deepening: search one move ahead, then two, and so on until the time is up.

There is always a finished answer to give. The repeated work is small, because most nodes are
in the last level, and a table carries each depth's best moves over to the next.
"""

from collections.abc import Callable, Iterator

from ai.search.context import UNLIMITED, Limits, Search, Stopped
from ai.search.result import Result
from games.protocol import Move, State


def deepen(
    search: Search[State, Move], one_pass: Callable[[int], Result[Move]], deepest: int = UNLIMITED
) -> Iterator[Result[Move]]:
    """The result of `one_pass` at each depth, until the game is solved or a limit is reached."""
    # Depth 1 ignores the limits, so that even "move now" has a move to play.
    limits, search.limits = search.limits, Limits()
    for depth in range(1, deepest + 1):
        try:
            result = one_pass(depth)
        except Stopped:
            return
        search.limits = limits
        yield result
        if result.solved:
            return
