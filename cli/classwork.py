"""What `grade` and `tournament` share: their limits and their folder."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from ai.students.protocol import Fence
from classroom.class_work import open_class
from classroom.grading.grader import USUAL_MEGABYTES, USUAL_SECONDS
from classroom.hand_ins import HandIn
from classroom.sandbox.building import sandboxed
from cli.arguments import add_force, add_threads, positive_number, whole_number
from games.errors import InputError

_LONGEST_SECONDS = 3600
_MOST_MEGABYTES = 1 << 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--seed", type=int, default=0, metavar="S", help="the same seed gives the same result")
    time_help = "seconds for loading a file, and for each move (default: %(default)s)"
    add("--time", type=positive_number, default=USUAL_SECONDS, metavar="S", help=time_help)
    megabytes = whole_number(128, _MOST_MEGABYTES)
    memory_help = "megabytes for each hand-in (default: %(default)s)"
    add("--memory", type=megabytes, default=USUAL_MEGABYTES, metavar="MB", help=memory_help)
    add("--trust", action="store_true", help="no sandbox: the files have all your rights")
    add_threads(parser)
    add_force(parser)
    add("--json", action="store_true", help="write JSON")


def limits(args: argparse.Namespace) -> Fence:
    if args.time > _LONGEST_SECONDS:
        raise InputError(f"--time goes up to {_LONGEST_SECONDS}")
    return Fence(args.time, args.memory, hand_in=True)


def fence(args: argparse.Namespace) -> Fence:
    return limits(args) if args.trust else sandboxed(limits(args), partial(print, file=sys.stderr))


@contextmanager
def collect(source: Path, without: Path | None = None) -> Iterator[list[HandIn]]:
    """The hand-ins' files last until the `with` block ends."""
    with open_class(source, without=without) as (found, others):
        if not found:
            raise InputError(f"{source} has no hand-ins: a .py file, or a folder, for each student")
        if others:
            print(f"Left out, as they are not Python files: {', '.join(others)}", file=sys.stderr)
        yield found
