"""The result dialog for backgammon. It adds the score, Next game and Check dice."""

from functools import partial

from games.backgammon.match import Call
from gui.box import Box
from gui.scenes.game.consent import ask_before_help
from gui.scenes.game.result import ResultDialog
from gui.text import Style
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.dialog import Choice
from languages import tr

_SCORE = Style(26, "Bold")


class MatchResultDialog(ResultDialog):
    @property
    def _has_proof(self) -> bool:
        return self._record.finished and not self._record.setup.manual_dice

    def _choices(self) -> list[Choice]:
        if self._record.finished:
            return super()._choices()
        end = Choice(tr("End session"), partial(self._game.act, Call.END_SESSION))
        onward = Choice(tr("Next game"), partial(self._game.act, Call.NEXT_GAME), primary=True)
        return [*[end] * self._record.state.rules.unlimited, self._review, onward]

    def body_height(self, ui: Ui, width: float) -> float:
        has_score = not self._record.state.rules.single_game
        return super().body_height(ui, width) + 48 * has_score + 32 * self._has_proof

    def _draw_extras(self, ui: Ui, box: Box) -> Box:
        if self._has_proof:
            links, box = box.cut_bottom(24, 8)
            self._draw_links(ui, links._replace(h=34))
        if score := self._record.kit.score(self._record.state):
            row, box = box.cut_top(8)[1].cut_top(40)
            text, (first, second) = "{} – {}".format(*score), self._record.setup.names
            side = (row.w - ui.text_width(text, _SCORE)) / 2 - 18
            ui.text(row.cut_left(side)[0], first, align="right")
            ui.label(row.centre, text, _SCORE)
            ui.text(row.cut_right(side)[0], second)
        return box

    def _draw_links(self, ui: Ui, links: Box) -> None:
        record = self._record
        left, right = links.cut_left(links.w * 0.4, 6)
        check = partial(self.app.go.dice, record)
        button(ui, "dice", left, tr("Check dice"), check, "quiet", icon="dice", key="d")
        swap = Choice(
            tr("Replay with dice swapped"),
            lambda: self._game.play_again(record.with_dice_swapped()),
        )
        ask = partial(ask_before_help, self.app, partial(self.choose, swap))
        button(ui, "swap", right, swap.label, ask, "quiet", icon="swap")
