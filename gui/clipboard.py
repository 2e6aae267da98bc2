"""The system's clipboard, as text."""

from contextlib import suppress

import pygame


def copy_text(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)


def pasted_text() -> str:
    """What the clipboard holds; empty if that is not text."""
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""
