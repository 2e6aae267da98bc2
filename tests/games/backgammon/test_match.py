import random
from dataclasses import replace

import pytest

from games.backgammon.match import Call, Match, Phase, Place, Play, Resign, Roll, Rules, WonBy
from games.backgammon.moves import Step, legal_moves
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import CUBELESS, Owner, Stakes
from games.errors import InputError

LAST_CHECKER = Position(side_with({1: 1}), side_with({6: 15}))


def after(match, *actions):
    for action in actions:
        match = match.after(action)
    return match


def any_play(match):
    return Play(legal_moves(match.position, match.dice)[0].steps)


def won_by(match, seat, size=1):
    match = after(match, Roll((2, 1)), Resign(1 - seat, size), Call.ACCEPT)
    return match.after(Call.NEXT_GAME) if match.phase is Phase.GAME_OVER else match


@pytest.mark.parametrize(("dice", "starter"), [((5, 2), 0), ((2, 5), 1)])
def test_the_higher_opening_die_starts_and_plays_both(dice, starter):
    match = Match.new().after(Roll(dice))
    assert (match.actor, match.phase, match.dice) == (starter, Phase.MOVE, dice)


@pytest.mark.parametrize("action", [Roll((3, 3)), Roll((0, 7)), Call.DOUBLE, Play(()), Call.TAKE])
def test_the_opening_allows_only_a_real_roll(action):
    with pytest.raises(InputError):
        Match.new(Rules(cube=True)).after(action)


@pytest.mark.parametrize(
    "steps",
    [
        [],
        [Step(8, 5, 3, False)],
        [Step(8, 5, 3, False), Step(8, 5, 3, False)],
        [Step(8, 5, 3, False), Step(13, 12, 1, False)],
        [Step(8, 5, 3, True), Step(6, 5, 1, False)],
    ],
)
def test_an_illegal_play_is_refused(steps):
    with pytest.raises(InputError):
        after(Match.new(), Roll((3, 1)), Play(tuple(steps)))


def test_an_imported_illegal_play_can_be_followed():
    odd = Position(side_with({24: 1, 4: 1, 13: 5, 8: 3, 6: 5}), START.theirs)
    match = after(Match.new(), Roll((3, 1)), Place(odd))
    assert (match.actor, match.position_for(0)) == (1, odd)


@pytest.mark.parametrize(
    ("stakes", "points"),
    [
        (CUBELESS, 2),
        (Stakes(jacoby=True), 1),
        (Stakes(2, Owner.THEIRS, jacoby=True), 4),
        (Stakes(match_length=7, jacoby=True), 2),
    ],
)
def test_a_gammon_counts_unless_jacoby_voids_it(stakes, points):
    match = Match.from_position(LAST_CHECKER, stakes, (6, 5), turn=1)
    match = match.after(any_play(match))
    assert match.score == (0, points)
    assert (match.result.winner, match.result.size) == (1, 2)


def test_a_taken_cube_belongs_to_the_taker():
    match = after(Match.from_position(START, Stakes()), Call.DOUBLE)
    assert match.actor == 1
    match = match.after(Call.TAKE)
    assert (match.cube, match.owner, match.actor, match.may_double) == (2, 1, 0, False)
    match = match.after(Roll((6, 5)))
    assert match.after(any_play(match)).may_double


def test_a_passed_double_costs_the_old_value():
    match = after(Match.from_position(START, Stakes(2, Owner.MINE)), Call.DOUBLE, Call.PASS)
    assert (match.score, match.result.ending) == ((2, 0), WonBy.PASSED)


def test_the_crawford_game_comes_once():
    match = won_by(Match.new(Rules(3, cube=True)), seat=0, size=2)
    assert match.crawford
    opened = match.after(Roll((2, 1)))
    assert not opened.after(any_play(opened)).may_double
    match = won_by(match, seat=1)
    assert (match.score, match.crawford) == ((2, 1), False)
    match = won_by(match, seat=1)
    assert (match.score, match.crawford) == ((2, 2), False)
    assert won_by(match, seat=1).phase is Phase.MATCH_OVER


def test_a_match_without_the_crawford_rule_keeps_its_cube():
    match = won_by(Match.new(Rules(3, cube=True, crawford=False)), seat=0, size=2)
    assert (match.score, match.crawford) == ((2, 0), False)
    opened = match.after(Roll((2, 1)))
    assert opened.after(any_play(opened)).may_double


def test_a_refused_resignation_changes_nothing():
    match = Match.new().after(Roll((3, 1)))
    assert after(match, Resign(1, 1), Call.REFUSE) == match


def test_only_unlimited_play_can_be_ended_between_games():
    over = after(Match.new(Rules(cube=True)), Roll((2, 1)), Resign(0, 1), Call.ACCEPT)
    assert over.after(Call.END_SESSION).phase is Phase.MATCH_OVER
    with pytest.raises(InputError):
        replace(over, rules=Rules(5, cube=True)).after(Call.END_SESSION)


def test_a_set_up_position_keeps_its_stakes_for_either_seat():
    stakes = Stakes(4, Owner.THEIRS, 11, 3, 7)
    match = Match.from_position(START, stakes, turn=1)
    assert (match.stakes, match.score, match.owner) == (stakes, (7, 3), 0)
    with pytest.raises(InputError, match="already won"):
        Match.from_position(START, Stakes(match_length=3, my_score=3))


@pytest.mark.parametrize("seed", range(3))
def test_random_games_end_with_every_checker_accounted_for(seed):
    rng = random.Random(seed)
    match = Match.new().after(Roll((4, 3)))
    while match.phase is not Phase.MATCH_OVER:
        if match.dice:
            match = match.after(Play(rng.choice(legal_moves(match.position, match.dice)).steps))
        else:
            match = match.after(Roll((rng.randint(1, 6), rng.randint(1, 6))))
        match.position.checked()
    assert match.position_for(match.result.winner).result() == sum(match.score) > 0
