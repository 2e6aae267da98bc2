"""Finds a backgammon evaluator by its name, or in a file that the user names."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ai.backgammon.analysis import Evaluator, Probabilities
from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.user_evaluator import UserEvaluator, is_python_file
from assets import asset_path
from games.backgammon.position import Position
from games.errors import InputError

EVALUATOR_NAMES = ("handcrafted", "neurogammon", "td-gammon", "champion")


def load_evaluator(name_or_path: str) -> Evaluator | None:
    """A built-in evaluator, a Python file or a saved network. None is the engine's champion."""
    if name_or_path == "champion":
        return None
    if name_or_path == "handcrafted":
        return handcrafted
    if name_or_path in EVALUATOR_NAMES:
        return _shipped_network(name_or_path)
    if is_python_file(name_or_path):
        return _python_file(name_or_path)
    if Path(name_or_path).suffix or Path(name_or_path).exists():
        return _saved_network(Path(name_or_path))
    raise InputError(
        f"there is no evaluator {name_or_path!r}; "
        f"choose {', '.join(EVALUATOR_NAMES)}, a Python file or a saved network"
    )


@cache
def _shipped_network(name: str) -> Evaluator:
    return _saved_network(asset_path(f"networks/{name}.npz"))


def _saved_network(path: Path) -> Evaluator:
    from ai.backgammon.evaluators.network import load_network  # NumPy is slow to import.

    return load_network(path)


def _python_file(path: str) -> Evaluator:
    win_chance = UserEvaluator(path, low=0, high=1)

    def evaluate(positions: Sequence[Position]) -> list[Probabilities]:
        return [Probabilities(win_chance(position), 0.0, 0.0, 0.0, 0.0) for position in positions]

    return evaluate
