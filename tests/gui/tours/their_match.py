"""Tavla, a match with no cube, and the result of a rematch."""

from dataclasses import replace

from games.backgammon.match import TAVLA_MATCH, Call, Resign, Rules
from play.kits.backgammon.kit import BACKGAMMON
from play.record import Record
from play.setup import Setup
from tests.gui.game.table import SEED, Table
from tests.gui.tours import steps


def tour(driver):
    yield from steps(driver, "Backgammon", "Tavla", "Match", "Doubling cube")
    record = Record.new(Setup(BACKGAMMON, (None, None), TAVLA_MATCH), SEED)
    record = record.then(record.next_roll())
    Table(driver, record, auto_roll=False)
    yield "the starter rolls again"
    Table(driver, record.then(record.next_roll()))
    yield "a named roll"
    record = replace(Record.new(Setup(BACKGAMMON, rules=Rules(2)), SEED), earlier=(1, 12))
    Table(driver, record.then(record.next_roll(), Resign(1, 2), Call.ACCEPT)).wait_for_result()
    yield "a rematch is won"
    driver.press("escape")
    driver.app.go.editor()
    yield from steps(driver, "Tavla")
