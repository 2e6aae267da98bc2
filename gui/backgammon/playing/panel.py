"""Backgammon's side panel: pips and dice."""

from functools import partial

from games.backgammon.match import Match
from games.backgammon.position import pip_count
from gui.backgammon.playing.live import LiveMatch
from gui.box import Box
from gui.scenes.game.panel import SidePanel
from gui.scenes.game.prompt_bar import Prompt, PromptCard
from gui.ui import Ui
from gui.widgets.buttons import button
from languages import tr, tr_n
from play.dice import fingerprint, in_groups

_LEAST_WITH_OFFER = 470


class MatchPanel(SidePanel):
    game: LiveMatch

    def update(self, prompt: Prompt) -> None:
        super().update(prompt)
        self.game.turn_field.prompt = prompt

    def draw(self, ui: Ui, box: Box, card: PromptCard | None) -> None:
        if self.game.record.setup.manual_dice:
            box = self.game.turn_field.draw_panel(ui, box)
            is_plain_offer = self._answers.are_wanted and not self.game.coach.advice
            if is_plain_offer and box.h < _LEAST_WITH_OFFER:
                card = None  # It would not fit, and the line under the board names the offer.
        super().draw(ui, box, card)

    def _seats_down(self) -> tuple[int, int]:
        """The names stay in their places when the board turns."""
        near = self.game.record.setup.lone_person or 0
        return 1 - near, near

    def _subtitle(self) -> tuple[str, str]:
        match, (rules_title, remark) = self.game.record.state, super()._subtitle()
        is_endless = self.game.watch and match.rules.single_game
        rules_title = tr("No cube") if is_endless else rules_title
        return rules_title, tr("Crawford") if match.crawford else remark

    def _detail(self, state: Match, seat: int) -> str:
        """Pips are counted where the checkers stand, also in the middle of a person's turn."""
        entry = self.game.stage.view.entry if self.game.recalled is None else None
        pips = pip_count((entry or state).position[seat != state.turn])
        detail = tr_n("{count} pip", "{count} pips", pips) if pips else tr("all off")
        if self.game.watch and state.rules.length:
            return f"{detail}  ·  {state.score[seat]}/{state.rules.length}"
        return detail

    def _draw_middle(self, ui: Ui, box: Box, card: PromptCard | None) -> None:
        game, record = self.game, self.game.record
        if record.setup.manual_dice and game.controller.wants_dice:
            box = game.real_dice.draw(ui, box, record.state, record.setup.names)
        elif not (record.actions or card or game.watch or game.overlay.outlook):
            self._draw_welcome(ui, box)
            return
        super()._draw_middle(ui, box, card)

    def _draw_welcome(self, ui: Ui, box: Box) -> None:
        """Shown before the first roll: links to the dice's proof and to the rules."""
        app, record = self.game.app, self.game.record
        text = tr(
            "The dice are sealed before the game, and the computer can neither see nor change "
            "them. Afterwards you can check every roll."
        )
        digits = (in_groups(fingerprint(record.seed)[:16]) + " …") * app.settings.current.numbers
        box = self._draw_card(ui, box, PromptCard("dice", tr("Fair dice"), text, digits, calm=True))
        check, rules = box.cut_top(38)[0].columns(2, 6)
        label = tr("Check dice")
        button(ui, "dice", check, label, partial(app.go.dice, record), "quiet", icon="dice")
        explain = partial(app.go.how_to_play, record.kit)
        button(ui, "rules", rules, tr("How to play"), explain, "quiet", icon="help")
