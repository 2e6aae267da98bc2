"""Giving memory back. On a 4K screen one board's picture takes 20 MB."""

import ctypes
import sys

from pygame import Surface

from gui import sprites, text

_LARGE_WINDOW_PIXELS = 4_000_000
_M_MMAP_THRESHOLD = -3  # as in malloc.h
_LARGE_BLOCK_BYTES = 256_000


def give_back_large_blocks() -> None:
    """Linux's usual C library would keep each search's freed memory, and a long demo grow."""
    if sys.platform == "linux" and (set_option := getattr(ctypes.CDLL(None), "mallopt", None)):
        set_option(_M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)


def forget_pictures() -> None:
    """After a resize, boards and letters of the old size would stay until the caches were full."""
    text.forget_fonts()
    sprites.forget()
    # Linux's usual C library keeps freed memory, but in pieces that a new board cannot use.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def make_room_for_a_screen(window: Surface) -> None:
    if window.width * window.height > _LARGE_WINDOW_PIXELS:
        forget_pictures()
