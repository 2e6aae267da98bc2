"""A fingerprint of a student's state, to notice a function that changes it."""

import dataclasses
import marshal
from collections import deque
from enum import Enum
from functools import cached_property
from typing import Any


def is_plain(state: object) -> bool:
    """Whether it is made of built-in values alone. Such a state cannot change, if it hashes."""
    try:
        marshal.dumps(state, 2)  # type: ignore[arg-type]
    except ValueError:
        return False
    return True


def contents(value: Any, levels: int = 6) -> object:
    """A fingerprint that stays equal while nothing inside the value changes."""
    try:
        return marshal.dumps(value, 2)  # Version 2 writes equal values alike.
    except ValueError:
        kind: Any = type(value)
    if isinstance(value, Enum | type) or not levels:
        return id(value) if levels else None
    if isinstance(value, dict):
        parts: list[Any] = list(value.items())
    elif isinstance(value, tuple | list | set | frozenset | deque):
        parts = list(value)
    elif dataclasses.is_dataclass(value):
        parts = [getattr(value, one.name, None) for one in dataclasses.fields(value) if one.compare]
    elif kind.__hash__ not in (None, object.__hash__):
        return hash(value)  # Trust the class's hash: other fields may be a cache.
    else:
        slots = [(name, getattr(value, name, None)) for name in getattr(kind, "__slots__", ())]
        parts = [
            (name, part)
            for name, part in (*getattr(value, "__dict__", {}).items(), *slots)
            if not isinstance(getattr(kind, name, None), cached_property)
        ]
    return [contents(part, levels - 1) for part in parts]
