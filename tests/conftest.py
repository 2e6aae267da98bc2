import os

import pytest

import languages

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    """No test may touch the games of the person who runs it."""
    monkeypatch.setenv("PLYBOARD_DATA", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    languages.choose(languages.ENGLISH)


@pytest.fixture
def driver(tmp_path):
    """The real window code on its home screen."""
    from gui.driver import Driver

    driver = Driver(tmp_path / "data")
    yield driver
    driver.app.close()
