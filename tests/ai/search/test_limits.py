"""Limits of time and size. The clock is the tests' own: it moves only when work is done."""

from dataclasses import replace
from math import inf
from types import SimpleNamespace

import pytest

from ai.search import context
from ai.search.catalogue import METHODS
from ai.search.context import Limits, Search, Stopped
from ai.search.run import think
from ai.search.star1 import star1
from ai.search.star2 import star2
from ai.search.trace import Trace
from games.protocol import Turn


class Wide:
    """A state is the moves so far. Each estimate takes a hundredth of a second."""

    def __init__(self, width):
        self.width, self.now = width, 0.0

    def turn(self, state):
        return Turn.SECOND if len(state) % 2 else Turn.FIRST

    def moves(self, state):
        return range(self.width)

    def play(self, state, move):
        return (*state, move)

    def evaluate(self, state):
        self.now += 0.01
        return sum(state) % 7


@pytest.mark.parametrize("name", ["minimax", "alphabeta", "deepening", "forward", "mcts"])
@pytest.mark.parametrize("width", [60, 3000])
def test_a_time_limit_holds_and_the_time_reported_is_all_that_was_spent(monkeypatch, name, width):
    game = Wide(width)
    monkeypatch.setattr(context, "time", SimpleNamespace(perf_counter=lambda: game.now))
    *_, result = think(METHODS[name], Search(game, game.evaluate, Limits(seconds=1.5)), (), 50)
    assert result.seconds == game.now == pytest.approx(1.5, abs=0.03)
    assert result.candidates and not result.solved
    assert (result.depth == 0) == (width == 3000)


class Counted(int):
    """An outcome or a state that counts each time it is compared or looked up."""

    uses = 0

    def __eq__(self, other):
        Counted.uses += 1
        return int(self) == other

    def __hash__(self):
        Counted.uses += 1
        return int(self)


class Lottery:
    """Chance acts at 0, MIN has one move after each outcome, and the game ends at -1."""

    def __init__(self, outcomes):
        self.count = outcomes

    def turn(self, state):
        return Turn.OVER if state < 0 else Turn.SECOND if state else Turn.CHANCE

    def outcomes(self, state):
        return [(Counted(n + 1), 1 / self.count) for n in range(self.count)]

    def moves(self, state):
        return [-1]

    def play(self, state, move):
        return move

    def utility(self, state):
        return 1


@pytest.mark.parametrize("algorithm", [star1, star2])
def test_ten_times_the_outcomes_are_ten_times_the_work(algorithm):
    work = []
    for outcomes in (50, 500):
        game, Counted.uses = Lottery(outcomes), 0
        search = Search(game, abs, tracer=Trace(game, 0), value_range=(0, 2))
        assert algorithm(search, 0, 2, 0.5, inf).value == pytest.approx(1)
        work.append(Counted.uses)
    assert work[1] <= 11 * work[0]


def test_a_trace_counts_the_moves_that_are_never_visited():
    game = Wide(100)
    trace = Trace(game, ())
    trace.most_nodes = 1000
    search = Search(game, lambda state: 0)
    METHODS["alphabeta"].algorithm()(search, (), 2)
    assert search.nodes < 1000
    with pytest.raises(Stopped):
        METHODS["alphabeta"].algorithm()(replace(search, tracer=trace), (), 2)
