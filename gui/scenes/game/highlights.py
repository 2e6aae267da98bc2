"""In the result dialog: how well the player played, their best find and their worst slip."""

from collections.abc import Iterable
from dataclasses import replace

from ai.coach.grades import Decision
from ai.worker import Priority
from gui.box import Box
from gui.scene import Context
from gui.scenes.review.marks import draw_decision, numbers_button
from gui.text import BODY, HEADING, NUMBER, SMALL, STRONG
from gui.theme import Colour, mix
from gui.ui import Control, Ui
from gui.widgets.meters import progress_bar
from languages import phrase, tr
from play.record import Record
from play.review.ratings import performance, rating, worst_first

_ROW = 32
_PR_MEANING = phrase("Performance rating: what your decisions cost on average. Lower is better.")


def _last_game(record: Record) -> Record:
    ended = [n for n, state in enumerate(record.states[:-1]) if record.kit.ending(state)]
    start = ended[-1] + 1 if ended else 0
    return replace(record, states=record.states[start:], actions=record.actions[start:])


class Highlights:
    """Covers the game that has just ended, or the whole match once that is over.

    With `keeps`, the review goes into the library, which then need not make it again.
    A move in one of the `advised` positions is not the player's own find.
    """

    def __init__(
        self, app: Context, record: Record, seat: int, keeps: bool, advised: Iterable[object]
    ) -> None:
        from play.review.opening import subject_of  # Late: a new game must not wait for it.

        self._app, self._record, self._seat, self._keeps = app, record, seat, keeps
        self._subject = subject_of(record if record.finished else _last_game(record))
        self._subject.keep_in(app.storage.database)
        self._total, self._decisions = self._subject.decision_count, list[Decision]()
        self._advised = set(map(record.kit.position_text, advised))
        self._done = False
        self._has_finds = self._subject.transcript is not None
        self.height = 56 + _ROW * (1 + self._has_finds)
        self._job = app.worker.submit(
            self._subject.review,
            Priority.BACKGROUND,
            on_result=self._decisions.append,
            on_done=self._finish,
        )

    @property
    def graded(self) -> list[Decision]:
        """The decisions graded so far in this match. The review need not grade them again."""
        return self._decisions if self._record.finished else []

    @property
    def _shows_numbers(self) -> bool:
        return self._app.settings.current.numbers

    def cancel(self) -> None:
        self._job.cancel()

    def _finish(self) -> None:
        self._done, text = True, self._record.kit.position_text
        own = [one for one in self._decisions if text(one.before) not in self._advised]
        self._find = self._subject.best_find(own, self._seat)
        slips = (one for one in worst_first(self._decisions) if one.seat == self._seat)
        self._slip = next(slips, None)
        self._pr = performance(self._decisions, self._seat).overall.pr
        self._grade = rating(self._decisions, self._seat).grade
        if self._keeps and self._record.finished:
            self._app.archivist.keep_review(self._subject, self._decisions)

    def draw(self, ui: Ui, box: Box) -> None:
        theme, inside = ui.theme, box.inset(16, 11)
        ui.rect(box, mix(theme.panel, theme.muted, 0.09), 12)
        if not self._done:
            words, bar = inside.centred(240, 38).cut_top(22, 10)
            ui.text(words, tr("Looking at your moves"), SMALL, theme.muted, "centre")
            progress_bar(ui, bar, len(self._decisions) / max(1, self._total))
            return
        head, rows = inside.cut_top(28, 6)
        self._draw_grade(ui, head)
        if self._has_finds:
            row, rows = rows.cut_top(_ROW)
            self._draw_find(ui, _captioned(ui, row, tr("Best find"), theme.good))
        self._draw_slip(ui, _captioned(ui, rows, tr("Worst slip"), theme.warning))

    def _draw_grade(self, ui: Ui, row: Box) -> None:
        row = _captioned(ui, row, tr("Your play"), ui.theme.muted)
        if (pr := self._pr) is not None:
            place, row = row.cut_right(ui.text_width(tr("Numbers")) + 22, 8)
            numbers_button(ui, self._app, place.moved(6, 0))
        if pr is not None and self._shows_numbers:
            figure, row = row.cut_right(ui.text_width(tr("PR {pr:.1f}", pr=pr), HEADING) + 2, 8)
            ui.text(figure, tr("PR {pr:.1f}", pr=pr), HEADING, align="right")
            ui.add(Control("rating", figure, tr("PR"), tooltip=tr(_PR_MEANING), focusable=False))
        ui.text(row, tr(self._grade), HEADING)

    def _draw_find(self, ui: Ui, row: Box) -> None:
        if find := self._find:
            remark, meaning = "", find.decision.comment
            if self._shows_numbers:
                remark = tr("gains {equity:.3f}", equity=find.margin)
                meaning += " " + tr("The gain is over the next best move.")
            self._draw_moment(ui, row, find.decision, remark)
            ui.add(Control("find", row, tr("Best find"), tooltip=meaning, focusable=False))
        else:
            ui.text(row, tr("No move stood out"), BODY, ui.theme.muted)

    def _draw_slip(self, ui: Ui, row: Box) -> None:
        """The better move is not told: the player may want to find it."""
        if slip := self._slip:
            remark = self._subject.cost_text(slip) if self._shows_numbers else slip.grade.title
            self._draw_moment(ui, row, slip, remark)
            ui.add(Control("slip", row, tr("Worst slip"), tooltip=slip.clue, focusable=False))
        else:
            ui.text(row, tr("No mistakes"), BODY, ui.theme.muted)

    def _draw_moment(self, ui: Ui, row: Box, decision: Decision, remark: str) -> None:
        worth, row = row.cut_right(ui.text_width(remark, SMALL) + 2, 10)
        ui.text(worth, remark, SMALL, ui.theme.muted, "right")
        draw_decision(ui, row, self._subject, decision, NUMBER)


def _captioned(ui: Ui, row: Box, caption: str, colour: Colour) -> Box:
    words, rest = row.cut_left(88, 10)
    ui.text(words, caption, STRONG, colour)
    return rest
