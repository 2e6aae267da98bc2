"""The wrapping of an .xg or .xgp file: a header, a thumbnail, and then zlib streams."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from striprtf.striprtf import rtf_to_text

from games.backgammon.matchfile.text import plain_comment
from games.errors import InputError
from games.reading import decode_text
from languages import tr

XG_MARK = b"RGMH"
MAX_UNPACKED_BYTES = 64_000_000
"""A 25-point match takes about 6 million."""

_HEADER = struct.Struct("<8xI8xI")
_MEMBERS = 5
"""The games, the rollouts, a summary, the comments, and the list of these."""
_LIST_ENTRY_BYTES = 532
_MAX_COMMENT_BYTES, _MAX_COMMENTS_BYTES = 20_000, 2_000_000


class Archive(NamedTuple):
    records: bytes
    comments: bytes


def unpack(data: bytes) -> Archive:
    """Scans for compressed streams, because old files and other programs' have no valid index."""
    if len(data) < _HEADER.size:
        raise InputError(tr("it is an eXtreme Gammon file that has been cut short"))
    header_size, thumbnail_size = _HEADER.unpack_from(data)
    members = list(_streams(data[header_size + thumbnail_size :]))
    if not members:
        raise InputError(tr("it is an eXtreme Gammon file that is damaged or has been cut short"))
    listing = members[-1][: _MEMBERS * _LIST_ENTRY_BYTES]
    names = (listing[at + 1 : at + 9] for at in range(0, len(listing), _LIST_ENTRY_BYTES))
    named = dict(zip(names, members[:-1], strict=False))
    return Archive(members[0], named.get(b"temp.xgc", b""))


def _streams(data: bytes) -> Iterator[bytes]:
    room = MAX_UNPACKED_BYTES
    for _ in range(_MEMBERS):
        stream = zlib.decompressobj()
        try:
            member = stream.decompress(data, room + 1)
        except zlib.error:
            return
        room -= len(member)
        if room < 0:
            limit = MAX_UNPACKED_BYTES // 10**6
            raise InputError(
                tr("it unpacks to more than {limit} MB, the limit for a match", limit=limit)
            )
        if not stream.eof:
            return
        yield member
        data = stream.unused_data


class Comments:
    """One to a line, in Rich Text Format. Records refer to them by number."""

    def __init__(self, table: bytes) -> None:
        self._lines = table[:_MAX_COMMENTS_BYTES].split(b"\r\n")
        self._read: dict[int, str] = {}
        self.warnings: tuple[str, ...] = ()

    def text(self, *numbers: int) -> str:
        present = [number for number in numbers if 0 <= number < len(self._lines)]
        for number in present:
            if number not in self._read:
                line = self._lines[number][:_MAX_COMMENT_BYTES]
                text = decode_text(line.replace(b"\1\2", b"\n").rstrip(b"\0"))
                self._read[number] = _plain(text.content)
                self.warnings = self.warnings or text.warnings
        return "\n".join(filter(None, (self._read[number] for number in present)))


def _plain(text: str) -> str:
    if not text.startswith("{\\rtf"):
        return plain_comment(text)
    with suppress(ValueError, TypeError, LookupError, OverflowError):  # A damaged comment is lost.
        # The space stops the library's search for links, which can take minutes.
        text = re.sub(r"(?i)\\field(?=\{)", r"\\field ", text)
        text = rtf_to_text(text, errors="replace")  # type: ignore[no-untyped-call]
        # Rich text counts in UTF-16, so an emoji arrives in two halves.
        return plain_comment(text.encode("utf-16", "surrogatepass").decode("utf-16", "replace"))
    return ""
