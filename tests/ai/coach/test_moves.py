"""Every claim is read back from the sentence and checked by the tests' own arithmetic."""

import random
import re

import pytest

from ai.backgammon.analysis import MoveAnalysis, PlayAnalysis, Probabilities
from ai.backgammon.coach.facts import shots
from ai.backgammon.coach.faults import faults
from ai.backgammon.coach.ideas import Aim, ideas
from ai.backgammon.coach.moves import clue, explain_best, explain_move, move_theme
from ai.backgammon.coach.plans import purpose
from games.backgammon.moves import ROLLS, legal_moves
from games.backgammon.notation import move_text
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import CUBELESS, Stakes
from tests.ai.coach.claims import fault_claims, idea_claims, plan_claims
from tests.ai.coach.counting import check

EVEN = Probabilities(0.5, 0.1, 0.0, 0.1, 0.0)
FIVE_POINTS = dict.fromkeys(range(2, 7), 2)
LOST = Probabilities(0.0, 0.0, 0.0, 0.3, 0.0)


def pairs_of_moves():
    rng = random.Random(5)
    for _ in range(3):
        position = START
        while not position.result():
            moves = legal_moves(position, rng.choice(ROLLS))
            if len(moves) > 1 and rng.random() < 0.6:
                yield position, *(move.after for move in rng.sample(moves, 2))
            position = rng.choice(moves).after.swapped()
    for mine, theirs, dice, names in [
        ({20: 1, 9: 1}, {7: 1, 18: 1, 2: 2}, (2, 1), ("20/18*/17", "9/7*/6")),
        ({22: 1, 16: 1}, {6: 2}, (5, 3), ("16/8", "22/14")),
        ({12: 1, 7: 1}, {2: 2}, (2, 1), ("12/10 7/6", "12/9")),
        ({15: 1, 9: 2}, {12: 2, 3: 13}, (6, 1), ("15/8", "9/2")),
        ({20: 1, 9: 2, 8: 2}, {11: 2, 3: 2}, (2, 1), ("20/17", "9/6")),
        ({6: 2, 5: 2, 4: 2, 9: 1, 8: 1}, {24: 1}, (2, 1), ("9/7 8/7", "9/6")),
        ({6: 1, 2: 1}, {3: 1}, (2, 1), ("6/3", "6/5 2/off")),
        ({8: 2, 6: 3, 5: 3}, {24: 2}, (3, 2), ("8/6 8/5", "6/3 5/3")),
        ({4: 1, 3: 1}, {3: 2}, (6, 1), ("4/off 3/2", "4/off")),
        ({7: 1, 5: 2}, {3: 2}, (2, 1), ("7/4", "5/2")),
        ({8: 2, 6: 3, 5: 3, 4: 2}, {24: 2}, (1, 1), ("8/6(2)", "8/7(2) 6/5(2)")),
        (
            FIVE_POINTS | {9: 1, 8: 1, 7: 1, 1: 1},
            {25: 1},
            (6, 1),
            ("9/8 7/1", "9/2"),
        ),
        (FIVE_POINTS | {9: 1, 1: 2}, {25: 1}, (2, 1), ("9/6", "6/5 6/4")),
        ({24: 2, 13: 2}, {4: 2, 5: 2, 6: 2, 7: 2}, (2, 1), ("24/22 13/12", "13/10")),
        ({24: 2, 6: 2}, {4: 2, 5: 2, 6: 2, 7: 2, 13: 5}, (2, 1), ("6/5 6/4", "6/3")),
        ({9: 2, 8: 2, 6: 2}, {24: 2, 6: 9}, (2, 1), ("9/6", "8/5")),
        ({8: 3, 6: 2, 5: 2, 4: 2, 13: 2}, {24: 1}, (6, 1), ("13/7 8/7", "13/6")),
        (
            {13: 2, 6: 3, 5: 2, 4: 2, 3: 2},
            FIVE_POINTS | {24: 1},
            (3, 2),
            ("6/1*", "13/8"),
        ),
        ({6: 3, 3: 2}, {21: 1, 24: 2}, (2, 1), ("6/4*/3", "6/3")),
        (FIVE_POINTS | {13: 1, 12: 1, 5: 1, 1: 2}, {25: 1}, (2, 1), ("13/11 12/11", "12/9")),
    ]:
        position = Position(side_with(mine), side_with(theirs))
        yield position, *(move.after for move in moves_named(position, dice, *names))


def moves_named(position, dice, *names):
    moves = {move_text(move.steps): move for move in legal_moves(position, dice)}
    return [moves[name] for name in names]


def deed(fact):
    return re.fullmatch(r"It (.*)\.", str(fact.words))[1]


def test_everything_that_is_said_of_a_move_is_true_of_the_board():
    seen, known = set(), set()
    for before, one, other in pairs_of_moves():
        for a, b in ((one, other), (other, one)):
            plans = [
                purpose(before, a, aim, LOST, aim is Aim.HOME) for _, aim, _ in ideas(before, a)
            ]
            for phrases, claims in (
                ([deed(idea) for idea in ideas(before, a)], idea_claims(before, a)),
                ([deed(fault) for fault in faults(before, a, b)], fault_claims(before, a, b)),
                (set(map(str, plans)), plan_claims(before, a)),
            ):
                seen |= {check(phrase, claims) for phrase in phrases}
                known |= set(claims)
    assert seen == known


def test_shots_match_the_textbook_counts():
    for distance, expected in {1: 11, 2: 12, 6: 17, 7: 6, 11: 2, 12: 3}.items():
        board = Position(side_with({5 + distance: 1}), side_with({20: 1}))
        assert shots(board) == expected


def test_two_checkers_on_the_bar_must_both_enter_before_a_hit():
    assert shots(Position(side_with({8: 1}), side_with({25: 2}))) == 1  # Only 4-4 gets there.


def rivals(dice, names, gap=0.1, chances=(EVEN, EVEN), position=START):
    better, worse = moves_named(position, dice, *names)
    return MoveAnalysis(better, gap, chances[0], 1), MoveAnalysis(worse, 0, chances[1], 1)


def explained(dice, names, gap=0.1, chances=(EVEN, EVEN), stakes=CUBELESS):
    return str(explain_move(START, *rivals(dice, names, gap, chances), stakes))


def test_the_idea_comes_first_then_the_plan_then_the_difference():
    assert explained((3, 1), ["8/5 6/5", "13/9"], chances=(EVEN._replace(win=0.55), EVEN)) == (
        "8/5 6/5 is best. It makes your 5-point. "
        "The plan is to prime: you have 2 back checkers to block. "
        "By contrast, 13/9 wins 50% of the time instead of 55%. It does not make your 5-point."
    )


def test_a_hint_names_the_idea_even_if_the_runner_up_shares_it():
    position = Position(side_with({13: 4, 8: 3, 7: 1, 6: 5, 24: 2}), START.theirs)
    moves = rivals((1, 1), ["8/7 6/5(3)", "24/23 8/7 6/5(2)"], position=position)
    hint = str(explain_best(position, PlayAnalysis(moves, 1, 1, 0)))
    assert hint.startswith("It makes a prime of 4 points")
    assert "The plan is to prime" in hint


@pytest.mark.parametrize(
    ("mine", "dice", "move", "plan"),
    [
        ({24: 1, 13: 5, 8: 4, 6: 5}, (6, 5), "24/13", "race"),
        ({24: 2, 13: 5, 8: 3, 6: 5}, (6, 1), "13/7 8/7", "prime"),
        ({24: 1, 21: 1, 13: 5, 8: 3, 6: 5}, (4, 1), "24/20 21/20", "hold"),
        ({24: 2, 13: 5, 8: 3, 6: 5}, (6, 3), "24/15*", "attack"),
    ],
)
def test_each_kind_of_move_serves_its_plan(mine, dice, move, plan):
    position = Position(side_with(mine), side_with({24: 2, 13: 4, 10: 1, 8: 3, 6: 5}))
    [(_, after)] = moves_named(position, dice, move)
    aim = ideas(position, after)[0].aim
    assert str(purpose(position, after, aim, EVEN, True)).startswith(f"The plan is to {plan}")


@pytest.mark.parametrize(
    ("mine", "dice", "names", "theme"),
    [
        ({24: 2, 13: 5, 8: 3, 6: 5}, (3, 1), ("8/5 6/5", "13/9"), "opening"),
        ({24: 2, 13: 4, 8: 4, 6: 5}, (3, 1), ("8/5 6/5", "13/9"), "points"),
        ({24: 2, 13: 4, 8: 4, 6: 5}, (6, 3), ("24/15*", "13/4"), "hitting"),
        ({24: 1, 21: 1, 13: 5, 8: 3, 6: 5}, (4, 1), ("24/20 21/20", "13/8"), "anchors"),
        ({24: 2, 13: 3, 8: 3, 6: 3, 5: 2, 4: 2}, (6, 1), ("13/7 8/7", "13/6"), "primes"),
        ({24: 1, 13: 5, 8: 4, 6: 5}, (6, 5), ("24/13", "13/2"), "running"),
        ({13: 5, 8: 5, 6: 5}, (6, 1), ("13/6", "13/7 6/5"), "safety"),
        ({6: 5, 5: 5, 4: 5}, (6, 1), ("6/5 6/off", "6/off 5/4"), "bearing_off"),
    ],
)
def test_the_theme_is_the_largest_difference(mine, dice, names, theme):
    position = Position(side_with(mine), side_with({24: 2, 13: 4, 10: 1, 8: 3, 6: 5}))
    moves = rivals(dice, names, position=position)
    assert move_theme(position, *moves, CUBELESS).value == theme


def test_whoever_trails_is_told_to_keep_contact_and_not_about_their_home_board():
    mine = side_with({25: 1, 16: 1, 8: 2, 6: 2, 5: 3, 4: 2, 2: 2, 1: 2})
    position = Position(mine, side_with({6: 2, 1: 4}))
    moves = rivals((5, 3), ["bar/22 8/3", "bar/17"], position=position)
    text = str(explain_move(position, *moves))
    assert text.startswith("bar/22 8/3 is best. It keeps contact") and "wait for a shot" in text
    assert "bar/17 is worth less. It breaks contact although you trail." in text
    assert move_theme(position, *moves, CUBELESS).value == "running"


def test_waiting_a_few_pips_behind_is_a_holding_game():
    mine = side_with({15: 2, 6: 2, 5: 2, 4: 3, 3: 2, 2: 3, 1: 1})
    position = Position(mine, side_with({13: 2, 6: 2, 5: 1, 4: 2, 3: 2, 2: 3, 1: 3}))
    moves = rivals((3, 2), ["6/1", "6/3 4/2"], position=position)
    assert "The plan is to hold and wait" in str(explain_move(position, *moves))


def test_a_riskier_move_owns_up_to_its_risk():
    text = explained((4, 3), ["24/21 13/9", "13/6"])
    assert "The risk of 6 shots (outside their home board) is worth taking." in text


def test_a_clue_gives_the_fault_but_not_the_move():
    text = str(clue(START, *rivals((3, 1), ["8/5 6/5", "13/9"])))
    assert "does not make your 5-point" in text
    assert "/" not in text


def test_wins_are_named_where_they_explain_the_gap():
    both = EVEN._replace(win=0.53, win_gammon=0.3)
    text = explained((3, 1), ["8/5 6/5", "13/9"], gap=0.06, chances=(both, EVEN))
    assert "13/9 wins 50% of the time instead of 53%." in text


def test_a_near_tie_is_not_called_a_win():
    assert explained((3, 1), ["8/5 6/5", "13/9"], gap=0.001).endswith("13/9 is about as good.")


def test_gammons_are_a_reason_only_where_they_count():
    chances = (EVEN._replace(win=0.49, win_gammon=0.2), EVEN)
    text = explained((3, 1), ["8/5 6/5", "13/9"], chances=chances)
    assert "13/9 wins a gammon 10% of the time instead of 20%." in text
    one_point = Stakes(match_length=1)
    assert "gammon" not in explained((3, 1), ["8/5 6/5", "13/9"], chances=chances, stakes=one_point)


def test_forced_and_blocked_rolls_say_so():
    position = Position(side_with({25: 1}), side_with({6: 2, 1: 1}))
    for dice, expected in {(6, 6): "cannot move", (5, 5): "only legal move"}.items():
        moves = tuple(MoveAnalysis(move, 0, EVEN, 1) for move in legal_moves(position, dice))
        assert expected in str(explain_best(position, PlayAnalysis(moves, 1, 1, 0)))
