import subprocess
import sys
import threading
from dataclasses import replace
from itertools import accumulate

import pytest

from ai.backgammon.coach.themes import PlayTheme
from ai.backgammon.engine import Engine
from ai.backgammon.review import decision_count, review_match
from ai.coach.grades import Grade
from ai.tictactoe.review import review_cells
from games.backgammon.match import Call, Match, Play, Resign, Roll, Rules
from games.backgammon.moves import Step
from games.backgammon.position import START, Position, side_with
from games.backgammon.stakes import Stakes
from games.backgammon.transcript import transcript_of
from games.tictactoe import Board
from languages import speaking
from play.events import YOU
from play.review.backgammon import luck_and_skill
from play.review.ratings import Split, luck_word, performance, rating, split_text, worst_first
from tests.ai.review.matches import THROWN_AWAY
from tests.games.backgammon.matchfile.test_reader import edited, one_game, read
from tests.games.backgammon.playouts import random_match


@pytest.fixture(scope="module")
def decisions():
    return list(review_match(read(THROWN_AWAY)))


def test_moves_doubles_and_passes_are_graded_for_the_right_side(decisions):
    errors = [
        (one.game, one.seat, one.played_text, one.best_text) for one in worst_first(decisions)
    ]
    assert errors[1:] == [(0, 0, "2/off", "2/off 1/off"), (1, 1, "double", "no double")]
    assert errors[0] == (1, 0, "pass", "take")
    assert {one.grade for one in worst_first(decisions)} == {Grade.BLUNDER}
    assert worst_first(decisions)[1].loss == pytest.approx(2)


def test_decisions_are_worded_in_the_language_of_whoever_reads_them():
    def words(graded):
        return [(one.comment, one.clue, one.played_text, one.best_text) for one in graded]

    def both_games():
        return [*review_match(read(THROWN_AWAY)), *review_cells(Board(), [4, 1])]

    with speaking("tr"):
        graded_in_turkish = both_games()
        turkish = words(graded_in_turkish)
    english = words(both_games())
    assert words(graded_in_turkish) == english
    assert all(one[0] != other[0] for one, other in zip(english, turkish, strict=True))
    assert ("pas", "kabul") in [one[2:] for one in turkish]


def test_a_forced_move_does_not_flatter_the_rating(decisions):
    assert [rating(decisions, seat).decisions for seat in (0, 1)] == [3, 2]
    assert rating(decisions, 0).grade == "Still learning"
    assert rating(decisions, 1).grade == rating([], 0).grade == "Not rated"


def test_a_game_thrown_away_is_put_down_to_skill():
    first_game = read(THROWN_AWAY[: THROWN_AWAY.index(" Game 2")])
    split = luck_and_skill(first_game.games, review_match(first_game))
    assert split[:3] == pytest.approx((-1, 1, -2), abs=1e-3)
    assert split_text(split, (YOU, "Bo")) == "Bo played better. The dice favoured you."


@pytest.mark.parametrize(
    ("split", "words"),
    [
        (Split(1, 2.1, -1.1), "Casual played better. The dice favoured you."),
        (Split(1, -0.4, 1.4), "You played better. The dice favoured Casual."),
        (Split(-4, -3, -1), "Casual played better and had the better dice. Skill made 25% of"),
        (Split(1, 0.99, 0.01), "Both sides played about equally well. The dice favoured you."),
        (Split(1, 0.01, 0.99), "You played better. The dice favoured neither side."),
        (Split(0, 0, 0), "Neither"),
    ],
)
def test_luck_and_skill_never_claim_more_points_than_were_won(split, words):
    assert split_text(split, (YOU, "Casual")).startswith(words)


def test_pr_keeps_checker_play_and_the_cube_apart(decisions):
    ann = performance(decisions, 0)
    assert ann.checkers == pytest.approx((2, 1))
    assert ann.checkers.pr == pytest.approx(1000)
    assert ann.overall.pr == pytest.approx(500 * (2 + ann.cube.loss) / (1 + ann.cube.decisions))
    assert performance(decisions, 1).checkers.pr is None
    themes = [one.theme for one in worst_first(decisions)]
    assert themes == [PlayTheme.TAKING, PlayTheme.BEARING_OFF, PlayTheme.DOUBLING]


def reviewed(mine, theirs, stakes, *actions):
    start = Match.from_position(Position(side_with(mine), side_with(theirs)), stakes)
    states = list(accumulate(actions, Match.after, initial=start))
    return list(review_match(transcript_of(("A", "B"), states, actions)))


def test_pr_leaves_out_a_choice_that_changes_nothing():
    play = Play((Step(6, 4, 2, False), Step(6, 5, 1, False)))
    cube, move = reviewed({6: 5}, {1: 1}, Stakes(), Roll((2, 1)), play)
    assert move.had_choice
    assert not move.counts_for_pr
    assert not cube.counts_for_pr


@pytest.mark.parametrize(
    ("mine", "calls", "best", "losses"),
    [
        # The doubler bears off with 4 rolls of 36, and so is worth -7/9 of the cube.
        ({6: 2}, "take", "beaver", [2 - 14 / 9]),
        ({6: 2}, "beaver take", "beaver pass", [0, 5 / 9]),
        # With 23 rolls of 36 the doubler is worth 5/18.
        ({5: 1, 1: 1}, "beaver raccoon pass", "take raccoon take", [15 / 9, 0, 4 / 9]),
        ({5: 1, 1: 1}, "beaver pass", "take raccoon", [15 / 9, 19 / 9]),
    ],
)
def test_beavers_and_raccoons_are_graded_for_whoever_answers(mine, calls, best, losses):
    actions = map(Call, calls.split())
    _, *answers = reviewed(mine, {1: 1}, Stakes(beavers=True), Call.DOUBLE, *actions)
    assert [one.seat for one in answers] == [1, 0, 1][: len(answers)]
    assert [one.loss for one in answers] == pytest.approx(losses, abs=1e-3)
    assert [one.best_text for one in answers] == best.split()
    assert [one.comment.split(".")[0].lower() for one in answers] == best.split()


@pytest.mark.parametrize("seat", [0, 1])
def test_an_early_resignation_is_not_blamed_on_the_dice(seat):
    actions = [Roll((4, 1)), Resign(seat, 1), Call.ACCEPT]
    states = list(accumulate(actions, Match.after, initial=Match.new()))
    split = luck_and_skill(transcript_of(("A", "B"), states, actions).games, [])
    assert split[:3] == pytest.approx((2 * seat - 1, 0, 2 * seat - 1), abs=0.05)


@pytest.mark.parametrize(("seat", "winner"), [(0, "Bo"), (1, "you")])
def test_nobody_played_better_in_a_game_resigned_before_any_move(seat, winner):
    actions = [Roll((4, 1)), Resign(seat, 1), Call.ACCEPT]
    states = list(accumulate(actions, Match.after, initial=Match.new()))
    split = luck_and_skill(transcript_of(("A", "B"), states, actions).games, [])
    words = f"A resignation favoured {winner}. The dice favoured neither side."
    assert split_text(split, (YOU, "Bo")) == words


def test_a_files_game_without_a_roll_has_no_luck():
    split = luck_and_skill(read(one_game("      Wins 1 point")).games, [])
    assert split.by_resigning and split.luck == pytest.approx(0)


def test_the_only_winning_roll_is_lucky():
    rows = "; Set Pos=------B-----------------a-/0\n  1) 66: 6/0 6/0\n      Wins 1 point"
    [*_, move] = review_match(read(one_game(rows, '; [CubeLimit "1"]\n 0 point match')))
    # 3-3 to 6-6 win and all else loses, so the average roll is worth (4 - 32) / 36.
    assert (move.luck, luck_word(move)) == (pytest.approx(1 + 28 / 36, abs=1e-3), "lucky")


def test_an_illegal_play_is_shown_but_not_graded():
    transcript = read(edited("42: 8/4 6/4", "42: 8/4 6/3"))
    [illegal] = [one for one in review_match(transcript, depth=1) if one.flag]
    assert (illegal.loss, illegal.had_choice, illegal.seat) == (0, False, 1)


def test_a_stopped_review_resumes_to_the_same_result():
    transcript, stop = random_match(Rules(1, cube=True), seed=3), threading.Event()
    whole, first = list(review_match(transcript, depth=1)), []
    for decision in review_match(transcript, 1, stop):
        first.append(decision)
        if len(first) == 5:
            stop.set()
    assert first + list(review_match(transcript, depth=1, skip=5)) == whole
    assert len(whole) == decision_count(transcript) > 5


def test_rollouts_confirm_the_errors_and_leave_the_rest_alone():
    steps = (Step(6, 3, 3, False), Step(3, 2, 1, False))
    actions = [Roll((3, 1)), Play(steps), Roll((2, 1))]
    states = list(accumulate(actions, Match.after, initial=Match.new(Rules(cube=True))))
    transcript = transcript_of(("A", "B"), states, actions)
    move, cube = review_match(transcript, depth=1, confirm=True)
    assert (move.best_text, move.grade) == ("8/5 6/5", Grade.BLUNDER)
    assert move.analysis.games > 0 == cube.analysis.games


def test_an_obvious_no_double_has_the_chances_that_analyse_shows():
    start = Match.from_position(START, Stakes())
    [turn] = review_match(transcript_of(("A", "B"), [start, start], [Roll((2, 1))]))
    assert turn.chance == Engine().cube(START, Stakes(), 3).probabilities.win


def test_tic_tac_toe_finds_the_losing_move():
    graded = list(review_cells(Board(), [4, 1, 0, 8]))
    assert [one.grade for one in graded] == [Grade.BEST, Grade.BLUNDER, Grade.BEST, Grade.BEST]
    assert [one.chance for one in graded] == [0.5, 1, 1, 1]
    assert graded[1].best_text not in graded[1].clue


@pytest.mark.parametrize("cube", [1, 4])
def test_an_error_costs_skill_in_proportion_to_the_cube(cube):
    first_game = read(THROWN_AWAY[: THROWN_AWAY.index(" Game 2")])
    error = worst_first(review_match(first_game))[0]
    raised = replace(error, before=replace(error.before, cube=cube))
    assert luck_and_skill(first_game.games, [raised]).skill == pytest.approx(-2 * cube, abs=1e-2)


def test_threads_that_load_the_kernel_at_once_share_its_table():
    program = """
from concurrent.futures import ThreadPoolExecutor
from ai.backgammon.kernel.library import bearoff_table, kernel
list(ThreadPoolExecutor(4).map(lambda _: kernel(), range(4)))
print(bearoff_table.cache_info().misses)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "1\n"
