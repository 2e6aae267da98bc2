"""Starring a position, and the list of those that are starred."""

from functools import partial

from msgspec import structs

from games.backgammon.ids import Situation
from games.backgammon.match import Action, Match
from gui.backgammon.improve.frame import BUTTON_HEIGHT, draw_frame, draw_standing
from gui.boards.backgammon.stage import BackgammonStage
from gui.boards.stage import Marks
from gui.box import Box
from gui.scene import Context, Scene
from gui.text import BODY, SMALL
from gui.ui import Callback, Ui
from gui.widgets.buttons import button
from gui.widgets.dialog import Choice, TextDialog
from gui.widgets.field import TextField
from gui.widgets.page import page
from gui.widgets.scrolling import ListView
from languages import phrase, tr
from play.history.search import plain
from play.improve.cards import Deck
from play.improve.exercise import theme_of
from play.improve.stars import Star, is_starred

_LONGEST_NOTE = 140  # A card has room for this much beside its explanation.


class StarDialog(TextDialog):
    """It shows no analysis, so it may be opened during a game."""

    width = 560

    def __init__(
        self, app: Context, match: Match, played: Action | None, then: Callback = lambda: None
    ) -> None:
        self._deck, self._then = Deck(app.storage, app.library), then
        new = Star.at(match, played)
        known = self._deck.stars().get(new.key)
        self._star = known or structs.replace(new, theme=theme_of(new.exercise.state))
        about = tr("Add a note if you like. The position comes back as a card, under Improve.")
        if not self._star.theme:
            about = tr("Add a note if you like. This position offers no choice, so makes no card.")
        title = tr("Starred position") if known else tr("Star this position")
        note, save = self._star.note, tr("Save")
        super().__init__(app, title, about, self._keep, text=note, action=save, limit=_LONGEST_NOTE)
        if known:
            self.choices = (Choice(tr("Unstar"), partial(self._deck.unstar, known)), *self.choices)

    def _keep(self, note: str) -> None:
        self._deck.star(structs.replace(self._star, note=note.strip()))
        self.app.toast(tr("Saved under Improve, in Starred."))

    def choose(self, choice: Choice) -> None:
        super().choose(choice)
        is_starred.cache_clear()
        self._then()


class StarsScene(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._stage, self._list = BackgammonStage(app), ListView(phrase("Starred"), 46)
        words = phrase("Search notes and themes")
        self._search = TextField(words, placeholder=words, on_change=self._find)
        self._selected = 0

    def enter(self) -> None:
        self._all = list(Deck(self.app.storage, self.app.library).stars().values())[::-1]
        self._find(self._search.text)

    def _find(self, text: str) -> None:
        words = plain(text).split()
        texts = ((one, plain(" ".join(_lines(one)))) for one in self._all)
        self._found = [one for one, own in texts if all(word in own for word in words)]
        self._select(max(0, min(self._selected, len(self._found) - 1)))

    def _select(self, index: int) -> None:
        self._selected = index
        if self._found:
            self._exercise = self._found[index].exercise
            self._stage.show(self._exercise.state)

    def _changed(self) -> None:
        """An edited star moves to the top of the list, and stays selected."""
        before = self._all
        self.enter()
        if len(self._all) == len(before) and self._all != before:
            self._select(0)

    def update(self, now: float) -> None:
        if self._found:
            self._stage.update()

    def draw(self, ui: Ui) -> None:
        if not self._all:
            how = tr("Press the star in a review, under Analyse or above a game’s moves.")
            place = page(ui, tr("Starred"), self.back)[1].centred(460, 80)
            ui.paragraph(place, how, BODY, ui.theme.muted, "centre")
            return
        board, line, side = draw_frame(ui, tr("Starred"), "", self.back)
        field, side = side.cut_top(38, 8)
        self._search.draw(ui, field)
        if not self._found:
            ui.text(side, tr("No star matches the search."), BODY, ui.theme.muted, "centre")
            return
        (state, _, played), note = self._exercise, self._found[self._selected].note
        self._stage.draw(ui, board, Marks())
        draw_standing(ui, line, state)
        row, side = side.cut_bottom(BUTTON_HEIGHT, 8)
        if ui.text_width(note) > side.w - 48:  # Its row cannot show all of it.
            place, side = side.cut_bottom(ui.paragraph_height(note, side.w, SMALL), 8)
            ui.paragraph(place, note, SMALL)
        count, draw = len(self._found), partial(self._draw_row, ui)
        ui.resting_focus = self._list.id
        self._list.draw(ui, side, count, draw, selected=self._selected, on_select=self._select)
        left, right = row.columns(2, 8)
        edit = partial(self.app.go.star, state, played, self._changed)
        button(ui, "edit", left, tr("Edit"), edit, icon="star", key="e")
        analyse = partial(self.app.go.editor, Situation.of(state), analyse=True, played=played)
        button(ui, "analyse", right, tr("Analyse"), analyse, "primary", key="a")

    def _draw_row(self, ui: Ui, row: Box, index: int) -> None:
        (upper, lower), (note, theme) = row.inset(0, 4).rows(2), _lines(self._found[index])
        first, *more = ui.wrap(note, upper.w - 16)
        ui.text(upper, first + "…" * bool(more))
        ui.text(lower, theme, SMALL, ui.theme.muted)


def _lines(star: Star) -> tuple[str, str]:
    return star.note or tr("No note"), star.theme.title if star.theme else tr("Nothing to choose")
