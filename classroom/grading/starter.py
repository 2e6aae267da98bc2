"""The file that students start from. Its task is written from the grader's own options."""

import textwrap
from itertools import product

from classroom.grading.cases import ALGORITHMS
from classroom.grading.grader import DEPTH_POINTS, MOVE_POINTS, PRUNING_POINTS, SOME_MOVE_POINTS
from classroom.grading.judge import SearchTask

_FILE = '''"""Homework: write a game search. Copy this file, and finish `best_move`.

    plyboard grade my_search.py {options}
    plyboard duel tictactoe my_search.py:4 casual        (4 is the depth)

In the window, play it under New game → Custom → Your file, or drop it on the search lab to step
through it beside the right search.

`game` has these functions, whichever game it is. Never look inside a state, or change one.

    game.turn(state)        "first" (MAX), "second" (MIN), "chance" or "over"
    game.moves(state)       the list of moves on a player's turn
    game.outcomes(state)    [(outcome, probability), ...] on chance's turn
    game.play(state, move)  the next state, after a move or an outcome
    game.utility(state)     what a finished game is worth to MAX
    game.evaluate(state)    an estimate for MAX; of a finished game, its utility
    game.show(state)        the state as text, which differs for different states

Values can be any number, so start from infinity. Unless your teacher says otherwise, import only
Python's own modules and yours, and write no files.

The task

{rules}
"""


def best_move(game, state, depth):
    # This is legal, but it does not look ahead. Replace it.
    return game.moves(state)[0]
'''
_ALGORITHM_RULES = {
    "minimax": "Use minimax. These games have no chance.",
    "alphabeta": "Use alpha-beta, and search no move that it could cut. Carry α and β all the way "
    "down, from the root too. These games have no chance.",
    "expectiminimax": "Use expectiminimax: chance is worth the weighted average of its outcomes. "
    "Where the depth runs out, stop before chance or after it, or count chance as a level, but do "
    "the same everywhere.",
}
_TURN_RULES = {
    False: "The players take turns.",
    True: "A player may move twice in a row, so ask `game.turn` at every state.",
}
_PLAIN_RULES = {
    False: "You may sort the moves, deepen step by step, narrow the window, or skip what cannot "
    "matter. You may keep a table by `state` or by `game.show(state)`, even between calls. A value "
    "from a deeper search may stand in for a shallower one, but never the reverse.",
    True: "Write the plain algorithm: no sorting by `evaluate`, no table, no second search of a "
    "move, and no cut that it does not make.",
}
_CUT_RULES = {
    None: "Cut when α ≥ β or when α > β.",
    True: "Cut only when α > β.",
    False: "Cut when α ≥ β.",
}
_BOUND_RULES = {None: "Fail soft or hard.", True: "Fail hard.", False: "Fail soft."}


def starter(task: SearchTask) -> str:
    conventions = f" {_CUT_RULES[task.strict]} {_BOUND_RULES[task.fail_hard]}"
    rules = (
        "Return one of `game.moves(state)`: the best for the player whose turn it is, who may be "
        f"MIN. If several are equally good, any will do. {_TURN_RULES[task.extra_turns]}",
        "Look `depth` moves ahead, and no further. At depth 1, play each move and judge what it "
        "leaves. Ask `utility` only about a finished game, and `evaluate` where no depth is left.",
        _ALGORITHM_RULES[task.algorithm] + conventions * (task.algorithm == "alphabeta"),
        _PLAIN_RULES[task.plain],
        f"The mark is {MOVE_POINTS} for right moves, {DEPTH_POINTS} for the right depth and "
        f"{PRUNING_POINTS} for keeping to rules 3 and 4. With any wrong move or depth, it is under "
        f"{SOME_MOVE_POINTS + DEPTH_POINTS}.",
    )
    options = {
        f"--algorithm {task.algorithm}": True,
        "--strict" if task.strict else "--no-strict": task.strict is not None,
        "--fail-hard" if task.fail_hard else "--fail-soft": task.fail_hard is not None,
        "--plain": task.plain,
        "--extra-turns": task.extra_turns,
    }
    lines = (
        textwrap.fill(f"{number}. {rule}", 96, subsequent_indent="   ")
        for number, rule in enumerate(rules, 1)
    )
    return _FILE.format(options=" ".join(filter(options.get, options)), rules="\n".join(lines))


def is_unchanged_starter(content: bytes) -> bool:
    tasks = product(ALGORITHMS, _CUT_RULES, _BOUND_RULES, _PLAIN_RULES, _TURN_RULES)
    return any(content == starter(SearchTask(*task)).encode() for task in tasks)
