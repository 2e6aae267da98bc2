"""The optional rules: beavers with raccoons, and what a variant can change."""

from dataclasses import replace
from functools import reduce

import pytest

from ai.backgammon.engine import Engine
from games.backgammon.ids import Situation, parse_id, xgid
from games.backgammon.match import MAX_CUBE, Call, Match, Phase, Play, Resign, Roll, Rules
from games.backgammon.position import START, Position, pip_count, side_with
from games.backgammon.variants import NACKGAMMON, Opening, Variant
from games.errors import InputError

BEAVERS = Rules(cube=True, beavers=True)


def doubled(rules=BEAVERS, **changes):
    return Match(rules, START, phase=Phase.ROLL, **changes).after(Call.DOUBLE)


@pytest.mark.parametrize(
    ("calls", "cube", "actor"),
    [
        ([Call.BEAVER], 2, 0),
        ([Call.BEAVER, Call.TAKE], 4, 0),
        ([Call.BEAVER, Call.RACCOON], 4, 1),
        ([Call.BEAVER, Call.RACCOON, Call.TAKE], 8, 0),
    ],
)
def test_the_player_who_beavers_keeps_the_cube(calls, cube, actor):
    match = reduce(Match.after, calls, doubled())
    assert (match.cube, match.owner, match.turn, match.actor) == (cube, 1, 0, actor)


def test_the_stakes_of_an_accepted_beaver():
    beavered = doubled().after(Call.BEAVER).after(Call.TAKE)
    assert beavered.stakes == doubled().stakes.doubled().doubled()


def test_a_pass_costs_what_was_already_accepted():
    beavered = doubled().after(Call.BEAVER)
    assert beavered.after(Call.PASS).score == (0, 2)
    assert beavered.after(Call.RACCOON).after(Call.PASS).score == (4, 0)


@pytest.mark.parametrize(
    ("match", "call"),
    [
        (doubled(Rules(cube=True)), Call.BEAVER),
        (doubled(replace(BEAVERS, length=7)), Call.BEAVER),
        (doubled(cube=MAX_CUBE // 2), Call.BEAVER),
        (doubled(), Call.RACCOON),
        (doubled().after(Call.BEAVER), Call.BEAVER),
        (doubled().after(Call.BEAVER).after(Call.RACCOON), Call.BEAVER),
    ],
)
def test_a_raise_that_the_rules_do_not_offer(match, call):
    with pytest.raises(InputError, match="not allowed"):
        match.after(call)


def test_beavers_travel_in_an_xgid():
    situation = parse_id(xgid(Situation.of(doubled())))
    assert Match.from_position(situation.position, situation.stakes).rules == BEAVERS


def test_every_game_of_a_nackgammon_match_starts_alike():
    first = Match.new(Rules(5, cube=True, variant=NACKGAMMON))
    actions = [Roll((3, 1)), Resign(0, 1), Call.ACCEPT, Call.NEXT_GAME]
    assert first.position == reduce(Match.after, actions, first).position == NACKGAMMON.start
    assert (pip_count(NACKGAMMON.start.mine), Match.new().position) == (194, START)


def test_a_variant_s_payoffs_reach_the_score_and_the_engine():
    rules = Rules(variant=Variant("capped", payoffs=(1, 2, 2)))
    stuck = Position(side_with({1: 1}), side_with({23: 15}))
    usual, capped = (Match(one, stuck, phase=Phase.ROLL) for one in (Rules(), rules))
    for match, points in ((usual, 3), (capped, 2)):
        best = Engine().plays(stuck, (2, 1), match.stakes, 2).moves[0]
        assert best.equity == pytest.approx(points)
        assert match.after(Roll((2, 1))).after(Play(best.move.steps)).score == (points, 0)


def test_a_variant_s_opening():
    opening = Opening(starter_rolls_again=True, winner_starts_next=True)
    first = Match.new(Rules(5, variant=Variant("afresh", opening=opening))).after(Roll((3, 1)))
    assert (first.turn, first.phase, first.dice) == (0, Phase.ROLL, None)
    second = reduce(Match.after, [Resign(0, 1), Call.ACCEPT, Call.NEXT_GAME], first)
    assert (second.turn, second.phase, second.position) == (1, Phase.ROLL, START)
