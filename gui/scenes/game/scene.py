"""The playing screen."""

from gui.boards import BOARD
from gui.boards.stage import Marks
from gui.box import Box
from gui.interaction import DIRECTIONS
from gui.scene import Context, Scene
from gui.scenes.game.live import LiveGame
from gui.scenes.game.menu import Menu
from gui.scenes.game.next_step import Prompter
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
    """A game that needs more replaces the parts that it does better."""

    game_type, prompter_type, menu_type = LiveGame, Prompter, Menu
    panel_type, result_type = SidePanel, ResultDialog

    def __init__(self, app: Context, record: Record, practice: bool = False) -> None:
        super().__init__(app)
        self.game = self.game_type(app, record, practice, self._show_result)
        self._prompter = self.prompter_type(self.game)
        self._panel = self.panel_type(self.game, self.menu_type(self.game))

    @property
    def prompt(self) -> Prompt:
        return self._prompter.prompt()

    @property
    def keeps_awake(self) -> bool:
        return self.game.watch is not None and not self.game.watch.paused

    def _show_result(self) -> None:
        self.app.open_dialog(self.result_type(self.game))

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
        prompt = self.prompt
        self._draw_board(ui, board, prompt)
        if BOARD not in ui.controls:
            # Between turns the board keeps the keyboard, or an early arrow would pick a button.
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
        if not game.watch:
            game.stage.list_keys(ui)
        marks = game.overlay.marks(game.record.state)
        if coach.held is not None:
            marks = Marks(held=coach.held)
        elif coach.advice:
            marks = Marks(hint=coach.advice.action)
        game.stage.draw(ui, box, marks._replace(on_confirm=prompt.on_confirm))
