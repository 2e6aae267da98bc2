"""Proves or refutes "the attacker can force a line within so many moves".

Each side's marks are a number with one bit for each cell, and a move is one such bit. A *gap* is
the empty cells of a line that the attacker can still complete, and a *counter* is the same for
the defender. Nothing here is an estimate: a move is skipped only if it cannot change the answer.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, reduce
from operator import or_
from threading import Event

from ai.search.context import Stopped
from games.tictactoe import lines

ANY_NUMBER = 13
"""No side makes more moves than this."""
_Weights = tuple[int, int, int, int]
_ATTACKING: tuple[_Weights, _Weights] = (0, 12, 6, 3), (0, 4, 2, 1)
_DEFENDING: tuple[_Weights, _Weights] = (0, 12, 6, 3), (0, 30, 4, 1)
"""What a cell gains from a gap of 1 to 4 cells, of the attacker's and of the defender's. The
defender tries its own threats first, because a forced reply keeps the proof small."""


class Prover:
    """Remembers what it has proved. Use one for each position, which keeps its memory small."""

    def __init__(self, size: int, stop: Event | None = None) -> None:
        # In this order, two lines in the same row, column or diagonal are neighbours.
        runs = sorted(lines(size), key=lambda run: (step := run[1] - run[0], run[0] % step))
        self._lines = [sum(1 << cell for cell in run) for run in runs]
        self._board, self._stop, self.nodes = (1 << size**2) - 1, stop, 0
        self._wins: dict[tuple[int, int], tuple[int, int]] = {}
        self._fails: dict[tuple[int, int], int] = {}

    def gaps(self, mine: int, theirs: int) -> list[int]:
        return [line & ~mine for line in self._lines if not line & theirs]

    def attack(self, attacker: int, defender: int, moves: int) -> int:
        """The attacker's move that wins within `moves`, or 0 if there is none."""
        key = attacker, defender
        if self._fails.get(key, 0) >= moves:
            return 0
        if (known := self._wins.get(key)) and known[0] <= moves:
            return known[1]
        if self._stop and self._stop.is_set():
            raise Stopped
        self.nodes += 1
        if move := self._attack(attacker, defender, moves):
            self._wins[key] = moves, move
        else:
            self._fails[key] = moves
        return move

    def _attack(self, attacker: int, defender: int, moves: int) -> int:
        gaps, counters = self.gaps(attacker, defender), self.gaps(defender, attacker)
        if wins := _threats(gaps) or by_threats(gaps, counters, moves):
            return wins & -wins
        if moves < 4:
            gaps = [gap for gap in gaps if gap.bit_count() <= moves]
        if moves < 3 or _can_be_paired(gaps):
            return 0
        reply = 0
        for move in _bits(_threats(counters)) or _choices(gaps, counters, _ATTACKING):
            # The reply to the last move often stops this one too, which is quick to see.
            if reply & ~move and _can_be_paired([gap & ~move for gap in gaps if not gap & reply]):
                continue
            if not (reply := self.defend(attacker | move, defender, moves - 1)):
                return move
        return 0

    def defend(self, attacker: int, defender: int, moves: int) -> int:
        """The defender's move that stops a win within `moves`, or 0. It needs an empty cell."""
        gaps, counters = self.gaps(attacker, defender), self.gaps(defender, attacker)
        if wins := _threats(counters):
            return wins & -wins
        for move in _bits(_threats(gaps)) or _choices(gaps, counters, _DEFENDING):
            if not self.attack(attacker, defender | move, moves):
                return move
        return 0 if gaps else _bits(self._board & ~(attacker | defender))[0]


def by_threats(gaps: list[int], counters: list[int], moves: int) -> int:
    """The first move of a win in which each move is a threat, so that each reply is forced."""
    if moves < 2 or not (pairs := [gap for gap in gaps if gap.bit_count() == 2]):
        return 0
    replies: dict[int, int] = {}
    block = _threats(counters)
    for pair in pairs:
        for move in _bits(pair):
            if block in (0, move) and replies.setdefault(move, pair ^ move) != pair ^ move:
                return move  # A fork: it needs two different replies.
    for move, reply in replies.items():
        left = [gap & ~move for gap in gaps if not gap & reply]
        if by_threats(left, [gap & ~reply for gap in counters if not gap & move], moves - 1):
            return move
    return 0


def _threats(gaps: list[int]) -> int:
    """The cells that complete a line."""
    cells = 0
    for gap in gaps:
        if gap.bit_count() == 1:
            cells |= gap
    return cells


@lru_cache(maxsize=1024)
def _bits(cells: int) -> tuple[int, ...]:
    return tuple(1 << cell for cell in range(cells.bit_length()) if cells >> cell & 1)


@cache
def _byte_for_each_cell(weights: _Weights) -> Callable[[int], int]:
    """Turns a gap into a number with a byte for each cell, so that one sum weighs all cells."""
    return cache(lambda gap: weights[gap.bit_count() - 1] * sum(cell**8 for cell in _bits(gap)))


def _choices(gaps: list[int], counters: list[int], weights: tuple[_Weights, ...]) -> Iterator[int]:
    """The cells worth trying, the heaviest first."""
    total = sum(map(_byte_for_each_cell(weights[0]), gaps))
    total += sum(map(_byte_for_each_cell(weights[1]), counters))
    weight, tried = total.to_bytes(25, "little"), 0
    for cell in sorted(range(25), key=weight.__getitem__, reverse=True)[: 25 - weight.count(0)]:
        # A cell is no better than one that lies in all the same gaps.
        move, as_good = 1 << cell, tried
        for gap in gaps + counters:
            if gap & move:
                as_good &= gap
            if not as_good:
                tried |= move
                yield move
                break


def _can_be_paired(gaps: list[int]) -> bool:
    """Whether each gap can be given a pair of cells, with no cell in two different pairs.

    Then the attacker never wins: when it takes one cell of a pair, the defender takes the other.
    """
    needs: list[int] = []
    for gap in gaps:
        if needs and (needs[-1] & gap).bit_count() > 1:
            needs[-1] &= gap  # One pair serves both lines.
        else:
            needs.append(gap)
    cells = reduce(or_, needs, 0)
    if cells.bit_count() < 2 * len(needs):
        return False
    owners: dict[int, int] = {}
    tried = 0

    def give_a_cell(need: int) -> bool:
        """Takes a free cell, or one whose owner can be given another."""
        nonlocal cells, tried
        if free := need & cells:
            owners[free & -free] = need
            cells ^= free & -free
            return True
        others = need & ~tried
        tried |= need
        for cell in _bits(others):
            if give_a_cell(owners[cell]):
                owners[cell] = need
                return True
        return False

    for need in sorted(needs * 2, key=int.bit_count):
        tried = 0
        if not give_a_cell(need):
            return False
    return True
