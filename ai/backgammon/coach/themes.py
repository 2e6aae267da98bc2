"""What a decision is about. The themes tie mistakes, lessons and puzzles together."""

from enum import Enum

from games.backgammon.match import Match
from languages import phrase_in, tr

_NEAR_THE_END = 4
"""With this many points to go, the score changes cube decisions a great deal."""


class PlayTheme(Enum):
    """The values are stored and printed as JSON, so they never change."""

    OPENING = "opening"
    SAFETY = "safety"
    POINTS = "points"
    ANCHORS = "anchors"
    PRIMES = "primes"
    HITTING = "hitting"
    RUNNING = "running"
    RACE = "race"
    BEARING_OFF = "bearing_off"
    GAMMONS = "gammons"
    DOUBLING = "doubling"
    TAKING = "taking"
    MATCH_SCORE = "match_score"

    @property
    def title(self) -> str:
        return tr(_TITLES[self])


_TITLES = {
    PlayTheme.OPENING: phrase_in("theme", "Opening rolls"),
    PlayTheme.SAFETY: phrase_in("theme", "Shots and safety"),
    PlayTheme.POINTS: phrase_in("theme", "Making points"),
    PlayTheme.ANCHORS: phrase_in("theme", "Anchors"),
    PlayTheme.PRIMES: phrase_in("theme", "Primes"),
    PlayTheme.HITTING: phrase_in("theme", "Hitting"),
    PlayTheme.RUNNING: phrase_in("theme", "Running or staying"),
    PlayTheme.RACE: phrase_in("theme", "The race"),
    PlayTheme.BEARING_OFF: phrase_in("theme", "Bearing off"),
    PlayTheme.GAMMONS: phrase_in("theme", "Gammons"),
    PlayTheme.DOUBLING: phrase_in("theme", "Doubling"),
    PlayTheme.TAKING: phrase_in("theme", "Taking or passing"),
    PlayTheme.MATCH_SCORE: phrase_in("theme", "The match score"),
}


def cube_theme(match: Match) -> PlayTheme:
    length = match.rules.length
    if length and length - max(match.score) <= _NEAR_THE_END and any(match.score):
        return PlayTheme.MATCH_SCORE
    return PlayTheme.TAKING if match.cube_offered else PlayTheme.DOUBLING
