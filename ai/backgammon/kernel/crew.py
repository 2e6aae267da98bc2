"""Shares work in the kernel among threads, each with a searcher of its own."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event

from ai.backgammon.kernel.searcher import Searcher
from ai.backgammon.kernel.structs import Ladder
from ai.search.context import Stopped

Task = Callable[[Searcher], None]

_STOP_POLL_SECONDS = 0.005


class Crew:
    def __init__(self, searchers: Sequence[Searcher]) -> None:
        self.searchers = searchers
        self._pool = ThreadPoolExecutor(len(searchers), "search")
        self._started = 0.0

    def effort(self) -> tuple[int, float]:
        """The nodes, with the root, and the seconds since `begin`."""
        nodes = sum(searcher.state.nodes for searcher in self.searchers)
        return 1 + nodes, time.perf_counter() - self._started

    def begin(self, ladder: Ladder) -> None:
        self._started = time.perf_counter()
        for searcher in self.searchers:
            searcher.begin(ladder)

    def run(self, tasks: Sequence[Task], stop: Event | None) -> None:
        """Returns when all are done, or raises Stopped. A free thread takes the next task."""
        waiting = iter(tasks)
        needed = self.searchers[: len(tasks)]
        # The kernel cannot see an Event. So this thread watches one, or else does a share itself.
        pooled = needed if stop else needed[1:]
        shares = [self._pool.submit(_work, searcher, waiting) for searcher in pooled]
        try:
            if not stop:
                _work(self.searchers[0], waiting)
                if not shares:
                    return
            while not (stop and stop.is_set()):
                if not wait(shares, _STOP_POLL_SECONDS).not_done:
                    for share in shares:
                        share.result()
                    return
            raise Stopped
        except BaseException:
            for searcher in self.searchers:
                searcher.stop.value = 1
            wait(shares)
            raise


def _work(searcher: Searcher, tasks: Iterator[Task]) -> None:
    for task in tasks:
        if not searcher.stop.value:
            task(searcher)
