"""Random clicks, drags, keys, resizes and file drops on every screen, while the computer thinks.

    python -m tests.harden.monkey --events 200000 --seed 1

A click, a drag or a key counts as one event. The seed fixes the monkey's choices and the dice,
but not the pace of the worker thread, so each fault is printed with the events that led to it.
"""

import argparse
import errno
import faulthandler
import gc
import os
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
from unittest import mock

import pygame

from ai.opponent import Level
from games.backgammon.match import Match, Rules
from gui.autoplay import take_a_step
from gui.boards.backgammon.stage import BackgammonStage
from gui.clipboard import copy_text
from gui.scene import Scene
from gui.scenes.game.scene import GameScene
from gui.scenes.learn.lessons import LESSONS
from gui.widgets.dialog import Dialog
from languages import FOLDER, tr
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.plain.kit import FileKit
from play.kits.registry import KITS
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.record_file import GAME_FORMAT
from play.setup import Setup
from tests.harden.playpen import ROOT, confine, furnish
from tests.harden.rig import threaded_driver

HANG_SECONDS = 240
STALL_SECONDS = 3  # of the window's own processor time, for one event
SIZES = [(1024, 540), (1024, 640)] * 6
SIZES += [(1280, 720), (1025, 900), (1900, 540), (1920, 1080), (3840, 2160)]
LANGUAGES = ["en", *sorted(path.stem for path in FOLDER.glob("*.po"))]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789+-[],.",
    *("escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "shift+tab", "ctrl+a"),
    *("tab", "enter", "space", "left", "right", "up", "down") * 5,
]
EVERYWHERE = {"escape", "?", "f1", "m", "ctrl+o", "ctrl+q", "f11", "alt+enter"}
TEXTS = [
    *(
        "0",
        "7",
        "-3",
        "2.5",
        "2,5",
        "İı ß ñ {0} {x}",
        "1e999",
        "nan",
        "9" * 40,
        " ",
        "Zoë 囲碁 🎲",
        "\t\n",
        "x" * 500,
    ),
    *("שָׁלוֹם 12 محمد", "\u0301\u200d\u202e\u05b8", "א" * 300),
    *("[[3,12,8],[2,4,6],[14,5,2]]", "[[1,[2,3]],4]", "[", "[" * 90, "[]", "X.O/.X./...", "XXX"),
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10",
    "XGID=------N-----c------bbbbbbA:1:-1:-1:00:2:4:0:5:10",
    "XGID=-A-----------------o------:0:0:1:65:0:0:0:0:10",
    "4HPwATDgc/ABMA:cAkAAAAAAAAA",
]


def screens(kind):
    """The names of all scenes or all dialogs, also of those that nothing has opened yet."""
    for path in (ROOT / "gui").rglob("[!_]*.py"):
        import_module(".".join(path.relative_to(ROOT).with_suffix("").parts))
    return {name for one in kind.__subclasses__() for name in {one.__name__, *screens(one)}}


class Monkey:
    def __init__(self, folder, seed):
        self.random = Random(seed)
        self.files = furnish(folder / "files")
        self.visits, self.kinds, self.faults = Counter(), Counter(), Counter()
        self.while_thinking = 0
        self._folder, self._launches = folder, 0
        self._tried = Counter()
        self._trail = deque(maxlen=12)
        self._entries = count()
        self._checked = None, None
        self._thread_errors = []
        self._full_disk = None
        threading.excepthook = lambda failure: self._thread_errors.append(failure.exc_value)
        self._launch()

    @property
    def events(self):
        return self.kinds.total()

    def run(self, events, stay):
        """Goes in by each entrance in turn, and stays for about `stay` events."""
        while self.events < events:
            until = min(events, self.events + self.random.randint(stay // 2, stay * 3 // 2))
            try:
                self._enter()
                while self.events < until and self.app.running:
                    self._act()
                self._leave()
            except Exception as error:
                self._report(error)
                self._free_the_disk()
                self.kinds["relaunch"] += 1
                self.app.worker.close()
                self.app.display.window.destroy()
                self._launch()
        self.app.close()

    def _launch(self):
        self._launches += 1
        self.driver = threaded_driver(self._folder / f"data-{self._launches // 8}")
        self.app = self.driver.app

    def _enter(self):
        app, choose = self.app, self.random.choice
        match = Rules(choose((0, 1, 3)), cube=True, jacoby=False)
        seats = choose(((None, Level.MASTER), (Level.BEGINNER, None), (None, None)))
        demo = Setup(choose(KITS), (Level.MASTER, Level.BEGINNER))
        entrances = (
            (app.go.home,),
            (app.go.new_game, choose(KITS)),
            (app.go.how_to_play, choose(KITS)),
            (app.go.game, Record.new(Setup(BACKGAMMON, seats=seats, rules=match))),
            (
                app.go.game,
                Record.new(Setup(BACKGAMMON, seats=seats, manual_dice=choose((True, False)))),
            ),
            (app.go.game, Record.new(Setup(TICTACTOE, seats, choose((3, 4, 5))))),
            (app.go.game, Record.new(demo)),
            (self._play_a_file, choose(("nim.py", "pig.py", "connect_four.py"))),
            (app.go.open_file, choose([path for path in self.files if "ending" in path.name])),
            (app.go.open_file, self._folder / "files" / choose(("Zoë.mat", "five over.plyboard"))),
            (self._retry_a_move, choose(("noughts over.plyboard", "short.mat"))),
            (app.go.dice, Record.new(Setup(BACKGAMMON))),
            (app.go.editor,),
            (app.go.library,),
            (app.go.progress,),
            (app.go.learn,),
            (app.go.practice,),
            (app.go.open_file, ROOT / "tests/samples/hand-in-v1.plywork"),
            (app.go.handmade_terms, Match()),
            (app.go.lesson, choose(list(LESSONS))),
            (app.go.search_lab,),
            (app.go.learning_lab,),
            (self._check_a_search,),
            (app.go.improve,),
            (app.go.course_lesson, "opening"),
            (app.go.puzzles,),
            (app.go.daily,),
            (app.go.cards,),
            (app.go.glossary,),
            (self._quit_on_a_full_disk,),
        )
        route, *details = entrances[next(self._entries) % len(entrances)]
        app.use_language(language := choose(LANGUAGES))
        self._trail.append(f"enter by {route.__name__}, in {language}")
        route(*details)

    def _check_a_search(self):
        self.app.go.search_lab()
        self.app.scene._check_own(ROOT / "examples/search_starter.py")

    def _play_a_file(self, name):
        self.app.go.game(Record.new(Setup(FileKit.run(ROOT / "examples" / name))))

    def _retry_a_move(self, name):
        self.app.go.open_file(self._folder / "files" / name)
        self._wait_for_worker()
        self.driver.press("t")

    def _quit_on_a_full_disk(self):
        """The data folder refuses every save until the monkey leaves."""
        replace, folder = os.replace, self.app.storage.folder

        def refuse(source, target):
            if Path(target).is_relative_to(folder):
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            replace(source, target)

        self._full_disk = mock.patch("os.replace", refuse)
        self._full_disk.start()
        self.app.go.game(Record.new(Setup(TICTACTOE, (None, None))))
        self.driver.wait(1, frames=2)
        self.driver.click(self.app.scene.game.stage.view.centre_of(4))
        self.driver.post(pygame.QUIT)

    def _free_the_disk(self):
        if self._full_disk:
            self._full_disk.stop()
            self._full_disk = None

    def _leave(self):
        self._free_the_disk()
        if not self.app.running:
            self.app.close()
            self._launch()
        self.app.go_home()
        self._wait_for_worker()
        damaged = list(self.app.storage.folder.rglob("*.damaged-*"))
        assert not damaged, f"the program could not read what it wrote: {damaged}"

    def _wait_for_worker(self):
        deadline = time.monotonic() + HANG_SECONDS / 4
        while self.app.worker.awaited:
            assert time.monotonic() < deadline, "the worker does not stop"
            time.sleep(0.002)
            self.app._attempt(self.app.worker.drain)
        self.driver.wait()

    def _act(self):
        if self.events % 50 == 0:  # Not every time, since each call starts a thread.
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        started = time.thread_time()
        self.driver.now += self.random.choice((0, 0, 0.02, 0.1, 0.4, 2))
        screen = type((self.app.dialogs or self.app.scenes)[-1]).__name__
        thinking = self.app.worker.busy
        if self.app.dialogs and self.random.random() < 0.04:
            kind = "press"
            self.driver.press("escape")
        elif self._plays_on():
            kind = "move"
        else:
            kind, *details = self._choose_event(screen)
            self._trail.append(f"{screen}: {kind} {details}"[:160])
            getattr(self.driver, kind)(*details)
        self.kinds[kind] += 1
        self.visits[screen] += 1
        self.while_thinking += thinking
        assert time.thread_time() - started < STALL_SECONDS, "one event held up the window"
        self._check()

    def _plays_on(self):
        """Random clicks alone would seldom get far into a game."""
        scene = self.app.scene
        if not isinstance(scene, GameScene) or self.app.dialogs or self.random.random() < 0.4:
            return False
        entry = isinstance(scene.game.stage, BackgammonStage) and scene.game.stage.view.entry
        if scene.game.due is not None or (
            entry and entry.complete and not self.driver.find("Done")
        ):
            return False
        self._trail.append("GameScene: a sensible move, if there is one")
        return take_a_step(self.driver, scene, self.random.random() < 0.3, self.random)

    def _choose_event(self, screen):
        random, ui = self.random, self.app.ui
        controls = [one for one in ui.controls.values() if one.enabled and one.box.w * one.box.h]
        keys = [key for one in ui.shortcuts if one.action for key in one.keys]

        def novel(options, name):
            """The less often something has been tried on this screen, the likelier it is."""
            weights = [
                (0.1 if label in EVERYWHERE or label == tr("Back") else 1)
                / (1 + self._tried[screen, label]) ** 0.5
                for label in map(name, options)
            ]
            (option,) = random.choices(options, weights)
            self._tried[screen, name(option)] += 1
            return option

        def somewhere():
            box = ui.box.inset(-20)
            if controls and random.random() < 0.9:
                surfaces = [one for one in controls if one.on_press or one.on_wheel]
                on_surface = surfaces and random.random() < 0.35
                box = (random.choice(surfaces) if on_surface else novel(controls, _label)).box
            return box.x + random.random() * box.w, box.y + random.random() * box.h

        def pasting():
            copy_text(random.choice(TEXTS))
            return "ctrl+v"

        choices = (
            (400, lambda: ("click", somewhere())),
            (20, lambda: ("click", somewhere(), pygame.BUTTON_RIGHT)),
            (80, lambda: ("drag", somewhere(), somewhere())),
            (40, lambda: ("scroll", somewhere(), random.choice((-9, -1, 1, 9)))),
            (20, lambda: ("hover", somewhere())),
            (20, lambda: self._half_a_click(somewhere())),
            (220, lambda: ("press", random.choice(KEYS))),
            (120, lambda: ("press", novel(keys, str))),
            (15, lambda: ("press", pasting())),
            (50, lambda: ("type", random.choice(TEXTS))),
            (8, lambda: ("compose", random.choice(["", "", "やま", "한"]))),
            (8, lambda: ("drop", random.choice(self.files))),
            (3, lambda: ("resize", *random.choice(SIZES))),
        )
        weights, makers = zip(*choices, strict=True)
        return random.choices(makers, weights)[0]()

    def _half_a_click(self, point):
        """The button stays down through whatever happens next."""
        self.driver.post(pygame.MOUSEBUTTONDOWN, pos=self.driver._position(point), button=1)
        return "hover", point

    def _check(self):
        if self._thread_errors:
            raise self._thread_errors.pop()
        scene = self.app.scene
        if not isinstance(scene, GameScene) or scene.game.record is self._checked[1]:
            return
        (same_scene, before), record = self._checked, scene.game.record
        self._checked = scene, record
        if isinstance(record.state, Match):
            record.state.position.checked()
        # Decoding replays every action under the rules.
        saved = GAME_FORMAT.encode(record)
        assert GAME_FORMAT.decode(saved).state == record.state, "the state is not the replay"
        path = self.app.storage.folder / "games" / f"{record.id}.json"
        has_moved = scene is same_scene and record.actions not in ((), before.actions)
        if has_moved and not (scene.game.practice or record.setup.is_demo or self._full_disk):
            on_disk = GAME_FORMAT.read(path)
            assert on_disk.actions == record.actions, "the game on disk is not the game shown"

    def _report(self, error):
        frame = traceback.extract_tb(error.__traceback__)[-1]
        fault = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
        self.faults[fault] += 1
        if self.faults[fault] == 1:
            print(f"\nFault at event {self.events}, after:", *self._trail, sep="\n  ")
            print("".join(traceback.format_exception(error)), flush=True)


def _label(control):
    return control.label


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stay", type=int, default=150, help="events after each entrance")
    args = parser.parse_args()
    dice = Random(args.seed)
    secrets.token_hex = lambda length: dice.randbytes(length).hex()
    every_screen = screens(Scene) | screens(Dialog)
    gc.freeze()  # Otherwise each search for garbage goes through all those modules.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder = Path(scratch).resolve()
        confine(folder)
        monkey = Monkey(folder, args.seed)
        monkey.run(args.events, args.stay)
    print(f"{monkey.events} events, {monkey.while_thinking} of them while the computer thought")
    print(f"Processor time: {time.process_time():.0f} s, {time.thread_time():.0f} s in the window")
    print("Kinds:", dict(monkey.kinds.most_common()))
    print("Screens:", dict(monkey.visits.most_common()))
    print("Not reached:", *sorted(every_screen - monkey.visits.keys()))
    print("Faults:", dict(monkey.faults) or "none")
    sys.exit(bool(monkey.faults))


if __name__ == "__main__":
    main()
