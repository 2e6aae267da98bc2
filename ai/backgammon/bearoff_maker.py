"""Generates the bear-off table by dynamic programming, from the fewest pips upwards."""

import zlib
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from ai.backgammon import bearoff
from games.backgammon.moves import ROLLS, dice_to_play, roll_probability
from games.backgammon.position import CHECKERS, HOME_POINTS

Rows = NDArray[np.intp]


def make_table() -> bytes:
    boards = _home_boards()
    steps = {die: _after_one_die(boards, die) for die in range(1, 7)}
    checkers = boards.sum(axis=1)
    to_finish = _rolls_needed(boards, steps, checkers == 0, bearoff.MOST_ROLLS)
    to_save_gammon = _rolls_needed(boards, steps, checkers < CHECKERS, bearoff.MOST_FIRST_ROLLS)
    return np.hstack([_rounded(to_finish), _rounded(to_save_gammon)]).tobytes()


def _home_boards() -> Rows:
    """The counts on points 1 to 6 of every home board, in the kernel's order of rows."""
    running_totals = combinations_with_replacement(range(CHECKERS + 1), HOME_POINTS)
    ordered = np.array(sorted(running_totals, key=lambda totals: totals[::-1]))
    return np.diff(ordered, prepend=0)


def _after_one_die(boards: Rows, die: int) -> Rows:
    """For each board, the row reached from each point; its own row where that is illegal."""
    digits = (CHECKERS + 1) ** np.arange(HOME_POINTS)
    keys = boards @ digits
    order = np.argsort(keys)
    reached = np.empty_like(boards)
    for index in range(HOME_POINTS):
        is_rearmost = boards[:, index + 1 :].sum(axis=1) == 0
        legal = (boards[:, index] > 0) & ((index + 1 >= die) | is_rearmost)
        change = (digits[index - die] if index >= die else 0) - digits[index]
        reached[:, index] = order[np.searchsorted(keys[order], keys + legal * change)]
    return reached


def _rolls_needed(
    boards: Rows, steps: dict[int, Rows], done: NDArray[np.bool_], size: int
) -> NDArray[np.float64]:
    chances = np.zeros((len(boards), size))
    chances[done, 0] = 1
    mean_rolls = np.where(done, 0, np.inf)
    # best[dice][row] is the row left by the best play of those dice, in that order.
    best: dict[tuple[int, ...], Rows] = {(): np.arange(len(boards))}
    orders = {order for roll in ROLLS for order in (dice_to_play(roll), dice_to_play(roll)[::-1])}
    for order in orders:
        for start in range(len(order)):
            best[order[start:]] = np.arange(len(boards))

    def best_of(options: Rows) -> Rows:
        """An illegal step leads back to the board itself, whose mean is still infinite."""
        chosen: Rows = options[np.arange(len(options)), mean_rolls[options].argmin(axis=1)]
        return chosen

    pips = boards @ np.arange(1, HOME_POINTS + 1)
    for pip_count in np.unique(pips[~done]):
        rows = np.flatnonzero((pips == pip_count) & ~done)
        for dice in sorted(filter(None, best), key=len):
            reached = steps[dice[0]][rows]
            legal = reached != rows[:, None]
            best[dice][rows] = best_of(np.where(legal, best[dice[1:]][reached], reached))
        for roll in ROLLS:
            dice = dice_to_play(roll)
            left = best_of(np.stack([best[dice][rows], best[dice[::-1]][rows]], axis=1))
            chances[rows, 1:] += roll_probability(roll) * chances[left, :-1]
        mean_rolls[rows] = chances[rows] @ np.arange(size)
    return chances


def _rounded(chances: NDArray[np.float64]) -> NDArray[np.uint16]:
    """Rounding the running total keeps each row's sum exact."""
    totals = np.rint(chances.cumsum(axis=1) * bearoff.CERTAIN)
    return np.asarray(np.diff(totals, prepend=0), dtype="<u2")


if __name__ == "__main__":
    bearoff.TABLE_PATH.write_bytes(bearoff.HEADER + zlib.compress(make_table(), 9))
