"""Finds a backgammon evaluator by its name, or in a file that the user names."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ai.backgammon.analysis import Evaluator, Probabilities
from ai.backgammon.engine import Engine
from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.backgammon.evaluators.versions import FEATURED_KIND, VERSIONS
from ai.backgammon.kernel.network import KIND as CHAMPION
from ai.backgammon.kernel.network import Champion, shipped_champion
from ai.students import is_python_file
from ai.students.evaluator import UserEvaluator
from ai.students.program import Program
from ai.students.search import OwnSearch, has_search
from ai.weights import load_weights
from assets import asset_path
from games.backgammon.position import Position
from games.errors import InputError
from languages import tr

EVALUATOR_NAMES = ("handcrafted", "neurogammon", "td-gammon", "champion")
ALL_NAMES = (*EVALUATOR_NAMES, *VERSIONS)


def load_evaluator(name_or_path: str) -> Evaluator | Champion:
    """A built-in evaluator, a Python file or a saved network."""
    if name_or_path == "champion":
        return shipped_champion()
    if name_or_path == "handcrafted":
        return handcrafted
    if name_or_path == "td-gammon":
        return _shipped_network("td-gammon-1")
    if name_or_path in ALL_NAMES:
        return _shipped_network(name_or_path)
    if is_python_file(name_or_path):
        program = Program.read(name_or_path)
        return OwnSearch(program, handcrafted) if has_search(program) else WinChance(program)
    if Path(name_or_path).suffix or Path(name_or_path).exists():
        return _saved_network(Path(name_or_path))
    raise InputError(
        tr(
            "there is no evaluator {name}; choose {names}, a Python file or a saved network",
            name=repr(name_or_path),
            names=", ".join(ALL_NAMES),
        )
    )


def load_judge(name_or_path: str) -> Evaluator:
    """Any of them as a plain function, for the textbook searches."""
    evaluator = load_evaluator(name_or_path)
    return Engine(evaluator).judge if isinstance(evaluator, Champion) else evaluator


@cache
def _shipped_network(name: str) -> Evaluator | Champion:
    return _saved_network(asset_path(f"networks/{name}.weights"))


def _saved_network(path: Path) -> Evaluator | Champion:
    weights = load_weights(path)
    try:
        if weights.kind in (CHAMPION, FEATURED_KIND):
            return Champion(weights)
        from ai.backgammon.evaluators.network import network_in  # NumPy is slow to import.

        return network_in(weights)
    except InputError as error:
        raise InputError(tr("cannot use {path}: {reason}", path=path, reason=error)) from error


class WinChance:
    """A student's file, which tells only who wins."""

    def __init__(self, program: Program) -> None:
        self.program, self._evaluate = program, UserEvaluator(program, low=0, high=1)

    def __call__(self, positions: Sequence[Position]) -> list[Probabilities]:
        return [Probabilities(win, 0.0, 0.0, 0.0, 0.0) for win in self._evaluate.each(positions)]
