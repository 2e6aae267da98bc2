"""What a lesson is made of."""

from dataclasses import dataclass
from typing import NamedTuple

from games.tictactoe import Board
from play.lab.experiment import Experiment


class Question(NamedTuple):
    """`options` maps each answer to what the student is told on choosing it.

    The right answer runs the exhibit to its end, or replaces it with `outcome`.
    """

    text: str
    options: dict[str, str]
    answer: str
    outcome: Experiment | None = None


class Comparison(NamedTuple):
    """The chart of nodes by depth for this experiment."""

    experiment: Experiment


@dataclass(frozen=True)
class Page:
    """A board as the exhibit shows the evaluator's formula.

    A search opens at `step`, where −1 is its end, and close up on the nodes of level `close_up`.
    """

    title: str
    text: str
    exhibit: Experiment | Comparison | Board
    question: Question | None = None
    step: int = 0
    close_up: int = 0


@dataclass(frozen=True)
class Lesson:
    title: str
    summary: str
    pages: tuple[Page, ...]
    leads_to_learning_lab: bool = False
