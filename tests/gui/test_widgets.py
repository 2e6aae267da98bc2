"""The toolkit, on a scene made for the purpose."""

import pygame
import pytest

from gui.box import Box
from gui.scene import Scene
from gui.ui import Id
from gui.widgets.buttons import button, segmented, toggle
from gui.widgets.dialog import Dialog
from gui.widgets.field import TextField
from gui.widgets.meters import slider
from gui.widgets.scrolling import ListView
from tests.gui.inspector import remembered

PRESS = Id()


class Bench(Scene):
    presses, is_on, size, amount, row = 0, False, "small", 5, None

    def __init__(self, app):
        super().__init__(app)
        self.field, self.list = TextField("Name"), ListView("Rows")

    def setter(self, name):
        return lambda value: setattr(self, name, value)

    def press(self):
        self.presses += 1

    def draw(self, ui):
        rows = Box(20, 20, 400, 300).rows(6, 10)
        button(ui, PRESS, rows[0], "Press", self.press, key="p", tooltip="Counts")
        button(ui, "idle", rows[1], "Idle", self.press, key="i", enabled=False)
        toggle(ui, "switch", rows[2], "Switch", self.is_on, self.setter("is_on"))
        sizes = {"small": "Small", "large": "Large"}
        segmented(ui, "size", rows[3], "Size", sizes, self.size, self.setter("size"))
        slider(ui, "amount", rows[4], "Amount", self.amount, 0, 10, self.setter("amount"))
        self.field.draw(ui, rows[5])
        self.list.draw(
            ui,
            Box(500, 20, 300, 320),
            10_000,
            lambda box, index: ui.text(box, f"Row {index}"),
            selected=self.row,
            on_select=self.setter("row"),
        )


@pytest.fixture
def bench(driver):
    driver.app.push(Bench(driver.app))
    return driver.app.scene


def test_every_control_works_from_the_keyboard(driver, bench):
    driver.press("tab", "enter", "tab", "space", "tab", "right", "tab", "left", "tab")
    driver.type("Ada")
    driver.press("tab", "end")
    assert (bench.presses, bench.is_on, bench.size, bench.amount) == (1, True, "large", 4)
    assert (bench.field.text, bench.row) == ("Ada", 9999)
    assert "Row 9999" in driver.text and "Row 9980" not in driver.text


def test_the_focus_is_visible_only_to_the_keyboard(driver, bench, tmp_path):
    def picture():
        driver.screenshot(tmp_path / "screen.bmp")
        return (tmp_path / "screen.bmp").read_bytes()

    driver.app.focus(PRESS)
    plain = picture()
    driver.press("tab")
    assert picture() != plain
    driver.click((900, 600))
    assert picture() == plain


def test_a_disabled_button_and_a_press_dragged_away_do_nothing(driver, bench):
    driver.press("i")
    driver.drag("Press", (900, 600))
    assert bench.presses == 0


def test_a_held_key_acts_once_unless_it_moves_something(driver, bench):
    driver.click("Amount")
    for key in (pygame.K_p, pygame.K_RIGHT):
        for _ in range(3):
            driver.post(pygame.KEYDOWN, key=key, mod=0, unicode="")
    assert (bench.presses, bench.amount) == (1, 8)


def test_typing_is_not_taken_for_shortcuts_and_any_character_can_be_shown(driver, bench):
    driver.click("Name")
    driver.press("p")
    driver.type("Zoë\n棋\u200b")
    driver.press("ctrl+a", "ctrl+c", "end", "backspace", "ctrl+v")
    assert (bench.presses, bench.field.text) == (0, "Zoë 棋Zoë 棋")


def test_the_key_that_opens_a_field_is_not_typed_into_it(driver):
    driver.post(pygame.KEYDOWN, key=pygame.K_o, mod=0, unicode="o")
    driver.type("o")
    assert "A name or a path" in driver.text


def test_a_dialog_takes_all_input_and_gives_the_focus_back(driver, bench):
    driver.press("tab")
    driver.app.open_dialog(Dialog(driver.app, "Really?"))
    driver.press("p")
    driver.click((30, 30))
    assert bench.presses == 0
    driver.press("escape", "tab", "enter")
    assert bench.presses == 1


def test_tooltips_and_toasts_come_and_go(driver, bench):
    driver.hover("Press")
    driver.app.toast("saved.")
    assert "Counts" not in driver.text and "Saved." in driver.text
    driver.wait(5)
    assert "Counts  ·  P" in driver.text and "Saved." not in driver.text
    driver.click("Press")
    driver.wait(5, frames=2)
    assert "Counts" not in driver.text


def test_drawing_changes_no_list_area_or_field(driver, bench):
    driver.click("Name")
    driver.type("a long name " * 12)
    bench.row, bench.field._first = 5000, 0
    before = remembered(bench)
    driver.app._draw()
    assert "Row 5000" in driver.app.ui.written and remembered(bench) == before
    driver.app.ui.settle()
    driver.scroll("Rows", 1)
    assert "Row 4989" in driver.text and "Row 4988" not in driver.text


def test_the_focus_outlives_a_change_of_label(driver):
    driver.app.focus(driver.find("Mute").id)
    driver.press("tab", "enter")
    assert driver.find("Sound on").focused and not driver.app.settings.current.sound
