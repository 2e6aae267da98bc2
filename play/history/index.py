"""A line about each file of a folder, kept so that a long list needs no file opened.

An index holds nothing of its own. A line that is missing, damaged or old is made again.
"""

import time
import zlib
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any, Generic, TypeVar

from msgspec import Struct, structs

from play.storage import Stamp, Storage
from play.tables import Table

Line = TypeVar("Line", bound=Struct)

_VERSION = 3
"""Raise it when a line's meaning changes. A change in its fields is noticed without that."""
_FILES_A_STEP = 100
_WORTH_WRITING = 20
"""With fewer files than this, reading them again is faster than writing the index."""
_SECOND = 10**9


class Index(Generic[Line]):
    """`describe` makes the line for a file's name, or gives None if the file cannot be used."""

    def __init__(
        self,
        storage: Storage,
        folder: str,
        kind: type[Line],
        describe: Callable[[str], Line | None],
    ) -> None:
        self._storage, self._folder, self._kind, self._describe = storage, folder, kind, describe
        row: Any = tuple[int, Stamp | None, kind]  # type: ignore[valid-type]
        self._table: Table[tuple[int, Stamp | None, Line]] = Table(folder, row, is_cache=True)
        self._known: dict[str, tuple[Stamp | None, Line]] | None = None
        self._unwritten: set[str] = set()
        self.lines: dict[str, Line] = {}
        """By file name, the last written first, as the last `refresh` found them."""

    def refresh(self) -> Iterator[None]:
        """Reads the files that have changed, in steps between which the worker can do more."""
        stamps = self._storage.stamps(self._folder)
        known = self._stored() if self._known is None and stamps else self._known or {}
        found, described = {}, set()
        for name, stamp in stamps.items():
            if stamp and name in known and known[name][0] == stamp:
                found[name] = known[name]
            elif (line := self._describe(name)) is not None:
                found[name] = _if_settled(stamp), line
                described.add(name)
                if not len(described) % _FILES_A_STEP:
                    yield
        self._known, self.lines = found, {name: line for name, (_, line) in found.items()}
        self._unwritten = self._unwritten | described | (known.keys() - found.keys())
        if len(self._unwritten) >= _WORTH_WRITING:
            names, self._unwritten = sorted(self._unwritten), set()
            rows = {name: (self._shape, *found[name]) if name in found else None for name in names}
            self._storage.database.change(*map(self._table.put, rows, rows.values()))

    @cached_property
    def _shape(self) -> int:
        fields = [(one.name, str(one.type)) for one in structs.fields(self._kind)]
        return zlib.crc32(repr((_VERSION, fields)).encode())

    def _stored(self) -> dict[str, tuple[Stamp | None, Line]]:
        rows = self._storage.database.all(self._table).items()
        return {name: (stamp, line) for name, (shape, stamp, line) in rows if shape == self._shape}


def _if_settled(stamp: Stamp | None) -> Stamp | None:
    """None for a new file. A USB stick rounds times to 2 s, so a change might go unnoticed."""
    is_coarse = stamp and stamp[0] % _SECOND == 0
    return None if stamp and is_coarse and abs(time.time_ns() - stamp[0]) < 4 * _SECOND else stamp
