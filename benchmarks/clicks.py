"""How many clicks a turn of backgammon takes, over whole games.

    python benchmarks/clicks.py [--games 15]

Master's decisions are clicked on the playing screen, through real input events, against Master.
Every click counts: rolling, the cube, swapping the dice, Done and the next game of a match. A turn
is one of the player's rolls, also one that cannot be played. Nothing is dragged or taken back.
It exits with 1 if the default settings need more than 3 clicks a turn.
"""

import argparse
import os
import sys
import tempfile
import threading
from collections import Counter, deque
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

from ai.opponent import Level
from games.backgammon.match import SINGLE_GAME, Action, Call, Match, Play, Resign, Rules
from games.backgammon.moves import Move, legal_routes
from gui.backgammon.playing.live import LiveMatch
from gui.boards.backgammon.entry import MoveEntry
from gui.boards.backgammon.geometry import Geometry, Spot
from gui.boards.backgammon.hand import Hand
from gui.box import Box
from gui.driver import Driver
from gui.scenes.game.scene import GameScene
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.backgammon.words import CALL_LABELS
from play.record import Record
from play.settings import Speed
from play.setup import Setup

MOST_CLICKS = 3
SWAP = -1
"""Among the points that are clicked, this stands for the dice."""
BOARD = Geometry(Box(0, 0, 640, 480), 0, clockwise=False)
RULES = {"Game without the cube": SINGLE_GAME, "Match to 5 with the cube": Rules(5, cube=True)}
# The settings, and whether the player knows that a landing point can be clicked.
WAYS: dict[str, tuple[dict[str, bool], bool]] = {
    "Default": ({}, True),
    "Default, clicking only checkers": ({}, False),
    "Forced moves by hand": ({"auto_forced": False}, True),
    "Two clicks": ({"one_click": False}, True),
}


def hand_after(match: Match, routes: list[Move], clicks: tuple[int, ...], one_click: bool) -> Hand:
    """What these clicks would do, tried on a hand that is not on the screen."""
    assert match.dice
    entry = MoveEntry(match.position, match.dice, 0, routes)

    def move(path: tuple, _dropped_at: object) -> None:
        entry.add(path)
        hand.empty()

    hand = Hand(entry, move, lambda *_: None)
    hand.one_click = one_click
    for second, point in enumerate(clicks):
        if point == SWAP:
            entry.swap_dice()
        else:
            hand.press(at := BOARD.area(Spot(0, point)).centre)
            hand.release(BOARD, at, second)
    return hand


def fewest_clicks(match: Match, play: Play, one_click: bool, lands: bool) -> tuple[int, ...]:
    assert match.dice
    routes, goal = list(legal_routes(match.position, match.dice)), match.after(play).position_for(0)
    right = [route.steps for route in routes if route.after == goal]
    waiting: deque[tuple[int, ...]] = deque([()])
    seen = set()
    while True:
        hand = hand_after(match, routes, clicks := waiting.popleft(), one_click)
        entry, made = hand.entry, len(hand.entry.steps)
        if entry.complete and entry.position == goal:
            return clicks
        if (state := (entry.steps, entry.dice, hand.held, hand.is_asking)) in seen:
            continue
        seen.add(state)
        steps = [step for way in right if way[:made] == entry.steps for step in way[made:]]
        points = {point for step in steps for point in (step.source, step.target)}
        useful = sorted(points if lands else points & set(entry.sources))
        waiting += [(*clicks, point) for point in useful + [SWAP] * (one_click and entry.can_swap)]


def play_through(driver: Driver, record: Record, lands: bool) -> Counter[str]:
    """Counts the games, the turns and each kind of click."""
    driver.app.go.game(record, practice=True)  # Saving each move would only slow the count.
    scene, master = driver.app.scene, BACKGAMMON.analyst.computer(Level.MASTER, 0)
    assert isinstance(scene, GameScene) and isinstance(scene.game, LiveMatch)
    game = scene.game
    count: Counter[str] = Counter()

    def decide() -> Action | None:
        *_, thought = master(game.record.states, game.record.actions, threading.Event())
        if isinstance(thought.action, Resign):  # The player plays every game to its end.
            return next(BACKGAMMON.analyst.hint(game.record.state, threading.Event())).action
        return thought.action

    def click(kind: str, target: str | tuple[float, float]) -> None:
        count[kind] += 1
        driver.now += 1  # slowly, or two clicks would be a double one
        driver.click(target)

    while not (game.record.finished and driver.app.dialogs):
        driver.wait(2)
        match, done = game.record.state, len(game.record.actions)
        if driver.app.dialogs and not game.record.finished:
            click("other", "Next game")
        elif game.is_over or game.due is not None or match.actor == 1 or game.stage.busy:
            continue
        elif match.actor is None or (action := decide()) is None:
            click("roll", "Roll")
        elif isinstance(action, Call):
            click("other", CALL_LABELS[action])
        else:
            assert isinstance(action, Play)
            driver.wait()
            for point in fewest_clicks(match, action, driver.app.settings.current.one_click, lands):
                if point == SWAP:
                    click("swap", "Swap the dice")
                else:
                    click("board", game.stage.view.centre_of(0, point))
            if not game.is_over:
                click("done", "Done")
            assert game.record.states[done + 1].position == match.after(action).position
    driver.press("escape")
    events = list(game.record.events_back())
    count["turns"] = sum(isinstance(one.action, Play) and one.before.turn == 0 for one in events)
    count["games"] = game.record.state.game
    return count


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=15, help="at least so many for each row")
    games, worst = parser.parse_args().games, 0.0
    for title, rules in RULES.items():
        for way, (settings, lands) in WAYS.items():
            count: Counter[str] = Counter()
            with tempfile.TemporaryDirectory() as folder:
                driver = Driver(Path(folder), (1024, 540))
                driver.app.settings.update(speed=Speed.INSTANT, **settings)
                while count["games"] < games:
                    setup = Setup(BACKGAMMON, (None, Level.MASTER), rules)
                    count += play_through(
                        driver, Record.new(setup, f"{count['games']:032x}"), lands
                    )
                driver.app.close()
            played, turns = count.pop("games"), count.pop("turns")
            kinds = ", ".join(f"{kind} {many / turns:.2f}" for kind, many in count.most_common())
            mean = count.total() / turns
            print(
                f"{title}. {way}: {mean:.2f} ({kinds}; {turns} turns, {played} games)", flush=True
            )
            worst = max(worst, mean if way == "Default" else 0)
    return int(worst > MOST_CLICKS)


if __name__ == "__main__":
    sys.exit(main())
