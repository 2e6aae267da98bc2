from random import Random
from threading import Event

import pytest

from ai.opponent import Level
from ai.tictactoe import openings
from ai.tictactoe.openings_maker import SLOWEST, successors
from ai.tictactoe.player import Player
from ai.tictactoe.proof import Prover
from ai.tictactoe.solver import analyse, score
from ai.tictactoe.tactics import winning_cells
from games.errors import InputError
from games.tictactoe import WIN, Board, parse_board
from tests.ai.tictactoe.positions import exact_value, random_board


def values(board):
    return {one.move: one.value for one in analyse(board).candidates}


def masters_move(board, seed=0):
    (result,) = Player(Level.MASTER, seed).think(board)
    return result.best.move


@pytest.mark.parametrize("size", [4, 5])
def test_every_value_agrees_with_plain_negamax(size):
    random = Random(size)
    for empty in [1, 2, 3, 4, 5, 6, 7, 8] * 6:
        board = random_board(random, size, size**2 - empty)
        assert values(board) == {at: -exact_value(board.play(at)) for at in board.empty_cells()}


@pytest.mark.parametrize("marks", [2, 3, 6, 7, 9, 12])
def test_early_values_agree_with_the_next_moves_and_each_line_ends_as_promised(marks):
    random = Random(marks)
    for _ in range(3):
        board = random_board(random, 5, marks)
        for one in analyse(board).candidates:
            end = board
            for cell in one.line:
                end = end.play(cell)
            if one.value:
                assert (end.winner() == board.mover) == (one.value > 0) and end.winner()
                assert WIN + end.empty_count == abs(one.value)
        one = random.choice(analyse(board).candidates)
        if not (after := board.play(one.move)).is_over():
            assert values(after)[one.line[1]] == max(values(after).values()) == -one.value


def test_master_holds_a_draw_that_only_a_deep_search_sees():
    board = parse_board("...../X.X../..O../...X./.O.O.")
    named = {board.cell_name(cell): value for cell, value in values(board).items()}
    assert named["b2"] == 0 and named["c5"] < -WIN
    assert {values(board)[masters_move(board, seed)] for seed in range(8)} == {0}


def test_wins_ten_moves_away_are_counted_exactly():
    board = parse_board("...X./...../...O./...../.....")
    losses = [value for value in values(board).values() if value]
    assert losses == [-1003, -1007, *[-1009] * 5]


@pytest.mark.parametrize("size", [4, 5])
def test_every_first_move_draws_and_master_starts_in_the_middle(size):
    assert set(values(Board(size)).values()) == {0}
    assert masters_move(Board(size)) in ((5, 6, 9, 10, 0, 3, 12, 15) if size == 4 else (12,))


def test_in_a_drawn_game_master_sets_a_trap_that_is_no_plain_threat():
    board = parse_board("X..../...../..O../.X.../O....")
    after = board.play(masters_move(board))
    assert set(values(board).values()) == {0} and not winning_cells(after, "X")
    assert min(values(after).values()) < -WIN


def test_the_table_holds_what_the_prover_finds():
    boards = successors(successors(successors([Board(5)])))
    assert all(map(openings.look_up, boards + successors([*map(parse_board, SLOWEST.split())])))
    for board in Random(1).sample(successors(boards[::60]), 15):
        assert openings.look_up(board).value == score(board, Prover(5)).value


def test_a_damaged_table_is_reported(tmp_path, monkeypatch):
    path = tmp_path / "table.bin"
    path.write_bytes(openings.TABLE_PATH.read_bytes()[:999])
    monkeypatch.setattr(openings, "TABLE_PATH", path)
    openings._table.cache_clear()
    with pytest.raises(InputError, match="damaged"):
        openings.look_up(Board(5).play(0))


def test_a_stopped_proof_claims_nothing_and_is_not_remembered():
    board, stop = parse_board("X...O/...../X..../...../O...X"), Event()
    stop.set()
    assert analyse(board, stop) is None
    (hurried,) = Player(Level.MASTER).think(board, stop)
    assert not hurried.solved and analyse(board).solved
