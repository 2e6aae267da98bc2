import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ai.opponent import Custom, Level
from games.backgammon.match import Call, Match, Resign, Rules
from games.backgammon.position import START
from games.backgammon.stakes import Owner, Stakes
from games.errors import InputError
from play.documents import MAX_BYTES
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record_file import GAME_FORMAT
from play.setup import Setup
from tests.play.helpers import played

SAMPLES = Path(__file__).parents[1] / "samples"
MID_MATCH = Match.from_position(START, Stakes(2, Owner.MINE, 7, 1, 4), turn=1)
SETUPS = [
    Setup(BACKGAMMON, rules=Rules(3, cube=True)),
    Setup(
        BACKGAMMON,
        start=MID_MATCH.after(Call.DOUBLE),
        seats=(Custom("star1", "td-gammon", 2, 0.5), None),
    ),
    Setup(TICTACTOE, (Level.MASTER, None), rules=5),
    Setup(TICTACTOE, start="X.O/.X./..."),
]
ENCODED = GAME_FORMAT.encode(played(SETUPS[1], 9).then(Resign(0, 2)))


@pytest.mark.parametrize("setup", SETUPS)
def test_a_game_comes_back_as_it_was_saved(setup, tmp_path):
    record = played(setup)
    GAME_FORMAT.write(tmp_path / "é.plyboard", record)
    loaded = GAME_FORMAT.read(tmp_path / "é.plyboard")
    assert (loaded, loaded.states) == (record, record.states)


def test_version_1_still_opens():
    record = GAME_FORMAT.read(SAMPLES / "game-v1.plyboard")
    assert (record.title, record.setup.rules_title) == ("You vs Casual", "Match to 3")
    assert (record.state.score, record.state.game) == ((0, 2), 2)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 99}, "newer version"),
        ({"format": "other"}, "not a plyboard-game file"),
        ({"seed": "f" * 32}, "does not follow from the seed"),
        ({"id": "../../elsewhere"}, r"at \$.id"),
        ({"actions": [4]}, "wrong value"),
        ({"actions": [10**400]}, "wrong value"),
        ({"actions": ["double"]}, "not allowed"),
        ({"started": "yesterday"}, "date and time"),
    ],
)
def test_a_refusal_names_its_cause(change, cause):
    with pytest.raises(InputError, match=cause):
        GAME_FORMAT.decode(json.dumps(json.loads(ENCODED) | change).encode())


@pytest.mark.parametrize(
    "data", [b"", b"\xff\xfe\x00", b"[" * 100_000, b" " * (MAX_BYTES + 1)], ids=len
)
def test_what_is_not_a_game_is_refused(data):
    with pytest.raises(InputError):
        GAME_FORMAT.decode(data)


def places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


SCALARS = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8)
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.text(max_size=4), SCALARS)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.data(), VALUES)
def test_any_changed_value_gives_a_clear_error_or_a_game_that_saves_again(data, value):
    document = json.loads(ENCODED)
    spots = list(places(document))
    holder, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    holder[key] = value
    try:
        record = GAME_FORMAT.decode(json.dumps(document).encode())
    except InputError:
        return
    assert GAME_FORMAT.decode(GAME_FORMAT.encode(record)) == record
