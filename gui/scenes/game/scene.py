"""The playing screen."""

from gui.boards import BOARD
from gui.boards.stage import Marks
from gui.box import Box
from gui.interaction import DIRECTIONS
from gui.scene import Context, Scene
from gui.scenes.game.caption import caption_height
from gui.scenes.game.live import LiveGame
from gui.scenes.game.menu import Menu
from gui.scenes.game.next_step import Prompter
from gui.scenes.game.overlay import Overlay
from gui.scenes.game.overlay_panel import OverlayPanel
from gui.scenes.game.panel import SidePanel
from gui.scenes.game.prompt_bar import BAR_HEIGHT, Prompt, draw_prompt
from gui.scenes.game.result import ResultDialog
from gui.ui import Control, Ui
from languages import tr
from play.record import Record

_MARGIN = 16
_GAP = 12
_PANEL_WIDTHS = (308, 372)
_NARROWEST_BAR = 672


class GameScene(Scene):
    """The board, the prompt under it and the panel beside it. The caller builds the parts."""

    def __init__(self, game: LiveGame, prompter: Prompter, panel: SidePanel) -> None:
        super().__init__(game.app)
        self.game, self._prompter, self._panel = game, prompter, panel

    @property
    def prompt(self) -> Prompt:
        return self._prompter.prompt()

    @property
    def keeps_awake(self) -> bool:
        return self.game.watch is not None and not self.game.watch.paused

    def enter(self) -> None:
        self.game.enter()

    def leave(self) -> None:
        self.game.leave()

    def back(self) -> None:
        if self.game.is_looking_away:
            self.game.return_to_game()
        elif self.game.coach.advice:
            self.game.coach.clear()
        else:
            super().back()

    def update(self, now: float) -> None:
        self.game.update(now)
        self._panel.update(self.prompt)

    def draw(self, ui: Ui) -> None:
        narrowest, widest = _PANEL_WIDTHS
        width = min(widest, max(narrowest, ui.box.w * 0.27))
        page = ui.sheet.inset(_MARGIN)
        # In a very wide window the panel stays beside the board.
        board_width = max(_NARROWEST_BAR, (page.h - BAR_HEIGHT - _GAP) * self.game.face.aspect)
        side, main = page.centred(board_width + _GAP + width).cut_right(width, _GAP)
        bar, board = main.cut_bottom(BAR_HEIGHT, _GAP)
        prompt, watch = self.prompt, self.game.watch
        if watch and watch.commentary:
            caption, board = board.cut_bottom(caption_height(page), _GAP / 2)
            watch.draw_caption(ui, caption, self.game.record.setup.names)
        self._draw_board(ui, board, prompt)
        if BOARD not in ui.controls:
            # Keep the focus on the board between turns, or an early arrow key would move it.
            label, place = tr("Board"), Box(0, 0, 0, 0)
            ui.add(Control(BOARD, place, label, on_key=DIRECTIONS.__contains__, focusable=False))
        draw_prompt(ui, bar, prompt)
        if card := prompt.card:
            ui.announce(card.title, card.note, card.text)
        spoken = prompt.text if prompt.spoken is None else prompt.spoken
        ui.announce(spoken, moment=len(self.game.record.actions))
        if any(self.game.record.setup.seats):
            ui.shortcut("n", tr("Move now"), None)
        self._panel.draw(ui, side, prompt.card)
        ui.resting_focus = BOARD

    def _draw_board(self, ui: Ui, box: Box, prompt: Prompt) -> None:
        game, coach = self.game, self.game.coach
        if game.recalled is not None:
            game.past_stage.draw(ui, box, game.past_marks)
            return
        marks = game.overlay.marks(game.record.state)
        if coach.held is not None:
            marks = Marks(held=coach.held)
        elif coach.advice:
            marks = Marks(hint=coach.advice.action)
        game.stage.draw(ui, box, marks._replace(on_confirm=prompt.on_confirm))


def game_scene(app: Context, record: Record, practice: bool) -> GameScene:
    """The playing screen of a game that needs no parts of its own."""
    game = LiveGame(app, record, practice, Overlay(app, record), ResultDialog)
    return GameScene(game, Prompter(game), usual_panel(game))


def usual_panel(game: LiveGame) -> SidePanel:
    return SidePanel(game, Menu(game), OverlayPanel(game.overlay, game.face))
