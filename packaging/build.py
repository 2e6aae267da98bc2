"""Build the program for this system, check it, and pack it into an archive in dist/."""

import os
import platform
import runpy
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
_DIST = _ROOT / "dist"
_MAX_MIB = 160
_SYSTEM, _FOLDER, _COMMAND = {
    "win32": ("windows", "Plyboard-windows", "plyboard-console.exe"),
    "darwin": ("macos", "Plyboard-macos", "Plyboard.app/Contents/MacOS/plyboard"),
}.get(sys.platform, ("linux", "plyboard", "plyboard"))


def main() -> None:
    options = ("--noconfirm", "--log-level=WARN", f"--workpath=build/{_SYSTEM}")
    _run(sys.executable, "-m", "PyInstaller", *options, "build.spec")
    folder = _DIST / _FOLDER
    size = _mebibytes(folder)
    if size > _MAX_MIB:
        raise SystemExit(f"{folder} is {size:.1f} MiB; the most is {_MAX_MIB}")
    _selftest(folder / _COMMAND)
    archive = _pack(folder)
    print(f"{archive}: {archive.stat().st_size / 2**20:.1f} MiB, {size:.1f} MiB unpacked")


def _mebibytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*") if not path.is_dir()) / 2**20


def _selftest(program: Path) -> None:
    """Run it away from the checkout, with no screen or sound, as a build machine has neither."""
    with tempfile.TemporaryDirectory() as data:
        settings = {"PLYBOARD_DATA": data, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        _run(program, "selftest", "--language", "tr", cwd=Path(data), env=os.environ | settings)


def _pack(folder: Path) -> Path:
    version = runpy.run_path(str(_ROOT / "cli" / "__init__.py"))["VERSION"]
    machine = platform.machine().lower().replace("amd64", "x86_64")
    stem = _DIST / f"plyboard-{version}-{_SYSTEM}-{machine}"
    if _SYSTEM == "macos":
        # Python's zip files would lose the links that an app's signature depends on.
        _run("ditto", "-c", "-k", "--keepParent", folder, f"{stem}.zip")
        return Path(f"{stem}.zip")
    form = "zip" if _SYSTEM == "windows" else "gztar"
    return Path(shutil.make_archive(str(stem), form, folder.parent, folder.name))


def _run(*command: str | Path, cwd: Path = _ROOT, env: dict[str, str] | None = None) -> None:
    if status := subprocess.run(command, cwd=cwd, env=env, check=False).returncode:
        raise SystemExit(f"{' '.join(map(str, command))} failed with status {status}")


if __name__ == "__main__":
    main()
