"""Running an algorithm at the root, to rank the moves there."""

from collections.abc import Iterable

from ai.search.alphabeta import alphabeta
from ai.search.context import Algorithm, Search
from ai.search.expectiminimax import expectiminimax
from ai.search.minimax import best_of_all, minimax
from ai.search.negamax import negamax
from ai.search.result import Candidate, Result, Score
from ai.search.star1 import star1
from ai.search.star2 import star2
from games.errors import InputError
from games.protocol import Move, State, Turn

WITHOUT_CHANCE: dict[str, Algorithm] = {
    "minimax": minimax,
    "alphabeta": alphabeta,
    "negamax": negamax,
}
WITH_CHANCE: dict[str, Algorithm] = {
    "expectiminimax": expectiminimax,
    "star1": star1,
    "star2": star2,
}


def plain_pass(
    search: Search[State, Move], algorithm: Algorithm, state: State, depth: int
) -> Result[Move]:
    """One run of `algorithm`, exactly as written. Raises Stopped at a limit."""
    turn = _begin(search, state)
    algorithm(search, state, depth)
    # Negamax alone keeps its scores from the mover's side.
    return _ranked(search, depth, negate=turn is Turn.SECOND and algorithm is not negamax)


def exact_pass(
    search: Search[State, Move], algorithm: Algorithm, state: State, depth: int
) -> Result[Move]:
    """Gives each move a fresh window, so that every value is exact and they can be compared."""
    turn = _begin(search, state)
    search.enter(state, depth)
    search.leave(best_of_all(search, state, turn, depth, algorithm))
    return _ranked(search, depth, negate=turn is Turn.SECOND)


def misfit(name: str, game: str, fitting: Iterable[str]) -> InputError:
    """The error for an algorithm that is unknown, or is not one for `game`."""
    if name in WITH_CHANCE:
        problem = f"{name} is for games with dice, and {game} has none"
    elif name in WITHOUT_CHANCE:
        problem = f"{name} cannot search the dice of {game}"
    else:
        problem = f"{name!r} is not an algorithm for {game}"
    return InputError(f"{problem}; choose from {', '.join(fitting)}")


def _begin(search: Search[State, Move], state: State) -> Turn:
    turn = search.game.turn(state)
    if turn is Turn.OVER:
        raise InputError("the game is over, so there is no move to find")
    search.root_scores, search.estimates, search.ply = [], 0, 0
    return turn


def _ranked(search: Search[State, Move], depth: int, negate: bool) -> Result[Move]:
    scores: list[Score] = [score.negated() if negate else score for score in search.root_scores]
    scores.sort(key=lambda score: (score.value, score.bound), reverse=True)
    candidates = tuple(Candidate(line[0], value, bound, line) for value, bound, line in scores)
    return Result(candidates, depth, search.nodes, search.elapsed(), solved=not search.estimates)
