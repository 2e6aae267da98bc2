"""Times the learning lab from Start until its network beats the hand-made evaluator.

It opens a real 1080p window, and asks for every frame, as a moving pointer might.

    xvfb-run -s "-screen 0 1920x1080x24" python benchmarks/learning_lab.py
"""

import os
import statistics
import tempfile
import time
from itertools import pairwise
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the program's own launch does

import pygame

from gui.app import App
from gui.classroom.learning_lab.scene import LearningLabScene
from play.storage import Storage


class TimedLab(LearningLabScene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.frames: list[float] = []

    def update(self, now: float) -> None:
        super().update(now)
        if self.training.running:
            self.frames.append(now)
        elif self.training.run:
            self.app.quit()
        else:
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0, unicode=" "))
        if any(checkpoint.is_better for checkpoint in self.training.checkpoints):
            self.app.quit()
        self.app.redraw()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = App(Storage(Path(folder)), size=(1920, 1080))
        app.go.home()
        app.push(lab := TimedLab(app))
        before = time.process_time()
        app.run()
    last = lab.training.checkpoints[-1]
    gaps = [1000 * (later - earlier) for earlier, later in pairwise(lab.frames)]
    print(
        f"{'Better' if last.is_better else 'Still no better'} than the hand-made evaluator after "
        f"{lab.frames[-1] - lab.frames[0]:.0f} s ({time.process_time() - before:.0f} s of "
        f"processor time) and {last.games:,} games, winning {last.share_won:.0%}."
    )
    median, slow = statistics.median(gaps), statistics.quantiles(gaps, n=100)[-1]
    print(f"Frames: median {median:.1f} ms, 99% within {slow:.1f} ms, longest {max(gaps):.0f} ms.")


if __name__ == "__main__":
    main()
