"""The small network behind `td-gammon` and `neurogammon`: 198 inputs and one hidden layer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ai.backgammon.analysis import Probabilities
from ai.weights import Matrix, Weights
from games.backgammon.position import BAR, CHECKERS, OFF, Position
from games.errors import InputError
from languages import tr

Floats = NDArray[np.float32]
Counts = NDArray[np.uint8]
"""Positions as one array of checker counts, indexed [position, side, point]."""

INPUTS = 198
MAX_HIDDEN_UNITS = 512
OUTPUTS = {"td-gammon": 5, "neurogammon": 1}
"""TD-Gammon learns all of `Probabilities`; Neurogammon, only one score."""

_POINT_INPUTS = np.array(
    [[n >= 1, n >= 2, n >= 3, max(n - 3, 0) / 2] for n in range(CHECKERS + 1)], dtype=np.float32
)
_POINTS_FOR = np.array([2, 1, 1, -1, -1], dtype=np.float32)


def counts_of(positions: Sequence[Position]) -> Counts:
    packed = b"".join([bytes(mine + theirs) for mine, theirs in positions])
    return np.frombuffer(packed, dtype=np.uint8).reshape(-1, 2, BAR + 1)


def encode(counts: Counts) -> Floats:
    """Tesauro's raw inputs, a row for each position. They hold no backgammon knowledge."""
    inputs = np.empty((len(counts), INPUTS), dtype=np.float32)
    # Four for each side's checkers on each point: one, two, three, and half of any more.
    inputs[:, :192] = _POINT_INPUTS.take(counts[:, :, 1:BAR], axis=0).reshape(-1, 192)
    inputs[:, 192:194] = counts[:, :, BAR] / 2
    inputs[:, 194:196] = counts[:, :, OFF] / CHECKERS
    # Whose turn it is. Our positions are always seen by the side on roll.
    inputs[:, 196:] = (1, 0)
    return inputs


def sigmoid(scores: Floats) -> Floats:
    """1 / (1 + e⁻ˣ), written so that it cannot overflow."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.5 * scores))


def product(left: Floats, right: Floats) -> Floats:
    """`left @ right`, without a false alarm.

    For a vector of five, OpenBLAS also adds up leftovers on the stack, and throws that sum away.
    The result is right, but a NaN among the leftovers would make NumPy warn.
    """
    with np.errstate(invalid="ignore"):
        return left @ right


@dataclass(frozen=True, eq=False)
class Network:
    """Each layer has a row of weights for each of its inputs, then a row of biases."""

    hidden: Floats
    output: Floats

    @staticmethod
    def untrained(kind: str, hidden_units: int, random: np.random.Generator) -> "Network":
        shapes = (INPUTS + 1, hidden_units), (hidden_units + 1, OUTPUTS[kind])
        return Network(*(random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes))

    def forward(self, inputs: Floats) -> tuple[Floats, Floats]:
        """How active each hidden unit is, and the outputs' scores before the sigmoid."""
        activity = np.tanh(inputs @ self.hidden[:-1] + self.hidden[-1])
        return activity, product(activity, self.output[:-1]) + self.output[-1]

    def chances(self, counts: Counts) -> Floats:
        """A row of `Probabilities` for each position, made to obey the rules."""
        outputs = sigmoid(self.forward(encode(counts))[1])
        chances = np.zeros((len(counts), 5), dtype=np.float32)
        chances[:, : outputs.shape[1]] = outputs
        win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = chances.T
        none_off = counts[:, :, OFF] == 0
        win_gammon[:] = np.minimum(win_gammon, win) * none_off[:, 1]
        lose_gammon[:] = np.minimum(lose_gammon, 1 - win) * none_off[:, 0]
        win_backgammon[:] = np.minimum(win_backgammon, win_gammon)
        lose_backgammon[:] = np.minimum(lose_backgammon, lose_gammon)
        return chances

    def equities(self, counts: Counts) -> Floats:
        """The points that the side on roll can expect from each position."""
        return np.asarray((self.chances(counts) * _POINTS_FOR).sum(axis=1) - 1)

    def __call__(self, positions: Sequence[Position]) -> list[Probabilities]:
        return [Probabilities(*row) for row in self.chances(counts_of(positions)).tolist()]

    def layers(self) -> dict[str, Matrix]:
        return {"hidden": Matrix.of(self.hidden), "output": Matrix.of(self.output)}


def network_in(weights: Weights) -> Network:
    """The checked network of a file."""
    if weights.kind not in OUTPUTS:
        raise InputError(
            tr("this version of Plyboard cannot play a {kind} network", kind=repr(weights.kind))
        )
    if not _fits(weights.layers, OUTPUTS[weights.kind]):
        raise InputError(tr("its layers do not fit a {kind} network", kind=weights.kind))
    return Network(weights.layers["hidden"].to_numpy(), weights.layers["output"].to_numpy())


def _fits(layers: Mapping[str, Matrix], outputs: int) -> bool:
    hidden, output = layers.get("hidden"), layers.get("output")
    if hidden is None or output is None or hidden.columns > MAX_HIDDEN_UNITS:
        return False
    return (hidden.rows, output.rows, output.columns) == (INPUTS + 1, hidden.columns + 1, outputs)
