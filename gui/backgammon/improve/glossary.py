"""Every term of the coach and the course, for whoever wants to look one up or has no mouse."""

from ai.backgammon.coach.glossary import TERMS
from ai.tictactoe.advice import TICTACTOE_TERMS
from gui.scene import Context, Scene
from gui.text import BODY, STRONG
from gui.ui import Ui
from gui.widgets.page import page
from gui.widgets.scrolling import ScrollArea
from languages import capitals, phrase_in, tr, tr_in
from play.history.search import plain

_TITLE_WIDTH = 190
_ROW_GAP = 14


def alphabetical(title: str) -> list[int]:
    """A key for sorting. An accent counts only where the language makes a letter of it."""
    # Translators: Your alphabet, in capitals and in order. The glossary is sorted by it.
    alphabet = tr_in("alphabet", "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    letters = "".join(one if one in alphabet else plain(one).upper() for one in capitals(title))
    return [alphabet.find(letter) for letter in letters]


class GlossaryScene(Scene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._area = ScrollArea(phrase_in("glossary", "Terms"))

    def draw(self, ui: Ui) -> None:
        _, body = page(ui, tr("Glossary"), self.back, tr("The words of the coach"), width=860)
        ui.panel(body)
        box = body.inset(20, 14)
        width = box.w - _TITLE_WIDTH - 12
        terms = [(tr(term.title), tr(term.meaning)) for term in TERMS + TICTACTOE_TERMS]
        terms.sort(key=lambda term: alphabetical(term[0]))

        def height(title: str, meaning: str) -> float:
            titles = ui.paragraph_height(title, _TITLE_WIDTH, STRONG)
            return max(titles, ui.paragraph_height(meaning, width))

        ui.resting_focus = self._area.id
        total = sum(height(*term) + _ROW_GAP for term in terms)
        with self._area.showing(ui, box, total) as rest:
            for title, meaning in terms:
                row, rest = rest.cut_top(height(title, meaning), _ROW_GAP)
                if row.overlap(box).h:
                    left, right = row.cut_left(_TITLE_WIDTH)
                    ui.paragraph(left, title, STRONG)
                    ui.paragraph(right._replace(w=width), meaning, BODY, ui.theme.muted)
