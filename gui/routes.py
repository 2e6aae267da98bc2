"""How scenes open one another. Each is imported when first shown, to keep the launch quick."""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from games.backgammon.ids import Situation
    from games.backgammon.transcript import Transcript
    from games.tictactoe import Board
    from gui.app import App
    from play.lab.experiment import Experiment, Root
    from play.record import Record, State
    from play.setup import GameKind

_OPENABLE = (".plyboard", ".mat", ".txt", ".plytree")


def home(app: "App") -> None:
    from gui.scenes.home import HomeScene

    if app.scenes:
        app.go_home()
    else:
        app.push(HomeScene(app))


def new_game(app: "App", kind: "GameKind") -> None:
    from gui.scenes.new_game.scene import NewGameScene

    app.push(NewGameScene(app, app.settings.last_setup(kind)))


def game(app: "App", record: "Record", practice: bool = False) -> None:
    """Leaving a game leads home. Leaving practice leads back to where it was begun."""
    from gui.scenes.game.scene import GameScene

    if practice:
        app.push(GameScene(app, record, practice=True))
    else:
        app.go_home(then=GameScene(app, record))


def watch(app: "App") -> None:
    from gui.scenes.new_game.scene import NewGameScene

    app.push(NewGameScene(app, app.settings.current.watch))


def review(app: "App", source: "Record | Transcript") -> None:
    from gui.scenes.review.scene import ReviewScene

    app.push(ReviewScene(app, source))


def open_file(app: "App", path: Path) -> None:
    """A saved game or a match file. Raises InputError, and changes nothing, if it is neither."""
    from gui.scenes.review.opening import open_path

    open_path(app, path)


def choose_file(app: "App") -> None:
    from gui.files import ask_to_open

    ask_to_open(app, "Open a game or a match", _OPENABLE, lambda path: open_file(app, path))


def editor(app: "App", start: "Situation | Board | None" = None) -> None:
    from gui.scenes.editor.scene import EditorScene

    app.push(EditorScene(app, start))


def analyse_pasted(app: "App") -> None:
    from gui.clipboard import pasted_position
    from gui.scenes.editor.scene import EditorScene

    app.push(EditorScene(app, pasted_position(), analyse=True))


def library(app: "App") -> None:
    from gui.scenes.library import LibraryScene

    app.push(LibraryScene(app))


def dice(app: "App", record: "Record") -> None:
    from gui.scenes.dice import DiceScene

    app.push(DiceScene.of(app, record))


def learn(app: "App") -> None:
    from gui.scenes.learn.menu import LearnScene

    app.push(LearnScene(app))


def lesson(app: "App", name: str) -> None:
    from gui.scenes.learn.lesson import LessonScene

    app.push(LessonScene(app, name))


def search_lab(app: "App", start: "Root | Experiment | None" = None) -> None:
    from gui.lab.scene import SearchLabScene

    app.push(SearchLabScene(app, start))


def practice(app: "App") -> None:
    from gui.lab.practice import PracticeScene

    app.push(PracticeScene(app))


def learning_lab(app: "App") -> None:
    from gui.scenes.learning_lab.scene import LearningLabScene

    app.push(LearningLabScene(app))


def handmade_terms(app: "App", state: "State") -> None:
    from gui.scenes.learning_lab.terms import TermsScene

    app.push(TermsScene(app, state))


def settings(app: "App") -> None:
    from gui.scenes.settings import SettingsDialog

    app.open_dialog(SettingsDialog(app))


def how_to_play(app: "App", kind: "GameKind") -> None:
    from gui.scenes.how_to_play import HowToPlayScene

    app.push(HowToPlayScene(app, kind))


def key_list(app: "App") -> None:
    from gui.scenes.key_list import KeyListDialog

    app.open_dialog(KeyListDialog(app))
