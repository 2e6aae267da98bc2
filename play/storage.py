"""The data folder. Whatever goes wrong there, no file is destroyed and the user is told."""

import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

import platformdirs

from ai.atomic import write_whole
from games.errors import InputError
from play.documents import Format, NewerVersionError, Value, read_limited, reason

_PORTABLE_FOLDER = "plyboard-data"


def data_folder() -> Path:
    """PLYBOARD_DATA, or `plyboard-data` beside the program, or where the system keeps such data."""
    if chosen := os.environ.get("PLYBOARD_DATA"):
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (never raises)
    if (portable := _program_folder() / _PORTABLE_FOLDER).is_dir():
        return portable
    return platformdirs.user_data_path("Plyboard", appauthor=False)


def _program_folder() -> Path:
    if not getattr(sys, "frozen", False):
        return Path(__file__).resolve().parent.parent
    executable = Path(sys.executable).resolve()
    # On macOS, what people see as the program is the bundle around the executable.
    bundle = next((path for path in executable.parents if path.suffix == ".app"), executable)
    return bundle.parent


def _unused(folder: Path, start: str, end: str = "") -> Path:
    numbered = (folder / f"{start}{number}{end}" for number in count(1))
    return next(path for path in numbered if not os.path.lexists(path))


class Storage:
    """Files by name, such as `games/abc.json`. Trouble becomes a notice, never an exception."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder()
        self.trouble = ""
        """Why the last save failed, as a sentence; empty if it did not."""
        self._notices: list[str] = []
        self._told: set[str] = set()
        self._unsaved: dict[str, bytes] = {}
        self._off_limits: set[str] = set()

    def take_notices(self) -> list[str]:
        """What the user should be told since the last call."""
        notices, self._notices = self._notices, []
        return notices

    def tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)

    @property
    def all_saved(self) -> bool:
        """Whether all is on disk, but for changes to a file that must be left as it is."""
        return self._unsaved.keys() <= self._off_limits

    def unsaved(self, folder: str) -> list[str]:
        """The files of one subfolder that are only in memory, the latest first."""
        return [name for name in reversed(self._unsaved) if name.startswith(f"{folder}/")]

    def give_up(self, name: str) -> None:
        """Stop trying to write a file."""
        self._unsaved.pop(name, None)

    def may_write(self, name: str) -> bool:
        return name not in self._off_limits

    def names(self, folder: str) -> list[str]:
        """The files of one subfolder, the last written first."""
        written = sorted(self._written(folder), reverse=True)
        return list(dict.fromkeys([*self.unsaved(folder), *(name for _, name in written)]))

    def _written(self, folder: str) -> Iterator[tuple[int, str]]:
        try:
            paths = [path for path in (self.folder / folder).iterdir() if path.suffix == ".json"]
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self.tell(f"Cannot read {self.folder / folder}: {reason(error)}.")
            return
        for path in paths:
            with suppress(OSError):  # Another copy of the program may just have moved it.
                yield path.stat().st_mtime_ns, f"{folder}/{path.name}"

    def contents(self, name: str) -> bytes | None:
        """What the file holds, or will hold once the folder can be written to again."""
        if name in self._unsaved:
            return self._unsaved[name]
        try:
            return read_limited(self.folder / name)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            self._leave_alone(name, reason(error))
            return None

    def load(self, name: str, kind: Format[Value]) -> Value | None:
        if (data := self.contents(name)) is None:
            return None
        try:
            return kind.decode(data)
        except NewerVersionError as error:
            self._leave_alone(name, str(error))
        except InputError as error:
            self._set_aside(name, str(error))
        return None

    def save(self, name: str, kind: Format[Value], value: Value) -> bytes:
        """What cannot be written stays in memory, and is tried again with every later save."""
        self.give_up(name)
        self._unsaved[name] = data = kind.encode(value)
        self.flush()
        return data

    def flush(self) -> None:
        trouble = ""
        for name in list(filter(self.may_write, self._unsaved)):
            try:
                write_whole(self.folder / name, self._unsaved[name])
            except OSError as error:
                trouble = f"Cannot save in {self.folder}: {reason(error)}."
            else:
                del self._unsaved[name]
        if trouble and not self.trouble:
            self._notices.append(
                f"{trouble} Earlier saves are safe, and you can play on. "
                "Before you quit, you can save your game somewhere else."
            )
        self.trouble = trouble

    def move(self, name: str, folder: str) -> None:
        """Into another subfolder, over nothing that is there. Unlike the rest, it can raise."""
        path = self.folder / name
        if path.exists():
            (self.folder / folder).mkdir(exist_ok=True)
            path.rename(_unused(self.folder / folder, f"{path.stem}-", path.suffix))
        self.give_up(name)

    def _set_aside(self, name: str, cause: str) -> None:
        path = self.folder / name
        spare = _unused(path.parent, f"{path.name}.damaged-")
        try:
            path.rename(spare)
        except OSError:
            self._leave_alone(name, cause)
        else:
            self.tell(f"The file {path.name} is damaged: {cause}. It was set aside as {spare}.")

    def _leave_alone(self, name: str, cause: str) -> None:
        self._off_limits.add(name)
        self.tell(f"Cannot use {self.folder / name}: {cause}. It was left as it is.")
