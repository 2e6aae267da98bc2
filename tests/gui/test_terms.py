from ai.backgammon.coach.glossary import TERMS
from gui.box import Box
from gui.scene import Scene
from gui.widgets.terms import explained_paragraph


class Words(Scene):
    def draw(self, ui):
        text = "Do not leave a blot.\nA blot behind a full prime is lost, and that costs a gammon."
        explained_paragraph(ui, Box(100, 100, 150, 4 * ui.line_height()), text, TERMS)


def test_a_term_is_explained_where_it_first_stands_and_only_if_it_is_shown(driver):
    driver.app.push(Words(driver.app))
    driver.hover("Blot")
    driver.wait(1)
    assert "alone on a point" in driver.text
    terms = [one for one in driver.app.ui.controls.values() if one.tooltip]
    assert [one.label for one in terms] == ["Blot", "Prime", "Prime"]  # broken over two lines
    assert terms[0].box.y == 100
    assert 195 < terms[0].box.x < 215
