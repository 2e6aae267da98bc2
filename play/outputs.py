"""The one rule for the files that a command writes.

A command replaces only its own earlier output of the same kind, unless it is forced to. It never
replaces an input. Each command calls `check_outputs` before it does any work.
"""

import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from games.errors import InputError
from games.reading import read_limited
from languages import phrase, tr
from play.documents import check_folder

_LARGEST_OUTPUT_BYTES = 64 << 20


class Output(NamedTuple):
    path: Path
    kind: str
    """What it may replace, in words that follow "it is not"."""
    is_own: Callable[[bytes], bool]
    """Whether this content is such a file. An InputError means that it is not."""


def check_outputs(
    outputs: Sequence[Output],
    inputs: Iterable[Path] = (),
    force: bool = False,
    force_option: str = "--force",
) -> None:
    """`inputs` is looked at only if an output exists already, so it may be a slow generator."""
    places: dict[object, Path] = {}
    for path, *_ in outputs:
        check_folder(path)
        if (place := _place(path)) in places:
            raise InputError(f"{places[place]} and {path} must be two different files")
        places[place] = path
        if not os.access(path.parent, os.W_OK):
            raise InputError(f"cannot save {path}: its folder is read-only")
    existing = [output for output in outputs if output.path.exists()]
    for source in inputs if existing else ():
        if replaced := places.get(_place(source)):
            problem = phrase("{file} is an input, which this would replace; name another file")
            raise InputError(tr(problem, file=replaced))
    for output in existing:
        if not output.path.is_file():
            raise InputError(f"cannot save {output.path}: it is a folder or a device, not a file")
        if not (force or _loses_nothing(output)):
            raise InputError(
                f"{output.path} exists, and it is not {output.kind}; "
                f"choose another name, or add {force_option} to replace it"
            )


def _place(path: Path) -> object:
    """The same for every link to a file, and for every spelling of its name."""
    with suppress(OSError):
        if (status := path.stat()).st_ino:  # Some network drives number no files.
            return status.st_dev, status.st_ino
    return os.path.realpath(path).casefold()  # Windows and macOS ignore the case of letters.


def _loses_nothing(output: Output) -> bool:
    try:
        content = read_limited(output.path, _LARGEST_OUTPUT_BYTES)
        return not content or output.is_own(content)
    except (OSError, InputError):
        return False
