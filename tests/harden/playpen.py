"""A folder that the monkey cannot leave, with files in it to open and to drop."""

import errno
import os
import shutil
import sqlite3
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import platformdirs

from ai.opponent import Level
from games.backgammon.match import Rules
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record_file import GAME_FORMAT
from play.review.opening import subject_of
from play.setup import Setup
from tests.play.helpers import played

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/samples"


def furnish(folder):
    """Sound files of every kind, the same cut short, and some that are no use at all."""
    folder.mkdir(parents=True)
    setups = {
        "single": Setup(BACKGAMMON),
        "match": Setup(BACKGAMMON, seats=(Level.MASTER, None), rules=Rules(3, cube=True)),
        "two people": Setup(BACKGAMMON, seats=(None, None), rules=Rules(2, cube=True)),
        "noughts": Setup(TICTACTOE),
        "five": Setup(TICTACTOE, (None, Level.MASTER), rules=5),
    }
    for seed, (name, setup) in enumerate(setups.items()):
        record = played(setup, seed=seed)
        count = len(record.actions)
        for stage, length in (("begun", 3), ("ending", count - 2), ("over", count)):
            part = replace(record.first(length), id=f"{seed:08x}{length:08x}")
            GAME_FORMAT.write(folder / f"{name} {stage}.plyboard", part)
    subject_of(played(setups["single"])).export(folder / "Zoë.mat")
    subject_of(played(setups["single"], actions=12)).export(folder / "short.mat")
    for source in (*ROOT.glob("tests/samples/*.*"), *ROOT.glob("examples/*.py")):
        (folder / source.name).write_bytes(source.read_bytes())
    for path in {path.suffix: path for path in sorted(folder.iterdir())}.values():
        path.with_stem("cut short").write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    (folder / "empty.txt").touch()
    (folder / "binary.mat").write_bytes(bytes(range(256)) * 400)
    return [*sorted(folder.iterdir()), folder, folder / "missing.plyboard"]


def copy_old_data(folder):
    """A data folder as an earlier release left it, with a file of every store that has moved."""
    for sample in ("history-v1", "data-folder-v1"):
        shutil.copytree(SAMPLES / sample, folder, dirs_exist_ok=True)
    shutil.copytree(SAMPLES / "homework-v1/homework", folder / "homework")


class Disk:
    """From now on, this process's saves and commits are refused in a folder that is full."""

    def __init__(self):
        self._full = {}
        is_full_at, replace_file = self._is_full_at, os.replace

        def refusing_replace(source, target):
            if is_full_at(target):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            replace_file(source, target)

        class RefusingConnection(sqlite3.Connection):
            def __init__(self, path, *details, **options):
                super().__init__(path, *details, **options)
                self.path = path

            def execute(self, statement, *values):
                if statement == "COMMIT" and is_full_at(self.path):
                    error = sqlite3.OperationalError("database or disk is full")
                    error.sqlite_errorcode = sqlite3.SQLITE_FULL
                    raise error
                return super().execute(statement, *values)

        os.replace = refusing_replace
        sqlite3.connect = partial(sqlite3.connect, factory=RefusingConnection)

    def fill(self, owner, folder):
        self._full[owner] = folder

    def free(self, owner):
        self._full.pop(owner, None)

    @property
    def is_full(self):
        return bool(self._full)

    def _is_full_at(self, path):
        return any(map(Path(path).is_relative_to, list(self._full.values())))


def confine(folder):
    """From now on, this process writes only in `folder` and the cache, and may not use the network.

    Random clicks in the file list would otherwise save over real files, or run real programs.
    """
    # The sandbox takes half a minute to build, so the monkey uses the one that is there.
    cache = platformdirs.user_cache_path("Plyboard", appauthor=False)
    os.environ["XDG_CACHE_HOME"], tempfile.tempdir = str(cache.parent), str(folder)
    os.environ["HOME"] = os.environ["USERPROFILE"] = str(folder / "files")
    sys.dont_write_bytecode = True

    def refuse_outside(path, *folders):
        if not isinstance(path, int):
            place = Path(os.fsdecode(path or ".")).resolve()
            if not any(map(place.is_relative_to, folders)):
                raise PermissionError(13, "Permission denied", str(place))

    def audit(event, details):
        opens_to_write = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
        opens_a_database = event == "sqlite3.connect" and details[0] != ":memory:"
        if event == "os.mkdir" or opens_to_write or opens_a_database:
            refuse_outside(details[0], folder, cache)
        elif event == "os.rename":
            refuse_outside(details[0], folder)
            refuse_outside(details[1], folder)
        elif event == "os.scandir":
            refuse_outside(details[0], folder, ROOT / "assets", SAMPLES)
        elif event.startswith("socket.") and event != "socket.gethostname":
            # No exception, since the program could catch one.
            print(f"the network was touched: {event}", file=sys.stderr, flush=True)
            os._exit(1)

    sys.addaudithook(audit)
