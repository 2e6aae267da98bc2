"""Star1 and Star2, Ballard's *-minimax: alpha-beta's cuts, carried through chance nodes.

Each outcome lies between a floor and a ceiling, at first the ends of `search.value_range`.
So does their average. Once that range falls outside the window, the other outcomes can go.
"""

from math import inf, nextafter
from typing import Generic

from ai.search.alphabeta import best_in_window
from ai.search.context import Basis, Pruning, Search
from ai.search.expectiminimax import averaged
from ai.search.result import Bound, Score
from games.protocol import Move, State, Turn


def star1(
    search: Search[State, Move], state: State, depth: int, alpha: float = -inf, beta: float = inf
) -> Score:
    turn = search.enter(state, depth, alpha, beta)
    if turn is Turn.CHANCE and depth > 0:
        return search.leave(_Average(search, state, depth, alpha, beta).search_all(star1))
    return _player_or_leaf(search, state, turn, depth, alpha, beta, star1)


def star2(
    search: Search[State, Move], state: State, depth: int, alpha: float = -inf, beta: float = inf
) -> Score:
    """Star1, after a cheap first look at one reply to each outcome."""
    turn = search.enter(state, depth, alpha, beta)
    if turn is Turn.CHANCE and depth > 0:
        average = _Average(search, state, depth, alpha, beta)
        return search.leave(average.probe_all() or average.search_all(star2))
    return _player_or_leaf(search, state, turn, depth, alpha, beta, star2)


def _player_or_leaf(
    search: Search[State, Move],
    state: State,
    turn: Turn,
    depth: int,
    alpha: float,
    beta: float,
    deeper: Pruning,
) -> Score:
    if turn is Turn.OVER or depth == 0:
        return search.leaf(state, turn)
    moves = search.moves(state, depth)
    return search.leave(best_in_window(search, state, turn, moves, depth, alpha, beta, deeper))


class _Average(Generic[State, Move]):
    """A chance node being searched, with what is known so far about each outcome."""

    def __init__(
        self, search: Search[State, Move], state: State, depth: int, alpha: float, beta: float
    ) -> None:
        self.search, self.state, self.depth = search, state, depth
        self.alpha, self.beta = alpha, beta
        self.chances = dict(search.outcomes(state))
        self.floors = dict.fromkeys(self.chances, search.value_range[0])
        self.ceilings = dict.fromkeys(self.chances, search.value_range[1])

    def search_all(self, deeper: Pruning) -> Score:
        search, scores, total = self.search, [], 0.0
        for outcome, chance in self.chances.items():
            low, high = self._window(outcome)
            child = search.game.play(self.state, outcome)
            score = deeper(search, child, self.depth, low, high).after(outcome)
            scores.append(score)
            total += chance * score.value
            self.floors[outcome] = self.ceilings[outcome] = score.value
            unfinished = len(scores) < len(self.chances)
            if score.bound is Bound.UPPER or (unfinished and search.closed(low, score.value)):
                return self._give_up(score, Bound.UPPER, unfinished)
            if score.bound is Bound.LOWER or (unfinished and search.closed(score.value, high)):
                return self._give_up(score, Bound.LOWER, unfinished)
            search.update(score, Score(total), self.alpha, self.beta)
        return averaged(total, scores)

    def probe_all(self) -> Score | None:
        """MIN can do at least as well as its first move, so that move's value is a ceiling.

        Likewise MAX's first move gives a floor. Returns a score if these alone settle the node.
        """
        search = self.search
        for outcome in self.chances:
            child = search.game.play(self.state, outcome)
            turn, (low, high) = search.game.turn(child), self._window(outcome)
            if turn is Turn.SECOND and self.alpha > -inf:
                score = self._probe(child, low, inf, Bound.UPPER).after(outcome)
                self.ceilings[outcome] = score.value
                if search.closed(low, score.value):
                    return self._give_up(score, Bound.UPPER, unfinished=True)
            elif turn is Turn.FIRST and self.beta < inf:
                score = self._probe(child, -inf, high, Bound.LOWER).after(outcome)
                self.floors[outcome] = score.value
                if search.closed(score.value, high):
                    return self._give_up(score, Bound.LOWER, unfinished=True)
        return None

    def _probe(self, state: State, alpha: float, beta: float, bound: Bound) -> Score:
        search = self.search
        search.enter(state, self.depth, alpha, beta, probe=True)
        move = search.moves(state, self.depth)[0]
        score = star2(search, search.game.play(state, move), self.depth - 1, alpha, beta)
        return search.leave(score.after(move)._replace(bound=bound), Basis.PROBE)

    def _window(self, outcome: Move) -> tuple[float, float]:
        """The values of one outcome for which the average could still land in the window."""
        chance = self.chances[outcome]
        low = (self.alpha - self._weighted(self.ceilings, without=outcome)) / chance
        high = (self.beta - self._weighted(self.floors, without=outcome)) / chance
        return low, max(high, nextafter(low, inf))  # Rounding must not shut it.

    def _weighted(self, values: dict[Move, float], without: Move | None = None) -> float:
        return sum(self.chances[key] * value for key, value in values.items() if key != without)

    def _give_up(self, last: Score, bound: Bound, unfinished: bool) -> Score:
        # min and max keep a rounding error from putting the bound back inside the window.
        if bound is Bound.UPPER:
            best = Score(min(self._weighted(self.ceilings), self.alpha), bound, last.line)
        else:
            best = Score(max(self._weighted(self.floors), self.beta), bound, last.line)
        self.search.update(last, best, self.alpha, self.beta)
        return self.search.cut(best, bound) if unfinished else best
