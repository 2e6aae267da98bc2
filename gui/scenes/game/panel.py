"""The side panel: the players, the moves or the overlay, and the tools."""

from typing import TYPE_CHECKING

from ai.coach.wording import counted
from games.backgammon.match import Match
from games.backgammon.position import pip_count
from gui import routes
from gui.box import Box
from gui.scenes.game.menu import GameMenu, declare_menu_keys, why_this_move
from gui.scenes.game.overlay_panel import OverlayPanel
from gui.scenes.game.prompt_bar import Card, draw_card
from gui.scenes.game.stage import BackgammonStage, draw_token
from gui.text import CAPTION, SMALL, SMALL_NUMBER, STRONG, Style
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.scrolling import ListView
from play.commentary import Entry, entries
from play.dice import fingerprint, in_groups
from play.record import Record, actor

if TYPE_CHECKING:
    from gui.scenes.game.scene import GameScene

_SCORE = Style(22, "Bold")
_MOVE = Style(14)
_ROOM_FOR_OVERLAY = 330


class SidePanel:
    def __init__(self, scene: "GameScene") -> None:
        self._scene = scene
        self._overlay = OverlayPanel(scene.overlay)
        self._list = ListView("Moves", 27)
        self._listed: Record | None = None
        self._entries: list[Entry] = []

    def draw(self, ui: Ui, box: Box, card: Card | None) -> None:
        scene = self._scene
        ui.panel(box)
        heading, box = box.inset(12).cut_top(38, 8)
        self._draw_heading(ui, heading)
        players, box = box.cut_top(76, 10)
        near = scene.stage.view.near if isinstance(scene.stage, BackgammonStage) else 1
        for seat, row in zip((1 - near, near), players.rows(2, 2), strict=True):
            self._draw_player(ui, row, seat)
        tools, box = box.cut_bottom(38, 10)
        self._draw_middle(ui, box, card)
        self._draw_tools(ui, tools)
        declare_menu_keys(ui, scene)

    def _draw_heading(self, ui: Ui, box: Box) -> None:
        scene, app = self._scene, self._scene.app
        home, box = box.cut_left(38, 8)
        menu, words = box.cut_right(38, 8)
        label, icon = ("Back", "back") if scene.practice else ("Home", "home")
        button(ui, home, label, app.pop, kind="quiet", icon=icon)
        title, subtitle = words.rows(2)
        ui.text(title, scene.record.setup.game.title, STRONG, align="centre")
        ui.text(subtitle, self._subtitle(), SMALL, ui.theme.muted, "centre")
        open_menu = lambda: app.open_dialog(GameMenu(scene))  # noqa: E731
        button(ui, menu, "Menu", open_menu, kind="quiet", icon="menu", key="g")

    def _subtitle(self) -> str:
        scene, state = self._scene, self._scene.record.state
        parts = [scene.record.setup.variant]
        if isinstance(state, Match) and state.crawford:
            parts.append("Crawford")
        elif scene.watch:
            parts.append(f"{scene.watch.games} played")
        elif scene.practice:
            parts.append("Practice")
        elif scene.record.assisted:
            parts.append("Assisted")
        return "  ·  ".join(parts)

    def _draw_player(self, ui: Ui, row: Box, seat: int) -> None:
        scene, state, theme = self._scene, self._scene.record.state, ui.theme
        if actor(state) == seat:
            ui.rect(row, theme.selected, 10)
            ui.rect(Box(row.x, row.y + 9, 3, row.h - 18), theme.accent, 1.5)
        token, row = row.inset(10, 0).cut_left(24, 10)
        self._draw_token(ui, token, seat)
        details = []
        score = scene.watch.score[seat] if scene.watch else None
        if isinstance(state, Match):
            details.append(counted(self._pips(state, seat), "pip"))
            if scene.watch and state.rules.length:
                details.append(f"{state.score[seat]}/{state.rules.length}")
            elif not scene.watch and not state.rules.single_game:
                score = state.score[seat]
        if score is not None:
            place, row = row.cut_right(max(24, ui.text_width(str(score), _SCORE)), 8)
            ui.text(place, str(score), _SCORE, align="right")
        detail = "  ·  ".join(details)
        place, name = row.cut_right(ui.text_width(detail, SMALL), 8)
        ui.text(place, detail, SMALL, theme.muted, "right")
        ui.text(name, scene.record.setup.names[seat], STRONG)

    def _pips(self, match: Match, seat: int) -> int:
        """Counts the checkers where they stand, also in the middle of a person's turn."""
        stage = self._scene.stage
        entry = stage.view.entry if isinstance(stage, BackgammonStage) else None
        position = entry.position if entry else match.position
        return pip_count(position[seat != match.turn])

    def _draw_token(self, ui: Ui, box: Box, seat: int) -> None:
        draw_token(ui, box, seat, isinstance(self._scene.record.state, Match))

    def _draw_middle(self, ui: Ui, box: Box, card: Card | None) -> None:
        scene, record = self._scene, self._scene.record
        state, names = record.state, record.setup.names
        has_dice = isinstance(state, Match)
        if card:
            box = draw_card(ui, box, card)
        if isinstance(state, Match) and record.setup.manual_dice and scene.controller.wants_dice:
            box = scene.real_dice.draw(ui, box, state, names)
        elif isinstance(state, Match) and not record.actions and not card and not scene.watch:
            box = self._draw_fingerprint(ui, box)
        if scene.watch:
            spare = box.h - _ROOM_FOR_OVERLAY if scene.overlay.is_on and has_dice else 128
            graph, box = box.cut_top(min(spare, 128) - 8, 8)
            scene.watch.draw_graph(ui, graph, names[0])
        if scene.overlay.is_on and box.h >= (_ROOM_FOR_OVERLAY if has_dice else 150):
            self._overlay.draw(ui, box, names, has_dice)
        elif box.h >= 80:
            self._draw_moves(ui, box)

    def _draw_fingerprint(self, ui: Ui, box: Box) -> Box:
        app, record = self._scene.app, self._scene.record
        text = (
            "Every roll is already fixed by a secret seed. You get the seed after the game. "
            f"Its fingerprint begins:\n{in_groups(fingerprint(record.seed)[:16])}"
        )
        box = draw_card(ui, box, Card("dice", "Fair dice", text))
        link, box = box.cut_top(34, 8)
        button(ui, link, "How to check the dice", lambda: routes.dice(app, record), kind="quiet")
        return box._replace(h=0)

    def _draw_moves(self, ui: Ui, box: Box) -> None:
        record, theme = self._scene.record, ui.theme
        if self._listed is not record:
            self._listed, self._entries = record, entries(record)
            self._list.reveal(len(self._entries) - 1)
        ui.rect(box._replace(h=theme.line_width), theme.border)
        heading, box = box.cut_top(6)[1].cut_top(30, 2)
        ui.text(heading.inset(10, 0), "MOVES", CAPTION, theme.muted)
        if why := why_this_move(self._scene):
            place = heading.cut_right(164)[0]
            tip = "Step through the search for the last move"
            button(ui, place, "Why this move?", why, kind="quiet", icon="tree", tooltip=tip)
        if not self._entries:
            ui.text(box.inset(10, 0).cut_top(27)[0], "None yet.", _MOVE, theme.muted)
        rows = box._replace(h=box.h // self._list.row_height * self._list.row_height)
        self._list.draw(ui, rows, len(self._entries), lambda row, at: self._draw_entry(ui, row, at))

    def _draw_entry(self, ui: Ui, row: Box, index: int) -> None:
        seat, roll, text = self._entries[index]
        if seat is None:
            ui.text(row, text.upper(), CAPTION, ui.theme.accent)
            return
        token, row = row.cut_left(15, 10)
        self._draw_token(ui, token, seat)
        dice, row = row.cut_left(26, 6)
        ui.text(dice, roll, SMALL_NUMBER, ui.theme.muted)
        ui.text(row, text, _MOVE)

    def _draw_tools(self, ui: Ui, box: Box) -> None:
        scene, controller = self._scene, self._scene.controller
        eye, box = box.cut_right(38 if scene.watch else (box.w - 94) * 0.56, 6)
        if scene.watch:
            scene.watch.draw_controls(ui, box)
        else:
            undo, box = box.cut_left(38, 6)
            redo, hint = box.cut_left(38, 6)
            can_undo = controller.can_undo or scene.stage.is_touched
            can_redo, can_hint = controller.can_redo, controller.person is not None
            button(ui, undo, "Undo", scene.undo, icon="undo", key="u ctrl+z", enabled=can_undo)
            keys = "y ctrl+y ctrl+shift+z"
            button(ui, redo, "Redo", scene.redo, icon="redo", key=keys, enabled=can_redo)
            button(ui, hint, "Hint", scene.ask_for_hint, icon="bulb", key="h", enabled=can_hint)
        tip, overlay = "Show what the computer sees", scene.overlay
        button(
            ui,
            eye,
            "Overlay",
            overlay.toggle,
            icon="eye",
            key="o",
            tooltip=tip,
            selected=overlay.is_on,
        )
