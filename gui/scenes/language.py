"""The choice of language. Each is listed under its own name, and takes effect at once."""

from gui.box import Box
from gui.scene import Context
from gui.ui import Ui
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.scrolling import ListView
from languages import ENGLISH, phrase, tr
from languages.choosing import available

_ROW, _MOST_ROWS = 40, 7


class LanguageDialog(Dialog):
    app: Context
    width = 380

    def __init__(self, app: Context) -> None:
        super().__init__(app, phrase("Language"), choices=(Choice(phrase("Done"), primary=True),))
        self._names = available()
        self._codes = ["", *self._names]
        self._list = ListView(phrase("Language"), _ROW)
        self.first_focus = self._list.id

    def body_height(self, ui: Ui, width: float) -> float:
        return _ROW * min(_MOST_ROWS, len(self._codes)) + 12

    def draw_body(self, ui: Ui, box: Box) -> None:
        usual = self._names.get(self.app.system_language, self._names[ENGLISH])
        names = [tr("System ({language})", language=usual), *self._names.values()]
        chosen = self.app.settings.current.language
        ui.panel(box, 10, ui.theme.background)
        self._list.draw(
            ui,
            box.inset(6),
            len(names),
            lambda row, index: ui.text(row, names[index]),
            selected=self._codes.index(chosen if chosen in self._codes else ENGLISH),
            on_select=lambda index: self.app.use_language(self._codes[index]),
        )
