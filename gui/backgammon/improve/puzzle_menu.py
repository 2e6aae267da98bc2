"""The built-in puzzles, by theme and difficulty."""

from functools import partial

from ai.backgammon.coach.themes import PlayTheme
from ai.puzzles.collection import Difficulty
from gui.backgammon.improve import tiles
from gui.backgammon.improve.solving import SolvingScene
from gui.box import Box
from gui.scene import Context, Scene
from gui.text import SMALL, STRONG
from gui.ui import Ui
from gui.widgets.buttons import card, segmented
from gui.widgets.meters import progress_bar
from gui.widgets.page import page
from languages import tr, tr_in
from play.improve.notebook import Notebook, puzzles_about
from play.improve.series import PuzzleSeries


def puzzles_scene(app: Context, theme: str | None, difficulty: Difficulty | None = None) -> Scene:
    about = PlayTheme(theme) if theme else None
    return SolvingScene(app, PuzzleSeries(Notebook(app.storage), about, difficulty))


class PuzzleMenuScene(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._difficulty: Difficulty | None = None

    def enter(self) -> None:
        self._choose(self._difficulty)

    def _choose(self, difficulty: Difficulty | None) -> None:
        self._difficulty, notebook = difficulty, Notebook(self.app.storage)
        sets = {theme: puzzles_about(theme, difficulty) for theme in (None, *PlayTheme)}
        self._counts = {theme: (notebook.solved(some), len(some)) for theme, some in sets.items()}

    def _start(self, theme: PlayTheme | None) -> None:
        self.app.push(puzzles_scene(self.app, theme and theme.value, self._difficulty))

    def draw(self, ui: Ui) -> None:
        row, body = page(ui, tr("Puzzles"), self.back, tr("One clear answer each"), width=1180)
        choice = row.cut_right(340)[0]
        names = {None: tr_in("difficulties", "All")} | {one: one.title for one in Difficulty}
        segmented(ui, "difficulty", choice, tr("Difficulty"), names, self._difficulty, self._choose)
        mixed, *places = tiles.grid(body._replace(h=min(body.h, 520)), 4, 4)
        # The mixed set is the usual choice, so it has the rest of the top row.
        self._draw_set(ui, mixed._replace(w=places[1].right - mixed.x), None)
        for place, theme in zip(places[2:], PlayTheme, strict=True):
            self._draw_set(ui, place, theme)

    def _draw_set(self, ui: Ui, box: Box, theme: PlayTheme | None) -> None:
        title, (solved, total) = (
            theme.title if theme else tr("All themes, mixed"),
            self._counts[theme],
        )
        card(ui, ("set", theme), box, title, partial(self._start, theme), selected=not theme)
        heading, rest = box.inset(16, 0).centred(h=60).cut_top(22, 2)
        line, rest = rest.cut_top(20, 10)
        ui.text(heading, title, STRONG)
        words = (
            tr("{solved:,} of {total:,} solved", solved=solved, total=total)
            if total
            else tr("None of this difficulty")
        )
        ui.text(line, words, SMALL, ui.theme.muted)
        progress_bar(ui, rest, solved / max(1, total))
