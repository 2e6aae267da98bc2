"""Judges a search by brute force, on games that the grader does not use, with none of its code."""

from functools import cache
from random import Random
from types import SimpleNamespace

from tests.classroom.grading.searches import source_of

_PRUNING = {"no_cuts", "alpha_stuck", "beta_stuck", "root_bound_stuck", "no_deep_cuts"}
_ANY_WRONG = {"wrong_move", "skipped"}
# The names that are true of each bug. The grader may always say only that a move or a cut is wrong.
_TRUE_NAMES = {
    "one more": {"too_deep"},
    "one short": {"too_shallow"},
    "three at most": {"too_shallow"},
    "utility": {"utility_too_early"},
    "takes ties": {"bound_chosen"},
    "unweighted": {"unweighted"},
    "root stuck": {"root_bound_stuck"},
    "no deep cuts": {"no_deep_cuts"},
    "alpha stuck": {"alpha_stuck"},
    "beta stuck": {"beta_stuck"},
}


def _game(seed, chance, strides):
    """A walk over a few places in each row, so that lines of play meet. A state is its own seed."""

    @cache
    def facts(state):
        random, (_, row, _, is_roll) = Random(str(state)), state
        turn = "chance" if is_roll else ("first", "second")[row % 2]
        steps = [(random.choice(strides), place) for place in random.sample(range(4), 3)]
        is_over = row > 1 and not is_roll and random.random() < 0.08
        return "over" if is_over else turn, steps, random.randint(-9, 9)

    def play(state, step):
        row = state[1] + (0 if state[3] else step[0])
        return seed, row, step[1], chance and not state[3]

    return SimpleNamespace(
        START=(seed, seed % 2, 0, False),
        turn=lambda state: facts(state)[0],
        moves=lambda state: facts(state)[1],
        outcomes=lambda state: list(zip(facts(state)[1], (0.2, 0.8), strict=False)),
        play=play,
        utility=lambda state: facts(state)[2] * (facts(state)[0] == "over"),
        evaluate=lambda state: facts(state)[2],
        show=str,
    )


def _values(game, depth, horizon):
    @cache
    def value(state, left):
        turn = game.turn(state)
        if turn == "over" or (not left and (turn, horizon) != ("chance", "after")):
            return game.evaluate(state)
        if turn == "chance":
            left -= horizon == "counts"
            return sum(p * value(game.play(state, roll), left) for roll, p in game.outcomes(state))
        values = [value(game.play(state, move), left - 1) for move in game.moves(state)]
        return max(values) if turn == "first" else min(values)

    return {move: value(game.play(game.START, move), depth - 1) for move in game.moves(game.START)}


def chooses_rightly(algorithm, switches, games):
    exec(source_of(algorithm, switches), program := {})
    chance = algorithm == "expectiminimax"
    # Lines of unequal length let a table that reuses deeper values see further, which is sound.
    strides = (1,) if switches.get("KEY") == "deeper" else (1, 1, 3)
    for seed in range(games):
        game = _game(seed, chance, strides)
        for depth in (2, 4) if chance else (2, 4, 6):
            values = _values(game, depth, switches.get("HORIZON"))
            best = (min if seed % 2 else max)(values.values())
            if abs(values[program["best_move"](game, game.START, depth)] - best) > 1e-9:
                return False
    return True


def complaint(algorithm, switches, mark, mistake, games=300):
    """What is wrong with this mark and this name of a mistake, or None."""
    bug = switches.get("BUG")
    names = _TRUE_NAMES.get(bug, set())
    if not chooses_rightly(algorithm, switches, games):
        if mark > 60:
            return "wrong pass"
        return None if mistake in names | _ANY_WRONG else "false diagnosis"
    never_cuts = algorithm == "alphabeta" and switches.get("CUTS") is False
    if not (never_cuts or names & _PRUNING):
        return None if (mark, mistake) == (100, None) else "wrong fail"
    if not 60 < mark < 100:
        return "wrong pass" if mark == 100 else "wrong fail"
    return None if mistake in {"missed_cut", *(names or {"no_cuts"})} else "false diagnosis"
