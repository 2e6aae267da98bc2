"""All that can be done with a game besides playing it."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from gui.box import Box
from gui.clipboard import copy_and_say
from gui.saving import save_by_name, save_to_file
from gui.scenes.game.live import LiveGame
from gui.scenes.game.prompt_bar import Command
from gui.scenes.key_list import KeyListDialog
from gui.scenes.sharing import ShareDialog
from gui.shell import Shell
from gui.text import CAPTION, SMALL
from gui.ui import Callback, Control, Ui
from gui.widgets.buttons import key_cap
from gui.widgets.dialog import Choice, Dialog
from languages import tr, tr_in
from play.events import Deed, Event
from play.record import Assist

_ROW = 38
_HEADING = 28


class Commands(NamedTuple):
    game: list[Command]
    study: list[Command]
    keep: list[Command]


class Menu:
    def __init__(self, game: LiveGame) -> None:
        self.game, self.app = game, game.app

    def open(self) -> None:
        # The key list reads the last frame drawn, so make it before the menu is drawn.
        commands = self._commands(partial(self.app.open_dialog, KeyListDialog(self.app)))
        self.app.open_dialog(_MenuDialog(self.app, commands))

    def declare_keys(self, ui: Ui) -> None:
        for group in self._commands(None):
            for command in group:
                if command.key:
                    ui.shortcut(command.key, command.label, command.action)

    def _commands(self, list_keys: Callback | None) -> Commands:
        app, game, record, kit = self.app, self.game, self.game.record, self.game.kit
        tutored, root = app.settings.current.tutor, kit.root(record.state)
        switch_tutor = None if game.watch else partial(app.settings.update, tutor=not tutored)
        explain = partial(app.go.how_to_play, kit) if game.face.rule_pages else None
        search = self._helped(app.go.search_lab, root) if root is not None else None
        review = self._helped(app.go.review, record) if record.actions and kit.can_review else None
        edit = self._helped(app.go.editor, kit.position(record.state))
        return Commands(
            [
                Command(tr("New game"), game.choose_new_game, "ctrl+n", "plus"),
                Command(tr("How to play"), explain, "", "help"),
                Command(
                    tr("Turn tutor off") if tutored else tr("Turn tutor on"),
                    switch_tutor,
                    "",
                    "bulb",
                ),
                Command(tr("Settings"), app.go.settings, "ctrl+,", "settings"),
                Command(tr("Keys"), list_keys, "", "keys"),
            ],
            [
                Command(tr("Why this move?"), self.why_this_move(), "w", "tree"),
                Command(tr("Search from here"), search, "l", "tree"),
                Command(tr("Review"), review, "v", "chart"),
                Command(
                    tr("Edit a copy"),
                    edit if game.face.editor and not game.is_over else None,
                    "e",
                    "edit",
                ),
            ],
            [
                Command(
                    tr("Save by name"),
                    partial(save_by_name, app, record, self._say_where),
                    "ctrl+s",
                    "save",
                ),
                Command(tr("Save to a file"), partial(save_to_file, app, record), "", "folder"),
                *self._sharing(),
                Command(tr("Share position"), self._share, "", "expand"),
            ],
        )

    def _sharing(self) -> list[Command]:
        copy = self._copier(self.game.kit.position_text)
        return [Command(tr("Copy position"), copy, "ctrl+c", "copy")]

    def _share(self) -> None:
        game = self.game
        stage = game.stage if game.recalled is None else game.past_stage
        helped = partial(game.controller.mark, Assist.HINT)
        self.app.open_dialog(
            ShareDialog(self.app, game.kit, stage.state, stage.near, on_analysis=helped)
        )

    def _helped(self, route: Callable[[Any], object], subject: object) -> Callback:
        """Opens an analysis screen, and counts that as a hint if the game is not over."""

        def go() -> None:
            if not self.game.is_over:
                self.game.controller.mark(Assist.HINT)
            route(subject)

        return go

    def why_this_move(self) -> Callback | None:
        """Opens the search lab on the position before the move that the board shows."""
        record, shown, coach = self.game.record, self.game.recalled, self.game.coach
        if coach.advice and shown is None:
            state, action = record.state, coach.advice.action
            # While the tutor objects, the search would give its answer away.
            is_shown = coach.held is None and action is not None
            if not is_shown or record.kit.deed(state, action) is not Deed.MOVE:
                return None
            hinted = Event(state, action, record.kit.after(state, action))
            return partial(self._explain, hinted, is_a_hint=True)
        for event in (record if shown is None else record.first(shown + 1)).events_back():
            if record.kit.deed(event.before, event.action) is Deed.MOVE:
                can_search = record.kit.root(event.before) is not None
                return self._helped(self._explain, event) if can_search else None
        return None

    def _explain(self, event: Event, is_a_hint: bool = False) -> None:
        kit = self.game.kit
        self.app.go.explain_move(kit.root(event.before), kit.played(event), is_a_hint)

    def _copier(self, write: Callable[[Any], str]) -> Callback:
        return lambda: copy_and_say(self.app, write(self.game.record.state))

    def _say_where(self) -> None:
        if not self.app.storage.trouble:
            self.app.toast(tr("Saved. You will find it under Past games on the home screen."))


class _MenuDialog(Dialog):
    width = 800

    def __init__(self, app: Shell, commands: Commands) -> None:
        super().__init__(app, tr("Menu"), choices=())
        headings = tr_in("menu", "GAME"), tr_in("menu", "STUDY"), tr_in("menu", "KEEP")
        self._groups = dict(zip(headings, commands, strict=True))

    def body_height(self, ui: Ui, width: float) -> float:
        return _HEADING + _ROW * max(map(len, self._groups.values())) - 8

    def draw_body(self, ui: Ui, box: Box) -> None:
        columns = box.inset(-10, 0).columns(len(self._groups), 12)
        for (heading, commands), column in zip(self._groups.items(), columns, strict=True):
            row, column = column.cut_top(_HEADING)
            ui.text(row.inset(10, 0), heading, CAPTION, ui.theme.muted)
            for command in commands:
                row, column = column.cut_top(_ROW)
                self._draw_command(ui, row, command)

    def _draw_command(self, ui: Ui, row: Box, command: Command) -> None:
        theme, choose = ui.theme, partial(self.choose, Choice(command.label, command.action))
        id, enabled = (command.key, command.icon), command.action is not None
        control = ui.add(Control(id, row, command.label, choose, enabled=enabled))
        if control.hovered:
            ui.rect(row, theme.raised, 10)
        ui.focus_ring(control, row.inset(4), 6)
        icon, row = row.inset(10, 0).cut_left(18, 10)
        ui.icon(command.icon, icon.centre, theme.accent if control.enabled else theme.disabled, 18)
        if command.key:
            cap, row = row.cut_right(ui.text_width(key_cap(command.key), SMALL), 6)
            ui.text(cap, key_cap(command.key), SMALL, theme.muted)
            ui.shortcut(command.key, command.label, choose if control.enabled else None)
        ui.text(row, command.label, colour=theme.text if control.enabled else theme.disabled)
