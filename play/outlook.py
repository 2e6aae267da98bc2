"""What the computer sees in a position, in one shape for both games."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from ai.backgammon.analysis import CubeAnalysis, PlayAnalysis, Probabilities, RollAnalysis
from ai.backgammon.engine import Cancelled, Engine
from ai.search.backgammon import PlainAnalysis
from ai.search.result import Bound, Result
from ai.tictactoe.player import analyse
from ai.tictactoe.values import value_text, win_chance
from games.backgammon.match import Match, Play
from games.backgammon.moves import Dice, Move
from games.backgammon.notation import move_text
from games.tictactoe import Board
from play.commentary import dashed
from play.record import State, actor

_DEPTH = 3
_MAP_DEPTH = 2
_GLANCE_SECONDS = 0.05


@dataclass(frozen=True)
class Option:
    """One move, valued for the mover. `line` is the move and the play expected after it."""

    line: tuple[Play | int, ...]
    label: str
    chance: float
    value: str
    sequel: str
    probabilities: Probabilities | None = None
    rolls: tuple[Dice, ...] = ()
    """The dice that each play after the first supposes."""


@dataclass(frozen=True)
class Outlook:
    """`chance` and `probabilities` are those of `seat`, who is to move or to roll."""

    seat: int
    chance: float
    depth: int
    nodes: int
    seconds: float
    probabilities: Probabilities | None = None
    options: tuple[Option, ...] = ()
    cube: CubeAnalysis | None = None


def outlooks(state: State, stop: threading.Event) -> Iterator[Outlook]:
    """The strongest player's view, deeper each time. Nothing while no seat is to act."""
    if actor(state) is None:
        return
    if isinstance(state, Board):
        yield from (outlook_of(state, result) for result in analyse(state, stop))
    elif state.dice:
        searches = Engine().deepen(state.position, state.dice, state.stakes, _DEPTH, stop)
        yield from (outlook_of(state, plays) for plays in searches)
    else:
        with suppress(Cancelled):
            for depth in range(1, _DEPTH + 1):
                cube = Engine().cube(state.position, state.stakes, depth, stop)
                chances = cube.probabilities
                yield Outlook(
                    state.turn, chances.win, depth, cube.nodes, cube.seconds, chances, cube=cube
                )


def outlook_of(state: State, search: PlayAnalysis | Result[int]) -> Outlook:
    if isinstance(search, PlayAnalysis):
        assert isinstance(state, Match)
        seat, options = state.turn, tuple(_plays(search))
    else:
        assert isinstance(state, Board)
        seat, options = actor(state) or 0, tuple(_cells(state, search))
    best = options[0]
    return Outlook(
        seat, best.chance, search.depth, search.nodes, search.seconds, best.probabilities, options
    )


def roll_map(match: Match, stop: threading.Event) -> Iterator[tuple[RollAnalysis, ...]]:
    """The best play of each of the 21 rolls that the seat on roll may get."""
    with suppress(Cancelled):
        yield Engine().rolls(match.position, match.stakes, _MAP_DEPTH, stop)


def first_seats_chance(state: State, stop: threading.Event) -> Iterator[float]:
    """A quick estimate by a judge who is neither of the players."""
    if isinstance(state, Match):
        with suppress(Cancelled):
            if state.result:
                yield float(state.result.winner == 0)
            else:
                win = Engine().evaluate(state.position, state.stakes, 1, stop).probabilities.win
                yield 1 - win if state.turn else win
    elif state.is_over():
        yield {"X": 1.0, "O": 0.0, None: 0.5}[state.winner()]
    else:
        for result in list(analyse(state, stop, _GLANCE_SECONDS))[-1:]:
            chance = win_chance(result.best.value, result.solved)
            yield 1 - chance if actor(state) else chance


def equity_text(equity: float) -> str:
    return f"{round(equity, 3) + 0.0:+.3f}".replace("-", "−")


def line_text(line: Iterable[tuple[Dice, Move]]) -> str:
    return ", ".join(f"{dashed(dice)}: {move_text(move.steps)}" for dice, move in line)


def _plays(search: PlayAnalysis) -> Iterator[Option]:
    exact = (Bound.EXACT,) * len(search.moves)
    bounds = search.bounds if isinstance(search, PlainAnalysis) else exact
    for one, bound in zip(search.moves, bounds, strict=True):
        yield Option(
            (Play(one.move.steps), *(Play(move.steps) for _, move in one.line)),
            move_text(one.move.steps),
            one.probabilities.win,
            f"{bound.symbol} {equity_text(one.equity)}".strip(),
            line_text(one.line),
            one.probabilities if bound is Bound.EXACT else None,
            tuple(dice for dice, _ in one.line),
        )


def _cells(board: Board, search: Result[int]) -> Iterator[Option]:
    for one in search.candidates:
        yield Option(
            one.line,
            board.cell_name(one.move),
            win_chance(one.value, search.solved),
            f"{one.bound.symbol} {value_text(board, one.value, search.solved)}".strip(),
            " ".join(map(board.cell_name, one.line[1:])),
        )
