"""How the host packs values for the guest, and reads what the guest sends back."""

import io
import pickle
import sys
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ai.students import loading
from ai.students.functions import GameFunctions
from ai.students.program import Program
from classroom.sandbox import guest

_COLLECTIONS = {"tuple": tuple, "list": list, "frozenset": frozenset}


@dataclass(frozen=True, repr=False)
class _Other:
    """Stands for an object of the student's own, in a message."""

    words: str

    def __repr__(self) -> str:
        return self.words


def rebuilt(described: Any, known: list[Any]) -> Any:
    """Reads `guest._described`. It makes only plain values, or picks one that the host has sent."""
    if not isinstance(described, list | dict):
        return described
    kind, content = described
    if kind == "known":
        return known[content]
    if kind == "other":
        return _Other(str(content))
    parts = [rebuilt(one, known) for one in content]
    if kind in _COLLECTIONS:
        return _COLLECTIONS[kind](parts)
    for one in reversed(known):  # A state that the student has made, such as `board.play(4)`.
        if isinstance(one, tuple) and type(one).__name__ == kind and len(one) == len(parts):
            return tuple.__new__(type(one), parts)
    return tuple(parts)


class Packer(pickle.Pickler):
    """Packs values so that the guest needs none of the marking's classes to read them."""

    def __init__(self, copied: Callable[[Program], Program]) -> None:
        self._file, self._copied = io.BytesIO(), copied
        super().__init__(self._file)

    def pack(self, value: Any) -> bytes:
        self._file.seek(0)
        self._file.truncate()
        self.clear_memo()
        self.dump(value)
        return self._file.getvalue()

    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if isinstance(value, tuple) and kind.__module__.startswith(("ai.", "classroom.")):
            fields, parts = value._fields, tuple(value)  # type: ignore[attr-defined]
            if kind is GameFunctions:
                parts = tuple(
                    _GameFunction(name) if name.islower() else part
                    for name, part in zip(fields, parts, strict=True)
                )
            return guest.named_tuple, (kind.__name__, fields, parts)
        if kind is _GameFunction:
            return guest.game_function, (value.name,)
        if isinstance(value, type) and (game := loading.program_of(sys.modules[value.__module__])):
            return guest.games_class, (self._copied(game), value.__module__, value.__qualname__)
        return NotImplemented


@dataclass
class _GameFunction:
    name: str
