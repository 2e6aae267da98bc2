"""A screenful of the program."""

from pathlib import Path
from typing import TYPE_CHECKING

from gui import routes
from gui.ui import Ui

if TYPE_CHECKING:
    from gui.app import App


class Scene:
    def __init__(self, app: "App") -> None:
        self.app = app

    def enter(self) -> None:
        """It has come to the top: newly opened, or uncovered again."""

    def leave(self) -> None:
        """It is being covered or closed, or the program is ending. Cancel its jobs here."""

    def save(self) -> None:
        """Store what must not be lost. Called at the end, and after an unexpected error."""

    def update(self, now: float) -> None:
        """Move on with time. Called before each frame while it is on top, also under a dialog."""

    def draw(self, ui: Ui) -> None:
        """Draw the present state and declare the controls. This changes nothing."""
        raise NotImplementedError

    def back(self) -> None:
        """What Escape and the back button do."""
        self.app.pop()

    def drop_file(self, path: Path) -> None:
        routes.open_file(self.app, path)
