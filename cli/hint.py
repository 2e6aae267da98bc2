"""Shows the best moves in a position, or the cube decision if the dice are not rolled yet."""

import argparse
import codecs
import io
import json
import sys
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, partial
from itertools import repeat
from typing import Any

from ai.backgammon import player as backgammon
from ai.backgammon.analysis import MoveAnalysis
from ai.opponent import Custom, Level, Opponent
from ai.search.backgammon import PlainAnalysis
from ai.search.result import Bound
from ai.search.run import WITH_CHANCE, WITHOUT_CHANCE
from ai.tictactoe import player as tictactoe
from cli.arguments import add_threads, positive_number, whole_number
from games.backgammon.ids import Situation, gnubg_id, xgid
from games.backgammon.notation import move_text, roll_text
from games.errors import InputError
from games.position_text import parse_position
from games.tictactoe import Board

_Answer = dict[str, Any]

_DECIMALS = 6
_PATIENCE_SECONDS = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "position",
        help="an XGID, a GNU Backgammon ID, or tic-tac-toe rows such as X.O/.X./...; "
        "- reads one a line and writes one JSON line for each",
    )
    add("--depth", type=whole_number(1), metavar="N", help="moves to look ahead")
    add("--time", type=positive_number, metavar="S", help="deepen for this many seconds")
    levels = [level.value for level in Level]
    add("--level", type=str.lower, choices=levels, help="put this level's move first")
    algorithms = [*WITHOUT_CHANCE, *WITH_CHANCE]
    add("--algorithm", type=str.lower, choices=algorithms, help="run one plain textbook search")
    add("--evaluator", metavar="E", help="a built-in evaluator, a Python file or a saved network")
    add("--cubeless", action="store_true", help="backgammon: play as if there were no cube")
    add_threads(parser)
    add("--top", type=_top, default=5, metavar="N|all", help="moves to list (default: 5)")
    add("--json", action="store_true", help="write JSON")


def _top(text: str) -> int | None:
    return None if text == "all" else whole_number(1)(text)


def run(args: argparse.Namespace) -> int:
    adviser = _Adviser(args)
    if args.position == "-":
        _answer_each_line(adviser)
        return 0
    position = parse_position(args.position)
    with _word_when_slow(wanted=sys.stderr.isatty() and not args.time):
        answer = adviser.answer(position)
    if args.json:
        print(json.dumps(answer))
    else:
        from cli.hint_table import print_answer  # rich is slow to import

        print_answer(position, answer)
    return 0


def _answer_each_line(adviser: "_Adviser") -> None:
    """One bad line must not cost the answers to the rest, nor shift them out of step."""
    refusals = []
    for number, line in enumerate(_input_lines(), 1):
        if not line.lstrip("\ufeff").strip():
            continue
        try:
            answer = adviser.answer(parse_position(line))
        except InputError as error:
            answer = {"error": str(error)}
            refusals.append(f"line {number}: {error}")
        print(json.dumps(answer), flush=True)
    if refusals:
        others = f" ({len(refusals)} lines were refused in all)" if refusals[1:] else ""
        raise InputError(refusals[0] + others)


def _input_lines() -> Iterable[str]:
    """Whatever the system's own encoding, Notepad saves UTF-8 and PowerShell UTF-16."""
    stream = sys.stdin
    if isinstance(stream, io.TextIOWrapper) and isinstance(stream.buffer, io.BufferedReader):
        is_wide = stream.buffer.peek().startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        stream.reconfigure(encoding="utf-16" if is_wide else "utf-8", errors="replace")
    return stream


@contextmanager
def _word_when_slow(wanted: bool) -> Iterator[None]:
    """Each move of depth multiplies the work, so a depth that looks modest can take hours."""
    word = "Still searching. Ctrl+C gives up; with --time S it answers after S seconds."
    timer = threading.Timer(_PATIENCE_SECONDS, print, [word], {"file": sys.stderr})
    if wanted:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()


class _Adviser:
    """The analyst gives the values, and the chooser the move or the action that comes first."""

    def __init__(self, args: argparse.Namespace) -> None:
        custom = Custom(args.algorithm, args.evaluator, args.depth, args.time)
        self._chooser: Opponent = Level(args.level) if args.level else custom
        self._analyst = self._chooser if custom == Custom() else custom
        self._args = args
        self._tictactoe = cache(tictactoe.Player)
        self._backgammon = cache(partial(backgammon.Player, threads=args.threads))

    def answer(self, position: Board | Situation) -> _Answer:
        if isinstance(position, Board):
            return self._ranked(partial(self._cells, position))
        ids = {"xgid": xgid(position), "gnubgid": gnubg_id(position)}
        stakes = replace(position.stakes, cubeless=self._args.cubeless)
        situation = replace(position, stakes=stakes)
        if situation.dice:
            return ids | self._ranked(partial(self._plays, situation))
        return ids | self._cube(situation)

    def _ranked(self, answer_of: Callable[[Opponent], _Answer]) -> _Answer:
        answer = answer_of(self._analyst)
        moves = answer["moves"]
        if self._chooser != self._analyst:
            choice = answer_of(self._chooser)["moves"][0]["after"]
            moves.sort(key=lambda move: move["after"] != choice)
        return answer | {"moves": moves[: self._args.top]}

    def _cells(self, board: Board, player: Opponent) -> _Answer:
        *_, result = self._tictactoe(player).think(board)
        moves = [
            {
                "move": board.cell_name(candidate.move),
                "after": str(board.play(candidate.move)),
                "value": candidate.value,
                "bound": candidate.bound.name.lower(),
                "pv": [board.cell_name(cell) for cell in candidate.line],
            }
            for candidate in result.candidates
        ]
        return {"moves": moves, **_effort(result)}

    def _plays(self, situation: Situation, player: Opponent) -> _Answer:
        assert situation.dice
        thinker = self._backgammon(player)
        *_, analysis = thinker.think(situation.position, situation.dice, situation.stakes)
        # Writing out every move would take longer than a shallow search.
        shown = analysis.moves[: self._args.top if self._chooser == self._analyst else None]
        bounds = analysis.bounds if isinstance(analysis, PlainAnalysis) else repeat(Bound.EXACT)
        moves = [_move(situation, *pair) for pair in zip(shown, bounds, strict=False)]
        return {"moves": moves, **_effort(analysis)}

    def _cube(self, situation: Situation) -> _Answer:
        if self._args.algorithm:
            raise InputError("with no dice this is a cube decision, which --algorithm cannot judge")
        seen = {
            player: self._backgammon(player).cube(situation.position, situation.stakes)
            for player in {self._analyst, self._chooser}
        }
        cube = seen[self._analyst]
        equities = {"no_double": cube.no_double, "double_take": cube.double_take}
        return {
            "cube": {
                **_rounded({**equities, "double_pass": cube.double_pass}),
                "action": seen[self._chooser].action.value,
                "available": cube.available,
            },
            "probabilities": _rounded(cube.probabilities._asdict()),
            **_effort(cube),
        }


def _move(situation: Situation, known: MoveAnalysis, bound: Bound) -> _Answer:
    assert situation.dice
    line = [(situation.dice, known.move), *known.line]
    return {
        "move": move_text(known.move.steps),
        "after": situation.checker_field(known.move.after),
        "value": round(known.equity, _DECIMALS),
        "bound": bound.name.lower(),
        "depth": known.depth,
        "pv": [f"{roll_text(dice)}: {move_text(move.steps)}" for dice, move in line],
        "probabilities": _rounded(known.probabilities._asdict()),
    }


def _effort(result: Any) -> _Answer:
    return {
        "depth": result.depth,
        "nodes": result.nodes,
        "seconds": round(result.seconds, _DECIMALS),
    }


def _rounded(numbers: dict[str, float]) -> dict[str, float]:
    return {name: round(number, _DECIMALS) for name, number in numbers.items()}
