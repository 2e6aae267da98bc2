"""Turns the board to face the person on roll. The old view fades away, and nothing spins."""

from pygame import Surface

from games.backgammon.match import Phase
from gui.boards import BOARD
from gui.boards.backgammon.stage import BackgammonStage
from gui.shell import Shell
from gui.ui import Ui

_SECONDS = 0.45


class Turning:
    def __init__(self, app: Shell, stage: BackgammonStage) -> None:
        self._app, self._stage = app, stage
        self._old_view: Surface | None = None
        self._began = self._ends = 0.0

    def update(self) -> None:
        """An offer turns nothing: the board keeps facing the person whose turn it is."""
        app, stage, match, ui = self._app, self._stage, self._stage.state, self._app.ui
        if app.clock() >= self._ends:
            self._old_view = None
        # The last move is shown to its end, unless the next person can already pick up a checker.
        is_ready = not stage.busy or stage.view.entry
        if stage.faces_away and is_ready and match.phase is not Phase.OPENING and not match.result:
            stage.near = stage.view.near = match.turn
            self._began = app.clock()
            self._ends = self._began + _SECONDS * app.settings.current.speed.scale
            if BOARD in ui.controls and not ui.still:  # The last frame showed the board.
                area = ui.pixels(stage.view.box).clip(ui.surface.get_rect())
                self._old_view = ui.surface.subsurface(area).copy() if area else None
            app.redraw()

    def draw(self, ui: Ui) -> None:
        area = ui.pixels(self._stage.view.box)
        if self._old_view and self._old_view.size == area.size and ui.now < self._ends:
            self._old_view.set_alpha(int(255 * (self._ends - ui.now) / (self._ends - self._began)))
            ui.surface.blit(self._old_view, area)
            ui.animate()
