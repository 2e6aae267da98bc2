"""Version 1.0 guessed code pages by other rules, and its guesses are in people's cards."""

import shutil
from pathlib import Path

from games.backgammon.matchfile.reader import parse_match
from play.history.imported import OwnNames
from play.history.importing import open_listed
from tests.play.history.helpers import opened

SAMPLE = Path(__file__).parents[2] / "samples" / "code-page-v1"


def test_a_stored_match_keeps_the_names_that_it_was_added_with(tmp_path):
    library = opened(shutil.copytree(SAMPLE, tmp_path / "data"))
    [listing] = library.listings()
    players = open_listed(library, listing).transcript.players
    assert players == listing.names == ("Пётр", "Max")
    assert OwnNames(library.storage).seat_in(players) == 0
    # Otherwise this sample would show nothing.
    assert parse_match(next(SAMPLE.rglob("*.mat")).read_bytes()).players != players
