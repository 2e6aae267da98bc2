"""Gathers the licences of exactly what the built program holds."""

import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
_TEXTS = _ROOT / "packaging" / "licences"
_LICENCE_WORDS = ("licen", "copying", "ofl", "notice", "credits")
_INTRODUCTION = """\
Plyboard is under the MIT licence, in LICENSE.txt. This folder has the licences of the work by
others that the program holds: the font and the match equity table in assets/, Python and its
libraries in python/, and the native libraries that are listed below.

Whatever is under the GNU Lesser General Public License is shipped unchanged, as separate files
that you may replace with your own versions. Among the Python libraries, those are pygame-ce
(source: https://github.com/pygame-community/pygame-ce) and crossfiledialog (shipped as source).

The sandbox, guest.wasm.gz, holds CPython (python/LICENSE.txt), componentize-py's runtime, and
wasi-libc, which is offered under the same Apache licence (python/componentize-py/LICENSE).
"""


def add_licences(
    folder: Path, modules: Iterable[str], libraries: Iterable[str], extensions: Iterable[str]
) -> None:
    """Takes the paths, within the program, of its modules and of its two kinds of native file."""
    for path in (_ROOT / "assets").rglob("*"):
        if path.is_file() and _is_licence(path.name):
            _copy(path, folder / path.relative_to(_ROOT))
    _copy(_python_licence(), folder / "python" / "LICENSE.txt")
    owners = metadata.packages_distributions()
    tops = {Path(module).parts[0].partition(".")[0] for module in modules}
    packages = {name for top in tops for name in owners.get(top, ())}
    # PyInstaller's code is in the executable, and componentize-py's is in the sandbox.
    for name in (packages | {"pyinstaller", "componentize-py"}) - {"plyboard"}:
        _add_package(name, folder / "python" / name)
    notices = _add_native(folder, set(map(_bare, libraries)), set(map(_bare, extensions)))
    (folder / "README.txt").write_text("\n".join([_INTRODUCTION, *notices]), encoding="utf-8")


def _add_package(name: str, folder: Path) -> None:
    files = [
        file
        for file in metadata.files(name) or ()
        if (file.parts[0].endswith(".dist-info") and _is_licence(file.as_posix()))
        or file.name == "LGPL.txt"  # pygame-ce keeps its licence with its manual.
    ]
    if not files:
        raise SystemExit(f"{name} would be shipped without a licence")
    for file in files:
        # Flat names, since Windows limits the length of a path.
        flat = "-".join(file.parts[2:]) if file.parts[1] == "licenses" else file.name
        _copy(Path(str(file.locate())), folder / flat)


def _add_native(folder: Path, libraries: set[str], extensions: set[str]) -> list[str]:
    notices, covered = [], set()
    known = tomllib.loads((_TEXTS / "native.toml").read_text(encoding="utf-8"))
    for name, entry in known.items():
        files = libraries | extensions
        found = {file for file in files if any(fnmatch(file, one) for one in entry["files"])}
        if not found:
            continue
        covered |= found
        lines = [entry["notice"]] if "notice" in entry else []
        if "text" in entry:
            _copy(_TEXTS / entry["text"], folder / "native" / entry["text"])
            lines.append(f"Licence: native/{entry['text']}")
        elif "see" in entry:
            lines.append(f"Licence: {entry['see']}")
        notices.append("\n    ".join([name, *lines]) + "\n")
    if unknown := sorted(libraries - covered):
        raise SystemExit(f"packaging/licences/native.toml has no entry for {', '.join(unknown)}")
    return notices


def _bare(path: str) -> str:
    return Path(path).name.lower().removeprefix("lib")


def _python_licence() -> Path:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path
    raise SystemExit("this Python has no LICENSE.txt to ship")


def _is_licence(name: str) -> bool:
    return any(word in name.lower() for word in _LICENCE_WORDS)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
