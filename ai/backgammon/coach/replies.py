"""Asks the engine on which of the opponent's replies one move gains over another."""

from functools import lru_cache
from statistics import fmean

from ai.backgammon.engine import Engine
from games.backgammon.position import BAR, Position
from games.backgammon.stakes import CUBELESS

_LEAST_GAIN = 0.01  # in equity
_FEWEST_ROLLS = 4


@lru_cache(maxsize=16)
def share_of_hits(better: Position, worse: Position) -> float | None:
    """How much of the gain is gone when the opponent's best reply hits after neither move.

    It is near 1 if safety is the reason, and 0 or less if the gain lies elsewhere.
    None if this quick look sees no gain, or if nearly every reply hits.
    """
    if not worse.has_contact() or better.result():
        return None
    engine = Engine()
    replies = (engine.rolls(after.swapped(), CUBELESS, 1) for after in (better, worse))
    every, quiet = [], []
    for one, other in zip(*replies, strict=True):
        gain = [other.equity - one.equity] * len(set(one.dice))
        every += gain
        if better.mine[BAR] + worse.mine[BAR] == sum(
            r.move.after.theirs[BAR] for r in (one, other)
        ):
            quiet += gain
    if len(quiet) < _FEWEST_ROLLS or fmean(every) < _LEAST_GAIN:
        return None
    return 1 - fmean(quiet) / fmean(every)
