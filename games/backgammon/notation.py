"""Moves and rolls as players write them."""

from collections import Counter
from collections.abc import Iterable

from games.backgammon.moves import Dice, Step
from games.backgammon.position import BAR, OFF
from languages import tr


def roll_text(dice: Dice) -> str:
    return f"{max(dice)}{min(dice)}"


def _point_text(point: int) -> str:
    return {BAR: "bar", OFF: "off"}.get(point, str(point))


def checker_paths(steps: Iterable[Step]) -> list[list[Step]]:
    """Steps joined into one path for each checker, the rearmost checker first."""
    paths: list[list[Step]] = []
    for step in sorted(steps, key=lambda step: (-step.source, -step.target, not step.hit)):
        path = next((path for path in paths if path[-1].target == step.source), None)
        if path is None:
            paths.append([step])
        else:
            path.append(step)
    return paths


def move_text(steps: Iterable[Step]) -> str:
    """For example `20/15*/9`, `8/5(2) 6/3(2)` or `bar/22`."""
    repeats: Counter[tuple[int, ...]] = Counter()
    hits: dict[tuple[int, ...], set[int]] = {}
    for path in checker_paths(steps):
        hit_on_the_way = [step.target for step in path[:-1] if step.hit]
        points = (path[0].source, *hit_on_the_way, path[-1].target)
        repeats[points] += 1
        hits.setdefault(points, set()).update(step.target for step in path if step.hit)
    parts = []
    for points, count in repeats.items():
        text = "/".join(_point_text(point) + "*" * (point in hits[points]) for point in points)
        parts.append(text if count == 1 else f"{text}({count})")
    return " ".join(parts) or tr("no move")
