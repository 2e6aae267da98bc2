"""A folder for each run of training, so that two runs are never mixed."""

import json
import os
from collections.abc import Callable, Mapping
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from games.errors import InputError, reason
from play.outputs import Output, check_outputs

_About = Mapping[str, Any]


def new_run(
    named: Path | None, usual: Path, files: Mapping[str, _About], force: bool, others: str = ""
) -> Path:
    """The folder for a run that will write these networks, each with its settings.

    `others` is a pattern for the files that a longer or a shorter run would have written.
    """

    def strays(folder: Path) -> list[Path]:
        found = folder.glob(others) if others else ()
        return sorted(path for path in found if path.name not in files)

    def is_free(folder: Path) -> bool:
        return not (strays(folder) or any(os.path.lexists(folder / name) for name in files))

    numbered = (Path(f"{usual}-run-{number}") if number > 1 else usual for number in count(1))
    make_folder(folder := named or next(filter(is_free, numbered)))
    outputs = [network_output(folder / name, partial(_has_settings, files[name])) for name in files]
    outputs += [network_output(path, lambda _: False) for path in strays(folder)]
    check_outputs(outputs, force=force)
    if force:  # A run that is stopped early must not leave its checkpoints among the old ones.
        for output in outputs:
            output.path.unlink(missing_ok=True)
    return folder


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot write to {folder}: {reason(error)}") from error


def network_output(path: Path, fits: Callable[[_About], bool]) -> Output:
    """A network file that may be replaced if `fits` accepts the settings in its first line."""

    def is_own(content: bytes) -> bool:
        try:
            return fits(json.loads(content.partition(b"\n")[0])["about"])
        except (ValueError, LookupError, TypeError, RecursionError):
            return False

    return Output(path, "from a run with these settings", is_own)


def _has_settings(settings: _About, about: _About) -> bool:
    return all(about[key] == value for key, value in settings.items())
