"""A student's own evaluator: the function `evaluate` in a Python file, run in a child process."""

import math
from collections.abc import Sequence
from pathlib import Path

from ai.students.loading import function_in
from ai.students.program import Program, beside_program


class UserEvaluator:
    """Calls the file's `evaluate(position)`, which must give a number from `low` to `high`.

    Whatever goes wrong in the file becomes an InputError that shows the line. Each call is a
    trip to the child, so a search should go there whole: see `beside_program`.
    """

    def __init__(
        self, file: str | Path | Program, low: float = -math.inf, high: float = math.inf
    ) -> None:
        self.program = file if isinstance(file, Program) else Program.read(file)
        self._low, self._high = low, high
        self.each(())

    def __call__(self, position: object) -> float:
        return self.each((position,))[0]

    @beside_program
    def each(self, positions: Sequence[object]) -> list[float]:
        evaluate = function_in(self.program, "evaluate", "position")
        return [evaluate.number(evaluate(one), one, self._low, self._high) for one in positions]


def program_of(evaluator: object) -> Program | None:
    """The student's file behind an evaluator of any game, if there is one."""
    return getattr(evaluator, "program", None)
