"""How many leaves a search of each depth reads in three games.

>>> [leaves for _, leaves in leaves_at(3)]
[504, 1259, 42875, 3528000]
"""

from enum import Enum, auto

LEAVES_A_SECOND = 1_000_000
DEEPEST = 12
CHESS_MOVES = 35
BACKGAMMON_ROLLS, BACKGAMMON_MOVES = 21, 20
TICTACTOE_LEAVES = (9, 72, 504, 3024, 15_120, 56_160, 154_944, 255_168)
"""The exact leaves at each depth. Early wins keep them below 9 × 8 × 7 …"""


class Contender(Enum):
    TICTACTOE = auto()
    CHESS_BEST_ORDER = auto()
    CHESS = auto()
    BACKGAMMON = auto()


def leaves_at(depth: int) -> list[tuple[Contender, int]]:
    """In backgammon the first roll is known, and every later ply begins with one."""
    best_order = CHESS_MOVES ** ((depth + 1) // 2) + CHESS_MOVES ** (depth // 2) - 1
    backgammon = BACKGAMMON_MOVES**depth * BACKGAMMON_ROLLS ** (depth - 1)
    tictactoe = TICTACTOE_LEAVES[min(depth, len(TICTACTOE_LEAVES)) - 1]
    counts = tictactoe, best_order, CHESS_MOVES**depth, backgammon
    return list(zip(Contender, counts, strict=True))
