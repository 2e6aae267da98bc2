"""Hands pygame's input events to the controls that the last frame declared."""

from collections.abc import Callable

import pygame

from gui import interaction
from gui.box import Point
from gui.keyboard import Keyboard
from gui.touch import Finger
from gui.ui import Ui


class Delivery:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._keyboard, self._finger = clock, Keyboard(), Finger()

    def deliver(self, ui: Ui, event: pygame.Event, pointer: Point) -> bool:
        """True if the screen may look different now."""
        is_finger = getattr(event, "touch", False)
        if not is_finger and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            ui.attention.by_finger = False
        match event.type, getattr(event, "button", None):
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT if is_finger:
                self._finger.land(ui, pointer, self._clock())
            case pygame.MOUSEMOTION, _ if is_finger:
                self._finger.move(ui, pointer)
            case pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT if is_finger:
                self._finger.lift(ui, pointer, self._clock())
            case pygame.FINGERDOWN, _:
                self._finger.count_contact(ui)
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT:
                interaction.press(ui, pointer)
            case pygame.MOUSEMOTION, _:
                return interaction.move_pointer(ui, pointer)
            case pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT:
                interaction.release(ui, pointer)
            case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT:
                interaction.right_click(ui, pointer)
            case pygame.MOUSEWHEEL, _:
                interaction.turn_wheel(ui, event.y)
            case pygame.WINDOWLEAVE, _ if not (ui.attention.pressed or ui.attention.by_finger):
                interaction.move_pointer(ui, (-1, -1))
            case pygame.TEXTINPUT, _:
                self._keyboard.type(ui, event.text)
            case pygame.TEXTEDITING, _:
                interaction.compose(ui, event.text, event.start)
            case pygame.KEYDOWN, _:
                self._keyboard.press(ui, event)
            case pygame.KEYUP, _:
                self._keyboard.release(event)
                return False
        return True
