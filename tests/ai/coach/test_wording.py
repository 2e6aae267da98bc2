import pytest

from ai.coach.wording import percent, sentence
from languages import speaking


@pytest.mark.parametrize(
    ("language", "message", "expected"),
    [
        ("en", "it is over", "It is over."),
        ("tr", "iki zar gerekli", "İki zar gerekli."),
        ("tr", "ısrar etme", "Israr etme."),
        ("tr", "ilk.mat açılamadı", "ilk.mat açılamadı."),
        ("de", "mein spiel.py, Zeile 2: eine Schleife?", "mein spiel.py, Zeile 2: eine Schleife?"),
    ],
)
def test_a_message_gets_the_capital_of_its_language(language, message, expected):
    with speaking(language):
        assert sentence(message) == expected


def test_a_likely_win_is_not_rounded_to_a_certain_one():
    assert [percent(p) for p in (0, 0.001, 0.999, 1)] == ["0%", "under 1%", "over 99%", "100%"]
    with speaking("tr"):
        assert [percent(p, 1) for p in (0.543, 0.9999)] == ["%54,3", ">%99,9"]
