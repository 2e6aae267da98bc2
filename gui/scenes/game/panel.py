"""The side panel: the players, the moves or the overlay, and the tools."""

from typing import Any

from ai.opponent import Styled
from gui.box import Box
from gui.scenes.game.answers import AnswerButtons
from gui.scenes.game.live import LiveGame
from gui.scenes.game.menu import Menu
from gui.scenes.game.move_list import MoveList
from gui.scenes.game.overlay_panel import OverlayPanel
from gui.scenes.game.prompt_bar import Prompt, PromptCard, draw_card
from gui.scenes.game.result import running_score_text
from gui.text import SMALL, STRONG, Style
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.emblems import draw_emblem
from gui.widgets.scrolling import ScrollArea
from languages import phrase, tr, tr_in

_SCORE = Style(22, "Bold")
_DETAIL_HEIGHT = 16
_OFFERS_CARD = 180
_LOWEST_GRAPH, _TALLEST_GRAPH = 50, 190


class SidePanel:
    def __init__(self, game: LiveGame, menu: Menu, overlay: OverlayPanel) -> None:
        self.game, self._menu, self._overlay = game, menu, overlay
        self._moves = MoveList(game)
        self._answers = AnswerButtons(game.app)
        self._card_scroll = ScrollArea(phrase("Hint"))

    def update(self, prompt: Prompt) -> None:
        self._moves.update()
        self._answers.follow(prompt, moment=len(self.game.record.actions))

    def draw(self, ui: Ui, box: Box, card: PromptCard | None) -> None:
        game = self.game
        ui.panel(box)
        heading, box = box.inset(12).cut_top(38, 8)
        self._draw_heading(ui, heading)
        for seat, gap in zip(self._seats_down(), (2, 10), strict=True):
            has_style = isinstance(game.record.setup.seats[seat], Styled)
            row, box = box.cut_top(37 + _DETAIL_HEIGHT * has_style, gap)
            self._draw_player(ui, row, seat)
        if game.record.earlier and game.kit.score(game.record.state):
            # The figures beside the names are the score of this match.
            text = running_score_text(game.record)
            used = ui.paragraph(box.moved(0, -5), text, SMALL, align="centre")
            box = box.cut_top(used)[1]
        tools, box = box.cut_bottom(38, 10)
        spare = self._overlay.least_height * game.overlay.is_on
        kept_clear = 0.0
        if self._answers.are_wanted:
            box, kept_clear = self._answers.draw(ui, box)
            if spare and box.h < spare + _OFFERS_CARD:
                # The card and the overlay do not both fit. Keep the card only if it is advice.
                card, spare = card if game.coach.advice else None, 0
        if card:
            box = self._draw_card(ui, box, card, spare)
        self._draw_middle(ui, box._replace(h=max(0, box.h - kept_clear)), card)
        self._draw_tools(ui, tools)
        self._menu.declare_keys(ui)

    def _seats_down(self) -> tuple[int, int]:
        return 0, 1

    def _draw_card(self, ui: Ui, box: Box, card: PromptCard, spare: float = 0) -> Box:
        coach = self.game.coach
        terms = self.game.kit.analyst.terms if coach.advice or coach.explanation else ()
        return draw_card(ui, box, card, self._card_scroll, spare, terms)

    def _draw_heading(self, ui: Ui, box: Box) -> None:
        game, app = self.game, self.game.app
        home, box = box.cut_left(38, 8)
        menu, words = box.cut_right(38, 8)
        label, icon = (tr("Back"), "back") if game.practice else (tr("Home"), "home")
        button(ui, "home", home, label, app.pop, "quiet", icon=icon)
        title, subtitle = words.rows(2)
        ui.text(title, tr(game.kit.title), STRONG, align="centre")
        ui.text(
            subtitle, "  ·  ".join(filter(None, self._subtitle())), SMALL, ui.theme.muted, "centre"
        )
        button(ui, "menu", menu, tr("Menu"), self._menu.open, "quiet", icon="menu", key="g")

    def _subtitle(self) -> tuple[str, str]:
        """The rules, and a remark that may be empty."""
        game, rules_title = self.game, self.game.record.setup.rules_title
        if game.watch:
            return rules_title, tr("Game {number}", number=game.watch.games + (not game.is_over))
        if game.practice:
            return rules_title, tr_in("game", "Practice")
        return rules_title, tr("Assisted") if game.record.assisted else ""

    def _draw_player(self, ui: Ui, row: Box, seat: int) -> None:
        game, theme = self.game, ui.theme
        state = game.record.state if game.recalled is None else game.past_stage.state
        if game.kit.actor(state) == seat:
            ui.rect(row, theme.selected, 10)
            ui.rect(Box(row.x, row.y + 9, 3, row.h - 18), theme.accent, 1.5)
        token, row = row.inset(10, 0).cut_left(24, 8)
        game.face.draw_token(ui, token, seat)
        seats = game.record.setup.seats
        if any(seats):
            emblem, row = row.cut_left(32, 8)
            draw_emblem(ui, emblem, seats[seat])
        scores = game.watch.score if game.watch else game.kit.score(state)
        scores = scores or (game.record.earlier and game.record.running_score)
        if scores:
            place, row = row.cut_right(max(24, ui.text_width(str(scores[seat]), _SCORE)), 8)
            ui.text(place, str(scores[seat]), _SCORE, align="right")
        name: str = game.record.setup.names[seat]
        details, row = [self._detail(state, seat)], row.inset(0, 1)
        if isinstance(player := seats[seat], Styled):
            name = tr(player.level.title)
            details.append(tr(player.style.title))
        for detail in filter(None, details):
            place, row = row.cut_bottom(_DETAIL_HEIGHT)
            ui.text(place, detail, SMALL, theme.muted)
        ui.text(row, name, STRONG)

    def _detail(self, state: Any, seat: int) -> str:
        """The text below a player's name."""
        return ""

    def _draw_middle(self, ui: Ui, box: Box, card: PromptCard | None) -> None:
        game, least = self.game, self._overlay.least_height
        if game.watch:
            if game.watch.games:
                box = game.watch.draw_verdict(ui, box, game.record.setup.names)
            needed: float = max(250, self._overlay.full_height * game.overlay.is_on)
            if not game.overlay.is_on:
                needed = min(needed, box.h / 2)
            if (room := min(box.h - needed, _TALLEST_GRAPH)) >= _LOWEST_GRAPH:
                graph, box = box.cut_top(room - 8, 8)
                game.watch.draw_graph(ui, graph, game.record.setup)
        if game.overlay.is_on and box.h >= least - 1 and game.recalled is None and not game.is_over:
            self._overlay.draw(ui, box, game.record.setup.names, beside_card=bool(card))
        elif box.h >= 80:
            self._moves.draw(ui, box)

    def _draw_tools(self, ui: Ui, box: Box) -> None:
        game, controller = self.game, self.game.controller
        eye, box = box.cut_right(38 if game.watch else (box.w - 94) * 0.56, 6)
        if game.watch:
            game.watch.draw_controls(ui, box)
        else:
            # Where a move is one click, Hint is the button under the board.
            has_hint = game.stage.has_steps
            undo, box = box.cut_left(38, 6)
            redo, hint = box.cut_left(38, 6)
            eye = eye if has_hint else eye._replace(x=hint.x, w=eye.right - hint.x)
            can_undo = controller.can_undo or game.stage.is_touched
            can_redo = controller.can_redo
            can_hint = controller.person is not None and not controller.failure
            label = tr("Undo")
            button(
                ui, "undo", undo, label, game.undo, icon="undo", key="u ctrl+z", enabled=can_undo
            )
            keys = "y ctrl+y ctrl+shift+z"
            button(ui, "redo", redo, tr("Redo"), game.redo, icon="redo", key=keys, enabled=can_redo)
            label, ask = tr("Hint"), game.ask_for_hint
            if has_hint:
                button(ui, "hint", hint, label, ask, icon="bulb", key="h", enabled=can_hint)
            else:
                ui.shortcut("h", label, ask if can_hint else None)
        tip, overlay = tr("Show what the computer sees"), game.overlay
        button(
            ui,
            "overlay",
            eye,
            tr("Overlay"),
            game.toggle_overlay,
            icon="eye",
            key="o",
            tooltip=tip,
            selected=overlay.is_on,
        )
