"""What the engine makes of the position that has been set up."""

from functools import partial

from ai.coach.wording import percent
from gui.boards.face import Details
from gui.boards.registry import FACES
from gui.box import Box
from gui.shell import Shell
from gui.text import BODY, CAPTION, HEADING, SMALL, SMALL_NUMBER, Style
from gui.ui import Ui
from gui.widgets.meters import spinner
from gui.widgets.scrolling import ListView
from gui.widgets.terms import coach_paragraph
from languages import phrase, tr, tr_in
from play.analyst import Advice, Outlook
from play.kit import Kit

_CALL_HEIGHT = 26
_SCROLL_BAR = 12


class AnalysisPanel:
    def __init__(self, app: Shell, kit: Kit, state: object, played: object = None) -> None:
        self._kit, analyst = kit, kit.analyst
        self._open_details = partial(FACES[kit.name].details, app, state, played)
        self.details: Details | None = None
        self._advice: Advice | None = None
        self._outlook: Outlook | None = None
        self._list = ListView(phrase("Best moves"), row_height=28)
        self._selected = 0
        self._jobs = (
            app.worker.submit(
                partial(analyst.hint, state, played=played),
                on_result=partial(setattr, self, "_advice"),
            ),
            app.worker.submit(
                partial(analyst.outlooks, state, played=played),
                on_result=partial(setattr, self, "_outlook"),
            ),
        )

    def cancel(self) -> None:
        for job in self._jobs:
            job.cancel()
        if self.details:
            self.details.cancel()

    def toggle_details(self) -> None:
        if self.details:
            self.details.cancel()
        self.details = None if self.details else self._open_details()

    @property
    def move(self) -> object:
        """The move to draw on the board."""
        if self.details:
            return self.details.move
        if self._outlook and self._outlook.options:
            return self._outlook.options[self._selected].line[0]
        return self._advice.action if self._advice else None

    def draw(self, ui: Ui, box: Box) -> None:
        if self.details:
            first, second = map(tr, self._kit.sides)
            self.details.draw(ui, box, (first, second))
            return
        if not self._advice:
            spinner(ui, box.centre)
            return
        box = box.cut_top(ui.paragraph(box, str(self._advice.headline), HEADING), 2)[1]
        box = box.cut_top(ui.paragraph(box, str(self._advice.outlook), BODY, ui.theme.accent), 8)[1]
        reason, calls = str(self._advice.reason), self._outlook.calls if self._outlook else {}
        room = box.cut_bottom(len(calls) * _CALL_HEIGHT + 14 * bool(calls))[1]
        box = box.cut_top(coach_paragraph(ui, room, reason, SMALL, self._kit.analyst.terms), 14)[1]
        if not self._outlook:
            return
        if not self._outlook.options:
            for label, worth in self._outlook.calls.items():
                row, box = box.cut_top(_CALL_HEIGHT)
                _draw_columns(ui, row, str(label), "", str(worth), SMALL_NUMBER)
            advice = tr("To see the best moves for a roll, press Edit and choose both dice.")
            if box.h >= ui.paragraph_height(advice, box.w, SMALL) + 10:
                ui.paragraph(box.cut_top(10)[1], advice, SMALL, ui.theme.muted)
            return
        options = self._outlook.options
        titles, box = box.cut_top(22, 2)
        if len(options) * self._list.row_height > box.h:
            titles = titles.cut_right(_SCROLL_BAR)[1]
        # Without dice a value says all there is to say: a draw is not half a chance of winning.
        has_chances = self._kit.has_dice
        _draw_columns(
            ui, titles, tr("Move"), tr_in("chance", "Wins") * has_chances, tr("Value"), CAPTION
        )

        def draw_row(row: Box, index: int) -> None:
            option = options[index]
            chance = percent(option.chance) * has_chances
            _draw_columns(ui, row, str(option.label), chance, str(option.value), SMALL_NUMBER)

        select = partial(setattr, self, "_selected")
        rows = box.inset(-10, 0)
        self._list.draw(ui, rows, len(options), draw_row, selected=self._selected, on_select=select)


def _draw_columns(ui: Ui, row: Box, move: str, chance: str, value: str, style: Style) -> None:
    right, row = row.cut_right(66 if chance else 120, 4)
    middle, left = row.cut_right(48, 4)
    ui.text(left, move, style)
    ui.text(middle, chance, style, align="right")
    ui.text(right, value, style, ui.theme.muted, "right")
