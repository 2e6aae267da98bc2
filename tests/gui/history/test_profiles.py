import pytest

from play.history.library import Library
from play.kits.tictactoe.kit import TICTACTOE
from play.profiles import Profiles
from play.record import Record
from play.record_file import GAME_FORMAT
from play.settings import ThemeName
from play.setup import Setup
from play.storage import Storage
from tests.play.history.helpers import keep


def add_profile(driver, name):
    driver.press("u")
    driver.click("New profile…")
    driver.type(name)
    driver.press("enter")


def test_each_profile_has_its_own_games_and_settings(driver):
    keep(driver.app.storage, Record.new(Setup(TICTACTOE)).then(0, 1))
    driver.app.settings.update(theme=ThemeName.PROJECTOR, tutor=True)
    add_profile(driver, "Zoë")
    settings = driver.app.settings.current
    assert driver.find("Zoë") and not driver.find("Continue")
    assert (settings.theme, settings.tutor) == (ThemeName.PROJECTOR, False)
    driver.press("u", "up", "enter")
    assert driver.find("Continue") and driver.app.settings.current.tutor


def test_the_profile_that_is_left_gets_a_backup(driver):
    add_profile(driver, "Zoë")
    folder = driver.app.storage.folder
    driver.app.library.own_names.choose(["Zoë"])
    add_profile(driver, "Bo")
    (folder / "plyboard.db").write_bytes(b"")
    assert "Zoë" in Library(Storage(folder)).own_names


def test_a_profile_is_renamed_and_a_taken_name_is_refused(driver):
    add_profile(driver, "Zoë")
    driver.press("u", "up")
    driver.click("Rename…")
    driver.type("zoë")
    driver.press("enter")
    assert "already a profile" in driver.text
    driver.type(" senior")
    driver.press("enter")
    assert driver.find("Play as zoë senior") and not driver.find("Remove…")


@pytest.fixture
def other_window(driver):
    """Zoë is in a game in the driver's window. Gives the profiles of another window, and hers."""
    add_profile(driver, "Zoë")
    driver.app.go.game(Record.new(Setup(TICTACTOE, (None, None))))
    driver.press("5")
    profiles = Profiles(Storage(driver.app.profiles.root.folder))
    zoe = profiles.current
    profiles.choose(profiles.all()[0])
    return profiles, zoe


@pytest.mark.parametrize(
    ("answer", "names", "place"),
    [
        ("Bring it back", ["Player 1", "Zoë"], "profiles"),
        ("Close", ["Player 1", "Zoë"], "profiles"),
        ("Leave it removed", ["Player 1"], "removed"),
    ],
)
def test_another_window_removes_the_profile_in_play(driver, other_window, answer, names, place):
    profiles, zoe = other_window
    profiles.remove(zoe)
    driver.press("1")
    assert "has removed the profile Zoë" in driver.text
    driver.click(answer)
    assert not driver.app.dialogs and driver.app.profiles.current.name == names[-1]
    assert [one.name for one in profiles.all()] == names
    folder = profiles.root.folder
    (game,), (database,) = folder.rglob("games/*.json"), folder.glob("*/*/plyboard.db")
    assert len(GAME_FORMAT.read(game).actions) == 2
    assert database.parent == game.parents[1] and game.parents[2].name == place


def test_another_window_renames_the_profile_in_play(driver, other_window):
    profiles, zoe = other_window
    profiles.rename(zoe, "Zoë B")
    driver.press("1", "escape")
    assert driver.find("Zoë B") and driver.find("Continue")
