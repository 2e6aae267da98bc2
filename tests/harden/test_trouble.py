"""What the window does and says when the disk, another copy or the program itself fails it."""

import errno
import json
import os
import threading

import pygame
import pytest

from gui.crash import catch_thread_errors, write_crash_log
from play.history.library import Autosave, Library
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.record_file import GAME_FORMAT
from play.setup import Setup
from play.storage import Storage

TWO_PEOPLE = Setup(TICTACTOE, (None, None))


def mark(driver, *cells):
    for cell in cells:
        driver.wait(1, frames=2)
        driver.click(driver.app.scene.game.stage.view.centre_of(cell))


def on_disk(driver):
    return {game.actions for game in Library(Storage(driver.app.storage.folder)).games()}


@pytest.fixture
def playing(driver):
    driver.app.go.game(Record.new(TWO_PEOPLE))
    mark(driver, 4)
    return driver


@pytest.fixture
def disk(playing, monkeypatch):
    """Set `error` to make the data folder refuse every write."""
    real_replace, folder = os.replace, str(playing.app.storage.folder)

    def replace(source, target):
        if replace.error and str(target).startswith(folder):
            raise OSError(replace.error, os.strerror(replace.error))
        real_replace(source, target)

    replace.error = None
    monkeypatch.setattr(os, "replace", replace)
    return replace


@pytest.mark.parametrize("error", [errno.ENOSPC, errno.EROFS])
def test_a_game_that_the_disk_refuses_can_be_kept_elsewhere(playing, disk, tmp_path, error):
    disk.error = error
    mark(playing, 0, 8)
    assert os.strerror(error).lower() in playing.text
    playing.post(pygame.QUIT)
    assert playing.app.running
    playing.click("Save to a file")
    playing.press("ctrl+a")
    playing.type(str(tmp_path / "kept"))
    playing.press("enter")
    assert not playing.app.running
    assert GAME_FORMAT.read(tmp_path / "kept.plyboard").actions == (4, 0, 8)
    assert on_disk(playing) == {(4,)}


def test_quitting_saves_without_a_question_once_the_disk_has_room(playing, disk):
    disk.error = errno.ENOSPC
    mark(playing, 0)
    disk.error = None
    playing.press("ctrl+q")
    assert not playing.app.running
    assert on_disk(playing) == {(4, 0)}


def test_a_second_request_to_quit_is_obeyed(playing, disk):
    disk.error = errno.ENOSPC
    mark(playing, 0)
    playing.post(pygame.QUIT)
    playing.post(pygame.QUIT)
    assert not playing.app.running


def test_one_click_on_the_windows_cross_is_one_request(playing, disk):
    disk.error = errno.ENOSPC
    mark(playing, 0)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    playing.post(pygame.QUIT)
    assert playing.app.running


def test_a_disk_that_fills_up_again_is_reported_again(playing, disk):
    for cell, error in ((0, errno.ENOSPC), (1, None), (2, errno.ENOSPC)):
        disk.error = error
        playing.wait(60)
        mark(playing, cell)
        assert ("Cannot save" in playing.text) == bool(error)


def test_another_copy_playing_the_same_game_is_reported(playing):
    record = playing.app.scene.game.record
    Autosave(Storage(playing.app.storage.folder), record).save(record.then(1))
    mark(playing, 2)
    assert "another Plyboard window" in playing.text
    assert on_disk(playing) == {(4, 1), (4, 2)}


def test_a_save_from_a_newer_version_is_reported_and_left_alone(playing):
    (path,) = playing.app.storage.folder.glob("games/*")
    newer = json.dumps(json.loads(path.read_text()) | {"version": 99})
    path.write_text(newer)
    playing.app.go.home()
    assert "newer version of Plyboard" in playing.text
    assert not playing.find("Continue")
    assert path.read_text() == newer


@pytest.mark.parametrize("in_a_thread", [False, True])
def test_an_unexpected_error_leaves_the_game_and_a_log(playing, monkeypatch, in_a_thread):
    app = playing.app
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)
    monkeypatch.setattr(app, "close", lambda: None)
    catch_thread_errors(app)
    if in_a_thread:
        thread = threading.Thread(target=divmod, args=(1, 0))
        thread.start()
        thread.join()
    else:
        app.post(lambda: 1 / 0)
    app.post(app.quit)
    app.run()
    log = app.storage.folder / "plyboard-errors.log"
    assert f"Your game is saved. The details are in {log}" in playing.text
    assert "ZeroDivisionError" in log.read_text()
    playing.click("OK")
    playing.click("Continue")
    assert app.scene.game.record.actions == (4,)


def test_the_log_goes_elsewhere_if_the_data_folder_refuses_it(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "file").touch()
    where = write_crash_log(tmp_path / "file" / "data", ValueError("odd"))
    assert where.endswith(str(tmp_path / "plyboard-errors.log"))
    assert "ValueError: odd" in (tmp_path / "plyboard-errors.log").read_text()
