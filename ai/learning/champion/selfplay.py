"""Turns games of self-play into things to learn."""

from collections.abc import Sequence
from ctypes import byref

import numpy as np
from numpy.typing import NDArray

from ai.backgammon.cube import cube_ladder
from ai.backgammon.kernel.library import kernel
from ai.backgammon.kernel.movegen import pack
from ai.backgammon.kernel.network import Champion
from ai.backgammon.kernel.searcher import KEEP_BEST, QUICK_SCOUTING, Searcher
from ai.backgammon.kernel.structs import BOARD_BYTES, OUTCOMES, SIDE_BYTES, Curiosity
from ai.learning.champion.network import POINTS, Floats, possible_outcomes
from ai.learning.champion.recipe import TrainingStage
from games.backgammon.position import CHECKERS, START
from games.backgammon.stakes import CUBELESS

Records = NDArray[np.void]

_TURN = np.dtype(
    [("boards", "u1", (2, BOARD_BYTES)), ("lookahead", "f4", (2, 8)), ("estimate", "f4", 8)]
)
PAIR = np.dtype([("boards", "u1", (2, BOARD_BYTES)), ("targets", "f4", (2, OUTCOMES))])
"""Two rival plays of one roll, and the chances that the network should give each."""

_MOST_TURNS = 400
OPENING = pack(START)
_OTHER_SIDE = [3, 4, 5, 0, 1, 2]


def play_games(
    champion: Champion, stage: TrainingStage, starts: Sequence[tuple[bytes, int]]
) -> Records:
    """The pairs from one game for each starting board and seed."""
    curiosity = Curiosity(rival_noise=0.06, wild_rival=0.08, exploration=0.06, races=stage.races)
    searcher = Searcher(champion, QUICK_SCOUTING, KEEP_BEST)
    searcher.begin(cube_ladder(CUBELESS))
    turns = np.empty(_MOST_TURNS, dtype=_TURN)
    games = [np.empty(0, dtype=PAIR)]
    for board, seed in starts:
        count = kernel().play_game(
            byref(searcher.state),
            board,
            byref(curiosity),
            seed,
            turns.ctypes.data,
            len(turns),
        )
        game = np.empty(count, dtype=PAIR)
        game["boards"] = turns["boards"][:count]
        game["targets"] = lambda_targets(
            turns["lookahead"][:count, :, :OUTCOMES],
            turns["estimate"][:count, :OUTCOMES],
            stage.trace_decay,
        )
        games.append(game)
    return _tidied(np.concatenate(games))


def lambda_targets(lookahead: Floats, estimates: Floats, trace_decay: float) -> Floats:
    """TD(λ) with the luck of the dice taken out.

    A position's first target is the mean over all 21 rolls of the best reply. That still leans
    on the network's estimate of the next position, and the next turn shows how wrong that was.
    Each such surprise is passed back, fading by λ a turn. No roll's luck enters, only errors.
    """
    better = (lookahead @ POINTS).argmin(axis=1)  # the opponent is on roll in both
    surprises = lookahead[np.arange(len(better)), better] - estimates
    corrections = np.zeros_like(estimates)
    for turn in reversed(range(len(estimates) - 1)):
        later = surprises[turn + 1] + corrections[turn + 1]
        corrections[turn] = trace_decay * later[_OTHER_SIDE]
    return lookahead + corrections[:, None]


def _tidied(pairs: Records) -> Records:
    """Drops finished games' boards, and makes each target a true set of chances again."""
    pairs = pairs[(pairs["boards"][:, :, SIDE_BYTES] < CHECKERS).all(axis=1)]
    possible = possible_outcomes(pairs["boards"]).reshape(-1, 2, OUTCOMES)
    targets = (np.maximum(pairs["targets"], 0) + 1e-9) * possible
    pairs["targets"] = targets / targets.sum(axis=2, keepdims=True)
    return pairs
