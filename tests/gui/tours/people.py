"""Two people with names: entering them, typing their moves, and finding their game."""

from functools import partial

from tests.gui.game.table import Table
from tests.gui.game.test_people import enter, fill
from tests.gui.tours import steps

NAMES = "Maxi Müller-Öz", "Ayşe"
AS_IT_IS = (*NAMES, "Club night", r"01/02/2020")


def tour(driver):
    through = partial(steps, driver)
    driver.app.profiles.add(NAMES[1])
    yield from through("Backgammon", "Two people", "Choose a profile", NAMES[1])
    for label in ("Match", "Enter real dice by hand", "Turn the board to face the player"):
        driver.click(label)
    for label, text in zip(
        ("Light", "Dark", "Event", "Date"), (*NAMES, "Club night", "01/02/2020"), strict=True
    ):
        fill(driver, label, text)
    yield from through("Start")
    fill(driver, "Date", "2020-02-01")
    yield from through("Start")
    table = Table(driver, driver.app.scene.game.record)
    for line in ("31: 8/5 6/5", "62: 24/18 6/4", "d"):
        enter(table, line)
        yield line
    enter(table, "p")
    table.wait_for_result()
    yield "result"
    yield from through("enter")
    enter(table, "31: 8/5")
    yield "refused"
    yield from through("Home", "Past games")
