"""The window tells of a guessed encoding, whichever file it opens."""

import pytest

from tests.cli.test_encodings import ADVICE, saved_again
from tests.games.backgammon.matchfile.test_reader import edited
from tests.play.history.test_importing import folder_of

MATCH = edited("42: 8/4", "42: 9/5").replace("Zoë", "Ayşe").encode("cp1254")


def shown(driver):
    driver.wait(0, frames=4)
    return " ".join(driver.text.split())


@pytest.mark.parametrize("encoding", ["cp1251", "utf-16"])
@pytest.mark.parametrize(
    ("sample", "changes"),
    [
        ("tree-1.plytree", {"tree": "[Налево: [3, 12], [2, 4]]"}),
        ("assignment-v1.plytask", {"title": "Первое задание"}),
        ("game-v1.plyboard", {"name": "Финал клуба"}),
    ],
)
def test_a_file_that_an_editor_has_saved(driver, tmp_path, sample, changes, encoding):
    driver.drop(saved_again(sample, tmp_path, encoding, **changes))
    text = shown(driver)
    assert (ADVICE in text, "annot open" in text) == (encoding == "cp1251", False)


def test_the_review_has_it_in_its_notes(driver, tmp_path):
    driver.drop(folder_of(tmp_path, {"a.mat": MATCH}) / "a.mat")
    driver.wait(20, frames=4)
    driver.click("Notes")
    assert ADVICE in shown(driver)


def test_the_import_report_has_it_beside_other_faults(driver, tmp_path):
    folder = folder_of(tmp_path, {"a.mat": MATCH})
    saved_again("game-v1.plyboard", folder, "cp1251", name="Финал клуба")
    driver.drop(folder)
    text = shown(driver)
    assert (text.count(ADVICE), "Game 2, line 15" in text) == (2, True)
