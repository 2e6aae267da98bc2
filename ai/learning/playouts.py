"""Quick cubeless games at depth 1, played side by side so that NumPy judges many moves at once."""

import ctypes
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ai.backgammon.analysis import Evaluator
from ai.backgammon.evaluators.network import Counts, Floats
from ai.backgammon.kernel.library import kernel
from ai.backgammon.kernel.movegen import pack
from ai.backgammon.kernel.structs import BOARD_BYTES, MAX_PLAYS, SIDE_BYTES, Play
from games.backgammon.position import BAR, CHECKERS, OFF, START, Position

Judge = Callable[[Counts], Floats]
"""The worth of each position to the side about to roll."""

_PLAY_BYTES = ctypes.sizeof(Play)
_MAX_TURNS = 1000
"""An untrained network may hit for ever. A game that gets this long is given up."""


class SelfPlayGame(NamedTuple):
    """The position before each turn, as its player saw it. The last player won `points`."""

    positions: Counts
    points: int

    @property
    def first_players_points(self) -> int:
        return self.points if len(self.positions) % 2 else -self.points


def judge_with(evaluator: Evaluator) -> Judge:
    def judge(counts: Counts) -> Floats:
        chances = evaluator([_position(sides) for sides in counts.tolist()])
        return np.array([one.cubeless_equity() for one in chances], dtype=np.float32)

    return judge


def play_out(
    first: Judge, second: Judge, games: int, dice: np.random.Generator
) -> list[SelfPlayGame]:
    plays = (Play * MAX_PLAYS)()
    unfinished = [[pack(START)] for _ in range(games)]
    finished = []
    for turn in range(_MAX_TURNS):
        rolls = np.sort(dice.integers(1, 7, (len(unfinished), 2))).tolist()
        options = []
        for boards, (low, high) in zip(unfinished, rolls, strict=True):
            # Every board here is the opening one or the kernel's own, so needs no check.
            count = kernel().generate_plays(boards[-1], high, low, plays)
            options.append(ctypes.string_at(plays, count * _PLAY_BYTES))
        chosen = _best_of_each(options, second if turn % 2 else first)
        for boards, board in zip(unfinished, chosen, strict=True):
            boards.append(board)
        finished += [_playout(boards) for boards in unfinished if _is_over(boards[-1])]
        unfinished = [boards for boards in unfinished if not _is_over(boards[-1])]
        if not unfinished:
            break
    return finished


def _best_of_each(options: list[bytes], judge: Judge) -> list[bytes]:
    """For each game, the play that leaves the opponent worst off."""
    plays = b"".join(options)
    counts = _counts(plays, _PLAY_BYTES)
    values = np.where(counts[:, 1, OFF] == CHECKERS, -np.inf, judge(counts))
    edges = [0, *np.cumsum([len(some) // _PLAY_BYTES for some in options]).tolist()]
    best = ((start + values[start:end].argmin()) * _PLAY_BYTES for start, end in pairwise(edges))
    return [plays[at : at + BOARD_BYTES] for at in best]


def _is_over(board: bytes) -> bool:
    return board[SIDE_BYTES + OFF] == CHECKERS


def _playout(boards: list[bytes]) -> SelfPlayGame:
    counts = _counts(b"".join(boards), BOARD_BYTES)
    return SelfPlayGame(counts[:-1], -_position(counts[-1].tolist()).result())


def _counts(records: bytes, size: int) -> Counts:
    """The kernel's boards, which begin records of `size` bytes, without their padding."""
    boards = np.frombuffer(records, dtype=np.uint8).reshape(-1, size)[:, :BOARD_BYTES]
    return boards.reshape(-1, 2, SIDE_BYTES)[:, :, : BAR + 1]


def _position(sides: list[list[int]]) -> Position:
    return Position(tuple(sides[0]), tuple(sides[1]))
