import msgspec
import pytest

from ai.opponent import Custom
from languages import speaking
from play.kits.tictactoe.kit import TICTACTOE
from play.setup import AwaitedFile, Setup
from play.setup_file import setup_from_json, setup_to_json


def stored_and_read(setup):
    return setup_from_json(msgspec.json.decode(msgspec.json.encode(setup_to_json(setup))))


@pytest.mark.parametrize("suffix", ["", " (not loaded)"])
def test_a_stored_python_file_is_awaited_and_keeps_its_name(suffix):
    seats = Custom(evaluator="lab/my_rule.PY" + suffix, depth=2), None
    setup = stored_and_read(Setup(TICTACTOE, seats))
    assert setup.seats[0] == AwaitedFile("lab/my_rule.PY", Custom(depth=2))
    assert (setup.names[0], stored_and_read(setup)) == ("My rule", setup)


def test_a_stored_checkpoint_is_named_in_the_players_language():
    setup = Setup(TICTACTOE, (Custom(evaluator="networks/After 2,000 games.weights"), None))
    with speaking("de"):
        assert stored_and_read(stored_and_read(setup)).names[0] == "Nach 2.000 Partien"
