"""What one click on the board plays.

A point with the mover's own checkers always means "move this checker", wherever on the point the
click falls. A second click on the same spot then moves the next checker, and never pulls one in.
"""

from functools import reduce

from games.backgammon.moves import apply_step
from games.backgammon.position import BAR, OFF, Position
from gui.boards.backgammon.entry import MoveEntry, Path


def ways_by_click(entry: MoveEntry, point: int | None) -> list[Path]:
    """No way if the click plays nothing, and several if the person has to choose."""
    if point is None:
        return []
    if point in entry.sources:
        first_steps = {rest[0].die: rest[:1] for rest in entry.ahead if rest[0].source == point}
        return [next(first_steps[die] for die in entry.dice if die in first_steps)]
    mine = entry.position.mine
    if point != OFF and mine[point] and not mine[BAR]:
        return []
    return _ways_onto(entry, point)


def _ways_onto(entry: MoveEntry, target: int) -> list[Path]:
    """Makes the point if it can, or bears off as many as it can, with the fewest dice."""
    before = entry.position.mine
    wanted = len(entry.dice_left) if target == OFF else max(1, 2 - before[target])
    starts = {rest[:length] for rest in entry.ahead for length in range(1, len(rest) + 1)}
    ranked: dict[tuple[int, int], dict[Position, Path]] = {}
    for path in sorted((path for path in starts if path[-1].target == target), reverse=True):
        after = reduce(apply_step, path, entry.position)
        grown = [point for point, count in enumerate(after.mine) if count > before[point]]
        arrived = after.mine[target] - before[target]
        if grown == [target] and arrived <= wanted:
            ranked.setdefault((-arrived, len(path)), {}).setdefault(after, path)
    return list(ranked[min(ranked)].values()) if ranked else []
