"""Finds a backgammon evaluator by its name, or in a file that the user names."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from ai.backgammon.analysis import Evaluator, Probabilities
from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.backgammon.network import KIND as CHAMPION
from ai.backgammon.network import Champion
from ai.user_evaluator import UserEvaluator, is_python_file
from ai.weights import load_weights
from assets import asset_path
from games.backgammon.position import Position
from games.errors import InputError

EVALUATOR_NAMES = ("handcrafted", "neurogammon", "td-gammon", "champion")


def load_evaluator(name_or_path: str) -> Evaluator | Champion | None:
    """A built-in evaluator, a Python file or a saved network. None is the shipped champion."""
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
def _shipped_network(name: str) -> Evaluator | Champion:
    return _saved_network(asset_path(f"networks/{name}.weights"))


def _saved_network(path: Path) -> Evaluator | Champion:
    weights = load_weights(path)
    try:
        if weights.kind == CHAMPION:
            return Champion(weights)
        from ai.backgammon.evaluators.network import network_in  # NumPy is slow to import.

        return network_in(weights)
    except InputError as error:
        raise InputError(f"cannot use {path}: {error}") from error


def _python_file(path: str) -> Evaluator:
    win_chance = UserEvaluator(path, low=0, high=1)

    def evaluate(positions: Sequence[Position]) -> list[Probabilities]:
        return [Probabilities(win_chance(position), 0.0, 0.0, 0.0, 0.0) for position in positions]

    return evaluate
