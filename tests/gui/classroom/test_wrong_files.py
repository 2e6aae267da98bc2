"""A file of the wrong kind, named where the lab asks for an evaluator."""

import pytest

from classroom.lab.opening import read_experiment
from tests.gui.classroom.test_lab import retype


@pytest.mark.parametrize(
    "position", ["x../.../...", "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"]
)
@pytest.mark.parametrize("exists", [True, False])
def test_it_is_refused_by_name(driver, tmp_path, position, exists):
    path = tmp_path / "notes.txt"
    if exists:
        path.write_text("def evaluate(position): return 0\n")
    driver.app.go.search_lab(read_experiment(position))
    driver.wait()
    driver.press("o")
    driver.click("Your file…")
    retype(driver, str(path))
    assert "notes.txt" in driver.text and driver.find("Try again")
