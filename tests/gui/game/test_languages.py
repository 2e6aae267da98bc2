"""Playing in another language. The tours check that every screen is translated, and fits."""

from threading import Event

import pytest

from ai.opponent import Custom, Level
from games.backgammon.match import Rules
from games.tictactoe import parse_board
from languages import ENGLISH, speaking
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.plain.kit import FileKit
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Assist
from play.record_file import GAME_FORMAT
from play.setup import Setup
from tests.gui.game.table import AGAINST_CASUAL, Table, backgammon, position, tictactoe
from tests.gui.tours import ROOT
from tests.play.helpers import played


@pytest.mark.parametrize(
    "setup",
    [
        Setup(BACKGAMMON, (None, Level.CASUAL), Rules(3, cube=True)),
        Setup(TICTACTOE, (Custom(evaluator="open-lines"), None)),
    ],
)
def test_a_saved_game_is_the_same_in_every_language(setup):
    record = played(setup, actions=40).marked(Assist.UNDO)
    english = GAME_FORMAT.encode(record)
    with speaking("tr"):
        assert "Sen" in record.setup.names
        assert GAME_FORMAT.encode(record) == english
        assert GAME_FORMAT.decode(english) == record


def test_a_copied_analysis_stays_english():
    board, reports = parse_board("X.O/.X./..O"), []
    for code in (ENGLISH, "de"):
        with speaking(code):
            reports += TICTACTOE.analyst.report(board, str(board), Event())
    assert reports[0] == reports[1] and "Draw" in reports[0]


@pytest.mark.parametrize(
    ("code", "yours", "theirs"),
    [
        ("de", "Du gewinnst", "Amateur gewinnt"),
        ("es", "Has ganado", "Gana Aficionado"),
        ("tr", "Kazandın", "Amatör kazandı"),
    ],
)
def test_you_take_your_own_form_of_the_verb(code, yours, theirs):
    won_by_x = "XXX/OO./..."
    with speaking(code):
        assert tictactoe(won_by_x, AGAINST_CASUAL).verdict[0] == yours
        assert tictactoe(won_by_x, AGAINST_CASUAL[::-1]).verdict[0] == theirs


def test_a_hint_follows_the_language_at_once(driver):
    table = Table(driver, backgammon(position({6: 2}, {6: 3}), (2, 1), seats=AGAINST_CASUAL))
    table.press("h")
    assert "to win" in driver.text
    driver.app.use_language("de")
    driver.app.redraw()
    assert "Gewinnchance" in driver.text and "to win" not in driver.text


def test_a_students_game_keeps_its_name(driver, tmp_path):
    (path := tmp_path / "back.py").write_bytes((ROOT / "examples/nim.py").read_bytes())
    driver.app.use_language("de")
    driver.app.go.new_game(FileKit.run(path))
    assert "Back" in driver.text.splitlines()
