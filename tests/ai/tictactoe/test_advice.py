import re

from ai.tictactoe.advice import CellVerdict, explain, grade
from ai.tictactoe.solver import analyse
from games.tictactoe import other, parse_board
from tests.ai.tictactoe.positions import outcome, outcome_of, unfinished


def wins_at(board, mark):
    return [cell for cell in board.empty_cells() if board.marked(cell, mark).winner() == mark]


def has_fork(board, mark):
    old = wins_at(board, mark)
    return any(
        len(set(wins_at(board.marked(cell, mark), mark)) - set(old)) > 1
        for cell in board.empty_cells()
        if cell not in old
    )


def test_a_hint_names_the_fork_that_it_blocks():
    board = parse_board("OX./X../...")
    result = analyse(board)
    assert explain(board, result, 4).startswith("b2 blocks a fork and threatens to win at c3.")


def test_a_worse_square_is_not_mistaken_for_the_next_move():
    board = next(one for one in unfinished() if str(one) == ".../.X./...")
    result = analyse(board)
    assert explain(board, result).endswith("With b1 instead, X could force a win.")


def test_every_claim_holds_on_the_board():
    seen = set()
    for board in unfinished()[::5]:
        result = analyse(board)
        text, cell = explain(board, result), result.best.move
        me, you, after = board.mover, other(board.mover), board.play(cell)
        others = [at for at in board.empty_cells() if at != cell]
        claims = {
            "completes a line": after.winner() == me,
            f"blocks {you}'s line": cell in wins_at(board, you),
            "blocks a fork": has_fork(board, you) and not has_fork(after, you),
            "makes a fork": len(wins_at(after, me)) > 1,
            f"{me} can force a win": outcome(board) == 1,
            "Even so": outcome(board) == -1,
            "a draw": outcome(board) == 0,
            "After any other move": all(outcome_of(board, at) == -1 for at in others),
        }
        for claim, true in claims.items():
            if claim in text:
                assert true, (str(board), text)
                seen.add(claim)
        if threats := re.search(r"threaten\w+ (?:to win at )?([^.]+)", text):
            assert threats[1].split(" and ") == [board.cell_name(at) for at in wins_at(after, me)]
    assert len(seen) == 10


def test_a_blunder_is_a_move_that_changes_the_outcome():
    for board in unfinished()[::11]:
        result = analyse(board)
        for cell in board.empty_cells():
            graded, drop = grade(board, result, cell), outcome(board) - outcome_of(board, cell)
            assert (graded.verdict is CellVerdict.BLUNDER) == (drop > 0)
            assert graded.loss == drop / 2
            assert outcome_of(board, graded.best) == outcome(board)
