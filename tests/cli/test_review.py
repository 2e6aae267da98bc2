import csv
import json

import pytest

from ai.backgammon.coach.themes import PlayTheme
from games.backgammon.ids import parse_id
from games.backgammon.matchfile.reader import parse_match
from play.kits.registry import KITS
from play.record_file import GAME_FORMAT
from play.setup import Setup
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import edited
from tests.play.helpers import played


@pytest.fixture
def review(plyboard, tmp_path, monkeypatch):
    """Runs the command on a file with this text."""

    def run(text, *options, name="match.mat"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        monkeypatch.chdir(tmp_path)
        return plyboard("review", name, *options)

    return run


def test_the_json_that_scripts_rely_on(review):
    found = review(THROWN_AWAY, "--json").json
    assert (found["players"], found["match_length"]) == (["Ann", "Bo"], 7)
    assert found["games"] == [
        {"winner": 1, "points": 1, "moves": 2},
        {"winner": 1, "points": 1, "moves": 0},
    ]
    assert [one["grade"] for one in found["ratings"]] == ["Still learning", "Not rated"]
    assert found["ratings"][0]["error_rate"] > found["ratings"][1]["error_rate"] > 0
    assert parse_id(found["mistakes"][0]["position"]).double_pending


def test_the_text_names_results_ratings_and_mistakes(review):
    text = review(THROWN_AWAY).out
    assert "Game 1: Bo won 1 point, 2 moves" in text
    assert "Ann: Still learning (error rate" in text
    assert "2/off 1/off is best. It bears off your last checker and wins the game." in text


def test_an_export_is_reviewed_alike(review, plyboard):
    first = review(THROWN_AWAY, "--json", "--export", "copy.mat").json
    assert plyboard("review", "copy.mat", "--json").json == first


def test_a_game_with_a_lost_position_is_reviewed_with_a_warning(review):
    status, output, errors = review(edited("42: 8/4", "42: 9/5"), "--json", "--depth", "1")
    assert (status, len(json.loads(output)["games"])) == (0, 2)
    assert "game 2, line 15" in errors


@pytest.mark.parametrize("kind", KITS)
def test_a_saved_game_is_reviewed(review, kind):
    record = played(Setup(kind))
    saved = GAME_FORMAT.encode(record).decode()
    found = review(saved, "--json", "--depth", "1", name="a.plyboard").json
    assert found["games"][0]["winner"] == record.winner


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        ("Dear Max", (), "no backgammon games"),
        (THROWN_AWAY, ("--depth", "9"), "--depth"),
        (THROWN_AWAY, ("--export", "match.mat"), "would replace"),
        (THROWN_AWAY, ("--export", "gone/copy.mat"), "no folder"),
        (THROWN_AWAY, ("--csv", "match.mat"), "ends in .csv"),
        (THROWN_AWAY, ("match.mat", "--export", "copy.mat"), "one match"),
    ],
    ids=["prose", "depth", "same file", "no folder", "csv over a match", "two exports"],
)
def test_an_error_is_one_line_and_status_2(review, tmp_path, text, options, cause):
    assert cause in review(text, *options).refusal
    assert (tmp_path / "match.mat").read_text() == text


def test_the_json_has_pr_and_themes(review):
    found = review(THROWN_AWAY, "--json").json
    ann = found["ratings"][0]
    assert ann["cube_pr"] > ann["pr"] > ann["checker_pr"] >= 0
    assert found["mistakes"][0]["theme"] in {theme.value for theme in PlayTheme}


def test_one_bad_file_among_several_costs_only_itself(review, tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Max")
    status, output, errors = review(THROWN_AWAY, "letter.txt", "match.mat", "--json")
    lines = [json.loads(line) for line in output.splitlines()]
    assert [(line["file"], "error" in line) for line in lines] == [
        ("match.mat", False),
        ("letter.txt", True),
        ("match.mat", False),
    ]
    assert (status, errors.count("\n")) == (2, 1) and "letter.txt" in errors


def test_the_csv_has_a_row_for_each_player_and_match_and_no_formula(review, plyboard, tmp_path):
    (tmp_path / "club").mkdir()
    (tmp_path / "club/b.mat").write_text(edited("Max", "=1+1", " 5 point", " 0 point"), "utf-8")
    review(THROWN_AWAY, "club", "--depth", "1", "--csv", "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["player"], row["result"], row["points"]) for row in rows] == [
        ("Ann", "unfinished", "0"),
        ("Bo", "unfinished", "2"),
        ("Zoë", "drawn", "2"),
        ("'=1+1", "drawn", "2"),
    ]
    printed = plyboard("review", "match.mat", "--depth", "1", "--csv").out
    assert list(csv.DictReader(printed.splitlines())) == rows[:2]


def test_an_sgf_export_holds_our_comments_and_the_same_score(review, tmp_path):
    first = review(THROWN_AWAY, "--json", "--export", "copy.SGF").json
    copy = parse_match((tmp_path / "copy.SGF").read_bytes())
    comments = "\n".join(note.comment for game in copy.games for note in game.notes.values())
    assert list(copy.score) == first["score"] and first["mistakes"][0]["comment"] in comments
