"""`hint --rollout`: plays out what a search has found, with a progress bar."""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from ai.backgammon.analysis import CubeAnalysis, MoveAnalysis, PlayAnalysis
from ai.backgammon.evaluators.registry import load_evaluator
from ai.backgammon.kernel.network import Champion
from ai.backgammon.rollout import Plan, Roller
from ai.students import is_python_file
from games.backgammon.ids import Situation
from games.errors import InputError

_Analysis = TypeVar("_Analysis", PlayAnalysis, CubeAnalysis)


class Rollout:
    def __init__(self, args: argparse.Namespace) -> None:
        if args.algorithm:
            raise InputError("a rollout plays with the engine's own search: drop --algorithm")
        name = args.evaluator or "champion"
        champion = None if is_python_file(name) else load_evaluator(name)
        if not isinstance(champion, Champion):
            raise InputError(f"a rollout needs a champion network, and {name} is not one")
        self._roller = Roller(champion, args.threads)
        self._plan = Plan(args.rollout, args.seed or 0, args.cut_off)

    def plays(self, situation: Situation, moves: Sequence[MoveAnalysis]) -> PlayAnalysis:
        assert situation.dice
        position, dice, stakes = situation.position, situation.dice, situation.stakes
        return self._watched(self._roller.plays(position, dice, stakes, moves, self._plan))

    def cube(self, situation: Situation, searched: CubeAnalysis) -> CubeAnalysis:
        rolled = self._watched(self._roller.cube(situation.position, situation.stakes, self._plan))
        return replace(rolled, depth=searched.depth)

    def _watched(self, answers: Iterator[_Analysis]) -> _Analysis:
        from rich.console import Console  # rich is slow to import
        from rich.progress import Progress

        terminal = Console(stderr=True)
        with Progress(console=terminal, transient=True, disable=not terminal.is_terminal) as bar:
            task = bar.add_task("Rolling out", total=self._plan.games)
            for answer in answers:
                bar.update(task, completed=answer.games)
        return answer
