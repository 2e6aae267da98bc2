"""The cube action of one position at every score."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from threading import Event

from ai.backgammon.analysis import CubeAnalysis
from ai.backgammon.engine import Engine
from ai.search.context import Stopped
from games.backgammon.match import Match, Phase
from games.backgammon.stakes import Owner, Stakes

Away = tuple[int, int]
"""The points that the doubler and the opponent still need. 1 means after the Crawford game."""
MONEY: Away = (0, 0)
_FURTHEST = 7


def has_score_table(match: Match) -> bool:
    is_theirs = match.stakes.owner is Owner.THEIRS
    return match.rules.cube and match.phase in (Phase.ROLL, Phase.DOUBLED) and not is_theirs


def away_of(stakes: Stakes) -> Away:
    length = stakes.match_length
    return (length - stakes.my_score, length - stakes.their_score) if length else MONEY


def axes(stakes: Stakes) -> list[list[int]]:
    """The table's rows and its columns. They include the present score, however long the match."""
    return [sorted({*range(1, _FURTHEST + 1), need or 1}) for need in away_of(stakes)]


def at_every_score(match: Match, depth: int, stop: Event) -> Iterator[tuple[Away, CubeAnalysis]]:
    """The cube keeps its value and its owner."""
    engine, (rows, columns) = Engine(), axes(match.stakes)
    with suppress(Stopped):
        for away in (MONEY, *((mine, theirs) for mine in rows for theirs in columns)):
            length = max(away)
            stakes = replace(match.stakes, match_length=length, crawford=False)
            stakes = replace(stakes, my_score=length - away[0], their_score=length - away[1])
            is_dead = not stakes.may_double()  # Then there is nothing worth searching for.
            yield away, engine.cube(match.position, stakes, 1 if is_dead else depth, stop)
