"""TD-Gammon's versions 1.0, 2 and 3: the TD(λ) of td.py, with hand-made inputs added.

The network is also told what players look for, such as the rolls that hit and the length of a
prime. One run of self-play makes all three versions; a later one has simply played more games.
They have the shape that the kernel runs, since a search to depth 3 is too slow in Python.
"""

from collections.abc import Iterator
from ctypes import byref, c_uint32
from dataclasses import dataclass
from random import Random

import numpy as np

from ai.backgammon.cube import cube_ladder
from ai.backgammon.evaluators.versions import FEATURED, FEATURED_KIND, VERSIONS
from ai.backgammon.kernel.library import kernel
from ai.backgammon.kernel.movegen import pack, unpack
from ai.backgammon.kernel.network import Champion
from ai.backgammon.kernel.searcher import KEEP_ALL, Searcher, roll_choices
from ai.backgammon.kernel.structs import BASIC_INPUTS, OUTCOMES, SIDE_BYTES
from ai.learning.champion.network import Floats, encode, forward, possible_outcomes, random_layers
from ai.learning.descent import layer_slopes, step
from ai.learning.td import USUAL_LAMBDA, lambda_returns
from ai.weights import Matrix, Weights
from games.backgammon.moves import ROLLS
from games.backgammon.position import CHECKERS, OFF, START
from games.backgammon.stakes import CUBELESS

STOPS = {name: VERSIONS[name].games for name in FEATURED}
"""The games after which each shipped version was saved."""
_HIDDEN_UNITS = 80
_FIRST_RATE = 0.001
_GAMES_TO_HALVE_THE_RATE = 20_000
_GAMES_AT_ONCE = 50
_GAMES_A_STEP = 2
_SHARE_AVERAGED = 0.1
_MAX_TURNS = 1000
_THROWS = [n for n, (high, low) in enumerate(ROLLS) for _ in range(1 if high == low else 2)]
"""The 36 throws of two dice, as numbers of the 21 rolls."""

# The kernel's six outcomes exclude each other. In the five chances, a win includes gammons.
_TO_CHANCES = np.array(
    [
        [1, 0, 0, 0, 0],
        [1, 1, 0, 0, 0],
        [1, 1, 1, 0, 0],
        [0, 0, 0, 0, 0],
        [0, 0, 0, 1, 0],
        [0, 0, 0, 1, 1],
    ],
    dtype=np.float32,
)


@dataclass
class FeatureLearner:
    seed: int
    games: int = 0

    def __post_init__(self) -> None:
        sizes = BASIC_INPUTS, _HIDDEN_UNITS, OUTCOMES
        self._layers = random_layers(sizes, np.random.default_rng(self.seed))
        self._mean_squares = [np.zeros_like(layer) for layer in self._layers]
        self._average = self._layers[:]
        self._dice = Random(self.seed)

    def practise(self, until: int) -> Iterator[int]:
        """Plays itself and learns, and now and then tells how many games it has played."""
        while self.games < until:
            searcher = Searcher(Champion(self._weights(self._layers)), KEEP_ALL, KEEP_ALL)
            searcher.begin(cube_ladder(CUBELESS))
            count = min(_GAMES_AT_ONCE, until - self.games)
            games = [game for _ in range(count) if (game := _play(searcher, self._dice))]
            for first in range(0, len(games), _GAMES_A_STEP):
                self._learn_from(games[first : first + _GAMES_A_STEP])
            self.games += count
            share = min(1, count / (_SHARE_AVERAGED * self.games))
            pairs = zip(self._average, self._layers, strict=True)
            self._average = [mean + share * (layer - mean) for mean, layer in pairs]
            yield self.games

    def weights(self) -> Weights:
        """The average of the recent weights, which plays better than the jittery weights do."""
        return self._weights(self._average)

    def _weights(self, numbers: list[Floats]) -> Weights:
        layers = {f"network.{n}": Matrix.of(layer) for n, layer in enumerate(numbers)}
        about = {
            "method": "TD(lambda) from self-play, with hand-made inputs",
            "lambda": USUAL_LAMBDA,
            "rate": _FIRST_RATE,
            "hidden_units": _HIDDEN_UNITS,
            "seed": self.seed,
            "games": self.games,
        }
        return Weights(FEATURED_KIND, layers, about)

    def _learn_from(self, games: list[tuple[list[bytes], int]]) -> None:
        boards = np.frombuffer(b"".join(b"".join(turns) for turns, _ in games), dtype=np.uint8)
        predictions, (inputs, activity), (unit_slopes,) = forward(
            self._layers, encode(boards), possible_outcomes(boards), smooth=False
        )
        ends = np.cumsum([len(turns) for turns, _ in games])
        targets = [
            lambda_returns(chances, points, USUAL_LAMBDA)
            for chances, (_, points) in zip(
                np.split(predictions @ _TO_CHANCES, ends[:-1]), games, strict=True
            )
        ]
        errors = _as_outcomes(np.vstack(targets)) - predictions
        blame = errors @ self._layers[1][:-1].T * unit_slopes
        rate = _FIRST_RATE / (1 + self.games / _GAMES_TO_HALVE_THE_RATE)
        for n, slopes in enumerate((layer_slopes(inputs, blame), layer_slopes(activity, errors))):
            moved = step(self._layers[n], self._mean_squares[n], slopes, rate)
            self._layers[n], self._mean_squares[n] = moved


def _as_outcomes(chances: Floats) -> Floats:
    win, win_gammon, win_backgammon, lose_gammon, lose_backgammon = chances.T
    wins = win - win_gammon, win_gammon - win_backgammon, win_backgammon
    losses = 1 - win - lose_gammon, lose_gammon - lose_backgammon, lose_backgammon
    return np.column_stack([*wins, *losses])


def _play(searcher: Searcher, dice: Random) -> tuple[list[bytes], int] | None:
    """The board before each turn, and the points that the last player won. None if it drags on."""
    turns, found = [pack(START)], roll_choices()
    search_rolls, search = kernel().search_rolls, byref(searcher.state)
    for _ in range(_MAX_TURNS):
        roll = dice.choice(_THROWS)
        search_rolls(search, turns[-1], 0, 1, byref(c_uint32(1 << roll)), found)
        board = bytes(found[roll].play.next)
        if board[SIDE_BYTES + OFF] == CHECKERS:
            return turns, -unpack(board).result()
        turns.append(board)
    return None
