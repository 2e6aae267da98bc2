"""The C kernel is held to the Python rules and to the NumPy forward pass, in every build."""

import numpy as np
import pytest

from ai.backgammon.engine import Engine
from ai.backgammon.kernel.library import kernel, runnable_builds
from ai.backgammon.kernel.movegen import legal_positions, pack
from ai.backgammon.kernel.network import Champion, layers_of, shipped_champion
from ai.backgammon.kernel.structs import ALL_INPUTS, BASIC_INPUTS, RAW_INPUTS
from ai.learning.champion import network
from ai.weights import Matrix, Weights, load_weights
from assets import asset_path
from games.backgammon.moves import ROLLS, apply_step, legal_moves, legal_routes, roll_probability
from games.backgammon.position import BAR, START, Position, rearmost, side_with
from games.backgammon.stakes import CUBELESS, Stakes
from games.errors import InputError
from tests.games.backgammon.positions import scattered_positions
from tests.games.backgammon.test_moves import HARD_CASES, case


@pytest.fixture
def use_build(monkeypatch):
    def use(name):
        monkeypatch.setenv("PLYBOARD_KERNEL", name)
        forget()

    def forget():
        kernel.cache_clear()
        shipped_champion.cache_clear()  # its weights are laid out for one build

    yield use
    forget()


@pytest.fixture(params=runnable_builds())
def _every_build(request, use_build):
    use_build(request.param)


def random_layers(hidden, inputs=ALL_INPUTS):
    random = np.random.default_rng(5)
    layers = network.random_layers((inputs, *hidden, 6), random)
    for layer in layers:
        layer[-1] = random.normal(0, 0.2, layer.shape[1])
    return [as_stored(layer.astype(np.float16)) for layer in layers]


def as_stored(layer):
    """The kernel keeps a wide layer's weights as whole numbers of a step for each column."""
    weights = layer[:-1].astype(np.float32)
    if layer.shape[1] <= 64 or layer.shape[1] % 64:
        return layer.astype(np.float32)
    steps = np.maximum(abs(weights).max(axis=0), np.linalg.norm(weights, axis=0) / 2) / 32000
    return np.vstack([np.round(weights / steps) * steps, layer[-1:]])


def champion_of(layers, smooth=False):
    networks = {"network": layers, "scout": random_layers((16,), RAW_INPUTS)}
    named = {f"{n}.{i}": Matrix.of(m) for n, own in networks.items() for i, m in enumerate(own)}
    return Champion(Weights("champion", named, {}, smooth))


def boards_of(positions):
    return np.frombuffer(b"".join(map(pack, positions)), dtype=np.uint8)


@pytest.mark.usefixtures("_every_build")
def test_moves_are_those_of_the_python_rules():
    scattered = [(p, ROLLS[n % 21]) for n, p in enumerate(scattered_positions(630, seed=2))]
    for position, dice in [*map(case, HARD_CASES), *scattered]:
        expected = sorted(move.after for move in legal_moves(position, dice))
        assert sorted(legal_positions(position, dice)) == expected


def test_the_steps_of_each_move_are_a_legal_route():
    engine = Engine()
    for number, position in enumerate(scattered_positions(84, seed=3)):
        dice = ROLLS[number % 21]
        routes = set(legal_routes(position, dice))
        for known in engine.plays(position, dice, CUBELESS, 1).moves:
            assert known.move in routes
            replayed = position
            for step in known.move.steps:
                replayed = apply_step(replayed, step)
            assert replayed == known.move.after


@pytest.mark.usefixtures("_every_build")
def test_fifteen_blots_with_double_ones_fit_in_the_buffers():
    blots = Position(
        side_with(dict.fromkeys([24, 22, *range(20, 2, -2), 21, 17, 13, 9], 1)), side_with({24: 2})
    )
    ranked = Engine().plays(blots, (1, 1), CUBELESS, 1).moves
    assert len(ranked) == len(legal_moves(blots, (1, 1))) > 1500


@pytest.mark.usefixtures("_every_build")
@pytest.mark.parametrize(
    ("inputs", "hidden", "smooth"),
    [
        (ALL_INPUTS, (16,), True),
        (ALL_INPUTS, (208, 80, 16), True),
        (BASIC_INPUTS, (1024, 64), False),
    ],
)
def test_the_forward_pass_is_numpys(inputs, hidden, smooth):
    assert largest_error(random_layers(hidden, inputs), smooth) < 1e-4


@pytest.mark.usefixtures("_every_build")
def test_rounding_to_integers_hardly_moves_the_champions_values():
    weights = load_weights(asset_path("networks/champion.weights"), "champion")
    halves = [layer.to_numpy().astype(np.float16) for layer in layers_of(weights, "network")]
    layers = [layer.astype(np.float32) for layer in halves]
    assert largest_error(layers, weights.smooth) < 1e-3


@pytest.mark.usefixtures("_every_build")
@pytest.mark.parametrize("weight", [0, 1000, -1000])
def test_the_most_extreme_weights_still_give_chances(weight):
    layers = [np.full_like(layer, weight) for layer in random_layers((1024, 1024, 1024, 1024, 128))]
    (chances,) = Engine(champion_of(layers)).judge([START])
    assert chances.win == pytest.approx(0.5)  # All six outputs are alike.


def largest_error(layers, smooth):
    """Of the kernel's equities and winning chances, against NumPy's."""
    engine, errors = Engine(champion_of(layers, smooth)), []
    for number, position in enumerate(scattered_positions(40, seed=4)):
        # Ranking goes through the incremental first layer; the table judges pure bear-offs.
        ranked = [
            known
            for known in engine.plays(position, ROLLS[number % 21], CUBELESS, 1).moves
            if max(map(rearmost, known.move.after)) > 6 and not known.move.after.result()
        ]
        boards = boards_of(known.move.after.swapped() for known in ranked)
        chances, *_ = network.forward(
            layers, network.encode(boards), network.possible_outcomes(boards), smooth
        )
        errors.extend([-k.equity for k in ranked] - chances @ network.POINTS)
        errors.extend([k.probabilities.win for k in ranked] - chances[:, 3:].sum(axis=1))
    return np.abs(errors).max()


def test_all_builds_agree_on_a_deep_cubeful_search(use_build):
    stakes, equities = Stakes(match_length=7, my_score=2), []
    for build in runnable_builds():
        use_build(build)
        engine = Engine(champion_of(random_layers((64, 32))), filtered=False)
        equities.append([engine.evaluate(p, stakes, 2).equity for p in scattered_positions(20, 5)])
    assert all(found == pytest.approx(equities[0], abs=1e-4) for found in equities[1:])


def test_the_shots_input_counts_the_rolls_that_really_hit():
    # One blot, and a shooter who is free to move: the input may ignore must-play subtleties.
    for distance in range(1, 21):
        position = Position(side_with({24: 1, 3: 14}), side_with({1 + distance: 1, 24: 14}))
        shots = sum(
            roll_probability(dice)
            for dice in ROLLS
            if any(move.after.theirs[BAR] for move in legal_moves(position, dice))
        )
        assert network.encode(boards_of([position]))[0, RAW_INPUTS] == pytest.approx(2 * shots)


@pytest.mark.usefixtures("_every_build")
def test_a_checker_on_the_bar_is_one_pip_from_passing_an_ace_point():
    (inputs,) = network.encode(boards_of([Position(side_with({BAR: 1}), side_with({1: 2}))]))
    pips_to_disengage = inputs[RAW_INPUTS + 20] * 80
    assert pips_to_disengage == pytest.approx(1)


@pytest.mark.parametrize(
    ("position", "dice"),
    [
        (Position(side_with({6: 200}), START.theirs), (3, 1)),
        (Position((0,) * 26, START.theirs), (3, 1)),
        (Position(side_with({19: 2}), START.theirs), (3, 1)),
        (START, (7, 1)),
        (START, (0, 0)),
    ],
)
def test_python_refuses_what_c_must_never_see(position, dice):
    with pytest.raises(InputError):
        legal_positions(position, dice)
    with pytest.raises(InputError):
        Engine().plays(position, dice, CUBELESS, 1)


@pytest.mark.parametrize(
    ("layers", "cause"),
    [
        (random_layers((24,)), "multiple of 16"),
        (random_layers((1040,)), "up to 1024"),
        (random_layers((16,), inputs=100), "101 rows where 385"),
        (random_layers((16,) * 6), "2 to 6 layers"),
        (random_layers((16, 16))[:2], "16 outputs"),
    ],
)
def test_a_network_of_the_wrong_shape_is_refused(layers, cause):
    with pytest.raises(InputError, match=cause):
        champion_of(layers)
