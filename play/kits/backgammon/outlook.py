"""What the engine sees in a position, in the shape that the overlay shows."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from threading import Event

from ai.backgammon.analysis import CubeAnalysis, PlayAnalysis, Probabilities, RollAnalysis
from ai.backgammon.engine import Engine
from ai.backgammon.plain_search import PlainAnalysis
from ai.backgammon.review import after_of
from ai.search.context import Stopped
from ai.search.result import Bound
from games.backgammon.match import Action, Match, Play
from games.backgammon.notation import move_text
from languages.later import later, said
from play.analyst import Option, Outlook, bounded
from play.kits.backgammon import study
from play.kits.backgammon.words import dashed, equity_text, line_text

_DEPTH = 3
_MAP_DEPTH = 2


@dataclass(frozen=True, kw_only=True)
class CubeOutlook(Outlook):
    cube: CubeAnalysis


def gammons(chances: Probabilities) -> tuple[float, float]:
    return chances.win_gammon, chances.lose_gammon


def outlooks(state: Match, stop: Event, played: Action | None = None) -> Iterator[Outlook]:
    if state.actor is None:
        return
    if state.dice:
        keep = after_of(state, played)
        searches = Engine().deepen(state.position, state.dice, state.stakes, _DEPTH, stop, keep)
        yield from (outlook_of(state, plays) for plays in searches)
        return
    with suppress(Stopped):
        for depth in range(1, _DEPTH + 1):
            cube = Engine().cube(state.position, state.stakes, depth, stop)
            worth = {said("No double"): cube.no_double, said("Double, take"): cube.double_take}
            worth[said("Double, pass")] = cube.double_pass
            calls = {
                call: later(equity_text, equity) for call, equity in worth.items() if cube.available
            }
            chances, effort = cube.probabilities, (depth, cube.nodes, cube.seconds)
            yield CubeOutlook(
                state.turn, chances.win, *effort, gammons(chances), (), calls, cube=cube
            )


def report(state: Match, position: str, stop: Event) -> Iterator[str]:
    for analysis in study.search(state, None, _DEPTH, stop):
        yield study.report(state, analysis)


def outlook_of(match: Match, search: PlayAnalysis) -> Outlook:
    exact = (Bound.EXACT,) * len(search.moves)
    bounds = search.bounds if isinstance(search, PlainAnalysis) else exact
    options = [
        Option(
            (Play(one.move.steps), *(Play(move.steps) for _, move in one.line)),
            later(move_text, one.move.steps),
            one.probabilities.win,
            bounded(bound, later(equity_text, one.equity)),
            later(line_text, one.line),
            gammons(one.probabilities) if bound is Bound.EXACT else None,
            tuple(dashed(dice) for dice, _ in one.line),
        )
        for one, bound in zip(search.moves, bounds, strict=True)
    ]
    return Outlook.of(match.turn, search, options)


def roll_map(match: Match, stop: Event) -> Iterator[tuple[RollAnalysis, ...]]:
    """The best play of each of the 21 rolls that the seat on roll may get."""
    with suppress(Stopped):
        yield Engine().rolls(match.position, match.stakes, _MAP_DEPTH, stop)


def first_seats_chance(state: Match, stop: Event) -> Iterator[float]:
    if state.result:
        yield float(state.result.winner == 0)
        return
    with suppress(Stopped):
        win = Engine().evaluate(state.position, state.stakes, 1, stop).probabilities.win
        yield 1 - win if state.turn else win
