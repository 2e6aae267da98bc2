import pytest

from games.trees import parse_tree
from tests.classroom.grading.solutions import HEAD, RIGHT, WRONG


@pytest.fixture
def check(driver, tmp_path):
    def check(source, tree=None):
        (path := tmp_path / "mine.py").write_text(HEAD + source)
        driver.app.go.search_lab(tree and parse_tree(tree))
        driver.drop(path)
        assert "runs in a sandbox" in words(driver) and "trust" not in words(driver)
        driver.click("Run it")
        return path

    return check


def words(driver):
    return " ".join(driver.text.split())


def test_it_steps_to_where_they_part_and_sees_the_mended_file(driver, check):
    path = check(next(source for _, name, source, _ in WRONG if name == "root_bound_stuck"))
    driver.click("The lab’s tree")
    for leaf in (3, 12, 8, 2):
        driver.press("right")
        assert f"Both read {leaf}." in words(driver)
    driver.press("pagedown")
    pairing = driver.app.scene.pairing
    assert (pairing.reads[4], pairing.right_reads[4]) == ((1, 1), (2, 0))
    assert "stuck at the root" in words(driver) and not driver.find("Step")

    path.write_text("def best_move(game, state, depth)\n")
    driver.click("Check again")
    assert "mine.py, line 1" in words(driver)
    path.write_text(HEAD + RIGHT["negamax"])
    driver.press("r")
    driver.click("To the end")
    assert "passed 100 of" in words(driver) and "They read the same leaves" in words(driver)


@pytest.mark.parametrize("style", ["strict", "with a stack"])
def test_the_right_search_follows_the_students_conventions(driver, check, style):
    check(RIGHT[style], "[[3, 5], [3, 4, 1], [9, 2, 3]]")
    driver.click("To the end")
    assert "They read the same leaves" in words(driver)


def test_a_dropped_file_does_not_run_until_that_is_agreed(driver, tmp_path):
    (path := tmp_path / "mine.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    for go in (driver.app.go.search_lab, driver.app.go.learning_lab):
        go()
        driver.drop(path)
        driver.click("Cancel")
        assert not driver.find("Check again")
    assert not (tmp_path / "ran").exists()


def test_the_search_is_checked_in_the_sandbox(driver, check, tmp_path):
    check(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert "In the sandbox" in words(driver) and not (tmp_path / "ran").exists()
