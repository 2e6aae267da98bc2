import json
from pathlib import Path

import pytest

from ai.opponent import STYLED_LEVELS, Level, Style, Styled, level_named
from games.errors import InputError
from play.history.listing import Shelf, listing_of
from play.kits.backgammon.kit import BACKGAMMON
from play.record_file import GAME_FORMAT
from play.setup import Setup
from play.setup_file import setup_from_json, setup_to_json

ATTACKER = Styled(Level.CASUAL, Style.ATTACKER)


@pytest.mark.parametrize("level", STYLED_LEVELS)
@pytest.mark.parametrize("style", Style)
def test_a_style_is_stored(level, style):
    setup = Setup(BACKGAMMON, (None, Styled(level, style)))
    assert setup_from_json(json.loads(json.dumps(setup_to_json(setup)))) == setup


def test_a_game_against_a_style_counts_as_its_level():
    record = GAME_FORMAT.read(Path(__file__).parents[1] / "samples/game-v3-styled.plyboard")
    assert record.setup.seats == (None, ATTACKER)
    assert record.setup.names[1] == "Casual (Attacker)"
    assert listing_of(next(iter(Shelf)), "", record, record.states[-1], []).level is Level.CASUAL


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("master:runner", "below master"),
        ("casual:", "no level 'casual:'"),
        ("casual:3", "attacker, primer, runner, back-game"),
        ("attacker:casual", "beginner, casual"),
    ],
)
def test_a_bad_name_says_why(text, cause):
    with pytest.raises(InputError, match=cause):
        level_named(text)


def test_tictactoe_has_no_styles():
    stored = setup_to_json(Setup(BACKGAMMON, (None, ATTACKER))) | {"game": "tictactoe"}
    with pytest.raises(InputError, match="no styles"):
        setup_from_json(stored)
