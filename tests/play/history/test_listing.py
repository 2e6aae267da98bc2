"""The list of games: what it says of each, how it is kept quick, and how it is searched."""

import json
import random
from dataclasses import replace

import pytest

from games.backgammon.match import Call, Match, Phase, Resign, Rules
from games.backgammon.position import START
from games.backgammon.stakes import Owner, Stakes
from games.backgammon.variants import NACKGAMMON
from games.errors import InputError
from play.history.search import found
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE
from play.record import Record
from play.record_file import GAME_FORMAT, SKIMMED_FORMAT
from play.setup import Setup
from play.storage import Storage
from tests.play.helpers import SEED, random_action
from tests.play.history.helpers import keep, opened, resigned, sql, tended

SET_UP = Match.from_position(START, Stakes(2, Owner.THEIRS, 5, 1, 3), (6, 5), turn=1)


@pytest.mark.parametrize(
    "setup",
    [
        Setup(BACKGAMMON),
        Setup(BACKGAMMON, rules=Rules(5, cube=True)),
        Setup(BACKGAMMON, rules=Rules(cube=True, jacoby=True, variant=NACKGAMMON)),
        Setup(BACKGAMMON, start=SET_UP),
        Setup(TICTACTOE),
    ],
    ids=["single", "match", "unlimited", "set up", "tic-tac-toe"],
)
def test_skimming_a_save_ends_where_its_replay_does(setup):
    record, rng = Record.new(setup, SEED), random.Random(1)
    while not record.finished and len(record.actions) < 500:
        if getattr(record.state, "phase", None) in (Phase.ROLL, Phase.MOVE) and rng.random() < 0.01:
            record = record.then(Resign(0, 2), rng.choice((Call.ACCEPT, Call.REFUSE, Call.REFUSE)))
        else:
            record = record.then(random_action(record, rng))
    for count in {*range(4), *range(0, len(record.actions), 23), len(record.actions)}:
        part = record.first(count)
        last = SKIMMED_FORMAT.decode(GAME_FORMAT.encode(part)).last
        if isinstance(last, Match):
            last = replace(last, rolls=part.state.rolls)
        assert last == part.state


@pytest.mark.parametrize("play", [[7], ["99/1 with 1"], ["2/1 with 1"], 5, [["x"]]])
def test_skimming_refuses_a_play_that_cannot_be_made(play):
    document = json.loads(GAME_FORMAT.encode(resigned(True).first(1)))
    document["actions"].append({"play": play})
    with pytest.raises(InputError):
        SKIMMED_FORMAT.decode(json.dumps(document).encode())


def test_a_later_launch_reads_only_the_games_that_have_changed(tmp_path, monkeypatch):
    records = [keep(Storage(tmp_path), resigned(True).first(1), day) for day in range(25)]
    before = opened(tmp_path).listings()
    GAME_FORMAT.write(tmp_path / before[0].file, replace(resigned(False), id=records[-1].id))
    (tmp_path / before[-1].file).unlink()
    skims, skim = [], BACKGAMMON.skim
    monkeypatch.setattr(BACKGAMMON, "skim", lambda *given: skims.append(given) or skim(*given))
    after = opened(tmp_path).listings()
    assert (len(skims), after[0].result.value, after[1:]) == (1, "lost", before[1:-1])


@pytest.mark.parametrize("damage", [b"", b"[]", b'{"format": "", "version": 9, "lines": {}}'])
def test_a_damaged_index_is_made_again_without_a_word(tmp_path, damage):
    for day in range(25):
        keep(Storage(tmp_path), resigned(True), day)
    before = opened(tmp_path).listings()
    sql(tmp_path, "UPDATE pieces SET value = ?", damage)
    library = opened(tmp_path)
    assert (library.listings(), library.storage.take_notices()) == (before, [])


def match_file(folder, names, date, score=0):
    left, right = names
    path = folder / f"{left}-{right}.mat"
    path.write_text(
        f'; [EventDate "{date}"]\n 1 point match\n Game 1\n {left} : 0        {right} : 0\n'
        f"  1) 31: 8/5 6/5\n{' ' * (5 + 30 * score)}Wins 1 point\n",
        encoding="utf-8",
    )
    return path


@pytest.fixture(scope="module")
def listings(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matches")
    match_file(folder, ("Zoë", "Edwin"), "2024.05.06", score=1)
    match_file(folder, ("Zoë", "Jørgen"), "2024.11.17")
    match_file(folder, ("Анна", "Max"), "2023.05.07")
    library = opened(tmp_path_factory.mktemp("data"))
    library.own_names.choose(["ZOË"])
    tended(library, folder)
    return library.listings()


@pytest.mark.parametrize(
    ("query", "opponents"),
    [
        ("", ["Jørgen", "Edwin", "Max"]),
        (" zoe ", ["Jørgen", "Edwin"]),
        ("JORG", ["Jørgen"]),
        ("анна", ["Max"]),
        ("won", ["Jørgen"]),
        ("win", ["Jørgen"]),
        ("Lost, 2024", ["Edwin"]),
        ("2024-05", ["Edwin"]),
        ("2023.5.7", ["Max"]),
        ("17/11/2024", ["Jørgen"]),
        ("may", ["Edwin", "Max"]),
        ("7 May", ["Max"]),
        ("zoe 2023", []),
        ("[(*", []),
    ],
)
def test_games_are_found_by_name_date_and_result(listings, query, opponents):
    assert [one.players[1] for one in found(listings, query)] == opponents
