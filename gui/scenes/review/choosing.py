"""Which of a review's errors are listed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ai.coach.grades import Decision, Grade
from gui.box import Box
from gui.shell import Shell
from gui.ui import Ui
from gui.widgets.buttons import segmented
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.page import field_row
from languages import phrase, tr, tr_in
from play.review.subject import Subject

_SIZES = {
    (Grade.DOUBTFUL, Grade.MISTAKE, Grade.BLUNDER): phrase("All errors"),
    (Grade.MISTAKE, Grade.BLUNDER): phrase("Mistakes and blunders"),
    (Grade.BLUNDER,): phrase("Blunders"),
}


@dataclass(frozen=True)
class DecisionFilter:
    seats: tuple[int, ...]
    is_cube: bool | None = None
    grades: tuple[Grade, ...] = next(iter(_SIZES))

    def passes(self, decision: Decision) -> bool:
        fits = decision.seat in self.seats and self.is_cube in (None, decision.is_cube)
        return fits and decision.grade in self.grades


class FilterDialog(Dialog):
    width = 620

    def __init__(
        self,
        app: Shell,
        subject: Subject,
        now: DecisionFilter,
        on_change: Callable[[DecisionFilter], object],
    ) -> None:
        super().__init__(
            app, tr("Which errors to list"), choices=(Choice(tr("Done"), primary=True),)
        )
        self._filter, self._on_change = now, on_change
        first, second = subject.short_names
        self._fields: dict[str, tuple[str, dict[Any, str]]] = {
            "seats": (tr("Player"), {(0, 1): tr("Both"), (0,): first, (1,): second}),
            "is_cube": (
                tr("Kind"),
                {None: tr("Checkers and cube"), False: tr("Checkers"), True: tr("Cube")},
            ),
            "grades": (
                tr_in("of an error", "Size"),
                {grades: tr(name) for grades, name in _SIZES.items()},
            ),
        }
        if not subject.kit.has_dice:
            del self._fields["is_cube"]

    def _change(self, name: str, value: Any) -> None:
        self._filter = replace(self._filter, **{name: value})
        self._on_change(self._filter)

    def body_height(self, ui: Ui, width: float) -> float:
        return 77 * len(self._fields) - 14

    def draw_body(self, ui: Ui, box: Box) -> None:
        for name, (label, options) in self._fields.items():
            row, box = field_row(ui, box, label)
            chosen = getattr(self._filter, name)
            segmented(ui, name, row, label, options, chosen, partial(self._change, name))
