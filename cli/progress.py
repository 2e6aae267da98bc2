"""A progress bar on standard error, for a person at a terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from games.plain_text import plain_name

_Step = TypeVar("_Step")


def with_progress(steps: Iterable[_Step], title: str, total: int) -> Iterable[_Step]:
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console  # rich is slow to import
    from rich.markup import escape
    from rich.progress import track

    return track(
        steps, escape(plain_name(title)), total, console=Console(stderr=True), transient=True
    )
