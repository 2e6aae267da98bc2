"""A folder that the monkey cannot leave, with files in it to open and to drop."""

import os
import sys
from dataclasses import replace
from pathlib import Path

from ai.opponent import Level
from games.backgammon.match import Rules
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record_file import GAME_FORMAT
from play.setup import Setup
from play.subject import Subject
from tests.play.helpers import played

ROOT = Path(__file__).resolve().parents[2]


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
    Subject.of(played(setups["single"])).export(folder / "Zoë.mat")
    Subject.of(played(setups["single"], actions=12)).export(folder / "short.mat")
    for source in (*ROOT.glob("tests/samples/*.*"), *ROOT.glob("examples/*.py")):
        (folder / source.name).write_bytes(source.read_bytes())
    for path in {path.suffix: path for path in sorted(folder.iterdir())}.values():
        path.with_stem("cut short").write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    (folder / "empty.txt").touch()
    (folder / "binary.mat").write_bytes(bytes(range(256)) * 400)
    return [*sorted(folder.iterdir()), folder, folder / "missing.plyboard"]


def confine(folder):
    """From now on, this process writes only in `folder`, and may not use the network.

    Random clicks in the file list would otherwise save over real files, or run real programs.
    """
    os.environ["HOME"] = os.environ["USERPROFILE"] = str(folder / "files")
    sys.dont_write_bytecode = True

    def refuse_outside(path, *folders):
        if not isinstance(path, int):
            place = Path(os.fsdecode(path or ".")).resolve()
            if not any(map(place.is_relative_to, folders)):
                raise PermissionError(13, "Permission denied", str(place))

    def audit(event, details):
        if event == "os.mkdir" or (event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)):
            refuse_outside(details[0], folder)
        elif event == "os.scandir":
            refuse_outside(details[0], folder, ROOT / "assets")
        elif event.startswith("socket.") and event != "socket.gethostname":
            # No exception, since the program could catch one.
            print(f"the network was touched: {event}", file=sys.stderr, flush=True)
            os._exit(1)

    sys.addaudithook(audit)
