"""Finds what is wrong with the look of a screen.

Text must not be cut short, broken within a word or run together, and no control may be out of
reach or too small for a finger. Drawing twice must give the same picture and state. In another
language that holds with larger text too, no word may be foreign to its catalogue, and a change of
language must reach every word and keep every control's identity.

With PLYBOARD_SHOTS=FOLDER, each screen is also saved there as a picture.
"""

import os
import re
from dataclasses import replace
from enum import Enum
from functools import cache, cached_property
from itertools import combinations
from pathlib import Path

import pygame

from gui import canvas
from gui.access.outline import OutlinedUi
from gui.app import App
from gui.text import rendered, width_of
from gui.theme import WHITE
from gui.touch import SMALLEST_TARGET, aim
from gui.ui import Ui
from languages import ENGLISH, catalogue, current, speaking
from languages.choosing import available

SHOTS = os.environ.get("PLYBOARD_SHOTS")
NO_WORDS = (
    r"\S*[/\\_=]\S*",  # paths, moves, IDs and code
    r"\S*\.[a-z]{2,}\b",  # files' names
    r"\S*[a-z][A-Z]\S*",  # IDs
    r"\b([0-9a-f]{4} ){3}[0-9a-f]{4}\b",  # the dice's fingerprint
    r"\b([XO]+|Plyboard|MAX|MIN|XGID|Cmd|Option)\b",
    *available().values(),
)


def words_of(text):
    """In one letter case, in which Turkish and English agree."""
    return re.findall(r"[^\W\d_]{2,}", re.sub("[İıI]", "i", text).casefold())


@cache
def vocabulary(code):
    phrases = (text for english, text in catalogue(code)._catalog.items() if english)
    return set(words_of(re.sub(r"\{.*?\}", " ", " ".join(phrases))))


def remembered(value, levels=5):
    """What a screen holds, down to a few levels, as something that can be compared."""
    is_ours = type(value).__module__.startswith(
        ("gui.", "classroom.", "play.", "tests.")
    ) and hasattr(value, "__dict__")
    if not is_ours or not levels or isinstance(value, App | Ui | Enum):
        return list(value) if isinstance(value, list) else value
    return {name: remembered(part, levels - 1) for name, part in vars(value).items()}


def touched_span(ui, control):
    """Across how many units a finger finds a small control, along its narrower way."""
    box, (x, y) = control.whole, control.whole.centre
    is_target = control.on_click or control.tooltip or control.span or control.on_text
    is_scrolled_away = control.box.h < box.h - 0.01
    # As in WCAG, a word in a sentence is as high as its line.
    is_term = not control.on_click and control.tooltip.startswith(control.label + "\n")
    if not is_target or is_scrolled_away or is_term or min(box[2:]) >= SMALLEST_TARGET - 0.01:
        return SMALLEST_TARGET
    steps = range(-SMALLEST_TARGET, SMALLEST_TARGET)
    lines = [(x + step, y) for step in steps], [(x, y + step) for step in steps]
    return min(sum(aim(ui, point) is control for point in line) for line in lines)


class Line:
    """`reach` is quick to work out, and holds the `ink`."""

    def __init__(self, clip, area, text, face, align):
        self.clip, self.text, self.face = clip, text, face
        width = width_of(text, face)
        x = area.x + round((area.w - width) * canvas._SHARE[align])
        self.reach = pygame.Rect(x, area.centery - face.pixels, width, 2 * face.pixels)

    @cached_property
    def ink(self):
        line = rendered(self.text, self.face, WHITE)
        ink = line.get_bounding_rect(128).move(self.reach.x, self.reach.centery - line.height // 2)
        return ink.clip(self.clip).inflate(0, -2)


class Inspector:
    def __init__(self, driver, monkeypatch, as_it_is=()):
        self.driver, self.app = driver, driver.app
        self.as_it_is = (*as_it_is, *NO_WORDS)
        self.faults = {}  # each with the first stop at which it was seen
        self.found = []  # since the last stop
        self.lines, self.said, self.seen = [], [], set()
        self._watch(monkeypatch)

    def report(self):
        return "\n".join(f"{stop}: {fault}" for fault, stop in self.faults.items())

    def inspect(self, stop, look=""):
        self.driver.wait()
        if (sight := tuple(self.app.ui.written)) not in self.seen:
            self.seen.add(sight)
            self._look(stop, look)
        for fault in self.found:
            self.faults.setdefault(fault, stop)
        self.found = []

    def _look(self, stop, look):
        self._check_layout()
        if SHOTS:
            self.driver.screenshot(Path(SHOTS, re.sub(r"[^\w-]+", "_", f"{look} {stop}") + ".png"))
        if current() != ENGLISH:
            self._check_words("not translated", [*self.app.ui.written, *self.said, *self._words()])
            self.app._toasts._toasts.clear()
            # Settings cannot be opened over a dialog. One language is enough to show kept words.
            if current() == "de" and not self.app.dialogs:
                self._check_a_change_to("es")
            self._check_larger_text()
            self.app.redraw()
        elif self.app.theme.name == "dark" and self._drawn_again() != self._drawn_again():
            self.found.append(f"drawing changes {type(self.app.scene).__name__}")
        self.said.clear()

    def _watch(self, monkeypatch):
        shortened, wrapped = canvas.shortened, canvas.wrapped
        set_line, block, start, lines = Ui._set, Ui.block, Ui.__init__, self.lines

        def shortening(text, *room):
            shown = shortened(text, *room)
            if shown != text and str(self.app.profiles.root.folder.parent) not in text:
                self._note(f"cut short: {shown!r}")
            return shown

        def wrapping(text, face, width):
            parts = wrapped(text, face, width)
            shown, words = " ".join(parts), re.findall(r"\w+", self._bare(text))
            if width > 40 and any(word not in shown for word in words):
                self._note(f"a word is broken: {parts}")
            return parts

        def setting(ui, area, text, face, colour, align):
            """Setting the letters takes most of a frame's time, and only pictures need them."""
            if clip := ui.surface.get_clip():
                lines.append(Line(clip, area, text, face, align))
                if current() == ENGLISH or SHOTS:
                    set_line(ui, area, text, face, colour, align)

        monkeypatch.setattr(canvas, "shortened", shortening)
        monkeypatch.setattr(canvas, "wrapped", wrapping)
        monkeypatch.setattr(Ui, "_set", setting)
        monkeypatch.setattr(Ui, "block", lambda ui: (lines.clear(), block(ui))[1])
        monkeypatch.setattr(Ui, "__init__", lambda *given: (lines.clear(), start(*given))[1])
        monkeypatch.setattr(self.app.reader, "say", self.said.append)

    def _note(self, fault):
        self.found.append(fault + " (with larger text)" * self.app.theme.large_text)

    def _check_layout(self):
        ui = self.app.ui
        for control in ui.controls.values():
            if control.focusable and control.whole.overlap(ui.box).h < control.whole.h - 0.01:
                self._note(f"out of reach: {control.label!r}")
            if (span := touched_span(ui, control)) < SMALLEST_TARGET:
                self._note(f"too small for a finger: {control.label!r} ({span})")
        for one, other in combinations(self.lines, 2):
            if one.reach.colliderect(other.reach) and one.ink.colliderect(other.ink):
                self._note(f"run together: {one.text!r} and {other.text!r}")

    def _check_larger_text(self):
        settings = self.app.settings
        usual, settings.current = settings.current, replace(settings.current, large_text=True)
        self.app._draw()
        self._check_layout()
        settings.current = usual

    def _check_a_change_to(self, code):
        controls, found = list(self.app.ui.controls), list(self.found)
        with speaking(code):
            words = self._words()
            self.found = found  # Whether they fit is for that language's own tour to say.
            self._check_words("stays after a change of language", words)
        now = self.app.ui.controls
        renamed = [one.label for one in now.values() if one.focusable and one.id not in controls]
        # Shorter words can make room for another control, but then none has gone.
        if renamed and set(controls) - now.keys():
            self.found.append(f"known by their words: {renamed}")
        self.app.scene.update(self.app.clock())

    def _words(self):
        """All that is drawn, or that a screen reader could meet."""
        reader = self.app.reader
        usual, reader.ui_type = reader.ui_type, OutlinedUi
        self.app.scene.update(self.app.clock())
        self.app._draw(unseen=True)
        reader.ui_type, ui = usual, self.app.ui
        items = ui.items.values()
        return [
            *ui.written,
            *(text for text, _ in ui.announced),
            *(shortcut.description for shortcut in ui.shortcuts),
            *(text for item in items for text in (item.name, item.control.tooltip)),
        ]

    def _bare(self, text):
        for pattern in self.as_it_is:
            text = re.sub(pattern, " ", text)
        return text

    def _check_words(self, fault, texts):
        known = vocabulary(current())
        for text in dict.fromkeys(texts):
            foreign = [word for word in words_of(self._bare(text)) if word not in known]
            if foreign and not any(repr(text[:90]) in old for old in (*self.found, *self.faults)):
                self.found.append(f"{fault}: {text[:90]!r} {foreign[:3]}")

    def _drawn_again(self):
        self.app._draw()
        picture = pygame.image.tobytes(self.app.display.surface, "RGB")
        return picture, [remembered(layer) for layer in (self.app.scene, *self.app.dialogs)]
