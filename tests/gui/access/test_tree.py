"""What a screen reader finds on a screen, and what it can do there."""

import sys
from types import SimpleNamespace
from unittest.mock import Mock

import accesskit
import pygame
import pytest
from accesskit import Action, ActionDataKind, Role, Toggled

from gui.access.reader import Reader
from gui.ui import Ui
from play.settings import ThemeName
from tests.gui.access.listener import Listener, name
from tests.gui.game.table import Table, tictactoe


def test_nothing_is_built_or_sent_unless_a_reader_runs(driver, monkeypatch):
    listener = Listener(driver, monkeypatch)
    Table(driver, tictactoe()).press("5")
    assert type(driver.app.ui) is Ui and not listener.updates
    assert "F4 reads the screen" in listener.start().heard()
    assert name(listener.focused) == "b2: X"
    listener.stop()
    sent = listener.updates
    driver.press("1")
    assert type(driver.app.ui) is Ui and listener.updates == sent
    assert listener.start()["a1: O"].role == Role.BUTTON


def test_the_game_is_played_where_accesskit_cannot_be_loaded(driver, monkeypatch):
    monkeypatch.delitem(sys.modules, "gui.access.bridge", raising=False)
    monkeypatch.setitem(sys.modules, "accesskit", None)
    driver.app.reader.connect(driver.app.display.window)
    driver.press("t")
    assert driver.find("Start")


def test_a_frame_that_changes_nothing_sends_nothing(driver, listener):
    sent = listener.updates
    driver.hover("Settings")
    driver.wait(1)
    assert "Settings  ·  S" in driver.text and listener.updates == sent


def test_controls_have_names_roles_and_states(driver, listener):
    assert listener["Backgammon"].description == "Race your checkers home"
    listener.click("Settings")
    assert listener.focused.role == Role.DIALOG and name(listener.focused) == "Settings"
    assert "Backgammon" not in listener.names(Role.BUTTON)
    assert (listener["Tutor"].role, listener["Tutor"].toggled) == (Role.CHECK_BOX, Toggled.FALSE)
    assert listener["Blunders, unavailable"].is_disabled
    listener.click("Tutor")
    assert listener["Tutor"].toggled == Toggled.TRUE and not listener["Blunders"].is_disabled
    driver.press("tab", "right")
    assert (name(listener.focused), listener.focused.toggled) == ("Light", Toggled.TRUE)
    assert driver.app.settings.current.theme is ThemeName.LIGHT
    listener.ask(Action.FOCUS, listener.number("Sound"))
    driver.press("space")
    assert not driver.app.settings.current.sound


def test_what_is_gone_or_covered_cannot_be_pressed(driver, listener):
    learn = listener.number("Learn")
    listener.click("Settings")
    listener.ask(Action.CLICK, learn)
    listener.ask(Action.CLICK, 10**9)
    assert len(driver.app.scenes) == 1 and driver.app.dialogs


def test_a_slider_and_a_field(driver, listener):
    driver.app.go.search_lab()
    listener.heard()
    listener.ask(Action.SET_VALUE, listener.number("Scrub"), (ActionDataKind.NUMERIC_VALUE, 5.0))
    assert listener["Scrub"].numeric_value == 5 and "a leaf worth 12" in listener.heard()
    for action, value in ((Action.INCREMENT, 6), (Action.INCREMENT, 7), (Action.DECREMENT, 6)):
        assert listener["Scrub"].supports_action(action)
        listener.ask(action, listener.number("Scrub"))
        assert listener["Scrub"].numeric_value == value
    listener.ask(Action.FOCUS, listener.number("Position"))
    driver.press("ctrl+a")
    driver.type("é1")
    run = listener.nodes[listener.focused.children[0]]
    assert (run.value, list(run.character_lengths)) == ("é1", [2, 1])
    assert listener.focused.text_selection.focus.character_index == 2


def test_a_list_reads_its_rows(driver, listener):
    Table(driver, tictactoe()).press("5", "1")
    assert listener.names(Role.LIST_BOX_OPTION) == ["1., b2", "2., a1"]
    moves = next(n for n, node in listener.nodes.items() if node.role == Role.LIST_BOX)
    listener.ask(Action.FOCUS, moves)
    driver.press("end")
    assert name(listener.focused) == "2., a1" and listener.focused.is_selected


def test_text_is_read_by_lines_and_can_be_heard_again(driver, listener):
    driver.press("f1")
    assert "Play Backgammon, B" in listener.names(Role.LABEL)
    driver.press("f4")
    heard = listener.heard()
    assert heard.startswith("Keys.") and "Say that again, F3." in heard
    driver.press("f3")
    assert listener.heard() == heard


def test_a_toast_is_announced(driver, listener):
    driver.press("m")
    assert listener.heard() == "Sound is off."


@pytest.mark.parametrize("system", ["windows", "cocoa", "x11"])
def test_each_system_is_joined_at_its_own_time_and_in_its_own_way(driver, monkeypatch, system):
    make = Mock()
    monkeypatch.setattr(pygame.display, "get_driver", lambda: system)
    module = SimpleNamespace(Adapter=make, SubclassingAdapter=make)
    module.add_focus_forwarder_to_window_class, make.for_window = Mock(), make
    short = {"cocoa": "macos", "x11": "unix"}.get(system, system)
    monkeypatch.setattr(accesskit, short, module, raising=False)
    reader = driver.app.reader = Reader()
    reader.attach(driver.app.display.window)
    assert make.called == (system != "x11")
    driver.press("tab")
    make.assert_called_once()
    make.call_args.args[system != "x11"]()
    driver.wait()
    assert make.return_value.update_if_active.return_value.raise_events.called


def test_the_tree_names_its_language_and_speaks_it(driver, listener):
    assert listener.nodes[0].language == "en"
    driver.app.use_language("de")
    driver.press("m")
    assert "Der Ton ist aus." in listener.heard()
    assert listener.nodes[0].language == "de" and listener["Einstellungen"]
