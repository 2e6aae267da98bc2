"""Kills a playing process at random moments. Each time, Continue must bring back every saved move.

A third of the kills wait for a save to begin, since chance alone would seldom hit one.
"""

import os
import subprocess
import sys
import threading
import time
import zlib
from pathlib import Path
from random import Random

from games.backgammon.match import Rules
from play.history.library import Library
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.setup import Setup
from play.storage import Storage
from tests.harden.on_disk import check_sound
from tests.harden.playpen import ROOT

_SAVING = "saving"


def summary(record, count=None):
    """Tells apart any two games, or two stages of one."""
    actions = record.actions[:count]
    return f"{record.id} {len(actions)} {zlib.crc32(repr(actions).encode())}"


def play_for_ever(folder):
    """The victim. It plays by mouse, and prints each stage of the game once that is saved."""
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from gui.autoplay import take_a_step
    from tests.harden.rig import threaded_driver

    driver, random, shown = threaded_driver(folder), Random(0), None
    app = driver.app
    app.storage.background = True
    if driver.find("Continue"):
        driver.click("Continue")
    while True:
        if len(app.scenes) == 1 or app.scene.game.record.finished:
            app.go.game(Record.new(Setup(BACKGAMMON, rules=Rules(5, cube=True))))
        if shown is not app.scene.game.record:
            shown = app.scene.game.record
            if not app.storage.all_saved:
                print(_SAVING, flush=True)
            while not app.storage.all_saved:
                time.sleep(0.001)
            print(summary(shown), flush=True)
        if not take_a_step(driver, app.scene, False, random):
            driver.wait(2)


def kill_once(folder, random, during_a_save):
    """Every stage that the victim had saved, the one that it resumed with first."""
    command = [sys.executable, "-m", "tests.harden.killed_games", folder]
    lines, saving = [], threading.Event()

    def listen():
        for line in victim.stdout:
            saving.set() if line.strip() == _SAVING else lines.append(line)

    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as victim:
        started, listener = time.monotonic(), threading.Thread(target=listen)
        listener.start()
        while not lines and listener.is_alive() and time.monotonic() < started + 300:
            time.sleep(0.01)
        # By the launch's own length, so that a busy machine plays about as far as a quiet one.
        time.sleep(random.random() * (time.monotonic() - started) / 2)
        saving.clear()
        saving.wait(5 * during_a_save)
        ended_by_itself = victim.poll() is not None
        victim.kill()
        listener.join()
    assert lines and not ended_by_itself, "the victim ended by itself"
    return [line.strip() for line in lines if line.endswith("\n")]


def run(folder, kills, seed):
    """Returns how many actions were played, and how many drafts the kills left."""
    random, expected = Random(seed), None
    for number in range(kills):
        shown = kill_once(folder, random, during_a_save=number % 3 == 2)
        assert expected in (None, shown[0]), f"kill {number}: Continue opened another game"
        storage = Storage(folder)
        games = {record.id: record for record in Library(storage).games()}
        assert not storage.take_notices(), f"kill {number}: a save is damaged"
        assert not list(folder.rglob(".*")), f"kill {number}: a hidden file is left"
        check_sound(folder)
        for line in shown:
            name, count, _ = line.split()
            if int(count):
                assert summary(games[name], int(count)) == line, f"kill {number}: a move is lost"
        latest = games.get(shown[-1].split()[0])
        expected = summary(latest) if latest and not latest.finished else None
    return sum(len(record.actions) for record in games.values()), len(list(folder.rglob("*.part")))


if __name__ == "__main__":
    play_for_ever(Path(sys.argv[1]))
