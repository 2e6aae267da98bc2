"""Comparison training, as in Neurogammon: learn to score the teacher's move above its rivals.

Neurogammon's teacher was a person. Ours is the champion, so the pairs are model-labelled.
The network is told only which of two moves is better, never by how much. That fixes the order
of moves but not the scale, so it also hears who won: its score can then be read as a win chance.
"""

import random
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from ai.backgammon.duel import play_game
from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.network import Counts, Floats, Network, counts_of, encode, sigmoid
from ai.learning.descent import Descent
from ai.learning.recipe import Recipe
from assets import asset_path
from games.backgammon.moves import Dice
from games.backgammon.position import BAR, Position
from games.backgammon.stakes import Stakes

_CLEAR_PREFERENCE = 0.005
"""Moves whose equities lie closer than this teach nothing."""
_RIVALS = 5
_STRAY_MOVES = 0.1
"""How often the teacher plays a rival, so as to show the positions that mistakes lead to."""
_PAIRS_REMEMBERED = 500_000
_PAIRS_A_STEP = 128
_STEPS_A_GAME = 16
_GAMES_TO_HALVE_THE_RATE = 200
_SHARPNESS = 12
"""A lead of 0.1 in score, a few in a hundred in win chance, should already be a firm choice."""
_WEIGHT_OF_RESULTS = 0.1

_PAIR = np.dtype([("left", np.uint8, (2, 2, BAR + 1)), ("lost", np.bool)])
"""What the better and the worse move left for the opponent, and whether the mover then lost."""
Pairs = NDArray[np.void]


@dataclass(frozen=True)
class ComparisonLearner:
    kind: ClassVar[str] = "neurogammon"

    recipe: Recipe
    teacher: Engine
    descent: Descent
    pairs: Pairs
    games: int = 0

    @staticmethod
    def untrained(recipe: Recipe) -> "ComparisonLearner":
        start = recipe.random_start(ComparisonLearner.kind)
        return ComparisonLearner(recipe, Engine(), start, np.empty(0, _PAIR))

    @property
    def network(self) -> Network:
        return self.descent.network

    def after(self, games: int) -> "ComparisonLearner":
        """The learner after it has watched a few more of the teacher's games, and revised."""
        chance = random.Random(f"{self.recipe.seed} {self.games}")
        seen = [labelled_pairs(self.teacher, chance) for _ in range(games)]
        pairs = np.concatenate([self.pairs, *seen])[-_PAIRS_REMEMBERED:]
        rate = self.recipe.rate / (1 + self.games / _GAMES_TO_HALVE_THE_RATE)
        descent, picker = self.descent, np.random.default_rng(chance.getrandbits(64))
        for batch in picker.choice(pairs, size=(games * _STEPS_A_GAME, _PAIRS_A_STEP)):
            descent = nudged(descent, batch["left"], rate, batch["lost"])
        return replace(self, descent=descent, pairs=pairs, games=self.games + games)

    def about(self) -> dict[str, Any]:
        method = "comparison training, on pairs model-labelled by the champion at depth 1"
        teacher = sha256(asset_path("networks/champion.weights").read_bytes()).hexdigest()
        return {"method": method, "teacher_sha256": teacher, **asdict(self.recipe)}


def nudged(
    descent: Descent, left: Counts, rate: float, lost: NDArray[np.bool] | None = None
) -> Descent:
    """One step towards the teacher. `left` has what each better and each worse move leaves."""
    inputs = encode(left.reshape(-1, 2, BAR + 1))
    scores = descent.network.forward(inputs)[1]
    doubt = _doubt(scores)
    surprise = 0 if lost is None else _WEIGHT_OF_RESULTS * (lost[:, None] - sigmoid(scores[0::2]))
    return descent.stepped(inputs, np.hstack([surprise - doubt, doubt]).reshape(-1, 1), rate)


def agreement(network: Network, left: Counts) -> float:
    """How firmly the network prefers the better move of one pair, from 0 to 1."""
    return 1 - _doubt(network.forward(encode(left))[1]).item()


def _doubt(scores: Floats) -> Floats:
    """Rows alternate: better move, worse move. A score is the opponent's, so lower is better."""
    return sigmoid(_SHARPNESS * (scores[0::2] - scores[1::2]))


def labelled_pairs(teacher: Engine, chance: random.Random) -> Pairs:
    """The pairs from one game of the teacher against itself."""
    turns: list[list[tuple[Position, Position]]] = []

    def move(position: Position, dice: Dice, stakes: Stakes) -> Position:
        best, *others = teacher.plays(position, dice, stakes, depth=1).moves
        worse = [one for one in others if one.equity < best.equity - _CLEAR_PREFERENCE]
        # The closest rivals teach fine judgement, and the others common sense.
        rivals = worse[:2] + chance.sample(worse[2:], min(len(worse[2:]), _RIVALS - 2))
        turns.append([(best.move.after.swapped(), one.move.after.swapped()) for one in rivals])
        strays = rivals and chance.random() < _STRAY_MOVES
        return (chance.choice(rivals) if strays else best).move.after

    play_game([move, move], chance)
    # The last turn was the winner's, and the one before it the loser's.
    from_the_end = enumerate(reversed(turns))
    return np.array([(counts_of(two), n % 2) for n, turn in from_the_end for two in turn], _PAIR)
