import sys

import pytest

from ai.students.program import Program
from classroom.grading import wording
from classroom.grading.grader import grade
from classroom.grading.judge import SearchTask
from games.trees import parse_tree
from tests.classroom.grading.referee import complaint
from tests.classroom.grading.searches import searches, source_of
from tests.classroom.grading.solutions import EXPECTIMINIMAX, HEAD, RIGHT, RIGHT_WITHOUT_CUTS, WRONG


@pytest.fixture
def graded(tmp_path, monkeypatch):
    """These sources are our own, so they may run in this process, which is much quicker."""
    monkeypatch.setattr(Program, "in_child", True)
    for name in ("argv", "dont_write_bytecode"):
        monkeypatch.setattr(sys, name, getattr(sys, name))
    monkeypatch.setattr(sys, "path", sys.path[:])

    def graded(source, *task, seed=0):
        (path := tmp_path / "mine.py").write_text(HEAD + source)
        return grade(Program.read(path), SearchTask(*task), seed)

    return graded


@pytest.mark.parametrize(
    ("algorithm", "source"),
    [*(("alphabeta", source) for source in RIGHT.values()), *RIGHT_WITHOUT_CUTS],
    ids=[*RIGHT, *range(len(RIGHT_WITHOUT_CUTS))],
)
def test_a_right_search_passes_however_it_is_written(graded, algorithm, source):
    mark = graded(source, algorithm)
    assert (mark.passed, mark.failed, mark.finding) == (100, 0, None)


@pytest.mark.parametrize("least", [0.05, 0.001])
def test_unlikely_outcomes_may_not_be_skipped(graded, least):
    source = EXPECTIMINIMAX.replace("p in outcomes)", f"p in outcomes if p > {least})")
    mark = graded(source, "expectiminimax", seed=1)
    assert mark.mark < 50 and wording.mistake_name(mark.finding) == "skipped"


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


@pytest.mark.parametrize(("number", "hint"), [(17, "all above 0"), (18, "MIN moves first")])
def test_what_all_failures_share_is_a_hint(graded, number, hint):
    algorithm, _, source, _ = WRONG[number]
    mark = graded(source, algorithm)
    assert hint in wording.explanation(mark.task, mark.finding)


@pytest.mark.parametrize(
    ("algorithm", "switches"), list(searches())[::9], ids=lambda value: str(value)[:60]
)
def test_the_mark_agrees_with_a_brute_force(graded, algorithm, switches):
    result = graded(source_of(algorithm, switches), algorithm)
    mistake = result.finding and wording.mistake_name(result.finding)
    games = 100 if "BUG" in switches else 2
    assert complaint(algorithm, switches, result.mark, mistake, games) is None


@pytest.mark.parametrize(
    ("algorithm", "right", "wrong"),
    [
        ("minimax", "game.evaluate)(state)", "lambda s: int(game.evaluate(s)))(state)"),
        ("minimax", "sign * game.utility(state)", "sign * int(game.utility(state))"),
        ("expectiminimax", ".get(BUG, mean)", ".get(BUG, round(mean, 2))"),
        ("alphabeta", "UPPER if best <= first", "UPPER if best < first"),
        ("alphabeta", "LOWER if best >= beta", "LOWER if best > beta"),
        ("alphabeta", "if CUTS and (best", "if best == 1 or (best"),
    ],
)
def test_a_small_slip_is_caught_and_not_blamed_on_zero(graded, algorithm, right, wrong):
    result = graded(source_of(algorithm, {"KEY": "state"}).replace(right, wrong), algorithm)
    assert 0 < result.mark < 50
    assert "above 0" not in wording.explanation(result.task, result.finding)


@pytest.mark.parametrize("seed", range(3))
def test_a_null_window_that_never_searches_again_is_caught_with_any_seed(graded, seed):
    source = source_of("alphabeta", {"DRIVER": "null window"})
    assert graded(source.replace("alpha < value < beta", "False"), "alphabeta", seed=seed).mark < 50


def test_a_wrong_move_costs_more_than_any_missed_cut(graded):
    bugs = [{"BUG": "root stuck"}, {"CUTS": False}, {"BUG": "takes ties"}]
    marks = [graded(source_of("alphabeta", bug), "alphabeta").mark for bug in bugs]
    assert marks[:2] == [85, 70] and 0 < marks[2] < 50
    assert graded("def best_move(game, state, depth):\n    1 / 0", "minimax").mark == 0


@pytest.mark.parametrize(
    ("switches", "words"),
    [
        ({"BUG": "bounds exact"}, "reaches the state A twice"),
        ({"BUG": "no depth in key", "KEEPS": True}, "after earlier questions"),
    ],
)
def test_a_fault_of_the_table_is_told_from_one_of_the_search(graded, switches, words):
    result = graded(source_of("alphabeta", {"KEY": "show", **switches}), "alphabeta")
    assert result.mark < 50 and words in wording.explanation(result.task, result.finding)


@pytest.mark.parametrize(
    ("algorithm", "switches", "mark"),
    [
        ("alphabeta", {"ORDER": "backwards"}, 100),
        ("expectiminimax", {}, 100),
        ("alphabeta", {"ORDER": "best"}, 85),
        ("alphabeta", {"DEEPENS": True}, 85),
        ("alphabeta", {"KEY": "state"}, 85),
        ("minimax", {"CUTS": True}, 85),
    ],
)
def test_the_teacher_may_ask_for_the_plain_algorithm(graded, algorithm, switches, mark):
    assert graded(source_of(algorithm, switches), algorithm, None, None, True).mark == mark


@pytest.mark.parametrize("algorithm", ["alphabeta", "expectiminimax"])
def test_extra_turns_catch_a_sign_that_flips_at_each_level(graded, algorithm):
    task = algorithm, None, None, False, True
    assert graded(source_of(algorithm, {"ORDER": "best"}), *task).passed == 120
    assert graded(RIGHT["negamax"], "alphabeta", *task[1:]).mark < 50


def test_a_search_that_returns_a_moves_number_is_caught_by_the_real_games(graded):
    source = RIGHT["in a class"].replace("return moves[best]", "return best")
    mark = graded(source, "alphabeta")
    assert 0 < mark.failed <= 10 and wording.place(mark.finding).startswith("tictactoe")
