"""The answer of `hint`, in the shape of its JSON."""

import argparse
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import repeat
from typing import Any

from ai.backgammon import player as backgammon
from ai.backgammon.analysis import MoveAnalysis
from ai.opponent import Custom, Level, Opponent
from ai.search.backgammon import PlainAnalysis
from ai.search.result import Bound
from ai.tictactoe import player as tictactoe
from games.backgammon.ids import Situation, gnubg_id, xgid
from games.backgammon.notation import move_text, roll_text
from games.errors import InputError
from games.tictactoe import Board

Answer = dict[str, Any]

_DECIMALS = 6


class Adviser:
    """The analyst gives the values, and the chooser the move or the action that comes first."""

    def __init__(self, args: argparse.Namespace) -> None:
        custom = Custom(args.algorithm, args.evaluator, args.depth, args.time)
        self._chooser: Opponent = Level(args.level) if args.level else custom
        self._analyst = self._chooser if custom == Custom() else custom
        self._args = args
        self._tictactoe = cache(tictactoe.Player)
        self._backgammon = cache(partial(backgammon.Player, threads=args.threads))

    def answer(self, position: Board | Situation) -> Answer:
        if isinstance(position, Board):
            return self._ranked(partial(self._cells, position))
        ids = {"xgid": xgid(position), "gnubgid": gnubg_id(position)}
        stakes = replace(position.stakes, cubeless=self._args.cubeless)
        situation = replace(position, stakes=stakes)
        if situation.dice:
            return ids | self._ranked(partial(self._plays, situation))
        return ids | self._cube(situation)

    def _ranked(self, answer_of: Callable[[Opponent], Answer]) -> Answer:
        answer = answer_of(self._analyst)
        moves = answer["moves"]
        if self._chooser != self._analyst:
            choice = answer_of(self._chooser)["moves"][0]["after"]
            moves.sort(key=lambda move: move["after"] != choice)
        return answer | {"moves": moves[: self._args.top]}

    def _cells(self, board: Board, player: Opponent) -> Answer:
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

    def _plays(self, situation: Situation, player: Opponent) -> Answer:
        assert situation.dice
        thinker = self._backgammon(player)
        *_, analysis = thinker.think(situation.position, situation.dice, situation.stakes)
        # Writing out every move would take longer than a shallow search.
        shown = analysis.moves[: self._args.top if self._chooser == self._analyst else None]
        bounds = analysis.bounds if isinstance(analysis, PlainAnalysis) else repeat(Bound.EXACT)
        moves = [_move(situation, *pair) for pair in zip(shown, bounds, strict=False)]
        return {"moves": moves, **_effort(analysis)}

    def _cube(self, situation: Situation) -> Answer:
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
    return {
        "depth": result.depth,
        "nodes": result.nodes,
        "seconds": round(result.seconds, _DECIMALS),
    }


def _rounded(numbers: dict[str, float]) -> dict[str, float]:
    return {name: round(number, _DECIMALS) for name, number in numbers.items()}
