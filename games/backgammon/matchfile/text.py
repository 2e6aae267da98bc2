"""A match file's bytes and lines, and names as they can safely be shown and written."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from games.errors import InputError, reason
from games.plain_text import plain_name
from games.reading import read_limited
from languages import tr

MAX_FILE_BYTES = 2_000_000
"""For match text. A 25-point match takes about 30,000."""
MAX_ANALYSED_BYTES = 20_000_000
"""For the formats that hold analysis, in which such a match takes about 2 million."""

# What editors, mail programs and web pages leave in text. \x1a ended files in DOS.
_STAND_INS = str.maketrans({"\u200b": None, "\x1a": None, "\u00a0": " ", "\u202f": " ", "\f": " "})
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_MAIL_QUOTE = re.compile(r"(?:> ?)+")
_COLUMN_NAME_BYTES = 28
_LONGEST_COMMENT = 5_000


def read_bytes(path: Path) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise InputError(tr("it is not a file"))
        return read_limited(path, MAX_ANALYSED_BYTES)
    except OSError as error:
        raise InputError(reason(error)) from error


@contextmanager
def opened(path: Path) -> Iterator[bytes]:
    """Gives the file's bytes, and adds the file's name to any error in using them."""
    try:
        yield read_bytes(path)
    except InputError as error:
        raise type(error)(
            tr("cannot open {file}: {reason}", file=plain_name(path.name), reason=error)
        ) from error


def check_length(data: bytes, limit: int) -> None:
    if len(data) > limit:
        raise InputError(
            tr("it is larger than {limit} MB, the limit for such a match", limit=limit // 10**6)
        )


def lines_of(text: str) -> list[str]:
    text = text.rstrip("\0")
    if "\0" in text:
        raise InputError(tr("it is not text, nor an .xg file; export the match as .mat or .sgf"))
    if not text.strip():
        raise InputError(tr("it is empty"))
    lines = _COLOUR_CODE.sub("", text.translate(_STAND_INS)).split("\n")
    return [line[quote.end() :] if (quote := _MAIL_QUOTE.match(line)) else line for line in lines]


def plain_comment(text: str) -> str:
    """Cleans a comment as `plain_name` cleans a name, but keeps its line breaks."""
    return "\n".join(map(plain_name, text[:_LONGEST_COMMENT].splitlines())).strip()


def column_name(name: str) -> str:
    """The name for a score line, without the punctuation that other programs would misread."""
    safe = " ".join(re.sub(r"[:,;#]", " ", plain_name(name)).split())
    return safe.encode()[:_COLUMN_NAME_BYTES].decode(errors="ignore").strip() or "_"
