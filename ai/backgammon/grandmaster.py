"""The strongest level: a search finds the close candidates, and short rollouts decide."""

from dataclasses import replace
from threading import Event

from ai.backgammon.analysis import CubeAnalysis, PlayAnalysis, best_first
from ai.backgammon.rollout import Plan, Roller
from games.backgammon.moves import Dice
from games.backgammon.position import Position
from games.backgammon.stakes import Stakes

# One seed for all, so similar positions get the same dice and can be compared.
_PLAN = Plan(games=576, turns=9, careful=True, decisive=True)
_MOST_CANDIDATES = 4
_CLOSE_MOVE = 0.035
_CLOSE_CUBE = 0.1


def settle_plays(
    roller: Roller,
    position: Position,
    dice: Dice,
    stakes: Stakes,
    searched: PlayAnalysis,
    stop: Event | None = None,
    keep: Position | None = None,
) -> PlayAnalysis:
    """The same moves, with the close ones, and the one that leaves `keep`, rolled out."""
    leader = searched.moves[0]
    close = [
        known
        for rank, known in enumerate(searched.moves)
        if (rank < _MOST_CANDIDATES and leader.equity - known.equity <= _CLOSE_MOVE)
        or known.move.after == keep
    ]
    if len(close) == 1:
        return searched
    *_, rolled = roller.plays(position, dice, stakes, close, _PLAN, stop)
    # The others stay as far behind the old leader as they were.
    shift = (
        next(m for m in rolled.moves if m.move.after == leader.move.after).equity - leader.equity
    )
    others = [replace(m, equity=m.equity + shift) for m in searched.moves if m not in close]
    return replace(
        rolled,
        moves=(rolled.moves[0], *sorted([*rolled.moves[1:], *others], key=best_first)),
        nodes=searched.nodes + rolled.nodes,
        seconds=searched.seconds + rolled.seconds,
    )


def is_close_double(cube: CubeAnalysis) -> bool:
    """Whether a rollout might change the decision to double."""
    return abs(cube.doubled - cube.no_double) <= _CLOSE_CUBE


def settle_cube(
    roller: Roller,
    position: Position,
    stakes: Stakes,
    searched: CubeAnalysis,
    stop: Event | None = None,
) -> CubeAnalysis:
    *_, rolled = roller.cube(position, stakes, _PLAN, stop)
    return replace(
        rolled,
        depth=searched.depth,
        nodes=searched.nodes + rolled.nodes,
        seconds=searched.seconds + rolled.seconds,
    )
