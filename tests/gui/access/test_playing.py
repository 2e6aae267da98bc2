"""Games and lessons, by ear."""

from accesskit import Role

from ai.opponent import Level
from games.backgammon.match import Call, Play, Resign
from games.backgammon.moves import Step
from games.backgammon.position import BAR, OFF
from games.backgammon.stakes import Stakes
from gui.access import words
from gui.boards.backgammon import spoken
from play.events import YOU, Event, Name
from tests.gui.access.listener import name
from tests.gui.game.table import AGAINST_CASUAL, Table, backgammon, position, tictactoe


def test_a_game_of_tictactoe(driver, listener):
    table = Table(driver, tictactoe("XO./.X./..O", AGAINST_CASUAL))
    assert listener.heard().startswith("You play X. The board has 3 rows")
    for _ in range(2):
        table.press("enter")
        assert listener.heard() == "b2 is taken. Choose an empty square."
    table.press("f2")
    assert listener.heard() == "X is on a1, b2. O is on b1, c3. Still empty: c1, a2, c2, a3, b3."
    table.press("left")
    assert name(listener.focused) == "a2: empty"
    table.press("enter")
    heard = listener.heard()
    assert heard.startswith("You put X on a2. Casual put O on ") and "Your turn" in heard
    listener.click("a3: empty" if "a3: empty" in listener.names(Role.BUTTON) else "c2")
    table.wait_for_result()
    assert "You win." in listener.heard() and name(listener.focused) == "You win"


def test_each_point_reads_its_checkers(driver, listener):
    table = Table(driver, backgammon(position({BAR: 1, 13: 2}, {1: 1, 6: 3}), (6, 1)))
    places = [text for text in listener.names(Role.BUTTON) if ":" in text]
    assert len(places) == 28 and [text for text in places if "empty" not in text] == [
        "Light’s bar: 1",
        "Point 24: 1 dark checker",
        "Point 19: 3 dark checkers",
        "Point 13: 2 light checkers",
        "Light’s tray: 12 borne off",
        "Dark’s bar: 0",
        "Dark’s tray: 11 borne off",
    ]
    assert "The checker on the bar can go to 24, 18." in listener.heard()
    assert listener.focused.description == "The checker can hit here."
    table.press("f2")
    assert listener.heard() == (
        "Light has 2 on 13. Light’s bar: 1. Light’s tray: 12 borne off. "
        "Dark has 1 on 24, 3 on 19. Dark’s tray: 11 borne off. "
        "The pip counts are 51 for Light and 19 for Dark. Light rolled 6 and 1. Left to play: 6, 1."
    )
    table.press("shift+right", "shift+right", "shift+left", "shift+left")
    assert listener.heard() == (
        "Point 24: 1 dark checker. Point 23: empty. Point 24: 1 dark checker. Light’s bar: 1."
    )


def test_a_turn_of_backgammon_is_spoken_step_by_step(driver, listener):
    table = Table(driver, backgammon(dice=(3, 1), seats=AGAINST_CASUAL))
    listener.heard()
    listener.click("Point 8:", "Point 12:")
    assert listener.heard() == (
        "The checker on 8 can go to 7, 5, 4. Checkers only move forward, towards their home board."
    )
    listener.click("Point 5:")
    assert listener.heard() == "You moved from 8 to 5. Left to play: 1."
    table.press("backspace")
    assert listener.heard() == "The move is taken back. Left to play: 3, 1."
    listener.click("Point 8:", "Point 4:")
    assert "The move is complete. Enter ends the turn" in listener.heard()
    table.press("enter")
    heard = listener.heard()
    assert heard.startswith("Your turn is over. Casual rolled ") and "You rolled " in heard
    for step in table.record.actions[-2].steps:
        assert f"Casual moved from {25 - step.source} to {25 - step.target}" in heard
    assert name(listener.focused).startswith("Point")


def test_the_focus_rests_while_the_other_side_moves(driver, listener):
    table = Table(driver, backgammon(dice=(3, 1), seats=AGAINST_CASUAL), auto_roll=False)
    listener.click("Point 8:", "Point 4:")
    resting = name(listener.focused)[:8]
    table.press("enter")
    assert listener.heard().endswith("Space rolls.")
    assert name(listener.focused).startswith(resting)


def test_the_side_with_the_dark_checkers_hears_its_own_numbers(driver, listener):
    Table(driver, backgammon(dice=(3, 1), turn=1, seats=(Level.CASUAL, None)))
    assert listener.heard().startswith("You play Dark")
    assert name(listener.focused) == "Point 24: 2 dark checkers"


def test_a_double_is_announced_with_its_keys(driver, listener):
    table = Table(driver, backgammon(stakes=Stakes(match_length=5)))
    assert listener.heard().endswith("Light: Space rolls, and D doubles.")
    table.press("d")
    heard = listener.heard()
    assert heard.count("Light doubles to 2.") == 1 and heard.endswith("T takes, and P passes.")
    table.press("t")
    assert listener.heard().startswith("Dark takes. The cube is at 2.")


def test_every_kind_of_action_has_its_sentence():
    state, names = backgammon().state, (Name("Casual"), YOU)

    def said(action):
        return spoken.event(Event(state, action, state), names, listener=1)

    steps = Step(BAR, 20, 5, True), Step(3, OFF, 3, False)
    assert said(Play(steps)) == "Casual entered on 5, and hit. Casual bore off from 22."
    assert said(Play(())) == "Casual cannot move."
    assert said(Resign(1, 2)) == "You offer to resign a gammon."
    assert [call for call in Call if not said(call)] == [Call.END_SESSION]
    assert words.in_turn(["A title", "", "Why?"]) == "A title. Why?"


def test_a_lesson_on_search(driver, listener):
    driver.app.go.lesson("ordering")
    heard = listener.heard()
    assert heard.startswith("5. Move ordering. The worst order.") and "How many" in heard
    driver.press("down", "down", "down")
    assert name(listener.focused).startswith("Leaf.") and "Value" in name(listener.focused)
    listener.click("9")
    assert listener.heard().startswith("Right.")


def test_a_lesson_of_the_course(driver, listener):
    driver.app.go.improve()
    driver.wait()
    listener.click("Notation")
    assert listener.heard().endswith("Play 8/5 6/5.")
    listener.click("Point 8:", "Point 5:", "Point 6:", "Point 5:")
    assert listener.heard().endswith("Enter checks the move.")
    driver.press("enter")
    assert listener.heard() == "Right: 8/5 6/5."
