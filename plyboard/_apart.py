"""Keeps Plyboard's modules apart from those of the notebook that uses it.

Ours have everyday names, and a student may well have a `games.py` of their own: the textbook's
code comes with one. So ours are in `sys.modules` only while one of our functions runs, and
`import games` in the notebook always finds the student's, before or after `import plyboard`.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import RLock
from types import ModuleType

_HOME = Path(__file__).resolve().parent.parent
_PACKAGES = ("ai", "assets", "classroom", "games", "languages", "play")

_lock = RLock()
_ours: dict[str, ModuleType] = {}


def _present() -> dict[str, ModuleType]:
    return {name: at for name, at in list(sys.modules.items()) if name.split(".")[0] in _PACKAGES}


def _is_ours(name: str) -> bool:
    file = getattr(sys.modules[name], "__file__", None)
    return file is not None and Path(file).resolve() == _HOME / name / "__init__.py"


@contextmanager
def our_modules() -> Iterator[None]:
    with _lock:
        loaded = [name for name in _PACKAGES if name in sys.modules]
        # A program that imports `games` itself, and gets ours, shares it with us.
        is_shared = not _ours and bool(loaded) and all(map(_is_ours, loaded))
        theirs = {} if is_shared else {name: sys.modules.pop(name) for name in _present()}
        sys.modules.update(_ours)
        sys.path.insert(0, str(_HOME))
        try:
            yield
        finally:
            sys.path.remove(str(_HOME))
            if not is_shared:
                _ours.update({name: sys.modules.pop(name) for name in _present()})
                sys.modules.update(theirs)
