"""Marking a class."""

import tempfile
from pathlib import Path
from unittest.mock import patch

from tests.classroom.downloads import CANVAS_BOOK, zipped
from tests.gui.tours import ROOT, steps

AS_IT_IS = (
    r"\S+\.(zip|plywork|pdf)\b",
    r"\b(Zoë|Ng|Turing|Alan|turingalan|Homework 1|Quiz|Search \(8)\b",
)


def tour(driver):
    with tempfile.TemporaryDirectory() as folder:
        download, book = Path(folder, "class.zip"), Path(folder, "book.csv")
        work = (ROOT / "tests/samples/hand-in-v1.plywork").read_bytes()
        files = {"ngzoë_LATE_102_1_a.plywork": work, "turingalan_103_2_a.pdf": ""}
        download.write_bytes(zipped({"ada.py": ""}))
        book.write_text(CANVAS_BOOK, "utf-8")
        driver.app.go.learn()
        yield from steps(driver, "Mark a class…")
        driver.drop(download)
        yield "options"
        with patch.object(driver.app.worker, "drain", lambda: False):
            yield from steps(driver, "Start marking", "Cancel")
        download.write_bytes(zipped(files))
        driver.drop(download)
        yield "no assignment"
        driver.drop(ROOT / "tests/samples/assignment-v1.plytask")
        yield from steps(driver, "Start marking", "down")
        driver.drop(book)
        yield from steps(driver, "down")
        driver.click("Choose")
        driver.press("ctrl+a")
        driver.type(str(Path(folder, "out.csv")))
        driver.press("enter")
        driver.wait(20, frames=3)  # The notice with the file's path goes away.
        yield "warnings"
