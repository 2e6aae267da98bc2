"""The monkey's random clicks, drags, keys, resizes and file drops."""

from collections import Counter

import pygame

from gui.clipboard import copy_text
from languages import tr

SIZES = [(1024, 540), (1024, 640)] * 6
SIZES += [(1280, 720), (1025, 900), (1900, 540), (1920, 1080), (3840, 2160)]
KEYS = [
    *"abcdefghijklmnopqrstuvwxyz0123456789+-[],.",
    *("escape", "backspace", "delete", "home", "end", "pageup", "pagedown", "shift+tab", "ctrl+a"),
    *("tab", "enter", "space", "left", "right", "up", "down") * 5,
]
EVERYWHERE = {"escape", "?", "f1", "m", "ctrl+o", "ctrl+q", "f11", "alt+enter"}
TEXTS = [
    *(
        "0",
        "7",
        "-3",
        "2.5",
        "2,5",
        "İı ß ñ {0} {x}",
        "1e999",
        "nan",
        "9" * 40,
        " ",
        "Zoë 囲碁 🎲",
        "\t\n",
        "x" * 500,
    ),
    *("שָׁלוֹם 12 محمد", "\u0301\u200d\u202e\u05b8", "א" * 300),
    *("[[3,12,8],[2,4,6],[14,5,2]]", "[[1,[2,3]],4]", "[", "[" * 90, "[]", "X.O/.X./...", "XXX"),
    "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10",
    "XGID=------N-----c------bbbbbbA:1:-1:-1:00:2:4:0:5:10",
    "XGID=-A-----------------o------:0:0:1:65:0:0:0:0:10",
    "4HPwATDgc/ABMA:cAkAAAAAAAAA",
]


class Whims:
    def __init__(self, random, files):
        self.random, self.files = random, files
        self._tried = Counter()

    def choose(self, driver, screen):
        """The name of one of the driver's methods, and its arguments."""
        random, ui = self.random, driver.app.ui
        controls = [one for one in ui.controls.values() if one.enabled and one.box.w * one.box.h]
        keys = [key for one in ui.shortcuts if one.action for key in one.keys]

        def novel(options, name):
            """The less often something has been tried on this screen, the likelier it is."""
            weights = [
                (0.1 if label in EVERYWHERE or label == tr("Back") else 1)
                / (1 + self._tried[screen, label]) ** 0.5
                for label in map(name, options)
            ]
            (option,) = random.choices(options, weights)
            self._tried[screen, name(option)] += 1
            return option

        def somewhere():
            box = ui.box.inset(-20)
            if controls and random.random() < 0.9:
                surfaces = [one for one in controls if one.on_press or one.on_wheel]
                on_surface = surfaces and random.random() < 0.35
                box = (random.choice(surfaces) if on_surface else novel(controls, _label)).box
            return box.x + random.random() * box.w, box.y + random.random() * box.h

        def pasting():
            copy_text(random.choice(TEXTS))
            return "ctrl+v"

        choices = (
            (400, lambda: ("click", somewhere())),
            (20, lambda: ("click", somewhere(), pygame.BUTTON_RIGHT)),
            (80, lambda: ("drag", somewhere(), somewhere())),
            (40, lambda: ("scroll", somewhere(), random.choice((-9, -1, 1, 9)))),
            (20, lambda: ("hover", somewhere())),
            (20, lambda: _half_a_click(driver, somewhere())),
            (220, lambda: ("press", random.choice(KEYS))),
            (120, lambda: ("press", novel(keys, str))),
            (15, lambda: ("press", pasting())),
            (50, lambda: ("type", random.choice(TEXTS))),
            (8, lambda: ("compose", random.choice(["", "", "やま", "한"]))),
            (8, lambda: ("drop", random.choice(self.files))),
            (3, lambda: ("resize", *random.choice(SIZES))),
        )
        weights, makers = zip(*choices, strict=True)
        return random.choices(makers, weights)[0]()


def _half_a_click(driver, point):
    """The button stays down through whatever happens next."""
    driver.post(pygame.MOUSEBUTTONDOWN, pos=driver._position(point), button=1)
    return "hover", point


def _label(control):
    return control.label
