"""SOAP: Adam, run along the directions in which a layer's gradients really vary.

A board's inputs are strongly correlated, so a step size for each weight, as in plain Adam, fits
badly. Turning each gradient onto its principal axes first learns far more from the same games.
(Vyas and others, "SOAP: Improving and Stabilizing Shampoo using Adam", 2024.)
"""

from dataclasses import dataclass

import numpy as np

from ai.learning.champion.network import Floats

_MOMENTUM = 0.95
_VARIANCE_MEMORY = 0.99
_SPREAD_MEMORY = 0.97
_WEIGHT_DECAY = 0.01
_STEPS_PER_SPREAD = 4
_STEPS_PER_TURN = 80


@dataclass
class LayerLearner:
    """One layer's weights, and what the optimiser remembers about them."""

    weights: Floats
    average: Floats
    """A running average of the weights, which plays better than the jittery weights do."""
    row_spread: Floats
    column_spread: Floats
    row_axes: Floats
    column_axes: Floats
    momentum: Floats
    variance: Floats

    @staticmethod
    def starting_from(weights: Floats) -> "LayerLearner":
        rows, columns = (np.eye(size, dtype=np.float32) for size in weights.shape)
        blank = np.zeros_like(weights)
        return LayerLearner(
            weights, weights.copy(), 0 * rows, 0 * columns, rows, columns, blank, blank.copy()
        )

    def learn(self, gradient: Floats, rate: float, step: int) -> None:
        """`step` counts from 0."""
        if step % _STEPS_PER_SPREAD == 0:
            _blend(self.row_spread, gradient @ gradient.T, _SPREAD_MEMORY)
            _blend(self.column_spread, gradient.T @ gradient, _SPREAD_MEMORY)
        if step % (_STEPS_PER_TURN if step > 400 else 2 * _STEPS_PER_SPREAD) == 0:
            self._turn_axes()
        turned = self.row_axes.T @ gradient @ self.column_axes
        _blend(self.momentum, turned, _MOMENTUM)
        _blend(self.variance, turned * turned, _VARIANCE_MEMORY)
        direction = self.momentum / np.sqrt(self.variance + 1e-10)
        warm_up = min(1, (step + 1) / 100)
        self.weights *= 1 - rate * _WEIGHT_DECAY
        self.weights -= rate * warm_up * (self.row_axes @ direction @ self.column_axes.T)
        _blend(self.average, self.weights, min(0.997, step / (step + 30)))

    def _turn_axes(self) -> None:
        rows, columns = _principal_axes(self.row_spread), _principal_axes(self.column_spread)
        row_turn, column_turn = rows.T @ self.row_axes, self.column_axes.T @ columns
        self.momentum = row_turn @ self.momentum @ column_turn
        self.variance = row_turn**2 @ self.variance @ column_turn**2
        self.row_axes, self.column_axes = rows, columns


def _blend(memory: Floats, latest: Floats, kept: float) -> None:
    memory *= kept
    memory += (1 - kept) * latest


def _principal_axes(spread: Floats) -> Floats:
    # Units that never fire leave vanishing numbers, on which a processor is very slow.
    spread[np.abs(spread) < 1e-15] = 0
    axes: Floats = np.linalg.eigh(spread).eigenvectors
    axes[np.abs(axes) < 1e-8] = 0
    return axes
