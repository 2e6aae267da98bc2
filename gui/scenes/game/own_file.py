"""The playing screen for a game in one file, whose code may have a mistake or not be running."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from gui.boards.plain.stage import PlainStage
from gui.files import ask_to_open
from gui.scene import Context
from gui.scenes.game.live import LiveGame
from gui.scenes.game.next_step import Prompter
from gui.scenes.game.overlay import Overlay
from gui.scenes.game.prompt_bar import Command, Prompt, PromptCard
from gui.scenes.game.result import ResultDialog
from gui.scenes.game.scene import GameScene, usual_panel
from gui.widgets.loading import load_file
from languages import tr
from play.kits.plain.kit import CHOSEN, FileKit
from play.record import Record
from play.setup import AwaitedFile


class _LiveFile(LiveGame):
    stage: PlainStage
    kit: FileKit

    def choose_new_game(self) -> None:
        if self.kit.game:
            self.app.go.new_game(self.kit)
        else:
            self.choose_file(self.app.go.own_game)

    def play_again(self, record: Record) -> None:
        super().play_again(record) if self.kit.game else self.choose_new_game()

    def choose_file(self, then: Callable[[Path], object]) -> None:
        ask_to_open(self.app, tr("Choose {file}", file=self.kit.file), [".py"], then)

    def read_again(self, path: Path) -> None:
        """Runs the file again, and replays the moves so far with it."""
        record = self.record

        def replayed(path: Path) -> Record:
            kit = FileKit.run(path)
            setup = replace(record.setup, kit=kit)
            fresh = replace(record, setup=setup, states=(kit.start,), actions=())
            return fresh.then(*kit.same_moves(record.actions))

        load_file(self.app, path, replayed, self.app.go.game)

    def _update_boards(self) -> None:
        self.stage.offers = self.kit.offers(self.record.state)
        super()._update_boards()


class _FilePrompter(Prompter):
    game: _LiveFile

    def _trouble(self) -> Prompt | None:
        game, kit, seat = self.game, self.game.kit, self.game.record.actor
        if game.is_over or game.recalled is not None:
            return None
        if kit.game is None:
            why = tr(
                "This game’s rules are in {file}. A saved game never runs code by itself.",
                file=kit.file,
            )
            choose = Command(tr("Choose file"), partial(game.choose_file, game.read_again))
            if path := CHOSEN.get(kit.file):
                again = Command(tr("Run it"), partial(game.read_again, path))
                card = PromptCard(
                    "file", tr("Your game"), why + " " + tr("You chose {path} earlier.", path=path)
                )
                others = (choose._replace(key="c"),)
                return Prompt(tr("Run {file} again to go on.", file=kit.file), again, others, card)
            return Prompt(
                tr("Choose {file} to go on.", file=kit.file),
                choose,
                (),
                PromptCard("file", tr("Your game"), why),
            )
        if game.controller.failure and (
            seat is None or not isinstance(game.record.setup.seats[seat], AwaitedFile)
        ):
            return self._failed(
                tr("The game cannot go on"), partial(game.read_again, kit.game.path)
            )
        return super()._trouble()


def own_file_scene(app: Context, record: Record, practice: bool) -> GameScene:
    game = _LiveFile(app, record, practice, Overlay(app, record), ResultDialog)
    return GameScene(game, _FilePrompter(game), usual_panel(game))
