"""How a mistake in a student's file is worded: the file, the line, its code, and the problem."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from games.errors import InputError
from games.plain_text import plain_text
from languages import tr

Place = tuple[Path, int]
"""A file and a line in it. The line is 0 when it is not known."""


class Ended(InputError):  # noqa: N818
    """The student's process is gone: it hung, crashed or exited."""


class Halted(BaseException):
    """The sandbox is gone. No `except` in the child may hide this: the parent gets `Ended`."""


def no_answer(seconds: float) -> str:
    return tr("no answer after {seconds:g} s; an endless loop?", seconds=seconds)


def printable(text: str) -> str:
    """The same lines, without colour codes and other control codes for a terminal."""
    return plain_text(str.expandtabs(text))


def one_line(text: str, most: int) -> str:
    line = " ".join(printable(text).split())
    return line if len(line) <= most else line[: most - 1] + "…"


def mistake(places: Sequence[Place], problem: str) -> InputError:
    """`places` are the calls that were under way, the innermost first."""
    (path, line), problem = places[0], one_line(problem, 300)
    where = tr("{file}, line {line}", file=path.name, line=line) if line else path.name
    with suppress(OSError, IndexError):
        if line and path.is_file():
            code = path.read_bytes().splitlines()[line - 1].decode(errors="replace")
            where += f", `{one_line(code, 120)}`"
    for caller, line in places:
        if caller != path:
            origin = tr("called from {file}, line {line}", file=caller.name, line=line)
            return InputError(f"{where}: {problem} ({origin})")
    return InputError(f"{where}: {problem}")
