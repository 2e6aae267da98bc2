"""Which key is held down, so that one press does one thing."""

import pygame

from gui import interaction
from gui.ui import Ui

_REPEATING = (*interaction.DIRECTIONS, "tab", "pageup", "pagedown", "backspace", "delete", "+", "-")
"""Any other key acts once, however long it is held: its next screen may give it a new meaning."""


class Keyboard:
    def __init__(self) -> None:
        self._held: int | None = None
        self._is_command = False  # then its letter is not for a field that it may have opened

    def press(self, ui: Ui, event: pygame.Event) -> None:
        key = interaction.key_name(event)
        repeated, self._held = event.key == self._held, event.key
        if not repeated:
            self._is_command = not interaction.takes_text(ui)
        if not repeated or key.removeprefix("shift+") in _REPEATING:
            interaction.press_key(ui, key)

    def release(self, event: pygame.Event) -> None:
        self._is_command = False
        if event.key == self._held:  # Letting go of an earlier key does not end this one's repeats.
            self._held = None

    def type(self, ui: Ui, text: str) -> None:
        if not self._is_command:
            interaction.type_text(ui, text)
