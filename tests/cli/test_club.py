"""The summary against sums made here, and the table of scores against `hint`."""

from dataclasses import replace
from threading import Event

import pytest

from ai.backgammon.review import DEFAULT_DEPTH, review_match
from ai.coach.grades import Grade
from games.backgammon.ids import Situation, xgid
from games.backgammon.match import Call, Match, Roll
from games.backgammon.stakes import Owner, Stakes
from play.improve.summary import MatchSummary
from play.kits.backgammon.scores import at_every_score
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import read
from tests.gui.coach.test_details import RACE

KINDS = "missed_doubles", "wrong_doubles", "wrong_takes", "wrong_passes"


def test_review_prints_the_summary(plyboard, tmp_path):
    (path := tmp_path / "a.mat").write_text(THROWN_AWAY)
    answer = plyboard("review", path, "--json").json
    ann, bo = answer["summary"]
    assert [ann[kind]["count"] for kind in KINDS[1:]] == [0, 0, 1]
    assert [bo[kind]["count"] for kind in KINDS[1:]] == [1, 0, 0]
    assert ann["luck"] == answer["luck"] == -bo["luck"]
    assert sum(game["luck"] for game in ann["games"]) == pytest.approx(ann["luck"], abs=0.002)
    lost = [
        sum(one["loss"] for one in answer["mistakes"] if (one["player"], one["game"]) == (0, game))
        for game in (1, 2)
    ]
    shares = [game["share"] for game in ann["games"]]
    assert shares == pytest.approx([part / sum(lost) for part in lost], abs=0.002)
    lines = [" ".join(line.split()) for line in plyboard("review", path).out.splitlines()]
    assert f"Wrong passes 1 ({ann['wrong_passes']['loss']:.3f}) 0" in lines


def test_each_kind_of_cube_error_is_counted_for_its_player():
    transcript = read(THROWN_AWAY)
    double, answer = list(review_match(transcript, 1))[-2:]
    made = [
        (double, 0, Roll((2, 1)), Call.DOUBLE, 0.1),
        (double, 0, Roll((2, 1)), Call.DOUBLE, 0.2),
        (double, 1, Call.DOUBLE, None, 0.4),
        (answer, 0, Call.TAKE, Call.PASS, 0.5),
        (answer, 1, Call.PASS, Call.TAKE, 0.6),
        (answer, 1, Call.TAKE, Call.TAKE, 0.0),
    ]
    decisions = [
        replace(one, seat=seat, action=action, best=best, loss=loss, counts_for_pr=True)
        for one, seat, action, best, loss in made
    ]
    graded = [replace(one, grade=Grade.MISTAKE if one.loss else Grade.BEST) for one in decisions]
    first, second = map(MatchSummary(transcript, graded).as_json, (0, 1))
    assert [tuple(first[kind].values()) for kind in KINDS] == [(2, 0.3), (0, 0), (1, 0.5), (0, 0)]
    assert [tuple(second[kind].values()) for kind in KINDS] == [(0, 0), (1, 0.4), (0, 0), (1, 0.6)]
    assert (first["cube_pr"], first["checker_pr"]) == (round(500 * 0.8 / 3, 2), None)
    assert second["cube_pr"] == round(500 * 1.0 / 3, 2)


def test_a_match_with_no_cube_has_no_cube_rows():
    transcript = read(THROWN_AWAY)
    summary = MatchSummary(replace(transcript, rules=replace(transcript.rules, cube=False)), [])
    assert [row[0] for row in summary.player_rows("AB")] == ["Player", "PR", "Luck, in points"]
    assert not set(KINDS) & set(summary.as_json(0))


@pytest.mark.parametrize("stakes", [Stakes(jacoby=True), Stakes(2, Owner.MINE, 11, 2, 8)])
def test_the_table_of_scores_agrees_with_hint(plyboard, stakes):
    table = dict(at_every_score(Match.from_position(RACE, stakes), DEFAULT_DEPTH, Event()))
    assert len(table) == 1 + 7 * (8 if stakes.match_length else 7)
    assert len({cube.action for cube in table.values()}) > 1
    for (mine, theirs), cube in table.items():
        score = (11, 11 - mine, 11 - theirs) if mine else (0, 0, 0)
        there = Stakes(stakes.cube, stakes.owner, *score, jacoby=stakes.jacoby)
        hint = plyboard("hint", xgid(Situation(RACE, there)), "--json").json["cube"]
        assert (hint["action"], hint["available"]) == (cube.action.value, cube.available)
        if cube.available:
            assert hint["double_take"] == pytest.approx(cube.double_take, abs=0.001)
