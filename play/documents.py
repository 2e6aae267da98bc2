"""Versioned JSON files: written whole or not at all, and read with suspicion."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from games.errors import InputError, reason
from games.reading import Warn, decode_text, python_warning, read_limited
from games.writing import write_whole
from languages import tr

Value = TypeVar("Value")
Json = dict[str, Any]

MAX_BYTES = 5_000_000
_LONGEST_QUOTE = 80


class _Versioned(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


class NewerVersionError(InputError):
    """The file is sound, but a later Plyboard wrote it."""


@dataclass(frozen=True)
class Format(Generic[Value]):
    """One kind of file. `from_json` raises InputError for anything that it cannot use."""

    name: str
    version: int
    to_json: Callable[[Value], Json]
    from_json: Callable[[Json], Value]

    def encode(self, value: Value) -> bytes:
        document = {"format": self.name, "version": self.version, **self.to_json(value)}
        return json.dumps(document).encode() + b"\n"

    def decode(self, data: bytes) -> Value:
        """Bytes that Plyboard wrote."""
        check_size(data)
        try:
            document = json.loads(data)
        except (ValueError, RecursionError) as error:
            raise InputError(tr("it is not valid JSON")) from error
        if not isinstance(document, dict) or document.get("format") != self.name:
            raise InputError(tr("it is not a {format} file", format=self.name))
        if parsed(document, _Versioned).version > self.version:
            raise NewerVersionError(tr("it was saved by a newer version of Plyboard"))
        return self.from_json(document)

    def decode_edited(self, data: bytes, file: str, warn: Warn = python_warning) -> Value:
        """Bytes that may have been saved again by a text editor."""
        check_size(data)
        text = decode_text(data)
        value = self.decode(text.content.encode())
        text.tell(warn, file)
        return value

    def read(self, path: Path, warn: Warn = python_warning) -> Value:
        """A file that the user has named."""
        try:
            return self.decode_edited(read_limited(path, MAX_BYTES), path.name, warn)
        except OSError as error:
            raise InputError(cannot_open(path.name, reason(error))) from error
        except InputError as error:
            raise type(error)(cannot_open(path.name, error)) from error

    def write(self, path: Path, value: Value) -> None:
        write_named(path, self.encode(value))


def struct_format(name: str, version: int, kind: type[Value]) -> Format[Value]:
    """For a file whose keys are the fields of one `msgspec.Struct`."""
    return Format(name, version, msgspec.to_builtins, lambda document: parsed(document, kind))


def check_size(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise InputError(tr("it is larger than {size} MB", size=MAX_BYTES // 1_000_000))


def check_folder(path: Path) -> None:
    """Of a file that the user has named. A slip in its name must make no new folder."""
    if not os.path.isdir(path.parent):  # noqa: PTH112 (never raises)
        raise _cannot_save(path, tr("there is no folder {folder}", folder=path.parent))


def make_folder(path: Path) -> None:
    """For a folder that the user has named."""
    try:
        path.mkdir(exist_ok=True)
    except OSError as error:
        raise _cannot_save(path, reason(error)) from error


def write_named(path: Path, data: bytes) -> None:
    """Writes a file that the user has named."""
    check_folder(path)
    try:
        write_whole(path, data)
    except OSError as error:
        raise _cannot_save(path, reason(error)) from error


def cannot_open(name: str, cause: object) -> str:
    return tr("cannot open {file}: {cause}", file=name, cause=cause)


def _cannot_save(path: Path, cause: str) -> InputError:
    return InputError(tr("cannot save {file}: {cause}", file=path.name, cause=cause))


def parsed(stored: Any, kind: type[Value]) -> Value:
    """JSON data as this type, or an InputError that says which value does not fit."""
    try:
        return msgspec.convert(stored, kind)
    except (msgspec.ValidationError, UnicodeError) as error:
        what, at, where = str(error).replace("`", "").rpartition(" - at ")
        cause = at.join(part[:_LONGEST_QUOTE] for part in (what, where))
        raise InputError(tr("it has a wrong value ({detail})", detail=cause)) from error
