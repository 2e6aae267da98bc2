import pytest

from ai.backgammon.analysis import Probabilities
from ai.backgammon.plain_search import plain_plays
from ai.search.result import Bound
from games.backgammon.moves import ROLLS, legal_moves
from games.backgammon.position import Position, pip_count, side_with
from games.errors import InputError

RACE = Position(side_with({6: 1, 4: 1, 1: 1}), side_with({5: 1, 3: 1}))


def by_pips(positions):
    wins = [pip_count(p.theirs) / (pip_count(p.mine) + pip_count(p.theirs)) for p in positions]
    return [Probabilities(win, 0, 0, 0, 0) for win in wins]


def test_doubles_weigh_half_as_much_as_other_rolls():
    position = Position(side_with({1: 1, 2: 1, 3: 1}), side_with({5: 1, 2: 1}))
    (analysis,) = plain_plays("expectiminimax", by_pips, position, (6, 5), 3)
    # Two checkers on the 5-point and the 2-point come off with 19 rolls in 36.
    assert analysis.moves[0].probabilities.win == pytest.approx(17 / 36)
    assert analysis.moves[0].equity == pytest.approx(-2 / 36)


@pytest.mark.parametrize("algorithm", ["star1", "star2"])
def test_star_pruning_agrees_with_expectiminimax(algorithm):
    (plain,) = plain_plays("expectiminimax", by_pips, RACE, (2, 1), 3)
    (pruned,) = plain_plays(algorithm, by_pips, RACE, (2, 1), 3)
    truth = {move.move: move.equity for move in plain.moves}
    assert pruned.moves[0].equity == pytest.approx(plain.moves[0].equity)
    for move, bound in zip(pruned.moves, pruned.bounds, strict=True):
        assert truth[move.move] <= move.equity + 1e-9
        if bound is Bound.EXACT:
            assert move.probabilities.cubeless_equity() == pytest.approx(truth[move.move])


def test_a_blocked_turn_is_one_pass():
    closed = side_with({1: 2, 2: 2, 3: 2, 4: 2, 5: 2, 6: 2, 13: 3})
    position = Position(closed, side_with({25: 1, 6: 14}))
    (analysis,) = plain_plays("expectiminimax", by_pips, position, (2, 1), 2)
    best = analysis.moves[0]
    assert best.line[0][1].steps == ()
    assert analysis.nodes > len(ROLLS) * len(legal_moves(position, (2, 1)))


def test_an_algorithm_without_chance_is_refused():
    with pytest.raises(InputError, match="cannot search the dice"):
        next(plain_plays("alphabeta", by_pips, RACE, (2, 1), 1))
