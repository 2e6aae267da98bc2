"""Printing for people. Names and messages come from files, and must not steer the terminal."""

import sys
from collections.abc import Iterable
from typing import TypeVar

from games.plain_text import plain_name, plain_text

_Step = TypeVar("_Step")


def say(*lines: str) -> None:
    print(*map(plain_text, lines), sep="\n", flush=True)


def warn(message: str) -> None:
    complain(f"warning: {message}")


def complain(message: str) -> None:
    """One line on standard error."""
    print("plyboard:", *plain_text(message).split(), file=sys.stderr)


def with_progress(steps: Iterable[_Step], title: str, total: int) -> Iterable[_Step]:
    """Draws a progress bar on standard error, if a person is watching it."""
    if not sys.stderr.isatty():
        return steps
    from rich.console import Console  # rich is slow to import
    from rich.markup import escape
    from rich.progress import track

    return track(
        steps, escape(plain_name(title)), total, console=Console(stderr=True), transient=True
    )
