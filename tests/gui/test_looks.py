"""Every tour in `tours/`, in each theme and each language. `inspector.py` says what is a fault."""

import pkgutil
from importlib import import_module

import pytest

from gui.display import COMFORTABLE, SMALLEST
from gui.theme import THEMES
from languages import ENGLISH
from languages.choosing import available
from play.settings import ThemeName
from tests.gui import tours
from tests.gui.inspector import Inspector

TOURS = [module.name for module in pkgutil.iter_modules(tours.__path__)]
LOOKS = {
    "dark": (ENGLISH, ThemeName.DARK, SMALLEST),
    "projector": (ENGLISH, ThemeName.PROJECTOR, SMALLEST),
    "light": (ENGLISH, ThemeName.LIGHT, COMFORTABLE),
} | {f"in_{code}": (code, ThemeName.DARK, SMALLEST) for code in available() if code != ENGLISH}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", TOURS)
def test_every_screen_fits_a_small_window(driver, monkeypatch, name, look):
    (language, theme, size), tour = LOOKS[look], import_module(f"{tours.__name__}.{name}")
    driver.app.use_language(language)
    driver.app.settings.update(theme=theme)
    driver.resize(*size)
    assert driver.app.ui.box[2:] == size
    inspector = Inspector(driver, monkeypatch, getattr(tour, "AS_IT_IS", ()))
    for number, stop in enumerate(tour.tour(driver)):
        inspector.inspect(f"{name}-{number:02} {stop}", look)
    if faults := inspector.report():
        pytest.fail(faults, pytrace=False)


@pytest.mark.parametrize("size", [(1024, 1500), (2560, 700)])
def test_an_oddly_shaped_window_keeps_a_screen_together(driver, size):
    driver.resize(*size)
    driver.app.go.editor()
    back, play = driver.find("Back").box, driver.find("Play from here").box
    assert 1.2 < (play.right - back.x) / (play.bottom - back.y) < 2.1


def luminance(colour):
    linear = [((part / 255 + 0.055) / 1.055) ** 2.4 for part in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_text_has_the_contrast_that_wcag_asks_for(theme):
    grounds = (theme.background, theme.panel, theme.raised, theme.selected)
    pairs = [(ink, ground) for ink in (theme.text, theme.muted, theme.accent) for ground in grounds]
    for pair in [*pairs, (theme.on_accent, theme.accent)]:
        darker, lighter = sorted(map(luminance, pair))
        assert lighter / darker >= (6 if theme.high_contrast else 4.5), pair
