"""Two computer players against each other, with an honest error bar.

Games come in pairs. The second has the same dice, or the same opening, with the seats
exchanged, so that much of the luck cancels.
"""

import itertools
import math
import random
import statistics
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from ai.backgammon import player as backgammon
from ai.opponent import Custom, Opponent
from ai.tictactoe import player as tictactoe
from games.backgammon.match import MAX_CUBE
from games.backgammon.moves import Dice
from games.backgammon.position import START, Position
from games.backgammon.stakes import CUBELESS, Stakes
from games.tictactoe import Board, X

Mover = Callable[[Position, Dice, Stakes], Position]
"""Plays a roll, and returns the position that it leaves."""
_CubeTurn = Callable[[int, Position, Stakes], Stakes | None]
"""Given the seat on roll, returns the stakes after any double, or None if it was passed."""


@dataclass(frozen=True)
class DuelScore:
    """From the first player's side. `interval` holds the true points per game 95% of the time."""

    games: int
    wins: tuple[int, int]
    draws: int
    points_per_game: float
    interval: tuple[float, float]

    @staticmethod
    def of(points: Sequence[int], most: int = 3) -> "DuelScore":
        """`most` is what one game can be worth: with too few games, all of ±`most` is possible."""
        mean, most = statistics.fmean(points), max(most, *map(abs, points))
        # The two games of a pair are not independent, so the pairs are the samples.
        pairs = [statistics.fmean(points[n : n + 2]) for n in range(0, len(points), 2)]
        margin = _margin(pairs)
        interval = (max(mean - margin, -float(most)), min(mean + margin, float(most)))
        wins = sum(point > 0 for point in points), sum(point < 0 for point in points)
        return DuelScore(len(points), wins, len(points) - sum(wins), mean, interval)


def _margin(samples: Sequence[float]) -> float:
    count = len(samples)
    if count < 3:
        return math.inf
    if spread := statistics.stdev(samples):
        return _student_t(count - 1) * spread / math.sqrt(count)
    # The rule of three: a result never seen in n tries may still come 3 times in n.
    return 3 / count


def _student_t(freedom: int) -> float:
    """The 97.5% quantile, by the first terms of its series."""
    return 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 3.5 / freedom**3


def duel_backgammon(
    a: backgammon.Player, b: backgammon.Player, games: int, seed: int, cube: bool = False
) -> Iterator[int]:
    """A's points in each game."""
    for game in range(games):
        seats = (b, a) if game % 2 else (a, b)
        points = play_backgammon(
            [_mover(player) for player in seats],
            random.Random(f"{seed} {game // 2}"),
            _cube_turn(seats) if cube else None,
        )
        yield -points if game % 2 else points


def play_backgammon(
    seats: Sequence[Mover], dice: random.Random, cube_turn: _CubeTurn | None = None
) -> int:
    """One game of unlimited play, in which seat 0 wins the opening roll. Returns its points."""
    position, stakes = START, Stakes() if cube_turn else CUBELESS
    for turn in itertools.count():
        seat, sign = turn % 2, -1 if turn % 2 else 1
        if cube_turn and turn:
            if (taken := cube_turn(seat, position, stakes)) is None:
                return sign * stakes.cube
            stakes = taken
        faces = range(1, 7)
        first, second = dice.choices(faces, k=2) if turn else dice.sample(faces, k=2)
        position = seats[seat](position, (first, second), stakes)
        if size := position.result():
            break
        position, stakes = position.swapped(), stakes.swapped() if cube_turn else stakes
    return sign * stakes.points_for(size)


def _mover(player: backgammon.Player) -> Mover:
    return lambda position, dice, stakes: player.move(position, dice, stakes).after


def _cube_turn(seats: Sequence[backgammon.Player]) -> _CubeTurn:
    def turn(seat: int, position: Position, stakes: Stakes) -> Stakes | None:
        if stakes.cube >= MAX_CUBE or not seats[seat].doubles(position, stakes):
            return stakes
        return stakes.doubled() if seats[1 - seat].takes(position, stakes) else None

    return turn


def duel_tictactoe(a: Opponent, b: Opponent, games: int, seed: int, size: int = 3) -> Iterator[int]:
    """A's points in each game: 1, 0 or -1."""
    for game in range(games):
        chance = random.Random(f"{seed} {game // 2}")
        seats = [
            tictactoe.Player(o, chance.getrandbits(32)) for o in ((b, a) if game % 2 else (a, b))
        ]
        board = Board(size)
        if isinstance(a, Custom) and isinstance(b, Custom):
            # Neither has any whims, so without this they would repeat one game.
            board = board.play(chance.choice(board.empty_cells()))
        while not board.is_over():
            *_, result = seats[board.mover != X].think(board)
            board = board.play(result.best.move)
        points = 0 if not board.winner() else 1 if board.winner() == X else -1
        yield -points if game % 2 else points
