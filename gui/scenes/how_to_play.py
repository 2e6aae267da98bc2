"""The rules in a few pages, each beside a real board on which the reader can try them."""

from functools import partial

from gui.boards.registry import FACES
from gui.box import Box, clamp
from gui.scene import Context, Scene
from gui.text import BODY, CAPTION, STRONG, TITLE, Style
from gui.ui import Id, Ui
from gui.widgets.buttons import button
from gui.widgets.page import page
from languages import tr, tr_in
from play.kit import Kit

_NEXT = Id()
_STYLES = (Style(17), BODY, Style(14), Style(13), Style(12))
"""A page is set in the first that fits."""


class HowToPlayScene(Scene):
    def __init__(self, app: Context, kit: Kit) -> None:
        super().__init__(app)
        self._kit, self._pages = kit, FACES[kit.name].rule_pages
        self._turn_to(0)

    def _turn_to(self, index: int) -> None:
        self._index, self.board = index, self._pages[index].trial(self.app)
        self.app.focus(_NEXT)

    def update(self, now: float) -> None:
        self.board.update()

    def _play(self) -> None:
        self.app.pop()
        self.app.go.new_game(self._kit)

    def draw(self, ui: Ui) -> None:
        panel = clamp(ui.box.w * 0.29, 340, 420)
        width = panel + 16 + FACES[self._kit.name].aspect * (ui.sheet.h - 86)
        _, body = page(ui, tr("How to play"), self.back, tr(self._kit.title), width)
        side, board = body.cut_right(panel, 16)
        self.board.draw(ui, board)
        ui.panel(side)
        buttons, box = side.inset(20).cut_bottom(44, 14)
        shown = self._pages[self._index]
        title, text = tr(shown.title), tr(shown.text)
        line, box = box.cut_top(18, 4)
        place = tr("{page} OF {pages}", page=self._index + 1, pages=len(self._pages))
        ui.text(line, place, CAPTION, ui.theme.accent)
        line, box = box.cut_top(32, 10)
        ui.text(line, title, TITLE)
        ui.announce(title, text)
        if shown.task:
            task, box = box.cut_bottom(76, 8)
            self._draw_task(ui, task, tr(shown.task))
        paragraphs = text.split("\n\n")
        for style in _STYLES:
            if (
                sum(ui.paragraph_height(words, box.w, style) + 14 for words in paragraphs)
                <= box.h + 14
            ):
                break
        for words in paragraphs:
            box = box.cut_top(ui.paragraph(box, words, style), 14)[1]
        self._draw_buttons(ui, buttons)

    def _draw_task(self, ui: Ui, box: Box, task: str) -> None:
        theme, solved = ui.theme, self.board.solved
        ui.rect(box, theme.selected, 10)
        mark, words = box.inset(12, 0).cut_left(22, 10)
        ui.icon("check" if solved else "bulb", mark.centre, theme.good if solved else theme.accent)
        if self.board.touched:
            again, words = words.cut_right(36, 4)
            restart = partial(self._turn_to, self._index)
            place = again.centred(h=36)
            button(ui, "again", place, tr("Try again"), restart, "quiet", icon="repeat", key="r")
        text = tr("Well played.") if solved else self.board.missed or task
        ui.announce(text)
        ui.paragraph(words.centred(h=ui.paragraph_height(text, words.w, STRONG)), text, STRONG)

    def _draw_buttons(self, ui: Ui, row: Box) -> None:
        previous, onward = row.columns(2, 10)
        back = partial(self._turn_to, self._index - 1)
        label = tr("Previous")
        button(ui, "previous", previous, label, back, key="pageup", enabled=self._index > 0)
        if self._index + 1 < len(self._pages):
            turn = partial(self._turn_to, self._index + 1)
            button(ui, _NEXT, onward, tr("Next"), turn, "primary", key="enter pagedown")
        elif len(self.app.scenes) == 2:  # opened from the home screen, with no game to go back to
            label = tr_in("a game", "Play")
            button(ui, "play", onward, label, self._play, "primary", icon="play", key="enter")
        else:
            button(ui, "done", onward, tr("Done"), self.back, "primary", key="enter")
