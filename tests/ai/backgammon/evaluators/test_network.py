import ctypes
from pathlib import Path

import numpy as np
import pytest

from ai.backgammon.evaluators.handcrafted import handcrafted
from ai.backgammon.evaluators.network import Network, counts_of, encode
from ai.backgammon.evaluators.registry import load_evaluator, load_judge
from ai.backgammon.evaluators.versions import VERSIONS
from ai.backgammon.kernel.network import Champion
from ai.duel import DuelScore
from ai.learning.playouts import judge_with, play_out
from ai.weights import Weights, load_weights, save_weights
from assets import asset_path
from games.backgammon.position import START, Position, side_with
from games.errors import InputError

SAMPLES = Path(__file__).parents[3] / "samples"


def untrained(kind="td-gammon", hidden_units=3):
    return Network.untrained(kind, hidden_units, np.random.default_rng(0))


def test_the_inputs_are_tesauros():
    position = Position(side_with({25: 1, 1: 1, 2: 2, 3: 3, 4: 5}), side_with({25: 2, 24 - 4: 4}))
    (row,) = encode(counts_of([position])).tolist()
    assert len(row) == 198
    assert row[:16] == [1, 0, 0, 0, 1, 1, 0, 0, 1, 1, 1, 0, 1, 1, 1, 1]
    assert row[96 + 4 * 19 : 96 + 4 * 20] == [1, 1, 1, 0.5]
    assert row[192:] == pytest.approx([0.5, 1, 3 / 15, 9 / 15, 1, 0])
    assert np.count_nonzero(row[:192]) == 14


def test_even_an_untrained_network_gives_possible_chances():
    both_have_borne_off = Position(side_with({3: 4}), side_with({2: 9}))
    start, late = untrained()([START, both_have_borne_off])
    assert start.win >= start.win_gammon >= start.win_backgammon > 0
    assert 1 - start.win + 1e-6 >= start.lose_gammon >= start.lose_backgammon > 0
    assert late[1:] == (0, 0, 0, 0)


def test_its_equities_are_those_of_its_chances():
    network = untrained()
    assert network.equities(counts_of([START]))[0] == pytest.approx(
        network([START])[0].cubeless_equity(), abs=1e-6
    )


@pytest.mark.parametrize("name", ["td-gammon-0", "neurogammon"])
def test_a_shipped_network_beats_the_hand_made_evaluator(name):
    ours, theirs = load_evaluator(name).equities, judge_with(handcrafted)
    games = play_out(ours, theirs, 80, np.random.default_rng(0))
    assert DuelScore.of([game.first_players_points for game in games]).interval[0] > 0


@pytest.mark.parametrize("name", [*VERSIONS, "neurogammon"])
def test_a_shipped_network_knows_who_is_winning_and_how_it_was_made(name):
    ahead = Position(side_with({6: 5, 5: 5, 4: 5}), side_with({13: 5, 8: 5, 6: 5}))
    even, winning, losing = load_judge(name)([START, ahead, ahead.swapped()])
    assert losing.win < 0.2 < 0.35 < even.win < 0.65 < 0.8 < winning.win
    about = load_weights(asset_path(f"networks/{name}.weights")).about
    assert {"method", "games", "rate", "seed"} < about.keys()
    assert about["hidden_units"] == 80  # as the lab says
    assert name not in VERSIONS or about["games"] == VERSIONS[name].games


@pytest.mark.parametrize(("name", "win"), [("td-gammon", 0.5010), ("neurogammon", 0.6383)])
def test_a_file_of_the_first_version_still_judges_alike(name, win):
    network = load_evaluator(str(SAMPLES / f"{name}-v1.weights"))
    assert network([START])[0].win == pytest.approx(win, abs=1e-4)


def test_a_champions_file_is_run_by_the_kernel():
    assert isinstance(load_evaluator(str(SAMPLES / "champion-v1.weights")), Champion)


@pytest.mark.parametrize(
    ("kind", "layers", "message"),
    [
        ("chess", untrained().layers(), "cannot play a 'chess' network"),
        ("neurogammon", untrained().layers(), "do not fit a neurogammon"),
        ("td-gammon", {"hidden": untrained().layers()["hidden"]}, "do not fit"),
        ("td-gammon", untrained(hidden_units=513).layers(), "do not fit"),
        ("champion", untrained().layers(), "a champion's networks need"),
    ],
    ids=range(5),
)
def test_a_file_that_does_not_fit_is_refused_by_name(tmp_path, kind, layers, message):
    save_weights(path := tmp_path / "odd.weights", Weights(kind, layers, {}))
    with pytest.raises(InputError, match=f"odd.weights: .*{message}"):
        load_evaluator(str(path))


def test_an_unknown_name_lists_the_choices():
    with pytest.raises(InputError, match="choose handcrafted, neurogammon, td-gammon, champion"):
        load_evaluator("tdgammon")


@pytest.mark.filterwarnings("error")
def test_what_was_left_on_the_stack_raises_no_warning(monkeypatch):
    class Litter(ctypes.Structure):
        _fields_ = (("signalling_nans", ctypes.c_uint32 * 8000),)

    def chances(_network, _counts):
        leave(litter)  # C passes it by value, and so on the stack.
        return rows

    leave, litter = ctypes.CFUNCTYPE(None, Litter)(lambda _: None), Litter((0x7F800001,) * 8000)
    rows = np.full((2, 5), 0.75, np.float32)
    network = load_evaluator("neurogammon")
    monkeypatch.setattr(Network, "chances", chances)
    assert network.equities(None).tolist() == [0.5, 0.5]
