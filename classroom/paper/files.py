"""Saving a drawing in the format that its file's name asks for."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from classroom.paper import tikz
from classroom.paper.drawing import Drawing
from classroom.paper.pdf import pdf
from classroom.paper.seal import is_unchanged, sealed
from classroom.paper.svg import svg
from games.errors import InputError
from play.outputs import Output

_WRITERS: dict[str, Callable[[Drawing], bytes]] = {
    ".svg": lambda drawing: svg(drawing).encode(),
    ".pdf": pdf,
    ".tex": lambda drawing: _tex(tikz.document(drawing), drawing.title),
    ".tikz": lambda drawing: _tex(tikz.picture(drawing), drawing.title),
}


def encoded(drawing: Drawing, path: Path) -> bytes:
    return _writer(path)(drawing)


def picture_output(path: Path, solved: bool) -> Output:
    """A solution never replaces an exercise, nor the other way round."""
    _writer(path)
    kind = "solution" if solved else "exercise"
    unsealed = (
        rf'<svg [^>]* stroke-linejoin="round" role="img">\n<title>[^<]*: {kind}</title>'
        rf"|%PDF-(?=.*/BaseFont /Inter-Regular).*/Title \([^\n]*: {kind}\)"
    )
    is_own = partial(is_unchanged, title_ending=kind, unsealed=unsealed.encode())
    return Output(path, f"{'a' if solved else 'an'} {kind} as Plyboard drew it", is_own)


def _writer(path: Path) -> Callable[[Drawing], bytes]:
    if path.suffix.lower() not in _WRITERS:
        raise InputError(f"the name {path.name} must end in one of {', '.join(_WRITERS)}")
    return _WRITERS[path.suffix.lower()]


def _tex(text: str, title: str) -> bytes:
    return sealed(text.encode(), title, before=b"\\end{tikzpicture}")
