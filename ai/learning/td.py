"""TD(λ): a network plays itself, and learns to expect now what it will think later.

Nobody tells it which moves are good. Only the end of a game is certain, and that knowledge
seeps back towards the opening, a little with every game.
"""

from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

import numpy as np

from ai.backgammon.evaluators.network import Floats, Network, encode, sigmoid
from ai.learning.descent import Descent
from ai.learning.playouts import play_out
from ai.learning.recipe import Recipe
from games.errors import InputError

USUAL_LAMBDA = 0.7
_GAMES_TO_HALVE_THE_RATE = 10_000


@dataclass(frozen=True)
class TdLearner:
    kind: ClassVar[str] = "td-gammon"

    recipe: Recipe
    trace_decay: float
    """λ: 0 learns only from the next position, 1 only from how the game ended."""
    descent: Descent
    games: int = 0

    @staticmethod
    def untrained(recipe: Recipe, trace_decay: float = USUAL_LAMBDA) -> "TdLearner":
        if not 0 <= trace_decay <= 1:
            raise InputError(f"lambda runs from 0 to 1, not {trace_decay}")
        return TdLearner(recipe, trace_decay, recipe.random_start(TdLearner.kind))

    @property
    def network(self) -> Network:
        return self.descent.network

    def after(self, games: int) -> "TdLearner":
        """The learner after a few more games against itself."""
        descent, judge = self.descent, self.network.equities
        dice = np.random.default_rng([self.recipe.seed, self.games, 1])
        # Large steps learn quickly, and small ones precisely, so they shrink with experience.
        rate = self.recipe.rate / (1 + self.games / _GAMES_TO_HALVE_THE_RATE)
        for game in play_out(judge, judge, games, dice):
            inputs = encode(game.positions)
            predictions = sigmoid(descent.network.forward(inputs)[1])
            targets = lambda_returns(predictions, game.points, self.trace_decay)
            descent = descent.stepped(inputs, targets - predictions, rate)
        return replace(self, descent=descent, games=self.games + games)

    def about(self) -> dict[str, Any]:
        method = "TD(lambda) from self-play"
        return {"method": method, "lambda": self.trace_decay, **asdict(self.recipe)}


def lambda_returns(predictions: Floats, points: int, trace_decay: float) -> Floats:
    """What each turn's prediction should have been, in a game that its last player won.

    Each target mixes the next prediction with the next target, (1 - λ) to λ. Over a game, this
    changes the weights just as eligibility traces do, but with one pass from the end.
    """
    target = [1.0, points >= 2, points == 3, 0.0, 0.0]
    targets = []
    for prediction in reversed(predictions.tolist()):
        targets.append(target)
        win, *gammons = (
            (1 - trace_decay) * guess + trace_decay * later
            for guess, later in zip(prediction, target, strict=True)
        )
        # The turn before was the other player's: my wins are their losses.
        target = [1 - win, *gammons[2:], *gammons[:2]]
    return np.array(targets[::-1], dtype=np.float32)
