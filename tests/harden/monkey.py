"""Random clicks, drags, keys, resizes and file drops on every screen, while the computer thinks.

    python -m tests.harden.monkey --events 200000 --seed 1 [--windows 2]

A click, a drag, a key or a step of a chore counts as one event. The seed fixes the monkey's choices
and the dice, but not the pace of the worker thread, so each fault is printed with the events that
led to it.
"""

import argparse
import gc
import secrets
import sys
import tempfile
import threading
import time
import traceback
from collections import Counter, deque
from importlib import import_module
from itertools import count
from pathlib import Path
from random import Random

from gui.scene import Scene
from gui.widgets.dialog import Dialog
from tests.harden import two_windows
from tests.harden.one_window import Monkey
from tests.harden.playpen import ROOT, Disk, confine, furnish


def screens(kind):
    """The names of all scenes or all dialogs, also of those that nothing has opened yet."""
    for path in (ROOT / "gui").rglob("[!_]*.py"):
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    return {name for one in kind.__subclasses__() for name in {one.__name__, *screens(one)}}


class Tally:
    """What has happened in all windows."""

    def __init__(self):
        self.visits, self.kinds, self.faults, self.guarded = (Counter() for _ in range(4))
        self.while_thinking = 0
        self.trail, self.thread_errors = deque(maxlen=20), []
        threading.excepthook = lambda failure: self.thread_errors.append(failure.exc_value)

    @property
    def events(self):
        return self.kinds.total()

    def report(self, error):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
        self.faults[fault] += 1
        if self.faults[fault] == 1:
            print(f"\nFault at event {self.events}, after:", *self.trail, sep="\n  ")
            print("".join(traceback.format_exception(error)), flush=True)


def run_one_window(folder, random, files, tally, events, stay):
    data_folders = (folder / f"data-{launch // 8}" for launch in count())
    monkey = Monkey(random, files, data_folders, tally, Disk())
    life = monkey.live(stay)
    while tally.events < events:
        next(life)
    monkey.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stay", type=int, help="events after each entrance")
    parser.add_argument("--windows", type=int, choices=(1, 2), default=1)
    args = parser.parse_args()
    run, stay = (run_one_window, 150) if args.windows == 1 else (two_windows.run, 30)
    dice, tally = Random(args.seed), Tally()
    secrets.token_hex = lambda length: dice.randbytes(length).hex()
    every_screen = screens(Scene) | screens(Dialog)
    gc.freeze()  # Otherwise each search for garbage goes through all those modules.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch).resolve()
        confine(folder)
        files = furnish(folder / "files")
        run(folder, Random(args.seed), files, tally, args.events, args.stay or stay)
    print(f"{tally.events} events, {tally.while_thinking} of them while the computer thought")
    print(f"Processor time: {time.process_time():.0f} s, {time.thread_time():.0f} s in the window")
    print("Kinds:", dict(tally.kinds.most_common()))
    print("Screens:", dict(tally.visits.most_common()))
    print("Not reached:", *sorted(every_screen - tally.visits.keys()))
    if tally.guarded:
        print("Stored and watched:", dict(tally.guarded.most_common()))
    print("Faults:", dict(tally.faults) or "none")
    sys.exit(bool(tally.faults))


if __name__ == "__main__":
    main()
