"""Running an algorithm at the root, to rank the moves there."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import inf

from ai.search.catalogue import Method
from ai.search.context import Algorithm, Limits, Search, Stopped
from ai.search.deepening import deepen_and_count
from ai.search.loops import best_of_all
from ai.search.mcts import MonteCarlo
from ai.search.negamax import negamax
from ai.search.ordering import by_estimate
from ai.search.result import Candidate, Result, Score
from games.errors import InputError
from games.protocol import Move, State, Turn
from languages import tr


def think(
    method: Method, search: Search[State, Move], state: State, depth: int
) -> Iterator[Result[Move]]:
    """At least one result: one pass, or one for each depth if the method or a time asks for it."""
    if method.samples:
        _begin(search, state)
        yield from MonteCarlo(search, state, depth).results()
        return
    algorithm, one_pass = method.algorithm(), exact_pass if method.deepens else plain_pass
    if method.ordered or method.deepens:
        search.order = by_estimate(search)
    if method.deepens or search.limits.seconds < inf:
        yield from deepen_and_count(search, partial(one_pass, search, algorithm, state), depth)
        return
    try:
        yield one_pass(search, algorithm, state, depth)
    except Stopped:
        # "Move now" in a single pass has no finished depth to fall back on.
        yield one_pass(replace(search, limits=Limits()), algorithm, state, min(depth, 2))


def plain_pass(
    search: Search[State, Move], algorithm: Algorithm, state: State, depth: int
) -> Result[Move]:
    """One run of `algorithm`, exactly as written. Raises Stopped at a limit."""
    turn = _begin(search, state)
    # Negamax alone keeps its scores from the mover's side.
    negate = turn is Turn.SECOND and algorithm is not negamax
    return _ranked(search, partial(algorithm, search, state, depth), depth, negate)


def exact_pass(
    search: Search[State, Move], algorithm: Algorithm, state: State, depth: int
) -> Result[Move]:
    """Gives each move a fresh window, so that every value is exact and they can be compared."""
    turn = _begin(search, state)

    def run() -> Score:
        search.enter(state, depth)
        return search.leave(best_of_all(search, state, turn, depth, algorithm))

    return _ranked(search, run, depth, negate=turn is Turn.SECOND)


def _begin(search: Search[State, Move], state: State) -> Turn:
    turn = search.game.turn(state)
    if turn is Turn.OVER:
        raise InputError(tr("the game is over, so there is no move to find"))
    search.root_scores, search.estimates, search.ply = [], 0, 0
    return turn


def _ranked(
    search: Search[State, Move], run: Callable[[], Score], depth: int, negate: bool
) -> Result[Move]:
    try:
        run()
    except Stopped:
        if not search.limits.must_answer:
            raise
        depth = 0  # The moves that were reached in time are all that can be ranked.
    scores: list[Score] = [score.negated() if negate else score for score in search.root_scores]
    scores.sort(key=lambda score: (score.value, score.bound), reverse=True)
    candidates = tuple(Candidate(line[0], value, bound, line) for value, bound, line in scores)
    solved = depth > 0 and not search.estimates
    return Result(candidates, depth, search.nodes, search.elapsed(), solved)
