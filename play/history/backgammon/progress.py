"""What a player's games add up to: a rating, PR over time, costly themes, a level to play."""

import math
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from ai.backgammon.coach.themes import PlayTheme
from ai.opponent import Level
from play.history.analysis import Side
from play.history.imported import RATED_GAME
from play.history.library import Library
from play.history.listing import Listing
from play.review.ratings import Performance, Tally

LEVEL_PR = {
    Level.BEGINNER: 26.6,
    Level.CASUAL: 11.3,
    Level.INTERMEDIATE: 5.5,
    Level.EXPERT: 1.4,
    Level.MASTER: 0,
}
"""The PR that the review gives each level. Master gets 0, as it searches like the review."""

SMOOTHING = 10
"""A point of the graph is the PR of this many games together: one game says very little."""

_PERFECT_RATING, _POINTS_FOR_A_PR = 2050, 33
_FIRST_RATING, _FIRST_DOUBT, _DRIFT = 1500, 350, 10
_FEWEST_DECISIONS = 40
_THEMES = {theme.value: theme for theme in PlayTheme}


class Strength(NamedTuple):
    """`doubt` is the standard deviation of `points`."""

    points: float = _FIRST_RATING
    doubt: float = _FIRST_DOUBT
    games: int = 0

    def after(self, opponent: float, length: int, won: bool) -> "Strength":
        """The chance of winning is by the FIBS formula, in which a longer match favours the
        stronger player. As in Glicko, a result moves the rating most while it is least sure."""
        slope = math.log(10) * math.sqrt(max(1, length)) / 2000
        chance = (1 + math.tanh(slope * (self.points - opponent) / 2)) / 2
        variance = 1 / (1 / (self.doubt**2 + _DRIFT**2) + slope**2 * chance * (1 - chance))
        points = self.points + variance * slope * (won - chance)
        return Strength(points, math.sqrt(variance), self.games + 1)


def level_rating(level: Level) -> float:
    return _PERFECT_RATING - _POINTS_FOR_A_PR * LEVEL_PR.get(level, 0)


def rating_of(listings: Iterable[Listing]) -> Strength:
    """The rating from finished, unassisted games against a level. Pass the oldest first."""
    rating = Strength()
    for one in listings:
        if one.level and one.winner is not None and not one.assisted:
            rating = rating.after(level_rating(one.level), one.length, one.winner == one.seat)
    return rating


def performance_of(sides: Iterable[Side]) -> Performance:
    checkers = cube = Tally()
    for side in sides:
        checkers, cube = checkers.plus(Tally(*side.checkers)), cube.plus(Tally(*side.cube))
    return Performance(checkers, cube)


class Point(NamedTuple):
    when: datetime
    performance: Performance


class Weakness(NamedTuple):
    theme: PlayTheme
    loss: float
    mistakes: int


class Progress:
    """Progress in backgammon, played here or imported. Assisted games count only for themes."""

    def __init__(self, library: Library) -> None:
        games = [
            one for one in reversed(library.listings()) if one.game == RATED_GAME and one.counts
        ]
        self.rating = rating_of(games)
        self._sides = [
            (one, kept.sides[one.seat or 0])
            for one in games
            if (kept := library.analyses.summary(one))
        ]
        self._unaided = [
            (one, side) for one, side in self._sides if not one.assisted and side.checkers[1]
        ]
        self.analysed, self.unaided = len(self._sides), len(self._unaided)
        self.waiting = sum(one.counts for one in library.unanalysed())
        self.recent = performance_of(side for _, side in self._unaided[-SMOOTHING:])
        self.recent_matches = sum(one.score is not None for one, _ in self._unaided[-SMOOTHING:])
        self.with_help = performance_of(side for _, side in self._sides[-SMOOTHING:])
        """Shown only until there is a game without help."""
        self.wins = [one.winner == one.seat for one in games if one.finished]
        self.always_had_help = all(one.assisted for one in games if one.finished)

    def history(self, games: int, points: int) -> list[Point]:
        """The PR over the last `games`, oldest first, in at most `points` points."""
        count = len(self._unaided)
        first = max(0, count - games)
        stride = max(1, math.ceil((count - first) / points))
        width = max(SMOOTHING, 2 * stride)
        return [
            Point(
                self._unaided[end - 1][0].when,
                performance_of(side for _, side in self._unaided[max(0, end - width) : end]),
            )
            for end in reversed(range(count, first, -stride))
        ]

    def weaknesses(self, games: int) -> list[Weakness]:
        """The themes of the mistakes in the last `games`, the costliest first."""
        costs: defaultdict[PlayTheme, Tally] = defaultdict(Tally)
        for _, side in self._sides[-games:]:
            for name, cost in side.themes.items():
                if theme := _THEMES.get(name):
                    costs[theme] = costs[theme].plus(Tally(*cost))
        found = (Weakness(theme, *cost) for theme, cost in costs.items())
        return sorted(found, key=lambda weakness: -weakness.loss)

    @property
    def is_known(self) -> bool:
        """Whether there are enough moves to judge the player by."""
        return self.recent.overall.decisions >= _FEWEST_DECISIONS

    def suggested_level(self) -> Level:
        """The level with the nearest PR. Moves show strength much sooner than results do."""
        pr = self.recent.overall.pr
        if pr is None or not self.is_known:
            return Level.CASUAL
        return min(LEVEL_PR, key=lambda level: abs(LEVEL_PR[level] - pr))
