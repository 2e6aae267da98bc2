"""The first screen."""

from functools import partial

from gui import routes
from gui.scene import Scene
from gui.ui import Ui
from gui.widgets.buttons import button


class HomeScene(Scene):
    def draw(self, ui: Ui) -> None:
        places = {
            "Watch": routes.watch,
            "Learn": routes.learn,
            "Past games": routes.library,
            "Open a file": routes.choose_file,
            "Set up a position": routes.editor,
        }
        rows = ui.box.centred(260, 260).rows(len(places), 10)
        for row, (label, route) in zip(rows, places.items(), strict=True):
            button(ui, row, label, partial(route, self.app))
