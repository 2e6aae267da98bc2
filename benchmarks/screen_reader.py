"""Plays both games and two lessons as a blind player does: through AT-SPI, never seeing a pixel.

    /usr/bin/python3 benchmarks/screen_reader.py .venv/bin/python main.py
    /usr/bin/python3 benchmarks/screen_reader.py dist/plyboard/plyboard

It prints what a reader would say, and fails if that does not add up. On Debian it needs xvfb,
xdotool, dbus, at-spi2-core, python3-gi and gir1.2-atspi-2.0. The display, the D-Bus session and
the data folder are its own, so it leaves the desktop alone.
"""

import random
import re
import sys
from collections import Counter

from atspi_client import Client, private_desktop, switch_accessibility

_STEP = re.compile(
    r"(You|Beginner) (?:moved from (\d+) to (\d+)|entered on (\d+)|bore off from (\d+))(, and hit)?"
)
_POINT = re.compile(r"Point (\d+): (\d+) (light|dark)")
_RESULT = re.compile(r"You win|Beginner wins|[Dd]raw")
_START = {24: 2, 13: 5, 8: 3, 6: 5}


def change_settings(client: Client) -> None:
    client.click("Settings")
    client.wait_for_focus("Settings", "dialog")
    for name in ("Instant", "Reduce motion"):
        assert not client.is_checked(name)
        client.click(name)
        client.wait(lambda: client.is_checked(name))  # noqa: B023 (called at once)
    client.click("Done")
    client.wait_for_focus("Backgammon")


def start(client: Client, game: str) -> None:
    """With the keyboard alone."""
    client.tab_to(game)
    client.press("Return")
    client.wait_for_focus("Start")
    client.tab_to("Beginner", "shift+Tab")
    client.press("Return")
    client.wait(lambda: client.is_checked("Beginner"))
    client.tab_to("Start")
    client.press("Return")


def finish(client: Client, result: str) -> None:
    client.wait(lambda: client.focus_role == "dialog")
    assert client.focus in result, (client.focus, result)
    client.press("Escape")
    client.click("Home")
    client.wait_for_focus("Backgammon")


def tictactoe(client: Client) -> None:
    """Squares are pressed as a reader's own cursor presses them."""
    start(client, "Tic-tac-toe")
    marks: dict[str, str] = {}
    while True:
        heard = client.hear(f"Your turn|{_RESULT.pattern}")
        marks |= {square: mark for mark, square in re.findall(r"put (.) on (..)", heard)}
        squares = dict(name.split(": ") for name in client.names_in("Board"))
        assert marks == {name: mark for name, mark in squares.items() if mark != "empty"}
        if _RESULT.search(heard):
            break
        client.click(f"{random.choice(sorted(squares.keys() - marks))}: empty")
    assert len(marks) >= 5
    finish(client, heard)


def backgammon(client: Client) -> None:
    """By keys. The position is kept from the announcements, and checked against the points."""
    start(client, "Backgammon")
    known = Counter({(point, "light"): count for point, count in _START.items()})
    known += {(25 - point, "dark"): count for point, count in _START.items()}
    turns = 0

    def hear(pattern: str) -> str:
        heard = client.hear(f"{pattern}|{_RESULT.pattern}")
        for who, source, target, entry, leaving, hit in _STEP.findall(heard):
            own, other = ("light", "dark") if who == "You" else ("dark", "light")
            if source or leaving:
                known[int(source or leaving), own] -= 1
            if target or entry:
                known[int(target or entry), own] += 1
            if hit:
                known[int(target or entry), other] -= 1
        return heard

    while True:
        heard = hear("Space rolls|Choose with")
        read = _POINT.findall(" ".join(client.names_in("Board")))
        on_points = {(int(point), side): int(count) for point, count, side in read}
        assert on_points == {place: count for place, count in known.items() if count}, known
        if _RESULT.search(heard):
            break
        if "Choose with" not in heard:
            client.press("space")
            continue
        assert re.search(r"You (rolled|start)", heard)
        turns += 1
        while "Enter ends the turn" not in heard and not _RESULT.search(heard):
            if "can go to" not in heard.rpartition("Left to play")[2]:
                client.press(*["Right"] * random.randrange(3), "Return")
                hear("can go to|can be borne off")
            client.press("Return")
            heard = hear("Left to play|Enter ends the turn|Two ways")
        if _RESULT.search(heard):  # The last checker needs no confirming.
            on_points = {place: count for place, count in known.items() if count}
            break
        client.press("Return")
    assert len({side for _, side in on_points}) == 1, "the winner has borne off every checker"
    print(f"--- {turns} turns played")
    finish(client, heard)


def search_lesson(client: Client) -> None:
    client.click("Learn", "Minimax")
    heard = client.hear(r"2\. Minimax")
    lesson = ""
    while "3. Static evaluation" not in heard:
        lesson += heard
        client.press("Next")  # X11's name for Page Down
        heard = client.hear(".")
    assert "Right." in lesson and "Done:" in lesson
    client.click("Back")
    client.hear("Learn")
    client.click("Back")


def course_lesson(client: Client) -> None:
    client.click("Improve", "Notation, pips and the race")
    client.hear("Play 8/5 6/5")
    for name in ("Point 8: 3 light checkers", "Point 5: empty", "Point 6: 5 light checkers"):
        client.click(name)
    client.click("Point 5: 1 light checker")
    client.hear("Enter checks the move")
    client.press("Return")
    heard = client.hear("Right: ")
    while "at the first try" not in heard:
        if "Show me" in client.names_in("Plyboard"):
            client.click("Show me")
            client.hear("The answer")
        client.click("Next")
        heard = client.hear(".")


def restart_reader(client: Client) -> None:
    switch_accessibility(False)
    client.wait(client.is_unlisted)
    switch_accessibility(True)
    client.hear("F4 reads the screen")


def main() -> None:
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    with private_desktop() as run:
        client = Client(run, sys.argv[1:])
        client.hear("F4 reads the screen")
        games, lessons = (tictactoe, backgammon), (search_lesson, course_lesson)
        for part in (change_settings, restart_reader, *games, *lessons):
            print(f"--- {part.__name__}")
            part(client)
        client.quit()
    print(f"--- Passed, with {client.announcements} announcements")


if __name__ == "__main__":
    main()
