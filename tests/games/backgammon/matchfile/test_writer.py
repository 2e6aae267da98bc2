import os
import shutil
import subprocess
from dataclasses import replace

import pytest

from games.backgammon.match import Match, Place, Play, Rules
from games.backgammon.matchfile.reader import parse_match, read_match
from games.backgammon.matchfile.writer import match_text
from games.backgammon.position import Position, side_with
from games.backgammon.stakes import Stakes
from games.backgammon.transcript import transcript_of
from games.errors import InputError
from tests.games.backgammon.matchfile.test_reader import edited, read
from tests.games.backgammon.playouts import random_match

GNUBG = shutil.which("gnubg", path=f"{os.environ.get('PATH', '')}{os.pathsep}/usr/games")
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


@pytest.mark.parametrize("players", AWKWARD_NAMES)
def test_names_come_back_as_text(match, players):
    copy = read(match_text(replace(match, players=players)))
    assert copy.players == tuple(name.replace("\n", " ") for name in players)
    assert facts(copy) == facts(match)


def test_illegal_plays_and_beavers_are_written_so_that_they_can_be_followed():
    beaver = ("Takes     ", "Beavers => 4", "Doubles => 4", "Doubles => 8")
    original = read(edited("42: 8/4 6/4", "42: 8/4 6/3", *beaver))
    assert facts(parse_match(match_text(original).encode())) == facts(original)


def test_a_set_up_position_is_refused():
    start = Match.from_position(Position(side_with({2: 1}), side_with({9: 1})), Stakes(), (2, 2))
    with pytest.raises(InputError, match="set-up position"):
        match_text(transcript_of(("a", "b"), [start], []))


@pytest.mark.skipif(not GNUBG, reason="GNU Backgammon is not installed")
@pytest.mark.parametrize("players", [("West", "East"), *AWKWARD_NAMES])
def test_gnu_backgammon_imports_the_same_moves_and_score(tmp_path, match, players):
    ours = match_text(replace(match, players=players))
    (tmp_path / "ours.mat").write_text(ours, encoding="utf-8")
    subprocess.run(
        [GNUBG, "--tty", "--quiet", "--no-rc"],
        input=b"import mat ours.mat\nexport match mat theirs.mat\n",
        cwd=tmp_path,
        env={"HOME": str(tmp_path), "LANG": "C.UTF-8"},
        capture_output=True,
        check=True,
        timeout=120,
    )
    assert facts(read_match(tmp_path / "theirs.mat")) == facts(match)
