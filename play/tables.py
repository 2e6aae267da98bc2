"""How a store says what it keeps in the database, and which old files held it before."""

import json
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, Generic, NamedTuple

import msgspec

from play.documents import Format, Value

CACHE_PREFIX = "cache of "


class Change(NamedTuple):
    """`apply` turns the row's stored JSON into its new JSON. None stands for no row."""

    table: "Table[Any]"
    key: str
    apply: Callable[[bytes | None], bytes | None]


class Table(Generic[Value]):
    """Rows of one type, which is any that msgspec knows, each under a key.

    A cache holds only what can be made again, so its troubles are not worth a word.
    """

    def __init__(self, name: str, kind: type[Value], is_cache: bool = False) -> None:
        self.name = CACHE_PREFIX + name if is_cache else name
        self._kind, self.is_cache = kind, is_cache

    def put(self, key: str, value: Value | None) -> Change:
        """Replaces the row, whatever it holds. None deletes it."""
        data = _encode(value)
        return Change(self, key, lambda _old: data)

    def update(self, key: str, change: Callable[[Value | None], Value | None]) -> Change:
        """Works out the row from what it holds when it is written, so no window's work is lost.

        `change` is called more than once, on any thread. It must depend on nothing that changes.
        """
        return Change(self, key, lambda old: _encode(change(self.decode(old))))

    def decode(self, data: bytes | None) -> Value | None:
        """None also for a damaged row."""
        try:
            return None if data is None else self._decoder.decode(data)
        except (ValueError, RecursionError):
            return None

    @cached_property
    def _decoder(self) -> msgspec.json.Decoder[Value]:
        return msgspec.json.Decoder(self._kind)


class OldFiles(NamedTuple, Generic[Value]):
    """The files, such as `analysis/*.json`, in which an earlier release kept a store.

    `changes` gets a file's name without its suffix, and its contents. It should merge them with
    `Table.update`, since the earlier release may be run again and write the file anew.
    """

    pattern: str
    format: Format[Value]
    changes: Callable[[str, Value], Iterable[Change]]


def _encode(value: object) -> bytes | None:
    if value is None:
        return None
    return json.dumps(msgspec.to_builtins(value), separators=(",", ":")).encode()
