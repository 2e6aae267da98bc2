"""Saving a drawing in the format that its file's name asks for."""

from collections.abc import Callable
from pathlib import Path

from games.errors import InputError
from play.paper import tikz
from play.paper.drawing import Drawing
from play.paper.pdf import pdf
from play.paper.svg import svg

_WRITERS: dict[str, Callable[[Drawing], bytes]] = {
    ".svg": lambda drawing: svg(drawing).encode(),
    ".pdf": pdf,
    ".tex": lambda drawing: tikz.document(drawing).encode(),
    ".tikz": lambda drawing: tikz.picture(drawing).encode(),
}


def encoded(drawing: Drawing, path: Path) -> bytes:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"the name {path.name} must end in one of {', '.join(_WRITERS)}")
    return _WRITERS[path.suffix.lower()](drawing)
