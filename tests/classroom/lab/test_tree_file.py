import json
from pathlib import Path

import pytest

from ai.search.catalogue import METHODS
from classroom.lab.experiment import (
    Experiment,
    Order,
)
from classroom.lab.games.registry import parse_root
from classroom.lab.tree_file import TREE_FORMAT
from games.backgammon.game import BackgammonState
from games.backgammon.position import START
from games.errors import InputError
from games.tictactoe import parse_board

SAMPLES = Path(__file__).parents[2] / "samples"
PREPARED = Experiment(
    parse_board("XOX/.O./..."), METHODS["negamax"], 2, Order.WORST, False, True, True, "all-lines"
)


def test_the_samples_open():
    assert TREE_FORMAT.read(SAMPLES / "position-1.plytree") == PREPARED
    assert TREE_FORMAT.read(SAMPLES / "tree-1.plytree").method is METHODS["star1"]


@pytest.mark.parametrize(
    "experiment", [PREPARED, Experiment(BackgammonState(START, (6, 5), False), METHODS["star2"], 1)]
)
def test_a_prepared_search_survives_saving(experiment):
    assert TREE_FORMAT.decode(TREE_FORMAT.encode(experiment)) == experiment


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"evaluator": "mine.py"}, "built-in evaluators"),
        ({"algorithm": "star1"}, "for games with dice"),
        ({"depth": 0}, "depth"),
        ({"cut_on_ties": "yes"}, "cut_on_ties"),
        ({"tree": "XXX/OO./..."}, "game is over"),
        ({"tree": "[[1, 2], [3"}, "the text ends"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(change, cause):
    document = json.loads(TREE_FORMAT.encode(PREPARED)) | change
    with pytest.raises(InputError, match=cause):
        TREE_FORMAT.decode(json.dumps(document).encode())


def test_either_kind_of_backgammon_id_can_be_typed():
    assert parse_root("4HPwATDgc/ABMA:cAkAAAAAAAAA").position == START
    assert parse_root("XGID=-b----E-C---eE---c-e----B-:0:0:1:65:0:0:0:0:10").dice == (6, 5)
