import json
import struct
from pathlib import Path

import pytest

from ai.backgammon.engine import Engine
from ai.backgammon.kernel.network import Champion
from ai.weights import load_weights, save_weights
from assets import asset_path
from games.backgammon.position import START
from games.errors import InputError

SAMPLE = Path(__file__).parents[1] / "samples" / "champion-v1.weights"


@pytest.mark.parametrize(
    ("version", "expected"),
    [
        (1, (0.52402, 0.38277, 0.2141, 0.30134, 0.11565)),
        (2, (0.49924, 0.33357, 0.1654, 0.33229, 0.16516)),
    ],
)
def test_a_champion_of_each_version_opens_whole_and_judges_as_it_did(tmp_path, version, expected):
    weights = load_weights(SAMPLE.with_name(f"champion-v{version}.weights"), "champion")
    save_weights(tmp_path / "copy.weights", weights)
    assert load_weights(tmp_path / "copy.weights") == weights
    # A change to the inputs would pass every other test, and ruin each stored network.
    (chances,) = Engine(Champion(weights)).judge([START])
    assert chances == pytest.approx(expected, abs=2e-5)


def test_the_shipped_champion_is_small_and_says_how_it_was_made():
    path = asset_path("networks/champion.weights")
    about = load_weights(path, "champion").about
    assert path.stat().st_size <= 8_000_000
    assert about["progress"]["games"] > 0
    assert {"method", "seed", "recipe"} <= set(about)


def with_header(**changes):
    line, _, body = SAMPLE.read_bytes().partition(b"\n")
    return json.dumps(json.loads(line) | changes).encode() + b"\n" + body


DAMAGE = {
    "not a Plyboard network": b"\x89PNG\r\n",
    "cut short": SAMPLE.read_bytes()[:-4],
    "not numbers": SAMPLE.read_bytes()[:-4] + struct.pack("<f", float("nan")),
    "huge": SAMPLE.read_bytes()[:-4] + struct.pack("<f", 1e30),
    "newer version": with_header(version=3),
    "first line is damaged": with_header(shapes={"network.0": [-1, 4]}),
    "is damaged": with_header(kind="k" * 5000),
    "size does not match": with_header(shapes={"network.0": [10**9, 10**9]}),
    "not a 'champion' one": with_header(kind="other"),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, cause):
    path = tmp_path / "mine.weights"
    path.write_bytes(DAMAGE[cause])
    with pytest.raises(InputError, match=f"mine.weights.*{cause}"):
        load_weights(path, "champion")
