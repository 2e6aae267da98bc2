import zlib
from dataclasses import replace
from datetime import date

import pytest

from games.backgammon.ids import Situation, parse_id, xgid
from games.backgammon.match import Call, Match, Phase, Roll, Rules
from games.backgammon.matchfile.collection import fingerprint
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.matchfile.xg_archive import MAX_UNPACKED_BYTES
from games.backgammon.moves import legal_moves
from games.backgammon.notation import move_text
from games.backgammon.transcript import FileVerdict, Note
from games.errors import InputError
from tests.games.backgammon.matchfile import xg_files as xg
from tests.games.backgammon.matchfile.test_reader import CLEAN, SUMMARY, edited, read, summary
from tests.games.backgammon.matchfile.test_writer import WILD, facts
from tests.games.backgammon.playouts import random_match

MONEY = Rules(cube=True)
OPENED = Match.new(MONEY).after(Roll((3, 1)))
PLAYS = {move_text(play.steps): play for play in legal_moves(OPENED.position, (3, 1))}


def read_back(transcript, **options):
    return parse_match(xg.packed(xg.records_of(transcript, **options)))


def one_game(*records, start=OPENED, comments=(), opening=()):
    head = xg.header(("A", "B"), start.rules) + xg.opening(start, *opening)
    return parse_match(xg.packed(head + b"".join(records), comments))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", [Rules(3, cube=True), Rules(cube=True, jacoby=True), WILD])
def test_random_matches_read_back_the_same(rules, seed):
    original = random_match(rules, seed, games=4)
    copy = read_back(original)
    assert (copy.rules, copy.warnings, facts(copy)) == (rules, (), facts(original))
    assert (copy.played_on, copy.analyst) == (date(2023, 3, 15), "")
    assert fingerprint(copy) == fingerprint(original)


def test_the_content_decides_and_not_the_suffix(tmp_path):
    (tmp_path / "packed.txt").write_bytes(xg.packed(xg.records_of(read(CLEAN))))
    (tmp_path / "text.xg").write_text(CLEAN, encoding="utf-8")
    assert [summary(parse_match(path.read_bytes())) for path in tmp_path.iterdir()] == [
        SUMMARY,
        SUMMARY,
    ]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (("望月 😀", "Νίκος"), {}),
        (("Иван", "Оля"), {"version": 21, "encoding": "cp1251"}),
        (("山田", "Max"), {"version": 21, "encoding": "cp932"}),
        (("Jørgen", "Zoë"), {"version": 8}),
    ],
)
def test_names_in_new_files_and_in_old_ones(players, options):
    assert read_back(replace(read(CLEAN), players=players), **options).players == players


def test_a_file_of_one_stream_has_no_index():
    assert summary(parse_match(xg.wrapped(zlib.compress(xg.records_of(read(CLEAN)))))) == SUMMARY


def test_an_illegal_play_is_flagged_and_followed():
    original = read(edited("42: 8/4 6/4", "42: 8/4 6/3"))
    copy = read_back(original)
    assert (facts(copy), copy.warnings) == (
        facts(original),
        ("game 2, move 2: illegal play of 42",),
    )


def test_a_play_is_found_from_its_steps_where_no_board_shows_it():
    play = PLAYS["8/5 6/5"]
    [game] = one_game(xg.move(OPENED, None, play.steps)).games
    assert game.end.position == play.after.swapped()


def test_a_damaged_turn_costs_only_the_rest_of_its_game():
    records = bytearray(xg.records_of(read(CLEAN)))
    records[5 * xg.RECORD + 100] = 9
    transcript = parse_match(xg.packed(bytes(records)))
    assert summary(transcript) == [(0, 2, 1), SUMMARY[1]]
    assert "game 1, move 2: a roll is two dice" in transcript.warnings[0]


def test_an_automatic_double_turns_the_cube_before_the_game():
    won = xg.record(4, (12, "2i", 2, 0), (24, "2i", 1, 2))
    turn = xg.cube(OPENED, -2), xg.move(OPENED, PLAYS["8/5 6/5"].after)
    transcript = one_game(*turn, won, opening=[(64, "i", 1)])
    assert (transcript.games[0].start.cube, transcript.score, transcript.warnings) == (
        2,
        (2, 0),
        (),
    )


def test_the_analysis_and_the_comments_are_kept():
    analysis = (120, "i", 2), (192, "26b", *xg.counts(PLAYS["8/5 6/5"].after)), (1280, "h", 1001)
    error = (2312, "d", -0.25), (2524, "i", 1)
    played = xg.move(OPENED, PLAYS["24/20"].after, (), *analysis, *error)
    waiting = replace(OPENED, position=PLAYS["24/20"].after.swapped(), turn=1)
    values = (92, "i", 2), (152, "3f", 0.125, -0.25, 1), (200, "d8xd", -0.375, -1.25)
    transcript = one_game(played, xg.cube(waiting, 1, [0], *values), comments=[b"", xg.RICH_TEXT])
    [game] = transcript.games
    assert [game.notes.get(entry.before) for entry in game.entries] == [
        None,
        Note("Ход!\nBold play 😀", FileVerdict("8/5 6/5", 0.25, "XG Roller+")),
        Note("", FileVerdict("no double", 0.375, "3-ply")),
        Note("", FileVerdict("take", 1.25, "3-ply")),
    ]
    assert (transcript.analyst, game.entries[-1].action) == ("eXtreme Gammon", Call.PASS)


@pytest.mark.parametrize(
    ("level", "values"),
    [(-100, (0, 0.5, 1)), (-1, (0, 0.5, 1)), (2, (-1000, -1000, 1)), (2, (float("nan"), 0, 1))],
)
def test_a_cube_that_was_not_analysed_has_no_verdict(level, values):
    waiting = replace(OPENED, dice=None, phase=Phase.ROLL)
    transcript = one_game(xg.cube(waiting, 1, [1], (92, "i", level), (152, "3f", *values)))
    assert (transcript.games[0].notes, transcript.analyst) == ({}, "")


@pytest.mark.parametrize("level", [-100, -1])
def test_a_move_that_was_not_analysed_has_no_verdict(level):
    stale = (120, "i", 2), (192, "26b", *xg.counts(PLAYS["8/5 6/5"].after)), (1280, "h", level)
    assert one_game(xg.move(OPENED, PLAYS["24/20"].after, (), *stale)).games[0].notes == {}


def test_only_an_old_files_names_are_a_guess():
    match = replace(read(CLEAN), players=("Иван", "Оля"))
    assert read_back(match, encoding="cp1251").warnings == ()
    assert "Windows-1251" in read_back(match, version=21, encoding="cp1251").warnings[0]


@pytest.mark.parametrize("damaged", [rb"{\rtf1\u99999999999?}", rb"{\rtf1\uc }"])
def test_a_damaged_comment_costs_only_itself(damaged):
    played = xg.move(OPENED, PLAYS["24/20"].after, (), (2524, "i", 0))
    [game] = one_game(played, comments=[damaged]).games
    assert (game.moves, game.notes) == (1, {})


@pytest.mark.parametrize(
    "tail", ["1:1:-1:52:2:3:0:7:10", "2:1:1:00:0:0:3:0:10", "0:0:-1:D:0:0:0:5:10"]
)
@pytest.mark.parametrize("saved_from_a_match", [False, True])
def test_a_position_file(tail, saved_from_a_match):
    wanted = f"XGID=-a--B-D-C---eE---c-e----aA:{tail}"
    given = parse_id(wanted)
    state = Match.from_position(given.position, given.stakes, given.dice, 1 - given.bottom_on_roll)
    records = [xg.cube(state, 1 if given.double_pending else -1)]
    records += [xg.move(state)] if given.dice else []
    start = Match.new(state.rules, score=state.score) if saved_from_a_match else state
    transcript = one_game(*records, start=start)
    assert (xgid(Situation.of(transcript.position)), transcript.warnings) == (wanted, ())
    assert transcript.position.phase is not Phase.OPENING


def _bomb():
    packer = zlib.compressobj(1)
    chunk = packer.compress(bytes(10**6)) + packer.flush(zlib.Z_FULL_FLUSH)
    return xg.wrapped(chunk + chunk[2:] * 3000)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"RGMH", "cut short"),
        (lambda: xg.packed(xg.records_of(read(CLEAN)))[:300], "cut short"),
        (lambda: xg.packed(b"a saved game of chess"), "not an eXtreme Gammon match"),
        (lambda: xg.packed(xg.header(("A", "B"), MONEY)), "no backgammon games"),
        (lambda: xg.packed(xg.header(("A", "B"), MONEY, (96, "i", 2))), "Hypergammon"),
        (lambda: xg.wrapped(bytes(20_000_000)), "larger than 20 MB"),
        (_bomb, f"unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(InputError, match=cause):
        parse_match(make())
