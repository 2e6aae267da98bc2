"""A game in one file, in the window."""

import shutil
from pathlib import Path

import pytest

from ai.opponent import Level
from play.kits.plain.kit import FileKit
from play.record import Record
from play.record_file import GAME_FORMAT
from play.setup import Setup
from tests.gui.game.table import AGAINST_CASUAL, PEOPLE, Table

EXAMPLES = Path(__file__).parents[3] / "examples"
SAMPLE = Path(__file__).parents[2] / "samples/game-v2.plyboard"


def table_for(driver, path, seats=AGAINST_CASUAL):
    return Table(driver, Record.new(Setup(FileKit.run(path), seats)))


def choose(driver, path):
    driver.press("ctrl+a")
    driver.type(str(path))
    driver.press("enter")
    driver.wait(0, frames=6)


def test_nim_is_chosen_under_learn_and_won_by_its_hints(driver):
    driver.press("b")
    assert driver.find("Start") and not driver.find("Your own game…")
    driver.press("escape")
    driver.click("Learn")
    driver.click("Your own game…")
    assert "one Python file" in driver.text
    driver.click("Choose file")
    choose(driver, EXAMPLES / "nim.py")
    driver.click("Master")
    driver.click("Start")
    driver.app.settings.update(knows_assisted=True)
    while not driver.app.dialogs:
        if driver.find("Hint"):
            driver.press("h")
            assert "Value: Win" in driver.text
            driver.click("Play it")
        driver.wait(2, frames=2)
    assert "You win" in driver.text and not driver.find("Review")


def test_connect_four_is_played_on_its_grid_and_taken_back(driver):
    table = table_for(driver, EXAMPLES / "connect_four.py", PEOPLE)
    assert driver.find("Column 4").box.h > 300  # the whole column, and no button
    driver.click("Column 4")
    table.settle()
    table.press("4", "right", "enter")
    assert table.state.text.splitlines()[-2:] == ["...O...", ".X.X..."]
    table.press("u", "u")
    assert table.state.path == (3,)


def test_pig_is_watched_to_the_end_with_its_dice(driver, tmp_path):
    path = tmp_path / "pig.py"
    path.write_text((EXAMPLES / "pig.py").read_text().replace("GOAL = 30", "GOAL = 3"))
    table = table_for(driver, path, (Level.BEGINNER, Level.CASUAL))
    driver.wait_until(lambda: table.record.finished)
    assert any(action.label.startswith("Die shows") for action in table.record.actions)
    assert sum(table.scene.game.watch.score) == table.scene.game.watch.games > 0


def test_a_mistake_in_mid_game_shows_its_line_and_can_be_mended(driver, tmp_path):
    path, broken = tmp_path / "nim.py", tmp_path / "broken"
    sound = (EXAMPLES / "nim.py").read_text()
    trap = f"def play(state, move):\n    assert not __import__('os').path.exists({str(broken)!r})\n"
    path.write_text(source := sound.replace("def play(state, move):\n", trap))
    table = table_for(driver, path, PEOPLE)
    broken.touch()
    table.press("1")
    line = source[: source.index("assert not")].count("\n") + 1
    assert f"nim.py, line {line}" in driver.text
    path.write_text(sound)
    driver.click("Try again")
    driver.wait(0, frames=6)
    assert driver.find("Take 4 from C") and driver.app.scene.game.record.state.path == (0,)


@pytest.fixture
def tattler(tmp_path):
    """Nim, which leaves a mark when it is run."""
    path = tmp_path / "nim.py"
    path.write_text((EXAMPLES / "nim.py").read_text() + "\nopen(__file__ + '.ran', 'w').close()\n")
    return path, lambda: (tmp_path / "nim.py.ran").exists()


def test_a_dropped_file_runs_only_when_that_is_chosen(driver, tattler):
    path, has_run = tattler
    driver.drop(path)
    driver.press("enter")
    assert not has_run() and len(driver.app.scenes) == 1
    driver.drop(path)
    driver.click("Run it")
    driver.wait()
    assert has_run() and driver.find("Start")


def test_a_saved_game_is_shown_without_its_file_and_goes_on_once_that_is_chosen(driver, tattler):
    path, has_run = tattler
    driver.drop(shutil.copy(SAMPLE, path.parent))
    driver.wait(1, frames=4)
    assert "Take 2 from C" in driver.text and "never runs code" in driver.text and not has_run()
    driver.click("Choose file")
    choose(driver, EXAMPLES / "pig.py")
    assert "Cannot use pig.py" in driver.text
    driver.click("Cancel")
    driver.click("Choose file")
    choose(driver, path)
    record = driver.app.scene.game.record
    assert has_run() and driver.find("Take 1 from B")
    assert GAME_FORMAT.decode(GAME_FORMAT.encode(record)) == record


def test_a_move_is_explained_in_the_search_lab(driver):
    table = table_for(driver, EXAMPLES / "nim.py", PEOPLE)
    table.press("6", "w", "w")
    assert "Take 2 from C (played)" in driver.text


def test_continue_offers_to_run_the_file_that_was_chosen_before(driver):
    table_for(driver, EXAMPLES / "nim.py", PEOPLE).press("6", "escape", "c")
    assert not driver.find("Take 1 from A")
    driver.click("Run it")
    driver.wait(0, frames=6)
    assert driver.find("Take 1 from A") and not driver.find("Take 3 from C")


def test_without_a_value_range_the_overlay_is_scaled_by_the_results(driver, tmp_path):
    (path := tmp_path / "bet.py").write_text(
        "START = ''\n"
        "def turn(state): return 'over' if state else 'first'\n"
        "def moves(state): return ['safe', 'rash']\n"
        "def play(state, move): return move\n"
        "def utility(state): return 2 if state == 'safe' else -20\n"
    )
    table = table_for(driver, path)
    driver.press("o")
    driver.wait_until(lambda: "Value for First: +2.00" in driver.text)
    assert table.scene.game.overlay.share == pytest.approx(0.55)
    assert "%" not in driver.text


@pytest.mark.parametrize(
    ("names", "key", "played"),
    [
        ([1, 3, 4], "3", "3"),
        ([1, 3, 4], "2", ""),
        ([0, 1, 2], "1", "1"),
        (["take 4", "take 2", "pass"], "4", "take 4"),
        (["pass", 1], "1", "1"),
        (["left", "right"], "2", "right"),
    ],
)
def test_a_number_key_plays_the_move_of_that_name(driver, tmp_path, names, key, played):
    (path := tmp_path / "named.py").write_text(
        f"START = 0\ndef moves(state): return {names}\ndef play(state, move): return state + 1\n"
        "def turn(state): return ('first', 'second', 'over')[state]\ndef utility(state): return 0"
    )
    table = table_for(driver, path, PEOPLE)
    table.press(key)
    assert table.state.label == played
