"""Times `plyboard grade` on a class of 200, and checks each mark.

python -m benchmarks.grading
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from tests.classroom.grading.solutions import HEAD, RIGHT, WRONG

_START = "def best_move(game, state, depth):\n    "
_BROKEN = [f"{_START}while True: pass", f"{_START}import os; os._exit(0)", f"{_START}1 / 0", "def"]
_KINDS = [
    *((source, None) for source in RIGHT.values()),
    *((source, mistake) for task, mistake, source, _ in WRONG if task == "alphabeta"),
    *((source, "error") for source in _BROKEN),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--students", type=int, default=200)
    parser.add_argument("--threads", default="2")
    args = parser.parse_args()
    students = list(islice(cycle(_KINDS), args.students))
    with tempfile.TemporaryDirectory() as folder:
        for number, (source, _) in enumerate(students):
            Path(folder, f"student-{number:04}.py").write_text(HEAD + source, encoding="utf-8")
        options = "--algorithm", "alphabeta", "--json", "--threads", args.threads
        started = time.perf_counter()
        output = subprocess.check_output([sys.executable, "main.py", "grade", folder, *options])
        seconds, used = time.perf_counter() - started, os.times()
    rows = zip(json.loads(output)["students"], students, strict=True)
    right = sum(row["mistake"] == mistake for row, (_, mistake) in rows)
    processor = used.children_user + used.children_system
    print(f"{len(students)} hand-ins in {seconds:.0f} s, with {processor:.0f} s of processor time")
    print(f"{right} got the mark, and the name of the mistake, that they were written to get")


if __name__ == "__main__":
    main()
