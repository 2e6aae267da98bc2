import os
import re
import shutil
import subprocess
from dataclasses import replace
from itertools import accumulate

import pytest

from games.backgammon.match import Call, Match, Phase, Place, Play, Resign, Roll, Rules
from games.backgammon.matchfile.reader import parse_match
from games.backgammon.matchfile.writer import match_text
from games.backgammon.position import Position, side_with
from games.backgammon.stakes import Owner, Stakes
from games.backgammon.transcript import transcript_of
from games.backgammon.variants import NACKGAMMON
from games.errors import InputError
from tests.games.backgammon.matchfile.test_reader import CLEAN, edited, read
from tests.games.backgammon.playouts import random_match

GNUBG = shutil.which("gnubg", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
RACE = Position(side_with({9: 2, 4: 3}), side_with({8: 1, 6: 3}))
OWNED_CUBE = Stakes(2, Owner.MINE, match_length=7, my_score=1)
WILD = Rules(cube=True, beavers=True, variant=NACKGAMMON)
AWKWARD_NAMES = [
    ("", ""),
    ("a: 3  b : 4", "x\n Game 2\n  1) 66: 24/18"),
    ('"] ; [Crawford "Off"]', "%s%n $(date) `id`"),
    ("; Zoë,1695", "名" * 40),
    ("7 point match", "Wins 3 points"),
]


def facts(transcript):
    return [
        (
            (game.start.score, game.start.crawford, game.winner, game.points),
            [
                (before.turn, before.cube, before.position, sorted(before.dice))
                for before, action, _ in game.entries
                if isinstance(action, Play | Place)
            ],
        )
        for game in transcript.games
    ]


@pytest.fixture(scope="module")
def match():
    return random_match(Rules(5, cube=True), seed=2)


@pytest.mark.parametrize("rules", [Rules(), Rules(3, cube=True), Rules(0, cube=True, jacoby=True)])
def test_a_written_match_reads_back_the_same(rules):
    original = random_match(rules, games=2)
    copy = read(match_text(original))
    assert (copy.rules, copy.warnings, facts(copy)) == (rules, (), facts(original))


def test_beavers_raccoons_and_nackgammon_read_back_the_same():
    original = random_match(WILD, games=4)
    copy = read(match_text(original))
    assert {Call.BEAVER, Call.RACCOON} <= {e.action for game in copy.games for e in game.entries}
    assert (copy.rules, copy.warnings, facts(copy)) == (WILD, (), facts(original))


@pytest.mark.parametrize("players", AWKWARD_NAMES)
def test_names_come_back_as_text(match, players):
    copy = read(match_text(replace(match, players=players)))
    assert copy.players == tuple(name.replace("\n", " ") for name in players)
    assert facts(copy) == facts(match)


def test_illegal_plays_and_beavers_are_written_so_that_they_can_be_followed():
    beaver = ("Takes     ", "Beavers => 4", "Doubles => 4", "Doubles => 8")
    original = read(edited("42: 8/4 6/4", "42: 8/4 6/3", *beaver))
    assert facts(parse_match(match_text(original).encode())) == facts(original)


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize(("dice", "phase"), [((3, 3), "move"), (None, "roll"), (None, "doubled")])
def test_a_game_from_a_set_up_position_reads_back_the_same(turn, dice, phase):
    start = replace(Match.from_position(RACE, OWNED_CUBE, dice, turn), phase=Phase(phase))
    original = random_match(start.rules, games=1, start=start)
    copy = read(match_text(original))
    assert (copy.warnings, facts(copy)) == ((), facts(original))


def test_a_game_resigned_before_any_move_keeps_its_points():
    actions = [Roll((3, 1)), Resign(0, 2), Call.ACCEPT]
    states = list(accumulate(actions, Match.after, initial=Match.new(Rules(5, cube=True))))
    assert read(match_text(transcript_of(("a", "b"), states, actions))).score == (0, 2)


def test_a_cube_that_the_format_cannot_hold_is_refused():
    start = Match.from_position(RACE, Stakes(cube=2))
    with pytest.raises(InputError, match="nobody owns"):
        match_text(random_match(start.rules, games=1, start=start))


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
def test_gnu_backgammon_imports_the_same_moves_and_score(tmp_path, match):
    dropped = read(CLEAN[: CLEAN.index(" Game 2")])
    start = Match.from_position(RACE, OWNED_CUBE, turn=1)
    set_up = random_match(start.rules, games=1, start=start)
    matches = [replace(match, players=players) for players in AWKWARD_NAMES]
    matches += [dropped, *(random_match(Rules(3, cube=True), seed) for seed in (8, 9)), set_up]
    commands = "set confirm new off\n"
    for n, ours in enumerate(matches):
        (tmp_path / f"ours{n}.mat").write_text(match_text(ours), encoding="utf-8")
        commands += f"import mat ours{n}.mat\nshow score\nexport match mat theirs{n}.mat\n"
    output = subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input=commands.encode(),
        cwd=tmp_path,
        env={"HOME": str(tmp_path), "LANG": "C.UTF-8"},
        capture_output=True,
        check=True,
        timeout=120,
    ).stdout.decode(errors="replace")
    scores = re.findall(r"The score \(after .* (\d+), .* (\d+) \(match", output)
    assert [(int(left), int(right)) for left, right in scores] == [one.score for one in matches]
    # GNU Backgammon's own export leaves out a position that is set.
    for n, ours in enumerate(matches[:-1]):
        assert facts(parse_match((tmp_path / f"theirs{n}.mat").read_bytes())) == facts(ours)
