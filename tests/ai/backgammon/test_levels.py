import random

import pytest

from ai.backgammon.duel import play_game
from ai.backgammon.engine import Engine
from ai.backgammon.habits import anchors, back_checkers, prime
from ai.backgammon.levels import SKILLS
from ai.backgammon.player import Player
from ai.opponent import STYLED_LEVELS, Level, Style, Styled, level_of
from games.backgammon.notation import move_text
from games.backgammon.position import BAR, OFF, START, Position, side_with
from games.backgammon.stakes import CUBELESS, Stakes
from games.backgammon.variants import TAVLA

WEAK = [*STYLED_LEVELS, *(Styled(Level.BEGINNER, style) for style in Style)]
STAKES = [
    Stakes(),
    Stakes(jacoby=True),
    Stakes(match_length=1),
    Stakes(match_length=5, my_score=4, their_score=3, crawford=True),
    Stakes(match_length=5, my_score=1, their_score=4),
    Stakes(match_length=5).under(TAVLA),
]


@pytest.fixture(scope="module")
def turns():
    engine, seen = Engine(), []

    def move(position, dice, stakes):
        seen.append((position, dice))
        return engine.quick_move(position, dice, stakes).after

    for seed in range(8):
        play_game([move, move], random.Random(seed))
    return seen


@pytest.mark.parametrize("opponent", WEAK, ids=lambda one: one.value)
def test_no_move_is_far_from_the_best_at_any_score(turns, opponent):
    player, limit = Player(opponent), SKILLS[level_of(opponent)].worst_loss
    for number, (position, dice) in enumerate(turns[::3]):
        *_, seen = player.think(position, dice, STAKES[number % len(STAKES)])
        loss = max(known.equity for known in seen.moves) - seen.moves[0].equity
        assert loss <= (limit if position.has_contact() else 0.031)


@pytest.mark.parametrize("stakes", STAKES)
@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "off"),
    [
        ({6: 3, 5: 3, 2: 3, 1: 3}, {6: 6, 5: 6}, (2, 1), 5),  # takes two off
        ({7: 1, 6: 4, 5: 5, 1: 5}, {1: 2}, (6, 1), 1),  # saves the gammon
        ({5: 1, 2: 1}, {24: 1, 6: 14}, (5, 2), 15),  # ends the game
    ],
)
def test_every_level_bears_off_when_it_should(stakes, mine, theirs, dice, off):
    position = Position(side_with(mine), side_with(theirs))
    players = [Player(opponent, seed) for opponent in WEAK for seed in range(3)]
    assert {one.move(position, dice, stakes).after.mine[OFF] for one in players} == {off}


def test_a_beginner_runs_from_a_backgammon_and_wastes_no_pips_on_the_way_home():
    trapped = Position(side_with({20: 1, 6: 7, 5: 7}), side_with({1: 2}))
    racing = Position(side_with({13: 3, 11: 2, 6: 5, 5: 5}), side_with({6: 5, 5: 5}))
    for player in (Player(Level.BEGINNER, seed) for seed in range(10)):
        assert not back_checkers(player.move(trapped, (2, 1), CUBELESS).after.mine)
        assert player.move(racing, (3, 2), CUBELESS).after.mine[:6] == racing.mine[:6]


@pytest.mark.parametrize(("dice", "move"), [((3, 1), "8/5 6/5"), ((6, 1), "13/7 8/7")])
def test_casual_knows_the_point_making_openings(dice, move):
    players = [Player(Level.CASUAL, seed) for seed in range(10)]
    assert {move_text(one.move(START, dice, CUBELESS).steps) for one in players} == {move}


@pytest.mark.parametrize("opponent", WEAK, ids=lambda one: one.value)
def test_a_decision_is_misjudged_alike_whatever_came_before(turns, opponent):
    asked = [(position, dice, Stakes()) for position, dice in turns[:20]]
    first, second = Player(opponent, 5), Player(opponent, 5)
    forwards = [first.move(*decision).after for decision in asked]
    backwards = [second.move(p, dice[::-1], stakes).after for p, dice, stakes in asked[::-1]]
    assert forwards == backwards[::-1]


@pytest.mark.parametrize(
    ("style", "amount"),
    [
        (Style.ATTACKER, lambda after: after.theirs[BAR]),
        (Style.PRIMER, prime),
        (Style.RUNNER, lambda after: -back_checkers(after.mine)),
        (Style.BACK_GAME, lambda after: anchors(after.mine)),
    ],
)
def test_a_style_gets_more_of_what_it_likes(turns, style, amount):
    plain, styled = Player(Level.CASUAL), Player(Styled(Level.CASUAL, style))
    gains = [
        amount(styled.move(*turn, CUBELESS).after) - amount(plain.move(*turn, CUBELESS).after)
        for turn in turns
    ]
    assert sum(gain > 0 for gain in gains) > 5 + 3 * sum(gain < 0 for gain in gains)


def test_casual_doubles_late_and_passes_soon(turns):
    true, casual = Player(Level.MASTER).engine, Player(Level.CASUAL)
    doubles, takes = [], []
    for position, _ in turns:
        cube = true.cube(position, Stakes(), 1)
        if cube.no_double < 0.9:
            doubles.append(casual.doubles(position, Stakes()) - cube.should_double)
        takes.append(casual.takes(position, Stakes()) - cube.should_take)
    for errors in (doubles, takes):
        assert errors.count(-1) > 3 + 3 * errors.count(1)


def test_after_crawford_a_beginner_still_doubles_at_once():
    stakes = Stakes(match_length=5, my_score=1, their_score=4)
    assert all(Player(Level.BEGINNER, seed).doubles(START, stakes) for seed in range(20))


def test_a_beginner_neither_doubles_nor_passes_a_level_game():
    players = [Player(Level.BEGINNER, seed) for seed in range(40)]
    assert all(one.takes(START, Stakes()) and not one.doubles(START, Stakes()) for one in players)
