"""Builds backgammon's playing screen. Each part extends its namesake in `gui.scenes.game`."""

from gui.backgammon.playing.live import LiveMatch
from gui.backgammon.playing.menu import MatchMenu
from gui.backgammon.playing.overlay import RollOverlay
from gui.backgammon.playing.overlay_panel import RollPanel
from gui.backgammon.playing.panel import MatchPanel
from gui.backgammon.playing.prompts import MatchPrompter
from gui.backgammon.playing.result import MatchResultDialog
from gui.boards.backgammon.view import list_keys
from gui.box import Box
from gui.scene import Context
from gui.scenes.game.prompt_bar import Prompt
from gui.scenes.game.scene import GameScene
from gui.ui import Ui
from play.record import Record


class BackgammonScene(GameScene):
    game: LiveMatch

    def __init__(self, app: Context, record: Record, practice: bool) -> None:
        overlay = RollOverlay(app, record)
        game = LiveMatch(app, record, practice, overlay, MatchResultDialog)
        panel = MatchPanel(game, MatchMenu(game), RollPanel(overlay, game.face))
        super().__init__(game, MatchPrompter(game), panel)

    def _draw_board(self, ui: Ui, box: Box, prompt: Prompt) -> None:
        game, shows_present = self.game, self.game.recalled is None
        if shows_present and game.overlay.line:
            game.overlay.draw_line(ui, box, game.stage.near)
            return
        if shows_present and not game.watch:
            list_keys(ui)  # The key list shows the board's keys between turns too.
        super()._draw_board(ui, box, prompt)
        game.turning.draw(ui)
