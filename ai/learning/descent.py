"""Backpropagation: one small step of a network's weights towards less error."""

from typing import NamedTuple

import numpy as np

from ai.backgammon.evaluators.network import Floats, Network, product

_LARGEST_WEIGHT = 50
"""A rate that is far too high must still leave a network that can be saved and played."""


class Descent(NamedTuple):
    """A network, and the mean square of each weight's recent slopes, in the same shape."""

    network: Network
    mean_squares: Network

    @staticmethod
    def starting_from(network: Network) -> "Descent":
        return Descent(network, Network(0 * network.hidden, 0 * network.output))

    def stepped(self, inputs: Floats, errors: Floats, rate: float) -> "Descent":
        """`errors` say, for each row of inputs, how far each output should rise."""
        network, squares = self
        hidden_slopes, output_slopes = slopes(network, inputs, errors)
        hidden = step(network.hidden, squares.hidden, hidden_slopes, rate)
        output = step(network.output, squares.output, output_slopes, rate)
        return Descent(Network(hidden[0], output[0]), Network(hidden[1], output[1]))


def slopes(network: Network, inputs: Floats, errors: Floats) -> tuple[Floats, Floats]:
    """How fast the error falls as each weight rises: the hidden layer's, then the output's.

    The error is the cross-entropy, whose slope at a sigmoid's score is just target - output.
    """
    activity, _ = network.forward(inputs)
    # Each hidden unit takes its share of the blame; 1 - a² is the slope of tanh.
    blame = product(errors, network.output[:-1].T) * (1 - activity**2)
    return layer_slopes(inputs, blame), layer_slopes(activity, errors)


def layer_slopes(fed: Floats, errors: Floats) -> Floats:
    return np.asarray(np.vstack([fed.T @ errors, errors.sum(axis=0)]) / len(fed))


def step(
    weights: Floats, mean_squares: Floats, slopes: Floats, rate: float
) -> tuple[Floats, Floats]:
    """RMSProp: each weight moves by about `rate`, so rare inputs learn as fast as common ones."""
    mean_squares = 0.99 * mean_squares + 0.01 * (slopes**2 + 1e-8)
    moved = weights + rate * slopes / np.sqrt(mean_squares)
    return moved.clip(-_LARGEST_WEIGHT, _LARGEST_WEIGHT), mean_squares
