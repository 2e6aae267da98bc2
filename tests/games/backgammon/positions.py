"""Seeded positions for property tests."""

import random

from games.backgammon.position import BAR, Position, facing, side_with


def scattered_positions(count, seed):
    """Unfinished positions of every phase, most of them stranger than play would produce."""
    chance = random.Random(seed)
    for _ in range(count):
        mine = _scatter(chance, taken=set())
        theirs = _scatter(chance, taken={facing(point) for point in mine if point < BAR})
        yield Position(side_with(mine), side_with(theirs))


def _scatter(chance, taken):
    reach = chance.choice([6, 8, 18, 24, BAR, BAR])
    free = [point for point in range(1, reach + 1) if point not in taken] or [BAR]
    points = chance.sample(free, min(len(free), chance.randint(1, 9)))
    checkers = chance.choices(points, k=chance.choice([1, 2, 4, 9, 15, 15, 15]))
    return {point: checkers.count(point) for point in checkers}
