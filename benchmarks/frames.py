"""How smooth the window is on each board: frame times, resizing, and processor use when idle.

    python benchmarks/frames.py [--seconds 10] [--boards pearl flat]

It needs a display of at least 1920x1080 (`xvfb-run -s "-screen 0 1920x1080x24"` will do) and a
machine with nothing else to do. It exits with 1 if fewer than 99% of the frames while Master
thinks come within 20 ms.
"""

import argparse
import math
import os
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from ai.opponent import Level
from games.backgammon.match import Call, Match, Phase, Play
from games.backgammon.moves import legal_moves
from gui.app import App
from gui.scenes.game.live import LiveGame
from gui.scenes.game.next_step import Prompter
from gui.scenes.game.overlay import Overlay
from gui.scenes.game.result import ResultDialog
from gui.scenes.game.scene import GameScene, usual_panel
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.settings import BoardName, Speed
from play.setup import Setup
from play.storage import Storage

SIZE = (1920, 1080)
LONGEST_FRAME, SHARE_WITHIN = 0.020, 0.99
IDLE_SECONDS = 10
SEED = "0" * 32
MASTERS = (Level.MASTER, Level.MASTER)
GAMES = {
    "Backgammon against Master": (Setup(BACKGAMMON, seats=(None, Level.MASTER)), {}),
    "Backgammon demo, overlay on": (Setup(BACKGAMMON, seats=MASTERS), {"overlay": True}),
    "Backgammon demo without pauses": (Setup(BACKGAMMON, seats=MASTERS), {"speed": Speed.INSTANT}),
    "5×5 demo, overlay on": (Setup(TICTACTOE, MASTERS, rules=5), {"overlay": True}),
}


class TimedApp(App):
    """Notes the time from each frame to the next, whenever the next was wanted at once."""

    def __init__(self, folder: str) -> None:
        super().__init__(Storage(Path(folder)), size=SIZE)
        self.intervals: list[float] = []
        self.while_thinking: list[float] = []
        self.work: list[float] = []
        self._shown: float | None = None

    def step(self) -> bool:
        before = time.thread_time()
        if not super().step():
            return False
        now = self.clock()
        if self._shown is not None:
            self.work.append(time.thread_time() - before)
            self.intervals.append(now - self._shown)
            if self.worker.busy:
                self.while_thinking.append(now - self._shown)
        self._shown = now if self._due <= now else None
        return True

    def run_for(self, seconds: float) -> None:
        threading.Timer(seconds, self.post, [self.quit]).start()
        self.run()


class Stooge(GameScene):
    """Sits in for a person, so that the game is saved after every action as a real one is."""

    def __init__(self, app: App, record: Record) -> None:
        game = LiveGame(app, record, False, Overlay(app, record), ResultDialog)
        super().__init__(game, Prompter(game), usual_panel(game))

    def update(self, now: float) -> None:
        game, state = self.game, self.game.record.state
        if isinstance(state, Match) and not game.watch and not game.stage.busy:
            if game.record.finished:
                game.play_again(game.record.rematch())
            elif state.phase is Phase.OPENING:
                game.act(game.record.next_roll())
            elif game.controller.person is not None and state.offer:
                game.act(Call.ACCEPT)
            elif game.controller.person is not None and state.dice:
                game.act(Play(legal_moves(state.position, state.dice)[0].steps))
            elif game.controller.person is not None:
                game.act(game.record.next_roll())
        super().update(now)


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]


def report(name: str, times: list[float]) -> bool:
    within = sum(one <= LONGEST_FRAME for one in times) / len(times)
    print(
        f"{name}: {within:.1%} of {len(times):,} frames within 20 ms; "
        f"median {1000 * statistics.median(times):.1f} ms, slowest {1000 * max(times):.1f} ms"
    )
    return within >= SHARE_WITHIN


def timed_game(setup: Setup, settings: dict[str, object], seconds: float) -> TimedApp:
    with tempfile.TemporaryDirectory() as folder:
        app = TimedApp(folder)
        app.settings.update(**settings)
        app.go.home()
        app.push(Stooge(app, Record.new(setup, SEED)))
        app.run_for(seconds)
    return app


def resizing(board: BoardName) -> float:
    """The processor time of a frame just after a resize, when the board must be made again."""
    with tempfile.TemporaryDirectory() as folder:
        app, times = TimedApp(folder), []
        app.settings.update(board=board)
        app.go.home()
        app.go.game(Record.new(Setup(BACKGAMMON)))
        for step in range(20):
            app.display.window.size = (SIZE[0] - step, SIZE[1] - step)
            pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED))
            before = time.thread_time()
            app.step()
            times.append(time.thread_time() - before)
        app.close()
    return statistics.median(times)


def time_board(board: BoardName, seconds: float) -> bool:
    while_thinking, work = [], []
    for name, (setup, settings) in GAMES.items():
        app = timed_game(setup, {**settings, "board": board}, seconds)
        report(f"  {name}", app.intervals)
        while_thinking += app.while_thinking
        work += app.work
    median, high = (1000 * percentile(work, share) for share in (0.5, SHARE_WITHIN))
    print(f"  Processor time a frame: median {median:.1f} ms, 99th percentile {high:.1f} ms")
    print(f"  Processor time after a resize: median {1000 * resizing(board):.0f} ms")
    return report("  All games, while Master thinks", while_thinking)


def idle() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = TimedApp(folder)
        app.go.home()
        app.go.game(Record.new(Setup(BACKGAMMON)))
        app.step()
        before = time.process_time()
        app.run_for(IDLE_SECONDS)
        print(f"Idle: {(time.process_time() - before) / IDLE_SECONDS:.2%} of one core")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seconds", type=float, default=10, help="how long each game is timed")
    parser.add_argument("--boards", type=BoardName, nargs="+", default=list(BoardName))
    arguments, met = parser.parse_args(), True
    for board in arguments.boards:
        print(board.value)
        met &= time_board(board, arguments.seconds)
    idle()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
