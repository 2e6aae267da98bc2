"""Times a launch from outside: from starting the process until its first frame is on a screen.

    python benchmarks/first_frame.py dist/plyboard/plyboard
    python benchmarks/first_frame.py .venv/bin/python main.py

It starts an Xvfb of its own and watches that screen's pixels, so it needs Linux.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_WIDTH, _HEIGHT = 1920, 1080
_LAUNCHES = 7


def _shows_a_picture(screen: Path) -> bool:
    """An empty screen or a blank window has only a few colours along its middle row."""
    with screen.open("rb") as pixels:
        pixels.seek(-4 * _WIDTH * (_HEIGHT // 2), os.SEEK_END)
        return len(set(pixels.read(4 * _WIDTH))) > 20


def _launch(command: list[str], settings: dict[str, str], screen: Path) -> tuple[float, float]:
    """Seconds on the clock, and seconds of the processor."""
    while _shows_a_picture(screen):
        time.sleep(0.01)
    started = time.perf_counter()
    program = subprocess.Popen(command, env=os.environ | settings)
    while not _shows_a_picture(screen):
        if program.poll() is not None:
            raise SystemExit("the program ended without showing anything")
        time.sleep(0.004)
    seconds = time.perf_counter() - started
    program.kill()
    usage = os.wait4(program.pid, 0)[2]
    return seconds, usage.ru_utime + usage.ru_stime


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        xvfb = ["Xvfb", "-displayfd", "1", "-fbdir", folder, "-nolisten", "tcp", "-noreset"]
        xvfb += ["-screen", "0", f"{_WIDTH}x{_HEIGHT}x24"]
        with subprocess.Popen(xvfb, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                display = f":{server.stdout.readline().strip()}"
                settings = {"DISPLAY": display, "PLYBOARD_DATA": folder}
                screen = Path(folder, "Xvfb_screen0")
                launches = [_launch(sys.argv[1:], settings, screen) for _ in range(_LAUNCHES)]
            finally:
                server.terminate()
    for name, times in zip(("clock", "processor"), zip(*launches, strict=True), strict=True):
        print(f"{name}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
