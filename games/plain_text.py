"""People's text, without the characters that would steer a terminal or break a file."""

import re
import unicodedata

JOINERS = "\u200c\u200d"
"""These invisible characters shape the letters around them, as in Persian."""

_UNDECODED = re.compile(r"[\udc80-\udcff]+")
"""How Python keeps the bytes of a file's name that do not fit the system's encoding."""
_NONCHARACTERS = "".join(chr(plane << 16 | end) for plane in range(17) for end in (0xFFFE, 0xFFFF))
_DROPPED = re.compile(
    r"\x1b\[[0-9;]*m"  # a terminal's colours
    r"|[\u061c\u200e\u200f\u202a-\u202e\u2066-\u206f"  # these turn the text around
    r"\u200b\ufeff\ufff9-\ufffb"  # these are invisible
    rf"\ufdd0-\ufdef{_NONCHARACTERS}]"
)
_BLANKED = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


def plain_text(text: str) -> str:
    """The same lines. A control character becomes a space, and an invisible one is dropped."""
    if text.isascii() and text.isprintable():
        return text
    text = _UNDECODED.sub(_decoded, text.replace("\r\n", "\n"))
    return _BLANKED.sub(" ", _DROPPED.sub("", text))


def plain_line(text: str) -> str:
    """Whatever a font cannot draw becomes a space. The length is kept, so a caret stays put."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in JOINERS else " " for c in text)


def plain_name(name: str) -> str:
    """Plain text on one line, with each accented letter in its usual form."""
    return unicodedata.normalize("NFC", plain_text(name).replace("\n", " ")).strip()


def _decoded(found: re.Match[str]) -> str:
    return found[0].encode(errors="surrogateescape").decode(errors="replace")
