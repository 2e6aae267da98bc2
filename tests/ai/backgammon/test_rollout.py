import statistics
from dataclasses import replace
from threading import Event

import pytest

from ai.backgammon import endgame, rollout
from ai.backgammon.engine import Engine
from ai.backgammon.kernel.searcher import KEEP_ALL
from ai.backgammon.rollout import Plan, Roller
from ai.search.context import Stopped
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import CUBELESS, Owner, Stakes
from games.errors import InputError

SIX_EACH = Position(side_with({6: 1, 5: 2, 3: 2, 1: 1}), side_with({6: 2, 4: 2, 2: 2}))
LAST_SHOTS = Position(side_with({8: 1, 6: 2, 2: 2}), side_with({20: 1, 6: 2, 5: 2, 4: 2}))


def rolled_plays(dice, plan, count=3, threads=1, stop=None):
    moves = Engine().plays(START, dice, Stakes(), 1).moves[:count]
    return Roller(threads=threads).plays(START, dice, Stakes(), moves, plan, stop)


def rolled_cube(position, stakes, plan):
    *_, last = Roller().cube(position, stakes, plan)
    return last


@pytest.mark.parametrize(
    "stakes",
    [CUBELESS, Stakes(), Stakes(2, Owner.MINE), Stakes(match_length=7, my_score=1, their_score=4)],
)
def test_playing_a_bear_off_out_agrees_with_solving_it(stakes, monkeypatch):
    exact = rolled_cube(SIX_EACH, stakes, Plan(2))
    assert exact.standard_errors == (0, 0)
    monkeypatch.setattr(endgame, "is_short", lambda *_: False)
    rolled = rolled_cube(SIX_EACH, stakes, Plan(1296))
    assert rolled.probabilities.win == pytest.approx(exact.probabilities.win, abs=0.002)
    assert rolled.no_double == pytest.approx(exact.no_double, abs=0.008)
    assert rolled.double_take == pytest.approx(exact.double_take, abs=0.015)


@pytest.mark.parametrize("games", [20, 72])
def test_the_stated_error_is_how_much_seeds_differ(games):
    runs = [rolled_cube(LAST_SHOTS, CUBELESS, Plan(games, seed, turns=6)) for seed in range(40)]
    stated = statistics.fmean(run.standard_errors[0] ** 2 for run in runs) ** 0.5
    assert 0.6 < statistics.stdev(run.no_double for run in runs) / stated < 1.35


def test_only_the_seed_decides_the_answer_not_the_threads():
    def answer(seed, threads):
        *_, last = rolled_plays((4, 3), Plan(20, seed, turns=5, careful=True), threads=threads)
        return last.moves

    assert answer(1, threads=1) == answer(1, threads=3) != answer(2, threads=1)


def test_a_careful_rollout_sees_the_plays_that_the_scout_overlooks(monkeypatch):
    last_straggler = Position(
        side_with({24: 1, 8: 5, 6: 2, 5: 3, 3: 2, 1: 2}),
        side_with({16: 1, 12: 1, 11: 1, 8: 2, 7: 3, 6: 3, 5: 2, 4: 2}),
    )
    plan = Plan(36, turns=5, careful=True)
    scouted = rolled_cube(last_straggler, CUBELESS, plan)
    monkeypatch.setattr(rollout, "THOROUGH_SCOUTING", KEEP_ALL)
    unfiltered = rolled_cube(last_straggler, CUBELESS, plan)
    assert scouted.no_double == pytest.approx(unfiltered.no_double, abs=0.006)


def test_candidates_get_the_same_dice():
    (known,) = Engine().plays(START, (3, 1), Stakes(), 1).moves[:1]
    *_, last = Roller().plays(START, (3, 1), Stakes(), [known, known], Plan(4))
    assert last.moves[0] == last.moves[1]
    assert last.moves[0].standard_error > 0


def test_hopeless_candidates_are_dropped_and_the_runner_up_stays():
    *_, last = rolled_plays((3, 1), Plan(144, turns=4), count=4)
    assert [known.games for known in last.moves] == [144, 144, 72, 72]
    assert last.moves[0].move.after.mine[5] == 2


def test_a_stopped_rollout_ends_and_the_next_is_whole():
    roller, stop, plan = Roller(threads=2), Event(), Plan(4, turns=4)
    running = roller.cube(START, Stakes(), Plan(1_000_000), stop)
    assert next(running).games < 100
    stop.set()
    with pytest.raises(Stopped):
        next(running)
    *_, after = roller.cube(START, Stakes(), plan)
    assert after.no_double == rolled_cube(START, Stakes(), plan).no_double


def test_the_score_counts():
    last_game = Stakes(match_length=5, my_score=4, their_score=4)
    rolled = rolled_cube(LAST_SHOTS, last_game, Plan(36))
    assert rolled.no_double == pytest.approx(2 * rolled.probabilities.win - 1, abs=1e-3)
    assert not rolled.available


def test_a_bad_double_is_beavered_where_the_rules_allow_it():
    behind = Position(side_with({8: 3, 6: 4}), side_with({6: 3, 4: 3}))
    plain = rolled_cube(behind, Stakes(), Plan(36))
    beavered = rolled_cube(behind, replace(Stakes(), beavers=True), Plan(36))
    assert (plain.should_beaver, beavered.should_beaver) == (False, True)
    assert beavered.doubled == pytest.approx(2 * plain.doubled, abs=0.02)


@pytest.mark.parametrize("plan", [{"games": 1}, {"games": 10**7}, {"games": 9, "turns": 1}])
def test_a_plan_past_the_limits_is_refused(plan):
    with pytest.raises(InputError, match="a rollout"):
        Plan(**plan)
