"""What two people at one screen can enter: their names, and with real dice an event and a date."""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from gui.boards.face import Change
from gui.box import Box
from gui.scene import Context
from gui.text import SMALL
from gui.ui import Control, Ui
from gui.widgets.buttons import button, toggle
from gui.widgets.dialog import Dialog
from gui.widgets.field import TextField
from gui.widgets.page import field_row
from gui.widgets.scrolling import ListView
from languages import phrase, tr
from play.setup import FIRST_YEAR, MAX_EVENT_NAME, MAX_PERSON_NAME, Setup, tidy_name

_DATE_FORMS = ("%Y-%m-%d", "%Y.%m.%d", "%Y/%m/%d", "%d.%m.%Y")
"""01/02/2026 is left out, since countries read it differently."""
_ROW, _MOST_ROWS = 44, 6


class PeopleForm:
    def __init__(self, app: Context, setup: Setup) -> None:
        self._app = app
        # The first time, the names that were entered for another game are offered.
        others = () if setup.seats == (None, None) else app.settings.current.setups.values()
        known = (one.people for one in (setup, *others))
        self._names = [
            TextField("", name, placeholder=phrase("Name (optional)"), limit=MAX_PERSON_NAME)
            for name in next(filter(any, known), ("", ""))
        ]
        self._event = TextField(phrase("Event"), setup.event, limit=MAX_EVENT_NAME)
        self._date = TextField(phrase("Date"), date.today().isoformat(), limit=12)
        self._is_refused = False

    def _day(self) -> date | None:
        text = "".join(self._date.text.split()) or date.today().isoformat()
        for form in _DATE_FORMS:
            with suppress(ValueError):
                day = datetime.strptime(text, form).date()
                return day if day.year >= FIRST_YEAR and day <= date.today() else None
        return None

    def filled_in(self, setup: Setup) -> Setup | None:
        """None if the date needs mending first."""
        first, second = (tidy_name(field.text) for field in self._names)
        setup = replace(setup, people=(first, second), event="", played_on=None)
        if setup.seats != (None, None) or not setup.manual_dice:
            return setup
        if (day := self._day()) is None:
            self._is_refused = True
            self._app.focus(self._date.id)
            return None
        event = tidy_name(self._event.text, MAX_EVENT_NAME)
        return replace(setup, event=event, played_on=None if day == date.today() else day)

    def draw(self, ui: Ui, box: Box, setup: Setup, change: Change) -> None:
        for field, side in zip(self._names, setup.kit.sides, strict=True):
            field.label = side
            row, box = field_row(ui, box, tr(side))
            place, row = row.cut_right(44, 8)
            field.draw(ui, row)
            choose = partial(self._choose_profile, field)
            button(ui, (field.id, "profile"), place, tr("Choose a profile"), choose, icon="person")
        if setup.kit.has_dice:  # Only backgammon has a near side and a far side.
            row, box = box.cut_top(34, 10)
            label, turn = tr("Turn the board to face the player"), lambda on: change(turns_board=on)
            toggle(ui, "turn", row, label, setup.turns_board, turn)
        note, colour = tr("A game between two people counts for nobody’s progress."), ui.theme.muted
        if setup.manual_dice:
            is_wrong = self._is_refused and self._day() is None
            day, event = box.cut_right(124, 8)
            self._event.draw(ui, field_row(ui, event, tr("Event"))[0])
            row, rest = field_row(ui, day, tr("Date"))
            self._date.draw(ui, row, invalid=is_wrong)
            box = box.cut_bottom(rest.h)[0]
            if is_wrong:
                words = tr("Write a date from 1971 to today, as in {date}.", date=date.today())
                note, colour = words, ui.theme.bad
                ui.announce(note)
        ui.paragraph(box, note, SMALL, colour)

    def _choose_profile(self, field: TextField) -> None:
        self._app.open_dialog(_ProfileChoice(self._app, field))


class _ProfileChoice(Dialog):
    """Puts a profile's name into the field. The current profile stays as it is."""

    width = 400

    def __init__(self, app: Context, field: TextField) -> None:
        super().__init__(app, tr("Choose a profile"), choices=())
        self._field, self._names = field, [profile.name for profile in app.profiles.all()]
        self._list, self._cursor = ListView(phrase("Profiles"), _ROW), 0
        self.first_focus = self._list.id

    def _pick(self, index: int) -> None:
        self._field.set_text(self._names[index])
        self.close()

    def body_height(self, ui: Ui, width: float) -> float:
        return _ROW * min(_MOST_ROWS, len(self._names))

    def draw_body(self, ui: Ui, box: Box) -> None:
        def draw_row(row: Box, index: int) -> None:
            name, pick = self._names[index], partial(self._pick, index)
            ui.add(Control("pick", row.inset(-10, 0), name, pick, focusable=False))
            ui.text(row, name)

        select = partial(setattr, self, "_cursor")
        self._list.draw(
            ui,
            box,
            len(self._names),
            draw_row,
            selected=self._cursor,
            on_select=select,
            on_open=self._pick,
        )
