import random
from collections import Counter
from functools import partial
from itertools import pairwise

import pytest

from ai.backgammon.duel import play_game
from ai.backgammon.engine import Engine
from ai.backgammon.levels import SKILLS
from ai.backgammon.luck import LuckMeter
from ai.backgammon.player import Player
from ai.opponent import Custom, Level
from games.backgammon.ids import parse_id
from games.backgammon.match import Call, Match, Phase, Rules
from games.backgammon.moves import ROLLS, roll_probability
from games.backgammon.notation import move_text
from games.backgammon.position import OFF, START, Position, side_with
from games.backgammon.stakes import CUBELESS, Stakes


@pytest.fixture(scope="module")
def decisions():
    engine, seen = Engine(), []

    def move(position, dice, stakes):
        seen.append((position, dice))
        return engine.quick_move(position, dice, stakes).after

    for seed in range(8):
        play_game([move, move], random.Random(seed))
    return seen


def test_weaker_levels_give_up_more_but_never_play_absurdly(decisions):
    totals = []
    for level in (Level.BEGINNER, Level.CASUAL, Level.INTERMEDIATE):
        player, losses = Player(level, seed=1), []
        for position, dice in decisions:
            *_, analysis = player.think(position, dice, CUBELESS)
            losses.append(max(known.equity for known in analysis.moves) - analysis.moves[0].equity)
        assert max(losses) <= SKILLS[level].worst_loss
        totals.append(sum(losses))
    assert all(weaker > stronger > 0 for weaker, stronger in pairwise(totals))


def test_a_beginner_bears_off_when_it_can():
    position = Position(side_with({6: 3, 5: 3, 2: 3, 1: 3}), side_with({6: 6, 5: 6}))
    moves = {Player(Level.BEGINNER, seed).move(position, (2, 1), CUBELESS) for seed in range(20)}
    assert {move.after.mine[OFF] for move in moves} == {5}


def test_undo_cannot_fish_for_a_worse_reply():
    player = Player(Level.BEGINNER, seed=3)
    assert len({player.move(START, (4, 3), CUBELESS) for _ in range(8)}) == 1
    assert len({Player(Level.BEGINNER, n).move(START, (4, 3), CUBELESS) for n in range(8)}) > 1


def test_weak_levels_misjudge_only_close_cubes():
    close, hopeless = (Position(side_with(mine), side_with({1: 1})) for mine in ({2: 2}, {1: 2}))
    beginners = [Player(Level.BEGINNER, seed) for seed in range(30)]
    assert {player.takes(close, Stakes()) for player in beginners} == {True, False}
    assert not any(player.takes(hopeless, Stakes()) for player in beginners)
    assert Player(Level.MASTER).takes(close, Stakes())


def test_no_level_passes_away_the_match():
    hopeless = Position(side_with({1: 2}), side_with({6: 2}))
    assert Player(Level.BEGINNER).takes(hopeless, Stakes(match_length=3, my_score=2))


@pytest.mark.parametrize(
    ("mine", "theirs", "size"),
    [
        ({6: 14}, {1: 2}, 1),
        ({12: 15}, {1: 2}, 2),
        ({7: 1, 6: 14}, {1: 2}, 0),  # doubles may yet save the gammon
        ({6: 4}, {1: 2}, 0),  # double sixes win
        ({24: 1, 12: 14}, {2: 3}, 0),  # a shot is still possible
        ({20: 1, 12: 14}, {1: 2}, 0),  # a backgammon or only a gammon
    ],
)
def test_it_resigns_only_what_it_is_sure_to_lose(mine, theirs, size):
    position = Position(side_with(mine), side_with(theirs))
    assert Player(Level.CASUAL).resignation(position, CUBELESS) == size


def test_it_refuses_a_resignation_that_is_too_small():
    gammon = Position(side_with({1: 2}), side_with({12: 15}))
    player = Player(Level.BEGINNER)
    answers = [player.accepts_resignation(gammon, CUBELESS, size, True) for size in (1, 2, 3)]
    assert answers == [False, True, True]
    assert player.accepts_resignation(gammon, Stakes(match_length=1), 1, on_roll=False)


def test_a_time_limit_that_has_run_out_still_gives_a_move():
    results = list(Player(Custom(seconds=1e-9)).think(START, (3, 1), CUBELESS))
    assert [result.depth for result in results] == [1]


@pytest.mark.parametrize(
    ("xgid", "best"),
    [
        ("XGID=--BBCCC-----B---a--cccbba-:0:0:1:21:0:0:0:0:10", {"12/10 2/1"}),  # they will cash
        # Lost under the Jacoby rule. Both leave their home, and save a gammon 10.216% of the time.
        ("XGID=--BBCCC-----A------A--bb--:0:0:1:21:0:0:1:0:10", {"19/16", "19/18 12/10"}),
    ],
)
def test_where_the_stakes_make_all_plays_equal_the_cubeless_best_is_made(xgid, best):
    at = parse_id(xgid)
    assert move_text(Player(Level.MASTER).move(at.position, at.dice, at.stakes).steps) in best
    quick = partial(Engine().quick_move, at.position, at.dice)
    assert quick(at.stakes) == quick(CUBELESS)


def test_a_race_that_is_lost_under_the_jacoby_rule_is_searched_as_if_gammons_counted():
    chance, engine = random.Random(1), Engine()
    for _ in range(60):
        mine = [*chance.choices(range(2, 7), k=13), *chance.choices(range(7, 19), k=2)]
        theirs = chance.choices(range(1, 6), k=chance.randint(3, 8))
        position = Position(side_with(Counter(mine)), side_with(Counter(theirs)))
        jacoby, cubeless = (
            engine.evaluate(position, stakes, 3).probabilities.lose_gammon
            for stakes in (Stakes(jacoby=True), CUBELESS)
        )
        assert jacoby == pytest.approx(cubeless, abs=0.005), position


@pytest.mark.parametrize(
    ("mine", "phase", "answer"),
    [
        ({1: 2}, Phase.DOUBLED, Call.PASS),
        ({5: 1, 2: 1}, Phase.DOUBLED, Call.TAKE),  # 19 rolls of 36 win
        ({4: 1, 3: 1}, Phase.DOUBLED, Call.BEAVER),  # 17
        ({5: 1, 2: 1}, Phase.BEAVERED, Call.RACCOON),
        ({4: 1, 3: 1}, Phase.BEAVERED, Call.TAKE),
        ({6: 2}, Phase.BEAVERED, Call.PASS),  # 4
        ({5: 1, 2: 1}, Phase.RACCOONED, Call.TAKE),
        ({1: 2}, Phase.RACCOONED, Call.PASS),
    ],
)
def test_the_favourite_beavers_or_raccoons_and_a_quarter_is_enough_to_take(mine, phase, answer):
    last_roll = Position(side_with(mine), side_with({1: 1}))
    match = Match(Rules(cube=True, beavers=True), last_roll, phase=Phase.ROLL)
    for call in (Call.DOUBLE, Call.BEAVER, Call.RACCOON):
        match = match if match.phase is phase else match.after(call)
    assert Player(Level.MASTER).answer(match) is answer


@pytest.mark.parametrize("is_opening", [False, True])
def test_luck_is_zero_on_average(is_opening):
    meter, rolls = LuckMeter(), [r for r in ROLLS if not (is_opening and r[0] == r[1])]
    luck = {roll: meter.of(START, roll[::-1], Stakes(), is_opening) for roll in rolls}
    assert sum(roll_probability(roll) * luck[roll] for roll in rolls) == pytest.approx(0, abs=1e-5)
    assert luck[3, 1] > 0 > luck[4, 1]
