"""The search lab's screen."""

import io
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from games.backgammon.game import BackgammonState
from games.errors import InputError
from games.trees import Tree, parse_tree
from gui.files import ask_to_open, ask_to_save
from gui.lab.chart import Chart
from gui.lab.options import SidePanel
from gui.lab.sources import SourceBar
from gui.lab.workbench import Workbench
from gui.scene import Scene
from gui.ui import Ui
from gui.widgets.buttons import button, segmented
from gui.widgets.page import page
from play.documents import reason, write_atomically
from play.lab.experiment import FIRST_TREE, Experiment, Root, for_position
from play.lab.tree_file import TREE_FORMAT, TREE_SUFFIX

if TYPE_CHECKING:
    from gui.app import App


class SearchLabScene(Scene):
    """Opens on a prepared experiment, or answers "why this move?" for a game's position."""

    def __init__(
        self, app: "App", start: Root | Experiment | None = None, comparing: bool = False
    ) -> None:
        super().__init__(app)
        if isinstance(start, BackgammonState):
            start = start._replace(first_on_roll=True)  # The player in question is MAX.
        why = not isinstance(start, Experiment | Tree | None)
        if not isinstance(start, Experiment):
            start = for_position(parse_tree(FIRST_TREE) if start is None else start)
        self.bench = Workbench(app, start, -1 if why else 0)
        self.chart = Chart(app, start)
        self._sources = SourceBar(app, start.root, self._set_root)
        self._side = SidePanel(app, lambda: self.bench.experiment, self.bench.show)
        self._side.shows_moves = why
        self._comparing = comparing

    def enter(self) -> None:
        if self._comparing:
            self.chart.experiment = self.bench.experiment
            self.chart.resume()
        else:
            self.bench.resume()

    def leave(self) -> None:
        self.chart.pause()
        self.bench.pause()

    def update(self, now: float) -> None:
        self.bench.update(now)
        self._sources.follow(self.bench.experiment.root)

    def drop_file(self, path: Path) -> None:
        if path.suffix.lower() == TREE_SUFFIX:
            self._open(path)
        else:
            super().drop_file(path)

    def _set_root(self, root: Root) -> None:
        old = self.bench.experiment
        same_kind = type(root) is type(old.root) and getattr(root, "size", 0) == getattr(
            old.root, "size", 0
        )
        self.bench.show(old.with_root(root) if same_kind else for_position(root))
        self._set_comparing(self._comparing)

    def _set_comparing(self, comparing: bool) -> None:
        self.leave()
        self._comparing = comparing
        self.enter()

    def _open(self, path: Path) -> None:
        self._set_root(TREE_FORMAT.read(path))

    def _ask_to_save(self) -> None:
        tree = self.bench.experiment.root

        def save(path: Path) -> None:
            if isinstance(tree, Tree):
                TREE_FORMAT.write(path, tree)
                self.app.toast(f"Saved {path.name}.")

        ask_to_save(self.app, "Save the tree", f"tree{TREE_SUFFIX}", save)

    def _export(self, path: Path) -> None:
        data = io.BytesIO()
        pygame.image.save(self.bench.picture(self.app.theme), data, "png")
        try:
            write_atomically(path, data.getvalue())
        except OSError as error:
            raise InputError(f"cannot save {path.name}: {reason(error)}") from error
        self.app.toast(f"Saved {path.name}.")

    def draw(self, ui: Ui) -> None:
        app = self.app
        bar, body = page(ui, "Search lab", self.back)
        place, bar = bar.cut_left(240)
        tabs = {False: "Step through", True: "Compare"}
        segmented(ui, place.inset(0, 2), "View", tabs, self._comparing, self._set_comparing)
        open_place, save_place, picture_place = bar.cut_right(340)[0].inset(0, 2).columns(3, 6)
        button(
            ui,
            open_place,
            "Open",
            lambda: ask_to_open(app, "Open a tree", [TREE_SUFFIX], self._open),
            icon="folder",
            key="ctrl+o",
        )
        is_tree = isinstance(self.bench.experiment.root, Tree)
        button(
            ui, save_place, "Save", self._ask_to_save, icon="save", key="ctrl+s", enabled=is_tree
        )
        button(
            ui,
            picture_place,
            "Picture",
            lambda: ask_to_save(app, "Save a picture", "tree.png", self._export),
            icon="copy",
            key="ctrl+e",
            tooltip="Save this view for a slide",
            enabled=not self._comparing,
        )
        side, main = body.cut_right(296, 12)
        sources, main = main.cut_top(38, 10)
        self._sources.draw(ui, sources)
        if self._comparing:
            self.chart.draw(ui, main._replace(w=body.w))
        else:
            self.bench.draw(ui, main)
            self._side.draw(ui, side, self.bench.stepper)
