"""Shows the best moves in a position, or the cube decision if the dice are not rolled yet."""

import argparse
import json
import sys
from dataclasses import replace
from functools import cached_property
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

Answer = dict[str, Any]

_DECIMALS = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "position",
        help="an XGID, a GNU Backgammon ID, or tic-tac-toe rows such as X.O/.X./...; "
        "- reads one a line and writes one JSON line for each",
    )
    add("--depth", type=whole_number(1), metavar="N", help="moves to look ahead")
    add("--time", type=positive_number, metavar="S", help="deepen for this many seconds")
    add("--level", choices=[level.value for level in Level], help="put this level's move first")
    algorithms = [*WITHOUT_CHANCE, *WITH_CHANCE]
    add("--algorithm", choices=algorithms, help="run one plain pass of a textbook search")
    add("--evaluator", metavar="E", help="a built-in evaluator, a Python file or a saved network")
    add("--cubeless", action="store_true", help="backgammon: play as if there were no cube")
    add_threads(parser)
    add("--top", type=_top, default=5, metavar="N|all", help="moves to list (default: 5)")
    add("--json", action="store_true", help="write JSON")


def _top(text: str) -> int | None:
    return None if text == "all" else whole_number(1)(text)


def run(args: argparse.Namespace) -> int:
    adviser = _Adviser(args)
    if args.position != "-":
        answer = adviser.answer(args.position)
        if args.json:
            print(json.dumps(answer))
        else:
            from cli.hint_table import print_answer  # rich is slow to import

            print_answer(answer)
        return 0
    # One bad line must not cost the answers to the rest, nor shift them out of step.
    refusals = []
    for number, line in enumerate(sys.stdin, 1):
        if not line.lstrip("\ufeff").strip():
            continue
        try:
            answer = adviser.answer(line)
        except InputError as error:
            answer = {"error": str(error)}
            refusals.append(f"line {number}: {error}")
        print(json.dumps(answer), flush=True)
    if refusals:
        others = f" ({len(refusals)} lines were refused in all)" if refusals[1:] else ""
        raise InputError(refusals[0] + others)
    return 0


def _opponent(args: argparse.Namespace) -> Opponent:
    custom = Custom(args.algorithm, args.evaluator, args.depth, args.time)
    if args.level and custom != Custom():
        raise InputError("a level has its own depth, time, algorithm and evaluator: drop --level")
    return Level(args.level) if args.level else custom


class _Adviser:
    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._opponent = args, _opponent(args)

    @cached_property
    def _backgammon(self) -> backgammon.Player:
        return backgammon.Player(self._opponent, threads=self._args.threads)

    def answer(self, text: str) -> Answer:
        situation = parse_position(text)
        if isinstance(situation, Board):
            return self._tictactoe_moves(situation)
        ids = {"xgid": xgid(situation), "gnubgid": gnubg_id(situation)}
        return {**ids, **(self._moves(situation) if situation.dice else self._cube(situation))}

    def _tictactoe_moves(self, board: Board) -> Answer:
        *_, result = tictactoe.Player(self._opponent).think(board)
        moves = [
            {
                "move": board.cell_name(candidate.move),
                "after": str(board.play(candidate.move)),
                "value": candidate.value,
                "bound": candidate.bound.name.lower(),
                "pv": [board.cell_name(cell) for cell in candidate.line],
            }
            for candidate in result.candidates[: self._args.top]
        ]
        return {"moves": moves, **_effort(result)}

    def _moves(self, situation: Situation) -> Answer:
        assert situation.dice
        stakes = replace(situation.stakes, cubeless=self._args.cubeless)
        *_, analysis = self._backgammon.think(situation.position, situation.dice, stakes)
        shown = analysis.moves[: self._args.top]
        bounds = analysis.bounds if isinstance(analysis, PlainAnalysis) else repeat(Bound.EXACT)
        moves = [_move(situation, *pair) for pair in zip(shown, bounds, strict=False)]
        return {"moves": moves, **_effort(analysis)}

    def _cube(self, situation: Situation) -> Answer:
        if self._args.cubeless or self._args.algorithm:
            flag = "--cubeless" if self._args.cubeless else "--algorithm"
            raise InputError(f"with no dice this is a cube decision, which {flag} cannot judge")
        cube = self._backgammon.cube(situation.position, situation.stakes)
        equities = {"no_double": cube.no_double, "double_take": cube.double_take}
        return {
            "cube": {
                **_rounded({**equities, "double_pass": cube.double_pass}),
                "action": cube.action.value,
                "available": cube.available,
            },
            "probabilities": _rounded(cube.probabilities._asdict()),
            **_effort(cube),
        }


def _move(situation: Situation, known: MoveAnalysis, bound: Bound) -> Answer:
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


def _effort(result: Any) -> Answer:
    return {"depth": result.depth, "nodes": result.nodes, "seconds": round(result.seconds, 6)}


def _rounded(numbers: dict[str, float]) -> dict[str, float]:
    return {name: round(number, _DECIMALS) for name, number in numbers.items()}
