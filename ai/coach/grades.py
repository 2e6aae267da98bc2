"""The grades, and one graded decision of any game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any

from languages import phrase_in, tr
from languages.later import SILENCE, Words


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def title(self) -> str:
        return tr(_TITLES[self])

    @property
    def is_error(self) -> bool:
        return self not in (Grade.BEST, Grade.GOOD)


_TITLES = {
    Grade.BEST: phrase_in("grade", "Best"),
    Grade.GOOD: phrase_in("grade", "Good"),
    Grade.DOUBTFUL: phrase_in("grade", "Doubtful"),
    Grade.MISTAKE: phrase_in("grade", "Mistake"),
    Grade.BLUNDER: phrase_in("grade", "Blunder"),
}


@dataclass(frozen=True)
class Decision:
    """`action` was taken by `seat` in the state `before`; the engine would take `best`.

    Each game's review says what its actions are, and in what unit `loss` is measured.
    The texts are made when they are read, so they follow a change of language.
    """

    game: int
    before: Any
    seat: int
    action: Any
    best: Any
    loss: float
    grade: Grade
    chance: float
    """Seat 0's chance of winning this game afterwards."""
    reasons: Words = field(compare=False)
    name_action: Callable[[Any], str] = field(compare=False, repr=False)
    had_choice: bool = True
    """False for a forced move or an obvious cube decision, which no error rate counts."""
    is_cube: bool = False
    luck: float = 0.0
    """How much better the roll was than the average roll."""
    flag: str = ""
    nudge: Words = field(default=SILENCE, compare=False)
    """Why the decision was an error, without naming the better move."""
    find_theme: Callable[[], Enum] | None = field(default=None, compare=False, repr=False)
    counts_for_pr: bool = False
    is_confirmed: bool = False
    """Whether rollouts graded it, and not the search alone."""
    analysis: object = field(default=None, compare=False, repr=False)
    """The search behind the grade. The played move was searched as deeply as the best one."""

    @property
    def is_error(self) -> bool:
        return self.grade.is_error

    @cached_property
    def theme(self) -> Enum | None:
        """What kind of problem it was, in a game that sorts its decisions into kinds."""
        return self.find_theme() if self.find_theme else None

    @property
    def comment(self) -> str:
        return str(self.reasons)

    @property
    def clue(self) -> str:
        return str(self.nudge)

    @property
    def played_text(self) -> str:
        return self.name_action(self.action)

    @property
    def best_text(self) -> str:
        return self.name_action(self.best)
