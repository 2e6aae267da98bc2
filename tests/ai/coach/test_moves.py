"""Every claim is read back from the sentence and checked by this file's own arithmetic."""

import random
import re
from functools import cache
from itertools import groupby, product

from ai.backgammon.analysis import MoveAnalysis, PlayAnalysis, Probabilities
from ai.coach.facts import shots
from ai.coach.moves import clue, explain_best, explain_move
from ai.coach.reasons import reasons
from games.backgammon.moves import ROLLS, legal_moves
from games.backgammon.notation import move_text
from games.backgammon.position import START, Position, side_with

EVEN = Probabilities(0.5, 0.1, 0.0, 0.1, 0.0)


def pips(side):
    return sum(point * count for point, count in enumerate(side))


def their_last(board):
    """Where the rearmost opposing checker stands, in my numbering."""
    return min((25 - point for point in range(1, 26) if board.theirs[point]), default=25)


def in_contact(board):
    return any(board.mine[their_last(board) + 1 :])


def hitting_rolls(board, below=25):
    """Walks the dice one at a time, keeping only plays that use as many pips as possible."""

    @cache
    def walk(side, dice):
        if not dice:
            return 0, False
        last = max(point for point in range(26) if side[point])
        plays = []
        for source in [25] if side[25] else range(1, 25):
            target = source - dice[0]
            can_leave = last <= 6 and (target == 0 or source == last)
            if side[source] and (board.mine[25 - target] < 2 if target > 0 else can_leave):
                moved = list(side)
                moved[source] -= 1
                moved[max(target, 0)] += 1
                hit = target > 25 - below and board.mine[25 - target] == 1
                used, later_hit = walk(tuple(moved), dice[1:])
                plays.append((used + dice[0], hit or later_hit))
        return max(plays, default=(0, False))

    orders = ([[a] * 4] if a == b else [[a, b], [b, a]] for a, b in product(range(1, 7), repeat=2))
    return sum(max(walk(board.theirs, tuple(order)) for order in roll)[1] for roll in orders)


def wall(board):
    held = [board.mine[point] > 1 for point in range(their_last(board) + 1, 25)]
    return max((len(list(run)) for made, run in groupby(held) if made), default=0)


def gaps(board):
    return sum(not board.mine[point] for point in range(1, min(my_last(board), 6) + 1))


def rolls_where(board, test):
    every_roll = product(range(1, 7), repeat=2)
    return sum(test([move.after for move in legal_moves(board, dice)]) for dice in every_roll)


def exposed(board):
    return board.mine[their_last(board) + 1 : 25].count(1)


def my_last(board):
    return max(point for point in range(26) if board.mine[point])


def spares(board, point):
    return sum({1: 1, 2: 0}.get(n, max(0, n - 2)) for n in board.mine[point + 1 : point + 7])


def claims(before, a, b):
    """Phrase pattern → whether it is true, given the numbers in the phrase."""

    def compared(measure):
        return lambda first, second: (measure(a), measure(b)) == (first, second)

    def held(*points):
        return all(a.mine[p] > 1 > b.mine[p] - 1 for p in points)

    def back_points(board):
        return sum(map(bool, board.mine[19:25]))

    return {
        "bears off N checkers? instead of N": compared(lambda x: x.mine[0] - before.mine[0]),
        "turns the game into a race that you lead by N pips?": lambda n: (
            in_contact(b) and not in_contact(a) and pips(a.theirs) - pips(a.mine) == n
        ),
        "leaves N checkers? to bring home instead of N": compared(lambda x: sum(x.mine[7:])),
        "leaves N gaps? in your home board instead of N": compared(gaps),
        "hits a checker on your N-point": lambda p: (
            (before.theirs[25 - p], a.theirs[25 - p], b.theirs) == (1, 0, before.theirs)
        ),
        "hits N checkers? instead of N": compared(lambda x: x.theirs[25] - before.theirs[25]),
        "sets your opponent back N pips instead of N": compared(
            lambda x: pips(x.theirs) - pips(before.theirs)
        ),
        "makes your N-point(?: and N-point)?": lambda *points: (
            held(*points) and all(before.mine[p] < 2 for p in points)
        ),
        "keeps your N-point(?: and N-point)?": lambda *points: (
            held(*points) and all(before.mine[p] > 1 for p in points)
        ),
        "makes an anchor on your N-point": lambda p: p > 18 and held(p) and before.mine[p] < 2,
        "keeps an anchor on your N-point": lambda p: p > 18 and held(p) and before.mine[p] > 1,
        "blocks N points in a row instead of N": compared(wall),
        "leaves N shots? instead of N": compared(hitting_rolls),
        r"leaves N shots? instead of N \(back checkers aside\)": compared(
            lambda x: hitting_rolls(x, below=19)
        ),
        "leaves N exposed checkers? instead of N": compared(exposed),
        "leaves N rolls? that would expose you next turn instead of N": compared(
            lambda x: rolls_where(x, lambda boards: all(map(exposed, boards)))
        ),
        "gives you N rolls? to finish next turn instead of N": compared(
            lambda x: rolls_where(x, lambda boards: any(y.mine[0] == 15 for y in boards))
        ),
        "brings your last checker home": lambda: my_last(a) <= 6 < my_last(b),
        "leaves N pips? to get everyone home instead of N": compared(lambda x: pips(x.mine[6:])),
        "leaves N pips? to get everyone to your side of the board instead of N": compared(
            lambda x: pips(x.mine[12:])
        ),
        "holds N points? in your home board instead of N": compared(
            lambda x: sum(n > 1 for n in x.mine[1:7])
        ),
        "leaves N lone checkers? in your home board instead of N": compared(
            lambda x: sum(n == 1 for n in x.mine[1:7])
        ),
        "leaves N checkers? on your tallest point instead of N": compared(
            lambda x: sorted(x.mine[1:25])[-1]
        ),
        "leaves N pips? to bear off instead of N": compared(lambda x: pips(x.mine)),
        "leaves N crossovers? to make instead of N": compared(
            lambda x: sum(sum(x.mine[edge:]) for edge in (7, 13, 19, 25))
        ),
        "clears your N-point": lambda p: before.mine[p] > 1 and b.mine[p] > 0 == a.mine[p],
        "starts your N-point": lambda p: (before.mine[p], a.mine[p], b.mine[p]) == (0, 1, 0),
        "aims N spare checkers at your N-point instead of N": lambda n, p, m: (
            (spares(a, p), spares(b, p)) == (n, m) and a.mine[p] < 2 > a.theirs[25 - p]
        ),
        "brings your last checker forward to your N-point": lambda p: (
            my_last(a) == p < my_last(b) <= my_last(before)
        ),
        "buries N checkers? instead of N": compared(
            lambda x: sum(x.mine[1:3]) - sum(before.mine[1:3])
        ),
        "gets N checkers? out of your opponent's home board": lambda n: (
            sum(before.mine[19:]) - n == sum(a.mine[19:]) < sum(b.mine[19:]) and n > 0
        ),
        "splits your back checkers": lambda: back_points(before) == back_points(b) < back_points(a),
        "waits on your N-point for a hit while you trail in the race": lambda p: (
            in_contact(a) and 25 > my_last(a) == p > my_last(b) and pips(a.mine) > pips(a.theirs)
        ),
        "avoids burying a checker deep in your home board": lambda: (
            sum(a.mine[1:3]) <= sum(before.mine[1:3]) < sum(b.mine[1:3])
        ),
        "puts a checker from your crowded N-point to work": lambda p: (
            a.mine[p] < before.mine[p] >= 5 and a.mine[p] < b.mine[p]
        ),
    }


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
        ({12: 1, 7: 1}, {2: 2}, (2, 1), ("12/10 7/6", "12/9")),
        ({15: 1, 9: 2}, {12: 2, 3: 13}, (6, 1), ("15/8", "9/2")),
        ({20: 1, 9: 2, 8: 2}, {11: 2, 3: 2}, (2, 1), ("20/17", "9/6")),
        ({6: 2, 5: 2, 4: 2, 9: 1, 8: 1}, {24: 1}, (2, 1), ("9/7 8/7", "9/6")),
        ({6: 1, 2: 1}, {3: 1}, (2, 1), ("6/3", "6/5 2/off")),
        ({8: 2, 6: 3, 5: 3}, {24: 2}, (3, 2), ("8/6 8/5", "6/3 5/3")),
        ({4: 1, 3: 1}, {3: 2}, (6, 1), ("4/off 3/2", "4/off")),
        ({7: 1, 5: 2}, {3: 2}, (2, 1), ("7/4", "5/2")),
        ({8: 2, 6: 3, 5: 3, 4: 2}, {24: 2}, (1, 1), ("8/6(2)", "8/7(2) 6/5(2)")),
    ]:
        position = Position(side_with(mine), side_with(theirs))
        yield position, *(move.after for move in moves_named(position, dice, *names))


def moves_named(position, dice, *names):
    moves = {move_text(move.steps): move for move in legal_moves(position, dice)}
    return [moves[name] for name in names]


def test_every_reason_is_true_of_the_board():
    seen = set()
    for before, one, other in pairs_of_moves():
        for better, worse in ((one, other), (other, one)):
            checks = claims(before, better, worse)
            for reason in reasons(before, better, worse):
                phrase = re.sub(r"\b(no|none)\b", "0", reason.phrase)
                phrase = phrase.replace("gets a checker", "gets 1 checker")
                found = {key: re.fullmatch(key.replace("N", r"(\d+)"), phrase) for key in checks}
                [(pattern, numbers)] = [item for item in found.items() if item[1]]
                assert checks[pattern](*(int(n) for n in numbers.groups() if n)), (phrase, better)
                seen.add(pattern)
    assert seen == set(checks)


def test_shots_match_the_textbook_counts():
    for distance, expected in {1: 11, 2: 12, 6: 17, 7: 6, 11: 2, 12: 3}.items():
        board = Position(side_with({5 + distance: 1}), side_with({20: 1}))
        assert shots(board) == expected


def test_two_checkers_on_the_bar_must_both_enter_before_a_hit():
    assert shots(Position(side_with({8: 1}), side_with({25: 2}))) == 1  # Only 4-4 gets there.


def explained(dice, names, gap=0.1, chances=(EVEN, EVEN), position=START):
    better, worse = moves_named(position, dice, *names)
    return explain_move(
        position, MoveAnalysis(better, gap, chances[0], 1), MoveAnalysis(worse, 0, chances[1], 1)
    )


def test_the_sentence_names_both_moves_and_the_two_weightiest_reasons():
    text = explained((3, 1), ["8/5 6/5", "13/9"], chances=(EVEN._replace(win=0.55), EVEN))
    assert text.startswith("8/5 6/5 beats 13/9: it makes your 5-point, and leaves ")
    assert text.endswith("It wins 55% of the time instead of 50%.")


def test_a_riskier_move_owns_up_to_its_risk():
    text = explained((4, 3), ["24/21 13/9", "13/6"])
    assert text.endswith("That is worth leaving 6 shots instead of none (back checkers aside).")


def test_a_clue_gives_the_reason_but_not_the_move():
    better, worse = (
        MoveAnalysis(m, 0, EVEN, 1) for m in moves_named(START, (3, 1), "8/5 6/5", "13/9")
    )
    text = clue(START, better, worse)
    assert text.startswith("A better move makes your 5-point")
    assert "/" not in text


def test_wins_are_named_where_they_explain_the_gap():
    both = EVEN._replace(win=0.53, win_gammon=0.3)
    text = explained((3, 1), ["8/5 6/5", "13/9"], gap=0.06, chances=(both, EVEN))
    assert text.endswith("It wins 53% of the time instead of 50%.")


def test_a_near_tie_is_not_called_a_win():
    assert "about equally good" in explained((3, 1), ["8/5 6/5", "13/9"], gap=0.001)


def test_a_move_that_wins_less_often_is_praised_only_for_its_gammons():
    greedy = EVEN._replace(win=0.49, win_gammon=0.2)
    text = explained((3, 1), ["8/5 6/5", "13/9"], chances=(greedy, EVEN))
    assert text.endswith("It wins a gammon 20% of the time instead of 10%.")


def test_a_hint_names_only_the_alternative_because_its_title_is_the_move():
    better, worse = moves_named(START, (3, 1), "8/5 6/5", "13/9")
    for gap, opening in {0.1: "Better than 13/9: it makes", 0: "About as good as 13/9. It"}.items():
        moves = (MoveAnalysis(better, gap, EVEN, 1), MoveAnalysis(worse, 0, EVEN, 1))
        assert explain_best(START, PlayAnalysis(moves, 1, 1, 0)).startswith(opening)


def test_forced_and_blocked_rolls_say_so():
    position = Position(side_with({25: 1}), side_with({6: 2, 1: 1}))
    for dice, expected in {(6, 6): "cannot move", (5, 5): "only legal move"}.items():
        moves = tuple(MoveAnalysis(move, 0, EVEN, 1) for move in legal_moves(position, dice))
        assert expected in explain_best(position, PlayAnalysis(moves, 1, 1, 0))
