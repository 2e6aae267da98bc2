"""Why a move is good or bad, in sentences worked out from the board and from `analyse`."""

from dataclasses import dataclass
from enum import Enum

from ai.coach.wording import counted
from ai.search.result import Result
from ai.tictactoe.tactics import fork_cells, winning_cells
from ai.tictactoe.values import moves_to_end, win_chance
from games.tictactoe import WIN, Board, line_masks, other

_NOTICEABLE = 0.08
"""The win chance that an estimate must drop by before a move is called inaccurate."""


class Verdict(Enum):
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    BLUNDER = "blunder"


@dataclass(frozen=True)
class Grade:
    """`loss` is the win chance given up against the `best` cell."""

    verdict: Verdict
    loss: float
    best: int
    sentence: str


def explain(board: Board, result: Result[int], cell: int | None = None) -> str:
    """What the best move, or `cell`, does; then how it compares with the next best."""
    move = result.best if cell is None else result.candidate(cell)
    reason = f"{board.cell_name(move.move)} {_purpose(board, move.move)}."
    if move.move in winning_cells(board, board.mover):
        return reason
    if move.value >= WIN:
        return f"{reason} {board.mover} can force a win {_within(board, move.value)}."
    if move.value <= -WIN:
        return f"{reason} Even so, {_punishment(board, move.value)}."
    worse = [candidate for candidate in result.candidates if candidate.value < move.value]
    if not worse:
        return f"{reason} With best play the game is a draw." if result.solved else reason
    rival = max(worse, key=lambda candidate: candidate.value)
    name = board.cell_name(rival.move)
    if rival.value > -WIN:
        return f"{reason} At depth {result.depth} it comes out ahead of {name}."
    only = len(worse) == len(result.candidates) - 1
    after = "any other move" if only else name
    return f"{reason} After {after}, {other(board.mover)} can force a win."


def grade(board: Board, result: Result[int], cell: int) -> Grade:
    """A blunder turns a forced win into less, or less than a loss into a forced loss."""
    best = max(result.candidates, key=lambda candidate: candidate.value)
    played = result.candidate(cell)
    if played.value == best.value:
        return Grade(Verdict.BEST, 0, cell, explain(board, result, cell))
    loss = win_chance(best.value, result.solved) - win_chance(played.value, result.solved)
    name = board.cell_name(cell)
    if played.value <= -WIN < best.value:
        verdict, fault = Verdict.BLUNDER, f"After {name}, {_punishment(board, played.value)}."
    elif played.value < WIN <= best.value:
        verdict, fault = Verdict.BLUNDER, f"{name} passes up a win {_within(board, best.value)}."
    elif played.value >= WIN:
        verdict, fault = Verdict.GOOD, f"{name} still wins, but there is a faster way."
    elif best.value <= -WIN:
        verdict, fault = Verdict.GOOD, f"Every move loses to best play, but {name} loses sooner."
    else:
        verdict = Verdict.INACCURACY if loss >= _NOTICEABLE else Verdict.GOOD
        fault = f"At depth {result.depth}, {name} is not the strongest."
    better = f"{board.cell_name(best.move)} {_purpose(board, best.move)}."
    return Grade(verdict, loss, best.move, f"{fault} {better}")


def _purpose(board: Board, cell: int) -> str:
    me, you = board.mover, other(board.mover)
    if cell in winning_cells(board, me):
        return "completes a line and wins"
    after = board.marked(cell, me)
    threats = [at for at in winning_cells(after, me) if at not in winning_cells(board, me)]
    names = " and ".join(map(board.cell_name, threats))
    deeds = []
    if cell in winning_cells(board, you):
        deeds.append(f"blocks {you}'s line")
    elif fork_cells(board, you) and not fork_cells(after, you):
        deeds.append("blocks a fork")
    if len(threats) > 1:
        deeds.append(f"makes a fork, threatening {names}")
    elif threats:
        deeds.append(f"threatens to win at {names}")
    if deeds:
        return " and ".join(deeds)
    through = [line for line in line_masks(board.size) if line >> cell & 1]
    if mine := sum(not line & board.bits(you) for line in through):
        return f"lies on {counted(mine, 'line')} that {me} can still complete"
    if theirs := sum(not line & board.bits(me) for line in through):
        return f"closes {counted(theirs, 'line')} to {you}"
    return "lies on no line that either side can complete"


def _punishment(board: Board, value: float) -> str:
    return f"{other(board.mover)} can win {_within(board, value)}"


def _within(board: Board, value: float) -> str:
    return f"in {counted(moves_to_end(board, value), 'move')}"
