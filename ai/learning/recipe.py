"""The choices that decide what a small network learns."""

from dataclasses import dataclass

import numpy as np

from ai.backgammon.evaluators.network import MAX_HIDDEN_UNITS, Network
from ai.learning.descent import Descent
from games.errors import InputError

MAX_RATE = 0.1


@dataclass(frozen=True)
class Recipe:
    rate: float = 0.004
    hidden_units: int = 40
    seed: int = 0

    def __post_init__(self) -> None:
        if not 0 < self.rate <= MAX_RATE:
            raise InputError(f"the learning rate is above 0 and up to {MAX_RATE}, not {self.rate}")
        if not 1 <= self.hidden_units <= MAX_HIDDEN_UNITS:
            raise InputError(f"use 1 to {MAX_HIDDEN_UNITS} hidden units, not {self.hidden_units}")

    def random_start(self, kind: str) -> Descent:
        random = np.random.default_rng(self.seed)
        return Descent.starting_from(Network.untrained(kind, self.hidden_units, random))
