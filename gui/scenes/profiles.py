"""Who is playing: choose, add, rename or remove a profile."""

from collections.abc import Callable
from functools import partial

from gui.box import Box
from gui.scene import Context
from gui.text import SMALL
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.dialog import Choice, Dialog, TextDialog
from gui.widgets.scrolling import ListView
from languages import tr
from play.profiles import MAX_PROFILE_NAME, Profile

_ROW, _FEWEST_ROWS, _MOST_ROWS = 42, 2, 5
_OnName = Callable[[str], object]


class RemovedProfileDialog(Dialog):
    """Shown when another window has removed this profile. Closing it restores the profile."""

    app: Context

    def __init__(self, app: Context) -> None:
        profiles = app.profiles
        news = tr(
            "Another Plyboard window has removed the profile {name}.", name=profiles.current.name
        )
        comfort = tr(
            # Translators: “removed” is the folder's real name.
            "Nothing is lost: its games and progress are in “removed” in the data folder. "
            "Bring it back to play on."
        )
        choices = (
            Choice(tr("Leave it removed"), lambda: app.use_profile(profiles.all()[0])),
            Choice(tr("Bring it back"), profiles.bring_back, primary=True),
        )
        super().__init__(app, tr("Your profile was removed"), f"{news} {comfort}", choices)

    def close(self) -> None:
        self.choose(self.choices[-1])

    def choose(self, choice: Choice) -> None:
        super().close()
        if choice.action:
            choice.action()


class ProfilesDialog(Dialog):
    app: Context
    width = 520

    def __init__(self, app: Context) -> None:
        message = tr("Each profile has its own games, progress, puzzles and settings.")
        super().__init__(app, tr("Who is playing?"), message)
        self._list = ListView(tr("Profiles"), _ROW)
        self.first_focus = self._list.id
        self._read(app.profiles.current.folder)

    def _read(self, folder: str) -> None:
        self._profiles = self.app.profiles.all()
        self._select(next((n for n, one in enumerate(self._profiles) if one.folder == folder), 0))

    def _select(self, index: int) -> None:
        self._selected, profile = index, self._profiles[index]
        switch = Choice(
            tr("Play as {name}", name=profile.name), partial(self.app.use_profile, profile), True
        )
        self.choices = (Choice(tr("Done"), primary=True) if self._is_current(profile) else switch,)

    def _is_current(self, profile: Profile) -> bool:
        return profile.folder == self.app.profiles.current.folder

    def _ask_for_name(self, title: str, action: str, text: str, then: _OnName) -> None:
        question = tr("What is the player called?")
        self.app.open_dialog(
            TextDialog(
                self.app, title, question, then, text=text, action=action, limit=MAX_PROFILE_NAME
            )
        )

    def _add(self, name: str) -> None:
        self.app.use_profile(self.app.profiles.add(name))

    def _rename(self, profile: Profile, name: str) -> None:
        self.app.profiles.rename(profile, name)
        self._read(profile.folder)

    def _ask_to_remove(self, profile: Profile) -> None:
        def remove() -> None:
            self.app.profiles.remove(profile)
            self._read(self.app.profiles.current.folder)

        message = tr(
            # Translators: “removed” is the folder's real name.
            "The games and progress of {name} move to “removed” in the data folder.",
            name=profile.name,
        )
        choices = (Choice(tr("Remove"), remove), Choice(tr("Keep it"), primary=True))
        self.app.open_dialog(Dialog(self.app, tr("Remove this profile?"), message, choices))

    def body_height(self, ui: Ui, width: float) -> float:
        rows = max(_FEWEST_ROWS, min(_MOST_ROWS, len(self._profiles)))
        return super().body_height(ui, width) + 72 + _ROW * rows

    def draw_body(self, ui: Ui, box: Box) -> None:
        words, box = box.cut_top(super().body_height(ui, box.w), 14)
        super().draw_body(ui, words)
        tools, box = box.cut_bottom(36, 10)
        ui.panel(box, 10, ui.theme.background)
        self._list.draw(
            ui,
            box.inset(6),
            len(self._profiles),
            partial(self._draw_row, ui),
            selected=self._selected,
            on_select=self._select,
            on_open=lambda _index: self.choose(self.choices[0]),
            row_id=lambda index: self._profiles[index].folder,
        )
        profile, (new, rename, remove) = self._profiles[self._selected], tools.columns(3, 8)
        add = partial(self._ask_for_name, tr("New profile"), tr("Create"), "", self._add)
        button(ui, "add", new, tr("New profile…"), add, icon="plus", key="n")
        change = partial(self._ask_for_name, tr("Rename"), tr("Rename"), profile.name)
        on_rename = partial(change, partial(self._rename, profile))
        button(ui, "rename", rename, tr("Rename…"), on_rename, icon="edit")
        removable = self.app.profiles.may_remove(profile)
        ask = partial(self._ask_to_remove, profile)
        button(ui, "remove", remove, tr("Remove…"), ask, icon="bin", enabled=removable)

    def _draw_row(self, ui: Ui, row: Box, index: int) -> None:
        profile = self._profiles[index]
        mark, row = row.cut_left(24, 10)
        colour = ui.theme.accent if self._is_current(profile) else ui.theme.muted
        ui.icon("person", mark.centre, colour, 20)
        if self._is_current(profile):
            playing = tr("Playing now")
            note, row = row.cut_right(ui.text_width(playing, SMALL), 8)
            ui.text(note, playing, SMALL, ui.theme.muted, "right")
        ui.text(row, profile.name)
