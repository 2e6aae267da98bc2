"""Hands pygame's mouse and keyboard events to the controls that the last frame declared."""

import pygame

from gui import interaction
from gui.box import Point
from gui.keyboard import Keyboard
from gui.ui import Ui


def deliver(ui: Ui, event: pygame.Event, pointer: Point, keyboard: Keyboard) -> None:
    match event.type, getattr(event, "button", None):
        case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_LEFT:
            interaction.press(ui, pointer)
        case pygame.MOUSEBUTTONUP, pygame.BUTTON_LEFT:
            interaction.release(ui, pointer)
        case pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT:
            interaction.right_click(ui, pointer)
        case pygame.MOUSEWHEEL, _:
            interaction.turn_wheel(ui, event.y)
        case pygame.WINDOWLEAVE, _ if ui.attention.pressed is None:
            interaction.move_pointer(ui, (-1, -1))
        case pygame.TEXTINPUT, _:
            keyboard.type(ui, event.text)
        case pygame.TEXTEDITING, _:
            interaction.compose(ui, event.text, event.start)
        case pygame.KEYDOWN, _:
            keyboard.press(ui, event)
