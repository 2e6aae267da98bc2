"""The computer as a tic-tac-toe opponent."""

from collections.abc import Iterator
from dataclasses import replace
from math import inf
from random import Random
from threading import Event
from typing import NamedTuple

from ai.duel import Mover, duel
from ai.opponent import Custom, Level, Opponent
from ai.search.catalogue import Traits, fitting, method_for
from ai.search.context import UNLIMITED, Limits, Search
from ai.search.result import Result
from ai.search.run import think
from ai.students.evaluator import program_of
from ai.students.program import beside_program
from ai.students.search import OwnSearch
from ai.tictactoe.evaluators import load_evaluator, open_lines
from ai.tictactoe.offer import OFFER
from ai.tictactoe.solver import analyse, promise
from ai.tictactoe.tactics import forced_moves
from games.errors import InputError
from games.tictactoe import WIN, Board, TicTacToe
from languages import phrase, tr

LEVEL_DESCRIPTIONS = {
    Level.BEGINNER: phrase("Takes a win when it sees one, but never notices your threats."),
    Level.CASUAL: phrase("Blocks your lines, but walks into forks."),
    Level.INTERMEDIATE: phrase("Sets forks of its own, and sometimes misses yours."),
    Level.EXPERT: phrase("Follows every threat to its end; only a quiet trap beats it."),
    Level.MASTER: phrase("Plays perfectly on every board, and sets traps."),
}
TRAITS = Traits(phrase("tic-tac-toe"), threats=True)
ALGORITHMS = tuple(method.name for method in fitting(TRAITS))
_SECONDS = 1.5
"""A custom opponent's time on the larger boards, unless a depth or a time is given."""


class _Style(NamedTuple):
    depth: int
    noise: float
    """How far the level misjudges a position, in the evaluator's points. It never hides a win."""
    quiescent: bool = False


_STYLES = {
    Level.BEGINNER: _Style(depth=1, noise=6),
    Level.CASUAL: _Style(depth=2, noise=4),
    Level.INTERMEDIATE: _Style(depth=3, noise=1.5),
    Level.EXPERT: _Style(depth=3, noise=1, quiescent=True),
}


class Player:
    def __init__(self, opponent: Opponent, seed: int = 0) -> None:
        self._opponent, self._seed = opponent, seed
        custom = opponent if isinstance(opponent, Custom) else Custom()
        if isinstance(opponent, Level):
            opponent.among(LEVEL_DESCRIPTIONS, TRAITS.name)
        self._method = method_for(custom.algorithm or "deepening", TRAITS)
        if custom.depth is not None and custom.depth < 1:
            raise InputError(tr("the depth must be at least 1"))
        self._evaluate = load_evaluator(custom.evaluator)
        self.program = program_of(self._evaluate)

    @beside_program
    def think(self, board: Board, stop: Event | None = None) -> Iterator[Result[int]]:
        """At least one result. The first candidate of the last is the move to play."""
        if board.is_over():
            raise InputError(tr("the game is over, so there is no move to find"))
        if isinstance(self._opponent, Custom):
            yield from self._custom(self._opponent, board, stop)
        elif isinstance(self._opponent, Level) and (style := _STYLES.get(self._opponent)):
            for result in _deepen(board, Limits(stop), style.depth, style.quiescent):
                yield self._chosen(board, result, style.noise)
        elif solved := analyse(board, stop):
            yield self._chosen(board, solved, noise=0)
        else:  # "Move now" came before the proof.
            *_, result = _deepen(board, Limits(), depth=2, quiescent=False)
            yield self._chosen(board, result, noise=0)

    def _chosen(self, board: Board, result: Result[int], noise: float) -> Result[int]:
        """Puts this level's choice first. Ties fall at random, so that games differ."""
        random = Random(f"{self._seed} {board}")
        whims = {cell: (random.gauss(0, noise), random.random()) for cell in board.empty_cells()}

        def appeal(cell: int) -> tuple[float, ...]:
            value, (error, tie_break) = result.candidate(cell).value, whims[cell]
            if not noise:
                return value, *promise(board, cell), tie_break
            return (value if abs(value) >= WIN else value + error), tie_break

        choice = result.candidate(max(whims, key=appeal))
        others = (candidate for candidate in result.candidates if candidate is not choice)
        return replace(result, candidates=(choice, *others))

    def _custom(self, custom: Custom, board: Board, stop: Event | None) -> Iterator[Result[int]]:
        depth = min(custom.depth or UNLIMITED, board.empty_count)
        ends_by_itself = custom.depth or custom.playouts or board.size == 3
        limits = Limits(stop, custom.seconds or (inf if ends_by_itself else _SECONDS))
        if isinstance(self._evaluate, OwnSearch):
            search = Search(TicTacToe(), self._evaluate)
            return self._evaluate.think(OFFER, search, board, depth, limits)
        forced = forced_moves if self._method.needs == "threats" else None
        search = Search(TicTacToe(), self._evaluate, limits, forced=forced)
        search.playouts = custom.playouts or search.playouts
        return think(self._method, search, board, depth)


def _deepen(board: Board, limits: Limits, depth: int, quiescent: bool) -> Iterator[Result[int]]:
    search = Search(TicTacToe(), open_lines, limits, forced=forced_moves if quiescent else None)
    return think(method_for("deepening", TRAITS), search, board, depth)


def duel_tictactoe(
    a: Opponent, b: Opponent, games: int, seed: int, size: int = 3
) -> Iterator[float]:
    """A's points in each game: 1, 0 or -1."""
    # A custom player has no whims, so one serves every game, and its file is loaded once.
    custom = {one: Player(one) for one in (a, b) if isinstance(one, Custom)}

    def mover(opponent: Opponent, whims: int) -> Mover[Board, int]:
        player = custom[opponent] if isinstance(opponent, Custom) else Player(opponent, whims)
        return lambda board: [*player.think(board)][-1].best.move

    return duel(TicTacToe(win=1, faster_wins=False), Board(size), mover, a, b, games, seed)
