"""A table of one position's cube action at every score."""

from functools import partial

from ai.backgammon.analysis import CubeAction, CubeAnalysis
from games.backgammon.match import Match
from gui.box import Box
from gui.shell import Shell
from gui.text import CAPTION, SMALL, Style
from gui.theme import Colour, mix
from gui.ui import Control, Role, Ui
from gui.widgets.dialog import Dialog
from languages import phrase, phrase_in, tr
from play.kits.backgammon import scores, study
from play.kits.backgammon.scores import MONEY, Away
from play.kits.backgammon.words import equity_text

_ROW, _TITLES, _CELL = 36, 120, Style(12)
_ACTIONS = {
    CubeAction.NO_DOUBLE: phrase("No double"),
    CubeAction.DOUBLE_TAKE: phrase("Double, take"),
    CubeAction.DOUBLE_PASS: phrase("Double, pass"),
    CubeAction.TOO_GOOD: phrase_in("term", "Too good"),
}


class ScoresDialog(Dialog):
    width = 976

    def __init__(self, app: Shell, match: Match, depth: int, doubler: str) -> None:
        about = tr(
            "Rows: the points that the doubler ({name}) needs. Columns: the opponent’s. In the "
            "Crawford game nobody may double. Cube on {cube}, depth {depth}.",
            name=doubler,
            cube=match.cube,
            depth=depth,
        )
        super().__init__(app, tr("The cube at every score"), about, choices=())
        self._match, (self._rows, self._columns) = match, scores.axes(match.stakes)
        self._present = None if match.crawford else scores.away_of(match.stakes)
        self._found: dict[Away, CubeAnalysis] = {}
        task = partial(scores.at_every_score, match, depth)
        self._job = app.worker.submit(task, on_result=lambda pair: self._found.update([pair]))

    def body_height(self, ui: Ui, width: float) -> float:
        return ui.paragraph_height(self.message, width, SMALL) + 8 + _ROW * (len(self._rows) + 2)

    def draw_body(self, ui: Ui, box: Box) -> None:
        box = box.cut_top(ui.paragraph(box, self.message, SMALL, ui.theme.muted), 8)[1]
        top, *rows, last = box.rows(len(self._rows) + 2, 3)
        for place, theirs in zip(self._places(top), self._columns, strict=True):
            _write(ui, place, _need_text(theirs), CAPTION, ui.theme.muted)
        for row, mine in zip(rows, self._rows, strict=True):
            ui.text(row.cut_left(_TITLES - 6)[0], _need_text(mine), CAPTION, ui.theme.muted)
            for place, theirs in zip(self._places(row), self._columns, strict=True):
                name = tr("Doubler needs {mine}, opponent {theirs}", mine=mine, theirs=theirs)
                self._draw_cell(ui, place, (mine, theirs), name)
        ui.text(last.cut_left(_TITLES - 6)[0], tr("Unlimited play"), CAPTION, ui.theme.muted)
        self._draw_cell(ui, last.cut_left(_TITLES)[1], MONEY, tr("Unlimited play"))

    def _places(self, row: Box) -> list[Box]:
        return row.cut_left(_TITLES)[1].columns(len(self._columns), 3)

    def _draw_cell(self, ui: Ui, box: Box, away: Away, name: str) -> None:
        theme, cube = ui.theme, self._found.get(away)
        words, tint, lines = tr("Dead cube") if cube else "…", theme.panel, [name]
        if cube and cube.available:
            tints = theme.muted, theme.good, theme.accent, theme.second
            words, tint = tr(_ACTIONS[cube.action]), tints[list(_ACTIONS).index(cube.action)]
            choices = study.lines(self._match, cube, None)
            lines += [f"{one.label}: {equity_text(one.equity)}" for one in choices]
        ui.rect(box, mix(theme.panel, tint, 0.2), 6)
        if away == self._present:
            ui.rect(box, theme.text, 6, 2)
            lines.append(tr("The present score"))
        control = Control(away, box, name, tooltip="\n".join(lines), focusable=False)
        control.role, control.spoken = Role.ROW, f"{name}: {words}"
        ui.add(control)
        ink = theme.muted if tint == theme.panel else theme.text
        _write(ui, box, words, _CELL, ink)


def _write(ui: Ui, box: Box, words: str, style: Style, ink: Colour) -> None:
    lines = ui.wrap(words, box.w - 4, style)
    for place, line in zip(box.inset(2).rows(len(lines)), lines, strict=True):
        ui.text(place, line, style, ink, "centre")


def _need_text(need: int) -> str:
    return tr("{need}-away", need=need) if need > 1 else tr("1, after Crawford")
