import pytest

from ai.search.trace import Status
from games.trees import parse_tree
from play.lab.experiment import FIRST_TREE, Experiment, Method
from play.lab.practice import Exercise, Seeded


def solved(experiment):
    exercise = Exercise(experiment)
    for node in exercise.trace.root.nodes():
        if node.look().status is Status.CUT:
            exercise.toggle_cut(node)
        elif node.children and node.look().score:
            exercise.answer(node, f"{node.look().score.value:.2f}")
    return exercise


@pytest.mark.parametrize("method", [Method.MINIMAX, Method.ALPHABETA, Method.EXPECTIMINIMAX])
@pytest.mark.parametrize("seed", range(5))
def test_the_solution_passes_and_any_one_slip_is_found_where_it_is(method, seed):
    exercise = solved(Experiment(Seeded(seed, chance=method.for_chance).tree(), method))
    assert exercise.first_mistake() is None
    for node in list(exercise.trace.root.nodes())[1:]:
        if node.look().status is not Status.WAITING:
            exercise.toggle_cut(node)
            assert exercise.first_mistake().node is node
            exercise.toggle_cut(node)
    for node, value in exercise.values.items():
        exercise.answer(node, f"{value.value + 0.1:.2f}")
        assert exercise.first_mistake().node is node
        exercise.values[node] = value


def test_the_first_mistake_is_the_first_in_the_search_and_says_why():
    exercise = solved(Experiment(parse_tree(FIRST_TREE)))
    left, middle, right = exercise.trace.root.children
    exercise.toggle_cut(right.children[2])
    assert "α = 3 and β = 5, and a cut needs α ≥ β" in exercise.first_mistake().reason
    exercise.toggle_cut(middle.children[1])
    assert "at most 2, and MAX can get α = 3" in exercise.first_mistake().reason
    exercise.toggle_cut(middle.children[1])
    exercise.answer(middle, ">= 2")
    assert "worth at most 2, not at least 2" in exercise.first_mistake().reason
    exercise.answer(left, "≤ 12")
    assert "lowest of the values 3, 12, 8: that is 3, not 12" in exercise.first_mistake().reason


def test_unfinished_work_is_no_mistake_and_hides_none():
    exercise = Exercise(Experiment(parse_tree(FIRST_TREE)))
    left, middle, right = exercise.trace.root.children
    exercise.answer(left, "3")
    assert exercise.first_mistake()[::2] == (middle, True)
    exercise.toggle_cut(right)
    assert exercise.first_mistake()[::2] == (right, False)
