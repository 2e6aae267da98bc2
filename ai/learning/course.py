"""A learner's progress: practice, and at each checkpoint a test against the hand-made evaluator.

The window and `plyboard train` both follow it, so the same settings give the same network.
"""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, Protocol

import numpy as np

from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.backgammon.evaluators.network import Network
from ai.duel import DuelScore
from ai.learning.playouts import judge_with, play_out
from ai.weights import Weights, save_weights
from games.errors import InputError, reason
from languages import tr

TEST_GAMES = 200
_PRACTICE_AT_ONCE = 25
_TESTS_AT_ONCE = 20
_FIRST_CHECKPOINTS = (0, 100, 200, 300, 400, 500, 600, 800)
_STEPS_OF_TENFOLD = (1000, 1250, 1500, 2000, 2500, 3000, 4000, 5000, 6000, 8000)


class Learner(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def games(self) -> int: ...

    @property
    def network(self) -> Network: ...

    def after(self, games: int) -> "Learner": ...

    def about(self) -> dict[str, Any]:
        """How it learns, for the file that it is saved in."""


class Checkpoint(NamedTuple):
    games: int
    network: Network
    score: DuelScore

    @property
    def share_won(self) -> float:
        return self.score.wins[0] / self.score.games

    @property
    def is_better(self) -> bool:
        """Whether it beat the hand-made evaluator by more than luck explains."""
        return self.share_won > 0.5 and self.score.interval[0] > 0


def checkpoint_games(last: int) -> list[int]:
    """Learning slows as it goes, so each checkpoint lies about a quarter beyond the last."""
    later = (step * 10**power for power in range(len(str(last))) for step in _STEPS_OF_TENFOLD)
    return [*(games for games in (*_FIRST_CHECKPOINTS, *later) if games < last), last]


@dataclass(frozen=True)
class Course:
    learner: Learner
    length: int
    checkpoints: tuple[Checkpoint, ...] = ()
    _test_points: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.checkpoints) == len(checkpoint_games(self.length))

    def advanced(self) -> "Course":
        """The course a moment later. No step takes long, so that a pause is prompt."""
        learner = self.learner
        to_play = checkpoint_games(self.length)[len(self.checkpoints)] - learner.games
        if to_play:
            return replace(self, learner=learner.after(min(to_play, _PRACTICE_AT_ONCE)))
        network = learner.network
        points = self._test_points + _test(network, seed=len(self._test_points))
        if len(points) < TEST_GAMES:
            return replace(self, _test_points=points)
        reached = Checkpoint(learner.games, network, DuelScore.of(points))
        return replace(self, checkpoints=(*self.checkpoints, reached), _test_points=())

    def save(self, checkpoint: Checkpoint, path: Path) -> None:
        so_far = (point for point in self.checkpoints if point.games <= checkpoint.games)
        about = self.learner.about() | {
            "games": checkpoint.games,
            "share_won_against_handcrafted": {point.games: point.share_won for point in so_far},
        }
        try:
            save_weights(path, Weights(self.learner.kind, checkpoint.network.layers(), about))
        except OSError as error:
            raise InputError(
                tr("cannot write {path}: {reason}", path=path, reason=reason(error))
            ) from error


def _test(network: Network, seed: int) -> tuple[int, ...]:
    """The network's points in a few games, half of them as the first player."""
    ours, theirs = network.equities, judge_with(handcrafted)
    dice, each = np.random.default_rng(seed), _TESTS_AT_ONCE // 2
    points = [game.first_players_points for game in play_out(ours, theirs, each, dice)]
    points += [-game.first_players_points for game in play_out(theirs, ours, each, dice)]
    given_up = [0] * (_TESTS_AT_ONCE - len(points))
    return (*points, *given_up)
