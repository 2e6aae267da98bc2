"""A checksum in each picture, which shows that Plyboard drew it and nobody has changed it."""

import re
from zlib import crc32

_SEAL = re.compile(rb"^(?:%|<!--) Plyboard ([0-9a-f]{8}) ([ -~]*?)(?: -->)?\r?\n", re.MULTILINE)


def sealed(content: bytes, title: str, before: bytes) -> bytes:
    """The comment goes on a line of its own, above the last `before`."""
    words = b"Plyboard %b %b" % (_checksum(content), title.encode("ascii", "ignore"))
    comment = b"<!-- %b -->\n" if content.startswith(b"<") else b"%% %b\n"
    start, mark, end = content.rpartition(before)
    return start + comment % words + mark + end


def is_unchanged(content: bytes, title_ending: str, unsealed: bytes) -> bool:
    """Pictures from Plyboard 1.0 have no seal, and are known by the pattern `unsealed`."""
    if not (seal := _SEAL.search(content)):
        return bool(re.match(unsealed, content, re.DOTALL))
    rest = content[: seal.start()] + content[seal.end() :]
    return seal[1] == _checksum(rest) and seal[2].endswith(title_ending.encode())


def _checksum(content: bytes) -> bytes:
    return b"%08x" % crc32(content.replace(b"\r", b""))  # Git on Windows changes the line ends.
