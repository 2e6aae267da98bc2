"""Entering dice that were thrown on a real table."""

from functools import partial

from games.backgammon.match import Match, Phase, Roll
from gui.boards.backgammon.pieces import draw_die
from gui.box import Box
from gui.text import CAPTION
from gui.theme import faded
from gui.ui import Control, Role, Ui
from languages import capitals, tr

_FACES = range(1, 7)


class RealDice:
    def __init__(self) -> None:
        self._faces: dict[int, int] = {}

    @property
    def roll(self) -> Roll | None:
        return Roll((self._faces[0], self._faces[1])) if len(self._faces) == 2 else None

    def clear(self) -> None:
        self._faces.clear()

    def _type(self, face: int) -> None:
        """Two digits make a roll, and a third starts again."""
        if self.roll:
            self.clear()
        self._faces[int(0 in self._faces)] = face

    def draw(self, ui: Ui, box: Box, match: Match, names: tuple[str, str]) -> Box:
        """Draws at the top of the box, and returns what is left below."""
        is_opening = match.phase is Phase.OPENING
        for face in _FACES:
            ui.shortcut(str(face), tr("Enter a {die}", die=face), partial(self._type, face))
        for die, name in enumerate(names if is_opening else (tr("First die"), tr("Second die"))):
            caption, box = box.cut_top(18, 4)
            ui.text(caption, name if is_opening else capitals(name), CAPTION, ui.theme.muted)
            row, box = box.cut_top(min(46, box.w / 6), 8)
            for face, cell in zip(_FACES, row.columns(6), strict=True):
                choose = partial(self._faces.__setitem__, die, face)
                label = f"{name}: {face}"
                control = ui.add(Control((die, face), cell, label, choose, role=Role.CHOICE))
                control.chosen = self._faces.get(die) == face
                square = cell.fitted(1).inset(5)
                draw_die(ui, square, face, die if is_opening else match.turn)
                if self._faces.get(die) == face:
                    ui.rect(square.inset(-4), ui.theme.accent, 11, 3)
                elif die in self._faces and not control.hovered:
                    ui.rect(square.inset(-3), faded(ui.theme.panel, 0.55))
                ui.focus_ring(control, square, 8)
        return box
