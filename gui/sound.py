"""Quiet sounds, synthesised from decaying sine waves. Without an audio device there are none."""

import ctypes
import math
import sys
import threading
from array import array
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

import pygame

from play.settings import SettingsStore

_RATE = 22_050
_ATTACK_SECONDS = 0.0015
_ANY_CHANNEL = _TO_THE_END = -1
_OPENING = threading.Lock()


class _Tone(NamedTuple):
    start: float
    hertz: float
    decay: float  # the seconds in which it falls to a third
    volume: float


def _knock(start: float, hertz: float, volume: float) -> list[_Tone]:
    """Wood on wood: overtones that are out of tune with each other, and die at once."""
    partials = ((0.43, 0.018, 0.7), (1, 0.012, 1), (2.31, 0.007, 0.55), (4.17, 0.004, 0.3))
    return [_Tone(start, hertz * ratio, decay, volume * share) for ratio, decay, share in partials]


def _chime(gap: float, *pitches: float) -> list[_Tone]:
    return [
        _Tone(index * gap, hertz * ratio, decay, volume)
        for index, hertz in enumerate(pitches)
        for ratio, decay, volume in ((1, 0.16, 0.11), (2, 0.06, 0.03))
    ]


_BOUNCES = ((0, 1500, 0.1), (0.07, 1850, 0.08), (0.17, 1320, 0.1), (0.24, 1720, 0.06))
_BOUNCES_DYING = ((0.33, 1450, 0.05), (0.39, 1900, 0.03), (0.43, 1600, 0.02))
_LAST_CHORD = [_Tone(0.36, hertz, 0.3, 0.055) for hertz in (262, 523, 659, 784, 1047)]
_RECIPES = {
    "move": _knock(0, 620, 0.16),
    "hit": [*_knock(0, 430, 0.24), *_knock(0.06, 820, 0.12), _Tone(0, 110, 0.05, 0.2)],
    "off": [*_knock(0, 900, 0.12), *_knock(0.05, 1080, 0.07)],
    "dice": [tone for bounce in (*_BOUNCES, *_BOUNCES_DYING) for tone in _knock(*bounce)],
    "mark": [_Tone(0, 520, 0.03, 0.14), *_knock(0, 1040, 0.04)],
    "cube": [*_knock(0, 330, 0.2), *_chime(0.1, 440, 587)],
    "illegal": [_Tone(0, 196, 0.035, 0.14), _Tone(0.1, 165, 0.045, 0.14)],
    "win": [*_chime(0.11, 523, 659, 784), *_LAST_CHORD],
    "lose": _chime(0.17, 392, 330, 262),
    "draw": _chime(0.14, 440, 440),
}


def _synthesise(tones: Sequence[_Tone]) -> bytes:
    """Signed 16-bit samples."""
    wave = [0.0] * (1 + int(_RATE * max(tone.start + 6 * tone.decay for tone in tones)))
    for start, hertz, decay, volume in tones:
        first = int(start * _RATE)
        for sample in range(int(6 * decay * _RATE)):
            age = sample / _RATE
            envelope = min(1, age / _ATTACK_SECONDS) * math.exp(-age / decay)
            wave[first + sample] += volume * envelope * math.sin(math.tau * hertz * age)
    return array("h", (int(32767 * math.tanh(level)) for level in wave)).tobytes()


@cache
def _mixer() -> ctypes.CDLL:
    """pygame's own SDL_mixer. `pygame.mixer.init` stops all threads while the device opens."""
    mixer = ctypes.CDLL("SDL2_mixer" if sys.platform == "win32" else pygame.mixer.__file__)
    mixer.Mix_QuickLoad_RAW.restype = ctypes.c_void_p
    return mixer


@cache
def _loaded(tones: tuple[_Tone, ...]) -> tuple[ctypes.c_void_p, bytes]:
    """SDL plays from our samples without copying them, so they are kept for ever."""
    samples = _synthesise(tones)
    return ctypes.c_void_p(_mixer().Mix_QuickLoad_RAW(samples, len(samples))), samples


class Sounds:
    def __init__(self, settings: SettingsStore) -> None:
        self._settings = settings
        self.ready: dict[str, ctypes.c_void_p] = {}

    def prepare(self, after: float = 0) -> threading.Thread:
        """Opening an audio device can take seconds, so it is done aside."""
        # Not a daemon: SDL must not be shut down while the device is opening.
        thread = threading.Timer(after, self._prepare)
        thread.start()
        return thread

    def _prepare(self) -> None:
        # A pygame that was built without sound raises one of these.
        with _OPENING, suppress(OSError, NotImplementedError):
            if _mixer().Mix_OpenAudioDevice(_RATE, pygame.AUDIO_S16, 1, 512, None, 0) == 0:
                self.ready = {name: _loaded(tuple(tones))[0] for name, tones in _RECIPES.items()}

    def play(self, name: str) -> None:
        if name not in _RECIPES:
            raise KeyError(name)
        if self._settings.current.sound and (sound := self.ready.get(name)):
            _mixer().Mix_PlayChannelTimed(_ANY_CHANNEL, sound, 0, _TO_THE_END)
