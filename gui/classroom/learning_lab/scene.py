"""The learning lab's two pages."""

from functools import lru_cache, partial
from pathlib import Path

from ai.students import is_python_file
from gui.classroom.learning_lab.approaches import Approaches
from gui.classroom.learning_lab.training import Training
from gui.classroom.learning_lab.training_page import draw_training
from gui.scene import Context, Scene
from gui.ui import Ui
from gui.widgets.buttons import segmented
from gui.widgets.loading import ask_to_run
from gui.widgets.page import page
from languages import phrase, tr

_TRAINING, _APPROACHES = phrase("Train a network"), phrase("Three approaches")
_training_in = lru_cache(maxsize=1)(Training)
"""Cached, so that the network in training is still there when the user returns to the lab."""


class LearningLabScene(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.training = _training_in(app)  # type: ignore[arg-type]
        self.training.choose(len(self.training.checkpoints))
        self._approaches = Approaches(app)
        self._page = _TRAINING

    def leave(self) -> None:
        self.training.pause()

    def update(self, now: float) -> None:
        self.training.update(now)

    def drop_file(self, path: Path) -> None:
        if is_python_file(path.name):
            ask_to_run(self.app, tr("Run {file}?", file=path.name), partial(self._use, path))
        elif path.suffix.lower() == ".weights":
            self._use(path)
        else:
            super().drop_file(path)

    def _use(self, path: Path) -> None:
        self._turn_to(_APPROACHES)
        self._approaches.use_file(path)

    def _turn_to(self, name: str) -> None:
        self._page = name
        if name != _TRAINING:
            self.training.pause()

    def draw(self, ui: Ui) -> None:
        bar, body = page(ui, tr("Learning lab"), self.back)
        pages = {name: tr(name) for name in (_TRAINING, _APPROACHES)}
        segmented(ui, "page", bar.cut_right(380)[0], tr("Page"), pages, self._page, self._turn_to)
        for number, name in enumerate(pages, start=1):
            ui.shortcut(str(number), tr(name), partial(self._turn_to, name))
        if self._page == _TRAINING:
            draw_training(ui, body, self.training)
        else:
            self._approaches.draw(ui, body)
