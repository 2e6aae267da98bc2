import pytest

from games.plain_text import plain_name, plain_text


@pytest.mark.parametrize(
    ("name", "plain"),
    [
        ("\x1b[31mAda\x1b[0m", "Ada"),
        ("A\x1b]0;da\x07", "A ]0;da"),
        ("A\ufffed\ufdd0a\U0010ffff", "Ada"),
        ("Ada\u202egpj.py", "Adagpj.py"),
        ("two\r\nlines\u2028here", "two lines here"),
        ("Zo\udcc3\udcab \udcff\ud800", "Zoë \ufffd"),
        ("Zoe\u0308", "Zoë"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
    ids=range(8),
)
def test_a_name_is_one_plain_line(name, plain):
    assert plain_name(name) == plain


def test_a_text_keeps_its_lines_and_spaces():
    assert plain_text(" X |\x00O\r\n---\n") == " X | O\n---\n"
