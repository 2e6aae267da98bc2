"""Backgammon's side panel: pips, dice, gammons, the cube and the map of rolls."""

from functools import partial

from ai.backgammon.analysis import CubeAction
from games.backgammon.match import Match
from games.backgammon.position import pip_count
from gui.backgammon.playing.live import LiveMatch
from gui.backgammon.playing.overlay import RollOverlay
from gui.backgammon.playing.roll_map import RollMap
from gui.boards.face import Face
from gui.box import Box
from gui.scenes.game.overlay_panel import FINE, ROW, OverlayPanel
from gui.scenes.game.panel import SidePanel
from gui.scenes.game.prompt_bar import PromptCard
from gui.text import SMALL, SMALL_NUMBER
from gui.ui import Ui
from gui.widgets.buttons import button
from languages import number, tr, tr_in, tr_n
from play.analyst import Outlook
from play.dice import fingerprint, in_groups
from play.events import Names
from play.kits.backgammon.outlook import CubeOutlook

_LEAST_WITH_MAP = 264


class RollPanel(OverlayPanel):
    _overlay: RollOverlay
    full_height, sequel_height, chance_width = 330, 18, 48

    def __init__(self, overlay: RollOverlay, face: Face) -> None:
        super().__init__(overlay, face)
        self._map = RollMap(overlay)

    def _draw_extras(self, ui: Ui, box: Box, names: Names, gap: float) -> Box:
        row, box = box.cut_top(17)
        if (standing := self._overlay.standing) and standing.gammons:
            row, muted = row.inset(21, 0), ui.theme.muted
            ui.text(row, number(standing.gammons[standing.seat], ".0%"), FINE, muted)
            ui.text(row, tr("with a gammon"), FINE, muted, "centre")
            ui.text(row, number(standing.gammons[1 - standing.seat], ".0%"), FINE, muted, "right")
        self._shows_map = box.h >= _LEAST_WITH_MAP  # A card may have taken its room.
        if not self._shows_map:
            return box
        rolls, box = box.cut_bottom(min(box.h * 0.55, box.w * 0.66), gap)
        self._map.draw(ui, rolls, names)
        return box

    def _draw_choices(self, ui: Ui, box: Box, outlook: Outlook) -> None:
        if not isinstance(outlook, CubeOutlook):
            super()._draw_choices(ui, box, outlook)
            return
        if not outlook.calls and self._shows_map:
            text = tr("No dice yet. Choose a roll below to see how it would be played.")
            ui.paragraph(box.inset(0, 6), text, SMALL, ui.theme.muted)
        cube = outlook.cube
        best = (1 if cube.should_take else 2) if cube.should_double else 0
        for index, (call, equity) in enumerate(outlook.calls.items()):
            row, box = box.cut_top(ROW)
            label = str(call)
            if index == best:
                ui.rect(row.inset(0, 1), ui.theme.selected, 8)
                is_too_good = cube.action is CubeAction.TOO_GOOD
                label += "  ·  " + (tr("too good") if is_too_good else tr_in("cube action", "best"))
            ui.text(row.inset(10, 0), label, SMALL)
            ui.text(row.inset(10, 0), str(equity), SMALL_NUMBER, align="right")


class MatchPanel(SidePanel):
    game: LiveMatch

    def _seats_down(self) -> tuple[int, int]:
        return 1 - self.game.stage.near, self.game.stage.near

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
        """Shown before the first roll: the dice's fingerprint, and a link to the rules."""
        app, record = self.game.app, self.game.record
        text = tr(
            "The dice are sealed before the game, and the computer can neither see nor change "
            "them. Afterwards you can check every roll against this fingerprint."
        )
        digits = in_groups(fingerprint(record.seed)[:16]) + " …"
        box = self._draw_card(ui, box, PromptCard("dice", tr("Fair dice"), text, digits, calm=True))
        check, rules = box.cut_top(38)[0].columns(2, 6)
        label = tr("Check dice")
        button(ui, "dice", check, label, partial(app.go.dice, record), "quiet", icon="dice")
        explain = partial(app.go.how_to_play, record.kit)
        button(ui, "rules", rules, tr("How to play"), explain, "quiet", icon="help")
