"""Checks the grader's marks against a brute force, on searches that are right and wrong.

python -m benchmarks.marks
"""

import argparse
import tempfile
import time
from collections import Counter
from pathlib import Path

from ai.students.program import Program
from classroom.grading import wording
from classroom.grading.grader import grade
from classroom.grading.judge import SearchTask
from tests.classroom.grading.referee import complaint
from tests.classroom.grading.searches import searches, source_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=20, help="for the brute force")
    args = parser.parse_args()
    Program.in_child = True  # These searches are our own, so they may run in this process.
    counts, seconds = Counter[str | None](), 0.0
    with tempfile.TemporaryDirectory() as folder:
        for number, (algorithm, switches) in enumerate(searches()):
            path = Path(folder, f"search{number}.py")
            path.write_text(source_of(algorithm, switches), encoding="utf-8")
            started = time.process_time()
            result = grade(Program.read(path), SearchTask(algorithm), args.seed)
            seconds += time.process_time() - started
            mistake = result.finding and wording.mistake_name(result.finding)
            games = args.games * (15 if "BUG" in switches else 1)  # Some bugs rarely show.
            if wrong := complaint(algorithm, switches, result.mark, mistake, games):
                print(f"{wrong}: {algorithm} {switches} got {result.mark}, {mistake}", flush=True)
            group = "right" if result.mark == 100 else "slow" if result.mark > 60 else "wrong"
            counts[wrong or group] += 1
    print(f"{counts.total()} searches, graded in {seconds / counts.total():.2f} s each")
    for name in ("right", "slow", "wrong", "wrong pass", "wrong fail", "false diagnosis"):
        print(f"{name}: {counts[name]}")


if __name__ == "__main__":
    main()
