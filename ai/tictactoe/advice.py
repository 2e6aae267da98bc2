"""Why a move is good or bad, in sentences worked out from the board and from `analyse`."""

from dataclasses import dataclass
from enum import Enum
from functools import reduce

from ai.coach.terms import Term
from ai.search.result import Candidate, Result
from ai.tictactoe.tactics import fork_cells, winning_cells
from ai.tictactoe.values import moves_to_end, win_chance
from games.tictactoe import WIN, Board, line_masks, other
from languages import listed, phrase, phrase_in, tr, tr_n

_FORK = phrase("In tic-tac-toe, two threats at once. One of them will win.")
TICTACTOE_TERMS = (Term("fork", phrase_in("term", "Fork"), phrase_in("forms", "fork*"), _FORK),)
_DEEDS = {
    # By what a move blocks, and by whether it makes no threat, one, or more.
    ("line", 0): phrase("{cell} blocks {rival}'s line."),
    ("line", 1): phrase("{cell} blocks {rival}'s line and threatens to win at {cells}."),
    ("line", 2): phrase("{cell} blocks {rival}'s line and makes a fork, threatening {cells}."),
    ("fork", 0): phrase("{cell} blocks a fork."),
    ("fork", 1): phrase("{cell} blocks a fork and threatens to win at {cells}."),
    ("fork", 2): phrase("{cell} blocks a fork and makes a fork, threatening {cells}."),
    (None, 1): phrase("{cell} threatens to win at {cells}."),
    (None, 2): phrase("{cell} makes a fork, threatening {cells}."),
}


class CellVerdict(Enum):
    BEST = "best"
    GOOD = "good"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class CellGrade:
    """`loss` is the win chance given up against the `best` cell.

    `clue` is the start of `sentence`, and does not give the better move away.
    """

    verdict: CellVerdict
    loss: float
    best: int
    sentence: str
    clue: str


def explain(board: Board, result: Result[int], cell: int | None = None) -> str:
    """What the best move, or `cell`, does; then how it compares with the next best."""
    move = result.best if cell is None else result.candidate(cell)
    return f"{_purpose(board, move.move)} {_outlook(board, result, move)}".rstrip()


def grade(board: Board, result: Result[int], cell: int) -> CellGrade:
    """A blunder turns a forced win into less, or less than a loss into a forced loss."""
    best = max(result.candidates, key=lambda candidate: candidate.value)
    played = result.candidate(cell)
    if played.value == best.value:
        return CellGrade(
            CellVerdict.BEST, 0, cell, explain(board, result, cell), _purpose(board, cell)
        )
    loss = win_chance(best.value) - win_chance(played.value)
    verdict, name = CellVerdict.GOOD, board.cell_name(cell)
    if played.value <= -WIN < best.value:
        verdict = CellVerdict.BLUNDER
        fault = tr_n(
            "After {cell}, {mark} can win in {count} move.",
            "After {cell}, {mark} can win in {count} moves.",
            moves_to_end(board, played.value),
            cell=name,
            mark=other(board.mover),
        )
    elif played.value < WIN <= best.value:
        verdict = CellVerdict.BLUNDER
        fault = tr_n(
            "{cell} passes up a win in {count} move.",
            "{cell} passes up a win in {count} moves.",
            moves_to_end(board, best.value),
            cell=name,
        )
    elif played.value >= WIN:
        fault = tr("{cell} still wins, but there is a faster way.", cell=name)
    else:
        fault = tr("Every move loses to best play, but {cell} loses sooner.", cell=name)
    return CellGrade(verdict, loss, best.move, f"{fault} {_purpose(board, best.move)}", fault)


def _outlook(board: Board, result: Result[int], move: Candidate[int]) -> str:
    me, you = board.mover, other(board.mover)
    if move.move in winning_cells(board, me):
        return ""
    if move.value >= WIN:
        return tr_n(
            "{mark} can force a win in {count} move.",
            "{mark} can force a win in {count} moves.",
            moves_to_end(board, move.value),
            mark=me,
        )
    if move.value <= -WIN:
        return tr_n(
            "Even so, {mark} can win in {count} move.",
            "Even so, {mark} can win in {count} moves.",
            moves_to_end(board, move.value),
            mark=you,
        )
    worse = [candidate for candidate in result.candidates if candidate.value < move.value]
    if not worse:
        return tr("With best play the game is a draw.")
    rival = max(worse, key=lambda candidate: candidate.value)
    name = board.cell_name(rival.move)
    if len(worse) == len(result.candidates) - 1:
        return tr("After any other move, {mark} can force a win.", mark=you)
    return tr("With {cell} instead, {mark} could force a win.", cell=name, mark=you)


def _purpose(board: Board, cell: int) -> str:
    me, you, name = board.mover, other(board.mover), board.cell_name(cell)
    if cell in winning_cells(board, me):
        return tr("{cell} completes a line and wins.", cell=name)
    after, blocked = board.marked(cell, me), None
    threats = [at for at in winning_cells(after, me) if at not in winning_cells(board, me)]
    if cell in winning_cells(board, you):
        blocked = "line"
    elif fork_cells(board, you) and not fork_cells(after, you):
        blocked = "fork"
    if deed := _DEEDS.get((blocked, min(len(threats), 2))):
        cells = reduce(lambda *two: listed(two), map(board.cell_name, threats)) if threats else ""
        return tr(deed, cell=name, rival=you, cells=cells)
    through = [line for line in line_masks(board.size) if line >> cell & 1]
    if mine := sum(not line & board.bits(you) for line in through):
        return tr_n(
            "{cell} lies on {count} line that {mark} can still complete.",
            "{cell} lies on {count} lines that {mark} can still complete.",
            mine,
            cell=name,
            mark=me,
        )
    if theirs := sum(not line & board.bits(me) for line in through):
        return tr_n(
            "{cell} closes {count} line to {mark}.",
            "{cell} closes {count} lines to {mark}.",
            theirs,
            cell=name,
            mark=you,
        )
    return tr("{cell} lies on no line that either side can complete.", cell=name)
