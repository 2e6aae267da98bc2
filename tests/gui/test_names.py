"""Names in any script: drawn with the system's fonts, and typed through an input method."""

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from gui import scripts, sprites, text
from gui.box import Box
from gui.scene import Scene
from gui.text import Typeface
from gui.widgets.field import TextField

FACE, INK = Typeface(100, "Regular", False), (255, 255, 255)
LOW, MIDDLE, HIGH = 200, 400, 600


def make_font(path, heights, features=""):
    """Each glyph is a bar as high as given, so that a picture tells which were drawn."""
    names = {name: f"u{ord(name):X}" if len(name) == 1 else name for name in heights}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for letter, height in heights.items():
        pen = TTGlyphPen(None)
        pen.moveTo((100, 0))
        for corner in ((100, height), (900, height), (900, 0)):
            pen.lineTo(corner)
        pen.closePath()
        glyphs[names[letter]] = pen.glyph()
    font = FontBuilder(1000)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(one): name for one, name in names.items() if len(one) == 1})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(dict.fromkeys(glyphs, (1000, 100)))
    font.setupHorizontalHeader(ascent=1300, descent=-500)
    font.setupNameTable({"familyName": path.stem, "styleName": "Regular"})
    font.setupPost()
    font.addOpenTypeFeatures(features)
    font.save(path)
    return str(path)


def forget_fonts():
    for cached in (scripts._favourites, text.width_of, text.caret_offset, text.shortened):
        cached.cache_clear()
    scripts._others.clear()
    sprites.forget()


@pytest.fixture
def fonts(tmp_path, monkeypatch):
    """The whole of this system's fonts, by family."""
    joining = "languagesystem arab dflt; feature init { sub u628 by opening; } init;"
    (tmp_path / "damaged.ttf").write_text("no font")
    fonts = {
        "segoeui": str(tmp_path / "damaged.ttf"),
        "notosanshebrew": make_font(tmp_path / "a.ttf", {"א": LOW, "ב": MIDDLE, "ג": HIGH}),
        "geezapro": make_font(tmp_path / "b.ttf", {"ب": LOW, "opening": HIGH}, joining),
        "unheardof": make_font(tmp_path / "c.ttf", {"山": LOW, "田": HIGH}),
    }
    monkeypatch.setattr(pygame.font, "match_font", lambda name, bold=False: fonts.get(name))
    monkeypatch.setattr(pygame.font, "get_fonts", lambda: list(fonts))
    forget_fonts()
    yield fonts
    forget_fonts()


def shapes(name):
    mask = pygame.mask.from_surface(text.rendered(name, FACE, INK))
    return sorted(mask.get_bounding_rects(), key=lambda shape: shape.x)


@pytest.mark.parametrize(
    ("name", "from_the_left"),
    [
        ("山田", [LOW, HIGH]),
        ("אבג", [HIGH, MIDDLE, LOW]),
        ("אב ג", [HIGH, MIDDLE, LOW]),
        ("山 אב 田", [LOW, MIDDLE, LOW, HIGH]),
        ("بب", [LOW, HIGH]),  # The first letter, on the right, has its joining form.
        ("ب\u200cب", [LOW, LOW]),
    ],
)
def test_letters_come_from_the_font_that_has_them_in_reading_order(fonts, name, from_the_left):
    assert [round(shape.h / 10) * 100 for shape in shapes(name)] == from_the_left


def test_every_font_stands_on_one_baseline(fonts):
    assert len({shape.bottom for shape in shapes("H山Hא")}) == 1


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("אב 3–2 Bo", ["אב", " 3–2 Bo"]),
        ("א12 ב won", ["ב", " ", "12", "א", " won"]),
        ("אב · ג", ["אב", " · ", "ג"]),
        ("אב (ג)", ["אב", " (", "ג", ")"]),
    ],
)
def test_a_backward_name_leaves_the_line_around_it_in_order(fonts, line, seen):
    assert [run.text for run in scripts.runs(line)] == seen


def test_inter_draws_greek_and_cyrillic_and_no_other_font_is_sought(driver, fonts, monkeypatch):
    monkeypatch.setattr(pygame.font, "match_font", pytest.fail)
    assert len(shapes("Σωκρατης Анна")) == 12
    driver.click("Backgammon")


def test_a_letter_that_no_font_has_is_a_box(fonts):
    fonts.clear()
    assert scripts.can_draw("Анна") and not scripts.can_draw("山")
    assert text.width_of("山א", FACE) == 2 * text.width_of("\U00020000", FACE) > 0


def test_the_caret_moves_left_through_a_backward_name(fonts):
    assert [text.caret_offset("אבג", index, FACE) for index in range(4)] == [300, 200, 100, 0]


@pytest.fixture
def field(driver):
    class Form(Scene):
        def draw(self, ui):
            field.draw(ui, Box(100, 200, 300, 40))

    field = TextField("Name", "AB", on_submit=pytest.fail)
    driver.app.push(Form(driver.app))
    driver.app.focus(field.id)
    driver.press("left")
    return field


def test_a_composition_is_shown_and_owns_the_keys_until_it_is_typed(driver, field):
    driver.compose("やまだ")
    driver.press("left", "backspace", "enter", "escape")
    assert "AやまだB" in driver.text and field.text == "AB"
    driver.type("山田")
    driver.press("backspace")
    assert "やまだ" not in driver.text and field.text == "A山B"


def test_a_composition_can_be_given_up(driver, field):
    driver.compose("や")
    driver.compose("")
    assert "や" not in driver.text
    driver.compose("や")
    driver.click((600, 400))
    driver.click("Name")
    assert "や" not in driver.text and field.text == "AB"


def test_the_list_of_words_opens_at_the_caret(driver, field, monkeypatch):
    places = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", places.append)
    driver.resize(2560, 1600)
    driver.compose("yamada")
    before, after = map(pygame.Rect, places)
    assert pygame.Rect(200, 400, 600, 80).contains(after) and after.x > before.x + 80


def test_an_input_method_is_kept_from_the_shortcuts_until_a_field_needs_it(
    driver, field, monkeypatch
):
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    driver.click((600, 400))
    driver.compose("ｈ")
    assert calls == ["off"]
    driver.click("Name")
    assert calls == ["off", "off", "on"]  # Off and on again asks for the on-screen keyboard.
