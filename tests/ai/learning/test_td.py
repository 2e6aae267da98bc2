import ctypes

import numpy as np
import pytest

from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.backgammon.evaluators.network import Network, sigmoid
from ai.learning.descent import slopes
from ai.learning.playouts import judge_with, play_out
from ai.learning.recipe import MAX_RATE, Recipe
from ai.learning.td import TdLearner, lambda_returns
from games.backgammon.moves import ROLLS, legal_moves
from games.backgammon.position import START, Position

PREDICTIONS = np.array(
    [[0.5, 0.1, 0.0, 0.2, 0.1], [0.3, 0.1, 0.0, 0.4, 0.2], [0.9, 0.6, 0.1, 0.0, 0.0]]
)


def test_the_slopes_are_those_of_the_cross_entropy():
    random = np.random.default_rng(1)
    network = Network(random.normal(size=(5, 3)), random.normal(size=(4, 2)))
    inputs, targets = random.normal(size=(6, 4)), random.random((6, 2))

    def error():
        outputs = sigmoid(network.forward(inputs)[1])
        return -np.sum(targets * np.log(outputs) + (1 - targets) * np.log(1 - outputs)) / 6

    found = slopes(network, inputs, targets - sigmoid(network.forward(inputs)[1]))
    for weights, layer_slopes in zip((network.hidden, network.output), found, strict=True):
        for place in np.ndindex(weights.shape):
            before = error()
            weights[place] += 1e-7
            assert (before - error()) / 1e-7 == pytest.approx(layer_slopes[place], abs=1e-4)


@pytest.mark.parametrize(("hidden", "outputs"), [(1, 5), (5, 1)])
def test_leftovers_on_the_stack_neither_warn_nor_change_the_slopes(hidden, outputs):
    """With AVX-512, OpenBLAS reads them. An argument passed by value leaves them there."""

    class SignallingNans(ctypes.Structure):
        _fields_ = [("bits", ctypes.c_uint32 * 16_384)]

    random = np.random.default_rng(1)
    shapes = (5, hidden), (hidden + 1, outputs), (7, 4), (7, outputs)
    *layers, inputs, errors = (random.random(shape, np.float32) for shape in shapes)
    clean = slopes(Network(*layers), inputs, errors)
    ctypes.CFUNCTYPE(None, SignallingNans)(lambda _: None)(SignallingNans((0x7FA00000,) * 16_384))
    with np.errstate(invalid="raise"):
        assert all(map(np.array_equal, slopes(Network(*layers), inputs, errors), clean))


def test_lambda_one_learns_the_result_from_each_players_side():
    won_gammon, lost_gammon = [1, 1, 0, 0, 0], [0, 0, 0, 1, 0]
    assert lambda_returns(PREDICTIONS, 2, 1).tolist() == [won_gammon, lost_gammon, won_gammon]


def test_lambda_zero_learns_the_next_prediction():
    expected = [[0.7, 0.4, 0.2, 0.1, 0], [0.1, 0, 0, 0.6, 0.1], [1, 0, 0, 0, 0]]
    assert lambda_returns(PREDICTIONS, 1, 0) == pytest.approx(np.array(expected))


def test_the_targets_do_what_eligibility_traces_do():
    # Seen by the winner, and with one weight for each turn, the textbook's update is plain.
    values, trace, change = [0.5, 1 - 0.3, 0.9, 1.0], np.zeros(3), np.zeros(3)
    for turn in range(3):
        trace = 0.7 * trace + np.eye(3)[turn]
        change += (values[turn + 1] - values[turn]) * trace
    errors = lambda_returns(PREDICTIONS, 1, 0.7)[:, 0] - PREDICTIONS[:, 0]
    assert errors * [1, -1, 1] == pytest.approx(change, abs=1e-6)


def test_a_playout_is_a_legal_game_won_by_its_last_player():
    judge = judge_with(handcrafted)
    (game,) = play_out(judge, judge, 1, np.random.default_rng(3))
    positions = [Position(*map(tuple, sides)) for sides in game.positions.tolist()]

    def reachable(position):
        return (move.after for dice in ROLLS for move in legal_moves(position, dice))

    assert positions[0] == START
    for turn in range(0, len(positions) - 1, 5):
        assert positions[turn + 1].swapped() in reachable(positions[turn])
    assert game.points in {after.result() for after in reachable(positions[-1])} - {0}


def test_self_play_alone_beats_the_untrained_network():
    learner = untrained = TdLearner.untrained(Recipe(hidden_units=10))
    while learner.games < 500:
        learner = learner.after(25)
    judges = learner.network.equities, untrained.network.equities
    games = play_out(*judges, 50, np.random.default_rng(0))
    assert np.mean([game.first_players_points for game in games]) > 0.8


def test_every_setting_matters_and_a_run_can_be_repeated():
    def weights(trace_decay=0.7, **changes):
        learner = TdLearner.untrained(Recipe(hidden_units=4, **changes), trace_decay)
        return learner.after(3).network.hidden.tobytes()

    assert weights() == weights()
    assert len({weights(), weights(0.2), weights(rate=0.01), weights(seed=1)}) == 4


def test_the_wildest_settings_leave_sound_numbers():
    network = TdLearner.untrained(Recipe(MAX_RATE, hidden_units=1), 1).after(25).network
    assert 0 <= network([START])[0].win <= 1
