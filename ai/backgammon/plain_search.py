"""The plain searches on backgammon: cubeless, every move and every roll, with any evaluator."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from ai.backgammon.analysis import Evaluator, MoveAnalysis, PlayAnalysis, Probabilities
from ai.search.catalogue import Traits, method_for
from ai.search.context import Basis, Limits, Search
from ai.search.deepening import deepen_and_count
from ai.search.mcts import MonteCarlo, Playout
from ai.search.result import Bound, Result, Score
from ai.search.run import plain_pass
from games.backgammon.game import Backgammon, BackgammonState
from games.backgammon.moves import Dice, roll_probability
from games.backgammon.position import Position

TRAITS = Traits("backgammon", chance=True)
_BACKGAMMON = 3
_GAME = Backgammon()


@dataclass(frozen=True)
class PlainAnalysis(PlayAnalysis):
    """`bounds[n]` belongs to `moves[n]`. A cut move's chances cover only the rolls searched."""

    bounds: tuple[Bound, ...]


def backgammon_search(evaluator: Evaluator) -> Search[BackgammonState, Any]:
    """A search whose values are the first player's cubeless equity."""
    return _Judge(evaluator).search()


def plain_plays(
    algorithm: str,
    evaluator: Evaluator,
    position: Position,
    dice: Dice,
    depth: int,
    limits: Limits | None = None,
    playouts: int | None = None,
    largest_win: int = _BACKGAMMON,
) -> Iterator[PlainAnalysis]:
    """One pass to `depth`. Given `limits`, one pass for each depth until a limit is reached."""
    method = method_for(algorithm, TRAITS)
    root, judge = BackgammonState(position, dice, largest_win=largest_win), _Judge(evaluator)
    search = judge.search(largest_win)
    search.limits, search.playouts = limits or Limits(), playouts or search.playouts

    chances = judge.root_children

    def one_pass(to_depth: int) -> Result[Any]:
        nonlocal chances
        result = plain_pass(search, method.algorithm(), root, to_depth)
        chances = judge.root_children  # A pass that is stopped does not get this far.
        return result

    results: Iterable[Result[Any]]
    if method.samples:
        results = _Sampler(search, root, depth, judge).results()
    else:
        search.tracer = judge
        results = deepen_and_count(search, one_pass, depth) if limits else [one_pass(depth)]
    for result in results:
        moves = tuple(
            MoveAnalysis(
                candidate.move,
                candidate.value,
                chances[_GAME.play(root, candidate.move)],
                result.depth,
                tuple(zip(candidate.line[1::2], candidate.line[2::2], strict=False)),
            )
            for candidate in result.candidates
        )
        bounds = tuple(candidate.bound for candidate in result.candidates)
        yield PlainAnalysis(moves, result.depth, result.nodes, result.seconds, bounds)


class _Judge:
    """Evaluates states. As a tracer, it also carries their five chances up beside the value."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluate = lru_cache(maxsize=1)(lambda position: evaluator([position])[0])
        self._path: list[tuple[BackgammonState, dict[BackgammonState, Probabilities]]] = []
        self.root_children: dict[BackgammonState, Probabilities] = {}

    def search(self, largest_win: int = _BACKGAMMON) -> Search[BackgammonState, Any]:
        return Search(
            _GAME,
            lambda state: self.chances(state).cubeless_equity(),
            value_range=(-largest_win, largest_win),
        )

    def chances(self, state: BackgammonState) -> Probabilities:
        if result := state.position.result():
            chances = Probabilities(
                *map(float, (result > 0, result > 1, result > 2, result < -1, result < -2))
            )
        else:
            chances = self._evaluate(state.position)
        if state.largest_win < _BACKGAMMON:
            chances = chances._replace(win_backgammon=0.0, lose_backgammon=0.0)
        return chances if state.first_on_roll else chances.swapped()

    def enter(self, state: Any, depth: int, alpha: float, beta: float, probe: bool) -> None:
        self._path.append((state, {}))
        self.root_children = self._path[0][1]

    def expand(self, moves: Sequence[Any]) -> None: ...

    def update(self, child: Score, best: Score, alpha: float, beta: float) -> None: ...

    def cut(self, best: Score) -> None: ...

    def leave(self, score: Score, basis: Basis) -> None:
        state, children = self._path.pop()
        if not children:
            chances = self.chances(state)
        elif state.dice:
            chances = children[_GAME.play(state, score.line[0])]
        else:
            chances = _mean(children)
        if self._path:
            self._path[-1][1][state] = chances


class _Sampler(MonteCarlo[BackgammonState, Any]):
    """Monte Carlo tree search that also averages the five chances of each move."""

    def __init__(
        self, search: Search[BackgammonState, Any], root: BackgammonState, depth: int, judge: _Judge
    ) -> None:
        super().__init__(search, root, depth)
        self._judge = judge

    def playout(self) -> Playout:
        playout = super().playout()
        first, averages = playout.path[1], self._judge.root_children
        new = self._judge.chances(playout.end)
        pairs = zip(averages.get(first.state, new), new, strict=True)
        averages[first.state] = Probabilities(*(a + (b - a) / first.visits for a, b in pairs))
        return playout


def _mean(rolled: dict[BackgammonState, Probabilities]) -> Probabilities:
    weights = [roll_probability(state.dice) for state in rolled if state.dice]
    return Probabilities(
        *(
            sum(weight * chance for weight, chance in zip(weights, column, strict=True))
            / sum(weights)
            for column in zip(*rolled.values(), strict=True)
        )
    )
