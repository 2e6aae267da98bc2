"""A line about each file of a folder, kept so that a long list needs no file opened.

An index holds nothing of its own. If it is missing, damaged or old, it is made again.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, Generic, TypeVar

import msgspec

from play.documents import read_limited
from play.storage import Stamp, Storage

Line = TypeVar("Line")

_FORMAT, _VERSION = "plyboard-index", 2
_MAX_BYTES = 200_000_000
_FILES_A_STEP = 100
_WORTH_WRITING = 20
"""Fewer files than this are read again sooner than the index is written."""


class _File(msgspec.Struct, Generic[Line]):
    format: str
    version: int
    lines: dict[str, tuple[Stamp | None, Line]]


class Index(Generic[Line]):
    """`describe` makes the line for a file's name, or gives None if the file cannot be used."""

    def __init__(
        self,
        storage: Storage,
        folder: str,
        kind: type[Line],
        describe: Callable[[str], Line | None],
    ) -> None:
        self._storage, self._folder, self._describe = storage, folder, describe
        self._kind: Any = _File[kind]  # type: ignore[valid-type]
        self._name = f"index/{folder}.json"
        self._known: dict[str, tuple[Stamp | None, Line]] | None = None
        self._unwritten = 0
        self.lines: dict[str, Line] = {}
        """By file name, the last written first, as the last `refresh` found them."""

    def refresh(self) -> Iterator[None]:
        """Reads the files that have changed, in steps between which the worker can do more."""
        known = self._stored() if self._known is None else self._known
        found, described = {}, 0
        for name, stamp in self._storage.stamps(self._folder).items():
            if stamp and name in known and known[name][0] == stamp:
                found[name] = known[name]
            elif (line := self._describe(name)) is not None:
                found[name] = stamp, line
                described += 1
                if not described % _FILES_A_STEP:
                    yield
        self._known, self.lines = found, {name: line for name, (_, line) in found.items()}
        self._unwritten += described
        if self._unwritten >= _WORTH_WRITING:
            self._unwritten = 0
            with suppress(UnicodeError):  # A name that no encoding can hold.
                data = msgspec.json.encode(_File(_FORMAT, _VERSION, found))
                self._storage.cache(self._name, data)

    def _stored(self) -> dict[str, tuple[Stamp | None, Line]]:
        with suppress(OSError, ValueError, RecursionError):
            data = read_limited(self._storage.folder / self._name, _MAX_BYTES)
            stored: _File[Line] = msgspec.json.decode(data, type=self._kind)
            if stored.version == _VERSION:
                return stored.lines
        return {}
