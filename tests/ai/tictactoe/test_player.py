from threading import Event

import pytest

from ai.opponent import Custom, Level
from ai.search.alphabeta import alphabeta
from ai.search.context import Search
from ai.search.result import Bound
from ai.search.run import plain_pass
from ai.tictactoe.evaluators import WEIGHTS, all_lines, open_lines
from ai.tictactoe.player import ALGORITHMS, LEVEL_DESCRIPTIONS, Player
from ai.tictactoe.solver import analyse
from ai.tictactoe.values import value_text
from games.errors import InputError
from games.tictactoe import SIZES, WIN, Board, TicTacToe, lines, parse_board, run_length
from tests.ai.tictactoe.positions import outcome, outcome_of, unfinished


def choice(opponent, board, seed=0, stop=None):
    *_, last = Player(opponent, seed).think(board, stop)
    return last.best.move


@pytest.mark.parametrize("opponent", [*LEVEL_DESCRIPTIONS, *(Custom(name) for name in ALGORITHMS)])
def test_everyone_takes_the_immediate_win(opponent):
    assert choice(opponent, parse_board("XXO/OX./O..")) in (7, 8)


def test_a_lost_game_is_lost_slowly():
    lost = parse_board("XO./.X./...")
    result = analyse(lost)
    assert (result.best.move, value_text(lost, result.best.value, True)) == (8, "Loss in 2")


@pytest.mark.parametrize(("evaluate", "blunders"), [(open_lines, 121), (all_lines, 767)])
def test_how_often_each_reading_blunders_at_depth_1(evaluate, blunders):
    def blunder(board):
        move = plain_pass(Search(TicTacToe(), evaluate), alphabeta, board, 1).best.move
        return outcome_of(board, move) < outcome(board)

    assert sum(map(blunder, unfinished())) == blunders


@pytest.mark.parametrize("size", SIZES)
def test_a_win_outweighs_any_estimate(size):
    assert len(lines(size)) * WEIGHTS[run_length(size) - 1] < WIN


def test_a_fail_hard_tie_is_marked_as_a_bound_and_never_chosen():
    false_ties = 0
    for board in unfinished():
        search = Search(TicTacToe(faster_wins=False), open_lines, fail_hard=True)
        result = plain_pass(search, alphabeta, board, 9)
        worse = [
            candidate
            for candidate in result.candidates
            if candidate.value == result.best.value
            and outcome_of(board, candidate.move) < outcome(board)
        ]
        assert all(tie.bound is Bound.UPPER and tie is not result.best for tie in worse)
        false_ties += bool(worse)
    assert (false_ties, len(unfinished())) == (2_261, 4_520)


@pytest.mark.parametrize("mark", "XO")
def test_master_never_errs_on_3x3_whatever_is_played_even_when_told_to_move_now(mark):
    stop = Event()
    stop.set()
    boards = {Board()}
    while boards := {board for board in boards if not board.is_over()}:
        if next(iter(boards)).mover == mark:
            moves = [(board, choice(Level.MASTER, board, 1, stop)) for board in boards]
            assert all(outcome_of(board, cell) == outcome(board) >= 0 for board, cell in moves)
        else:
            moves = [(board, cell) for board in boards for cell in board.empty_cells()]
        boards = {board.play(cell) for board, cell in moves}


def test_each_level_errs_less_than_the_one_below():
    boards = unfinished()[::17]
    errors = [
        sum(outcome_of(board, choice(level, board)) < outcome(board) for board in boards)
        for level in LEVEL_DESCRIPTIONS
    ]
    assert errors == sorted(errors, reverse=True)
    assert errors[0] > errors[1] > errors[2] > 0


def test_a_child_who_only_builds_a_line_often_beats_beginner():
    wins = 0
    for seed in range(40):
        board = Board()
        while not board.is_over():
            mine = board.mover == "X"
            board = board.play(choice(Custom(depth=1) if mine else Level.BEGINNER, board, seed))
        wins += board.winner() == "X"
    assert wins >= 25


@pytest.mark.parametrize(
    "opponent", [*LEVEL_DESCRIPTIONS, *(Custom(name, depth=20) for name in ALGORITHMS)]
)
def test_a_stopped_search_still_has_a_move(opponent):
    stop = Event()
    stop.set()
    assert choice(opponent, parse_board("XXX../OOO../...../...../....."), stop=stop) == 3


@pytest.mark.parametrize(
    ("custom", "cause"),
    [
        (Custom("star1"), "games with dice"),
        (Custom("magic"), "not an algorithm"),
        (Custom(evaluator="champion"), "not a tic-tac-toe evaluator"),
        (Custom(depth=0), "at least 1"),
    ],
)
def test_a_custom_opponent_that_does_not_fit_is_refused(custom, cause):
    with pytest.raises(InputError, match=cause):
        Player(custom)


def test_a_users_file_steers_the_search(tmp_path):
    path = tmp_path / "corner.py"
    path.write_text("def evaluate(board):\n    return board.cells[8] == 'X'\n")
    assert choice(Custom(evaluator=str(path), depth=1), Board()) == 8
