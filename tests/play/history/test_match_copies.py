"""Copies of a match: parts, damage, comments, and files that hold several."""

from datetime import UTC, datetime

import pytest
from msgspec import structs

from games.backgammon.match import Rules
from games.backgammon.matchfile.collection import fingerprint
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.matchfile.sgf_writer import sgf_text
from games.backgammon.transcript import transcript_of
from play.history.imported import CARD_FORMAT, MatchCard, edition_of
from play.history.importing import Report, import_files, open_listed
from play.kits.backgammon.kit import BACKGAMMON
from play.review.opening import subject_of
from play.setup import Setup
from play.storage import Storage
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import CLEAN, read
from tests.play.helpers import played
from tests.play.history.helpers import keep, opened
from tests.play.history.helpers import tended as tended_and_analysed
from tests.play.history.test_importing import folder_of

RECORD = played(Setup(BACKGAMMON, rules=Rules(5, cube=True)), 60)
LONG = sgf_text(transcript_of(("Ann", "Bo"), RECORD.states, RECORD.actions))


def add(tmp_path, *texts):
    files = {f"{n}.txt": text for n, text in enumerate(texts)}
    folder, report = folder_of(tmp_path, files), Report()
    list(import_files(opened(tmp_path / "data"), [folder / name for name in files], report))
    return report


def stored(tmp_path):
    library = opened(tmp_path / "data")
    return sorted(library.original(one, 10**6).decode() for one in library.listings())


def counted(tmp_path, name="Ann"):
    library = opened(tmp_path / "data")
    library.own_names.choose([name])
    return sum(one.counts for one in library.listings())


def store_as_version_1_0(tmp_path, text):
    match, storage = parse_match(data := text.encode()), Storage(tmp_path / "data")
    suffix, stem = ".sgf" if text.startswith("(;") else ".mat", f"imported/{fingerprint(match)}"
    card = MatchCard(
        "old.mat",
        suffix,
        edition_of(data),
        datetime(2020, 1, 1, tzinfo=UTC),
        match.players,
        match.rules.length,
        match.rules.cube,
        match.score,
        tuple(match.games[-1].end.position_for(0)),
    )
    storage.put(stem + suffix, data)
    storage.save(f"{stem}.json", CARD_FORMAT, structs.replace(card, flaws=int(bool(match.problem))))


@pytest.mark.parametrize("whole", [CLEAN, LONG], ids=["short", "long"])
@pytest.mark.parametrize("share", [0.35, 0.7, 0.983])
def test_the_whole_match_wins_over_a_part_however_they_meet(tmp_path, whole, share):
    part = whole[: int(len(whole) * share)]
    assert add(tmp_path / "part first", part, whole).improved == 1
    assert add(tmp_path / "whole first", whole, part).duplicates == 1
    store_as_version_1_0(tmp_path / "old part", part)
    add(tmp_path / "old part", whole)
    store_as_version_1_0(tmp_path / "old whole", whole)
    add(tmp_path / "old whole", part)
    assert [stored(folder) for folder in tmp_path.iterdir()] == [[whole]] * 4


def test_a_part_that_a_kill_left_beside_the_whole_goes_when_it_is_added_again(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("play.history.library.Library.remove", lambda *_: None)
    add(tmp_path, LONG[: len(LONG) // 2], LONG)
    monkeypatch.undo()
    assert len(stored(tmp_path)) == 2
    add(tmp_path, LONG)
    assert stored(tmp_path) == [LONG]


@pytest.mark.parametrize("again", [CLEAN, sgf_text(read(CLEAN))], ids=["same", "other format"])
@pytest.mark.parametrize("remains", ["", CLEAN[:200], CLEAN[:-20], "\0" * len(CLEAN)], ids=len)
def test_a_damaged_copy_is_mended(tmp_path, remains, again):
    add(tmp_path, CLEAN)
    next(tmp_path.glob("data/imported/*.mat")).write_bytes(remains.encode())
    assert add(tmp_path, again).improved == 1
    assert stored(tmp_path) == [again]


@pytest.mark.parametrize("place", [";W[", ")\n"], ids=["on a move", "on a variation"])
def test_comments_are_never_lost_and_the_match_counts_once(tmp_path, place):
    def commented(words):
        remark = f"C[{words}]" if place == ";W[" else f"(;)(;C[{words}])"
        before, _, after = LONG.rpartition(place)
        return before + remark + place + after

    first, second = commented("too bold"), commented("çok iyi")
    report = add(tmp_path, LONG, first, second, LONG, first, second)
    assert (report.added, report.improved, report.duplicates) == (2, 1, 3)
    assert stored(tmp_path) == sorted([first, second]) and counted(tmp_path) == 1


def test_a_part_with_comments_stays_beside_the_whole_which_counts(tmp_path):
    add(
        tmp_path,
        sgf_text(read(CLEAN[: CLEAN.index(" Game 2")])).replace(";W[", "C[hm];W[", 1),
        CLEAN,
    )
    (library := opened(tmp_path / "data")).own_names.choose(["Max"])
    assert {one.score: one.counts for one in library.listings()} == {(2, 0): False, (2, 2): True}


def test_another_match_of_the_same_players_counts_too(tmp_path):
    other = played(Setup(BACKGAMMON, rules=Rules(5, cube=True)), 60, seed=1)
    store_as_version_1_0(tmp_path, LONG)
    add(tmp_path, sgf_text(transcript_of(("Ann", "Bo"), other.states, other.actions)))
    assert counted(tmp_path) == 2


def test_the_commented_export_of_a_game_played_here_is_kept_and_not_counted(tmp_path):
    record = played(Setup(BACKGAMMON, rules=Rules(cube=True)), 8)
    ending = map(BACKGAMMON.action_from_json, ({"resign": [0, 1]}, "accept", "end session"))
    record = keep(Storage(tmp_path / "data"), record.then(*ending))
    add(tmp_path, sgf_text(subject_of(record).transcript).replace(";W[", "C[hm];W[", 1))
    tended_and_analysed(opened(tmp_path / "data"))
    assert len(opened(tmp_path / "data").listings()) == 2 and counted(tmp_path, "You") == 1


def test_a_file_with_two_matches_gives_both(tmp_path):
    assert add(tmp_path, CLEAN + THROWN_AWAY).added == 2
    assert add(tmp_path, CLEAN + THROWN_AWAY, THROWN_AWAY).duplicates == 3


def test_the_second_match_of_a_file_that_version_1_0_stored_is_found_once(tmp_path):
    store_as_version_1_0(tmp_path, CLEAN + THROWN_AWAY)
    tended_and_analysed(library := opened(tmp_path / "data"))
    first, second = sorted(library.listings(), key=lambda one: one.players, reverse=True)
    assert (first.when.year, second.source, second.players) == (2020, "old.mat", ("Ann", "Bo"))
    assert open_listed(library, first).transcript == read(CLEAN)
    library.remove(second)
    tended_and_analysed(library := opened(tmp_path / "data"))
    assert len(library.listings()) == 1
