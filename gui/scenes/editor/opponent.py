"""Asks who is to play on from a position."""

from functools import partial

from ai.opponent import Level
from gui.box import Box
from gui.scene import Context
from gui.ui import Ui
from gui.widgets.buttons import segmented
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.page import field_row
from languages import tr
from play.kit import Kit
from play.record import Record
from play.setup import Seat, Setup


class OpponentDialog(Dialog):
    app: Context
    width = 800

    def __init__(self, app: Context, kit: Kit, state: object) -> None:
        choices = (Choice(tr("Cancel")), Choice(tr("Start"), self._start, primary=True))
        super().__init__(app, tr("Play from this position"), choices=choices)
        self._kit, self._state = kit, state
        self._seat = kit.actor(state) or 0
        self._opponent: Seat = Level.CASUAL

    def _start(self) -> None:
        self.app.go.game(Record.new(Setup.at(self._kit, self._state, self._seat, self._opponent)))

    def body_height(self, ui: Ui, width: float) -> float:
        return 2 * 64 + 14

    def draw_body(self, ui: Ui, box: Box) -> None:
        side, box = field_row(ui, box, tr("You play"))
        sides = dict(enumerate(map(tr, self._kit.sides)))
        label = tr("You play")
        segmented(ui, "seat", side, label, sides, self._seat, partial(setattr, self, "_seat"))
        opponent, _ = field_row(ui, box, tr("Against"))
        choose = partial(setattr, self, "_opponent")
        names: dict[Seat, str] = {level: tr(level.title) for level in self._kit.analyst.levels}
        options = names | {None: tr("A person")}
        segmented(ui, "against", opponent, tr("Against"), options, self._opponent, choose)
