import sys

import pytest

from ai.students.program import Program
from classroom.grading import wording
from classroom.grading.grader import grade
from classroom.grading.judge import SearchTask
from games.trees import parse_tree
from tests.classroom.grading.solutions import HEAD, RIGHT, RIGHT_WITHOUT_CUTS, WRONG, changed


@pytest.fixture
def graded(tmp_path, monkeypatch):
    """These sources are our own, so they may run in this process, which is much quicker."""
    monkeypatch.setattr(Program, "in_child", True)
    for name in ("argv", "dont_write_bytecode"):
        monkeypatch.setattr(sys, name, getattr(sys, name))
    monkeypatch.setattr(sys, "path", sys.path[:])

    def graded(source, *task):
        (path := tmp_path / "mine.py").write_text(HEAD + source)
        return grade(Program.read(path), SearchTask(*task))

    return graded


@pytest.mark.parametrize(
    ("algorithm", "source"),
    [*(("alphabeta", source) for source in RIGHT.values()), *RIGHT_WITHOUT_CUTS],
    ids=[*RIGHT, *range(len(RIGHT_WITHOUT_CUTS))],
)
def test_a_right_search_passes_however_it_is_written(graded, algorithm, source):
    mark = graded(source, algorithm)
    assert (mark.passed, mark.failed, mark.finding) == (100, 0, None)


@pytest.mark.parametrize(("algorithm", "mistake", "source", "leaves"), WRONG, ids=range(len(WRONG)))
def test_a_usual_mistake_is_named_on_a_tiny_tree(graded, algorithm, mistake, source, leaves):
    mark = graded(source, algorithm)
    assert mark.failed > 0 and mark.passed + mark.failed == 100
    assert wording.mistake_name(mark.finding) == mistake
    tree = parse_tree(wording.place(mark.finding))
    assert sum(not node.children for node in tree.nodes()) <= leaves
    assert len(wording.explanation(mark.task, mark.finding)) > 30
    assert sum("<-" in line for line in wording.drawing(mark.finding)) == (mistake != "error")


@pytest.mark.parametrize(
    ("style", "strict", "fail_hard", "mistake"),
    [
        ("textbook", False, False, None),
        ("textbook", True, None, "tie_cut"),
        ("textbook", None, True, "other_bounds"),
        ("strict", True, False, None),
        ("strict", False, None, "tie_missed"),
        ("negamax", None, False, None),
        ("fail-hard", False, True, None),
        ("fail-hard", None, False, "other_bounds"),
        ("strict fail-hard", True, True, None),
    ],
)
def test_the_teacher_may_pick_a_convention(graded, style, strict, fail_hard, mistake):
    finding = graded(RIGHT[style], "alphabeta", strict, fail_hard).finding
    assert (finding and wording.mistake_name(finding)) == mistake


@pytest.mark.parametrize(
    ("number", "hint"), [(18, "start at 0"), (19, "MIN moves first"), (17, "is alpha-beta")]
)
def test_what_all_failures_share_is_a_hint(graded, number, hint):
    algorithm, _, source, _ = WRONG[number]
    mark = graded(source, algorithm)
    assert hint in wording.explanation(mark.task, mark.finding)


def test_a_search_that_sorts_the_leaves_by_their_values_is_told_so(graded):
    peeking = "in sorted(game.moves(state), key=lambda m: game.evaluate(game.play(state, m)))"
    mark = graded(changed(RIGHT["negamax"], "in game.moves(state)", peeking), "alphabeta")
    assert "to sort the moves" in wording.explanation(mark.task, mark.finding)


def test_a_search_that_returns_a_moves_number_is_caught_by_the_real_games(graded):
    source = RIGHT["in a class"].replace("return moves[best]", "return best")
    mark = graded(source, "alphabeta")
    assert 0 < mark.failed <= 10 and wording.place(mark.finding).startswith("tictactoe")
