"""What `hint` and `duel` ask of a game. An answer has the shape of `hint`'s JSON."""

import argparse
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from ai.opponent import Custom, Level, Opponent, Style, offered
from ai.search.result import Bound, Result
from cli.table import PrintedTable
from games.errors import InputError

Answer = dict[str, Any]

DECIMALS = 6


class GameCommands(ABC):
    """A hint uses two players: `analyst` values the moves, and `chooser` picks the first one."""

    name: str
    position_type: type
    levels: Collection[Level]
    styles: Collection[Style] = ()
    evaluators: Sequence[str]
    duel_depth = 2
    """A shallow depth, at which the evaluator decides the game."""
    own_depths: Mapping[str, int] = {}
    """The search depth of each evaluator whose name implies one."""
    most_points: float = 1
    variants: Collection[str] = ()
    can_roll_out = False
    loading_seconds = 0.0

    def __init__(self, args: argparse.Namespace) -> None:
        self.args = args
        self.skill_points: list[float] = []
        """A's points in each game with the luck taken out, if the game can measure luck."""

    def answer(self, position: Any) -> Answer:
        """The hint. Its `seconds` count all the work, and not only the search that is shown."""
        began = time.perf_counter() - self.loading_seconds
        answer = self._answer(position)
        return answer | {"seconds": round(time.perf_counter() - began, DECIMALS)}

    @abstractmethod
    def _answer(self, position: Any) -> Answer: ...

    @abstractmethod
    def listing(self, position: Any, answer: Answer) -> PrintedTable: ...

    @abstractmethod
    def duel(self, a: Opponent, b: Opponent) -> Iterator[float]:
        """A's points in each game."""

    @cached_property
    def chooser(self) -> Opponent:
        level = self.args.level
        return offered(level, self.levels, self.styles, self.name) if level else self._custom

    @cached_property
    def analyst(self) -> Opponent:
        return self.chooser if self._custom == Custom() else self._custom

    @property
    def _custom(self) -> Custom:
        return Custom(self.args.algorithm, self.args.evaluator, self.args.depth, self.args.time)

    def ranked(self, answer_of: Callable[[Opponent], Answer]) -> Answer:
        answer = answer_of(self.analyst)
        moves = answer["moves"]
        if self.chooser != self.analyst:
            choice = answer_of(self.chooser)["moves"][0]
            moves.sort(key=lambda move: [move[key] != choice[key] for key in ("after", "move")])
        return answer | {"moves": moves[: self.args.top]}

    def refuse(self, flag: str, lack: str) -> None:
        if getattr(self.args, flag):
            raise InputError(f"{self.name} has {lack}: drop --{flag}")


def search_answer(
    result: Result[Any], name: Callable[[Any], str], after: Callable[[Any], str]
) -> Answer:
    moves = [
        {
            "move": name(candidate.move),
            "after": after(candidate.move),
            "value": candidate.value,
            "bound": candidate.bound.name.lower(),
            "pv": [name(move) for move in candidate.line],
        }
        for candidate in result.candidates
    ]
    return {"moves": moves, **effort(result)}


def effort(result: Any) -> Answer:
    return {"depth": result.depth, "nodes": result.nodes}


def move_listing(
    answer: Answer, figures: Sequence[str], cells: Callable[[Answer], Sequence[str]]
) -> PrintedTable:
    rows = [(move["move"], *cells(move), ", ".join(move["pv"][1:])) for move in answer["moves"]]
    table = PrintedTable(("Move", *figures, "Then"), rows, figures)
    note = "The time ran out before every move had a value. Give a longer --time."
    return table._replace(sentence=note) if answer["depth"] == 0 else table


def bound_sign(move: Answer) -> str:
    symbol = Bound[move["bound"].upper()].symbol
    if (sys.stdout.encoding or "").lower().startswith("utf"):
        return symbol
    return symbol.replace("≤", "<=").replace("≥", ">=")
