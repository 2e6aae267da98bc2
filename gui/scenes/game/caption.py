"""The commentator's sentence in large type, and the screen that shows a game's deciding moment."""

from gui.boards.registry import FACES
from gui.box import Box, clamp
from gui.scene import Context, Scene
from gui.scenes.game.commentary import Moment
from gui.scenes.game.prompt_bar import BAR_HEIGHT, Command, Prompt, draw_prompt
from gui.text import Style
from gui.ui import Ui
from languages import tr
from play.kit import Kit

_GAP = 12
_SHARES_OF_HEIGHT = (0.44, 0.36, 0.32, 0.28, 0.23)
"""The sizes of type to try. The first is for one line, and the last has room for three."""


def caption_height(page: Box) -> float:
    return round(clamp(page.h * 0.13, 66, 120))


def draw_caption(ui: Ui, box: Box, text: str, kit: Kit, seat: int | None) -> None:
    """The token shows which side the sentence is about."""
    if not text:
        return
    ui.panel(box)
    words, token_size = box.inset(16, 1), box.h * 0.4
    if seat is not None:
        token, words = words.cut_left(token_size, _GAP)
        FACES[kit.name].draw_token(ui, token.centred(token_size, token_size), seat)
    for share in _SHARES_OF_HEIGHT:
        style = Style(round(box.h * share), "SemiBold")
        if (height := ui.paragraph_height(text, words.w, style)) <= words.h:
            break
    ui.paragraph(words.centred(h=min(height, words.h)), text, style)
    ui.announce(text)


class MomentScene(Scene):
    """A screen of its own, because the demo may already be in its next game."""

    def __init__(self, app: Context, moment: Moment) -> None:
        super().__init__(app)
        self._moment, self._face = moment, FACES[moment.record.kit.name]
        self._stage = self._face.stage(app, 0)
        self._marks = self._stage.recall(moment.record, moment.action_index)

    def update(self, now: float) -> None:
        self._stage.update()

    def draw(self, ui: Ui) -> None:
        record, _, remark, summary, number = self._moment
        page = ui.sheet.inset(16)
        page = page.centred(min(page.w, page.h * 1.5))
        bar, rest = page.cut_bottom(BAR_HEIGHT, _GAP)
        caption, board = rest.cut_bottom(caption_height(page), _GAP)
        self._stage.draw(ui, board, self._marks)
        text = f"{tr('Game {number}', number=number)}: {summary.words}"
        ui.announce(text)
        draw_caption(ui, caption, str(remark.words), record.kit, remark.seat)
        draw_prompt(ui, bar, Prompt(text, Command(tr("Back to game"), self.back)))
