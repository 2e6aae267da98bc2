"""The preferences. A dialog, so that each change can be seen on the game behind it."""

from functools import partial

from gui.box import Box
from gui.memory import make_room_for_a_screen
from gui.scene import Context
from gui.scenes.board_choice import board_choice
from gui.scenes.language import LanguageDialog
from gui.text import SMALL
from gui.ui import Ui
from gui.widgets.buttons import button, button_width, segmented, toggle
from gui.widgets.dialog import Choice, Dialog
from gui.widgets.page import field_row
from languages import phrase, phrase_in, tr, tr_in
from play.events import Strictness
from play.settings import BoardName, Speed, ThemeName

_SWITCH_HEIGHT = 37
_SWITCHES = {
    "one_click": phrase("Move with one click"),
    "auto_roll": phrase("Roll automatically"),
    "auto_forced": phrase("Play forced moves"),
    "auto_bear_off": phrase("Bear off automatically"),
    "numbers": phrase("Show equities and PR"),
    "sound": phrase("Sound"),
}
_CHOICES: dict[str, dict[object, str]] = {
    "theme": {
        ThemeName.DARK: phrase_in("theme", "Dark"),
        ThemeName.LIGHT: phrase_in("theme", "Light"),
        ThemeName.PROJECTOR: phrase_in("theme", "Projector"),
    },
    "speed": {
        Speed.SLOW: phrase_in("speed", "Slow"),
        Speed.NORMAL: phrase_in("speed", "Normal"),
        Speed.FAST: phrase_in("speed", "Fast"),
        Speed.INSTANT: phrase_in("speed", "Instant"),
    },
    "clockwise": {True: phrase("Bottom left"), False: phrase("Bottom right")},
    "strictness": {
        Strictness.BLUNDERS: phrase_in("tutor", "Blunders"),
        Strictness.MISTAKES: phrase_in("tutor", "Mistakes too"),
        Strictness.DOUBTFUL: phrase_in("tutor", "Any doubt"),
    },
}


class SettingsDialog(Dialog):
    app: Context
    width = 976

    def __init__(self, app: Context) -> None:
        super().__init__(app, phrase("Settings"), choices=(Choice(phrase("Done"), primary=True),))

    def _store(self, name: str, value: object) -> None:
        self.app.settings.update(**{name: value})

    def _choice(self, ui: Ui, box: Box, label: str, name: str, enabled: bool = True) -> None:
        options = {value: tr(words) for value, words in _CHOICES[name].items()}
        value = getattr(self.app.settings.current, name)
        segmented(ui, name, box, label, options, value, partial(self._store, name), enabled=enabled)

    def _switch(self, ui: Ui, box: Box, label: str, name: str) -> None:
        on_change = partial(self._store, name)
        toggle(ui, name, box, label, getattr(self.app.settings.current, name), on_change)

    def body_height(self, ui: Ui, width: float) -> float:
        return 348

    def draw_body(self, ui: Ui, box: Box) -> None:
        app, now = self.app, self.app.settings.current
        boards, box = box.cut_right(172, 28)
        left, right = box.columns(2, 40)
        for caption, label, name in (
            (tr_in("colours", "Theme"), tr_in("colours", "Theme"), "theme"),
            (tr("Speed"), tr("Speed"), "speed"),
            (tr("Your home board"), tr("Direction"), "clockwise"),
        ):
            row, left = field_row(ui, left, caption)
            self._choice(ui, row, label, name)

        large, still, screen = left.cut_bottom(3 * _SWITCH_HEIGHT)[0].rows(3)
        # The projector's text is always large.
        is_free = now.theme is not ThemeName.PROJECTOR
        enlarge = partial(self._store, "large_text")
        words = tr("Larger text")
        toggle(ui, "large text", large, words, ui.theme.large_text, enlarge, enabled=is_free)
        self._switch(ui, still, tr("Reduce motion"), "reduced_motion")
        is_full = app.display.full_screen
        words = tr("Full screen")
        toggle(ui, "full screen", screen, words, is_full, lambda _: app.toggle_full_screen())

        switches, right = right.cut_bottom(len(_SWITCHES) * _SWITCH_HEIGHT)
        right = field_row(ui, right, tr("A helping hand"), right.h)[0]
        row, right = right.cut_top(30)
        self._switch(ui, row, tr("Tutor"), "tutor")
        row, right = right.cut_top(18, 6)
        ui.text(row, tr("Speaks up before you confirm an error."), SMALL, ui.theme.muted)
        row, right = right.cut_top(36)
        self._choice(ui, row, tr("Strictness"), "strictness", now.tutor)
        for name, label in _SWITCHES.items():
            row, switches = switches.cut_top(_SWITCH_HEIGHT)
            self._switch(ui, row, tr(label), name)

        board_choice(ui, boards, self._use_board)
        # In the row of "Done". The globe leads the way for someone who cannot read the label.
        row = Box(box.x, box.bottom + 20, boards.centre[0] - box.x - 40, 42)
        place, folder = row.cut_left(button_width(ui, tr("Language"), icon=True), 16)
        button(ui, "language", place, tr("Language"), self._ask_for_language, icon="globe", key="l")
        kept = tr("Games and settings are kept in {folder}", folder=app.storage.folder)
        ui.text(folder, kept, SMALL, ui.theme.muted)

    def _use_board(self, board: BoardName) -> None:
        self._store("board", board)
        make_room_for_a_screen(self.app.display.surface)

    def _ask_for_language(self) -> None:
        self.app.open_dialog(LanguageDialog(self.app))
