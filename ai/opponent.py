"""Who the computer is: a named level, or a custom choice of algorithm, evaluator and limits."""

from dataclasses import dataclass
from enum import Enum


class Level(Enum):
    BEGINNER = "beginner"
    CASUAL = "casual"
    INTERMEDIATE = "intermediate"
    EXPERT = "expert"
    MASTER = "master"

    @property
    def title(self) -> str:
        return self.value.capitalize()


@dataclass(frozen=True)
class Custom:
    """None leaves a choice to the game's default.

    `evaluator` is a built-in name, or the path of a file that the user has just named.
    """

    algorithm: str | None = None
    evaluator: str | None = None
    depth: int | None = None
    seconds: float | None = None


Opponent = Level | Custom
