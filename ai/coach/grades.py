"""How much a decision gave up, in equity, and what to call that."""

from enum import Enum

from ai.backgammon.analysis import CubeAnalysis, MoveAnalysis, PlayAnalysis
from games.backgammon.position import Position


class Grade(Enum):
    BEST = "best"
    GOOD = "good"
    DOUBTFUL = "doubtful"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def title(self) -> str:
        return self.value.capitalize()

    @property
    def mark(self) -> str:
        """The mark that annotators of board games put after such a move."""
        return {Grade.DOUBTFUL: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}.get(self, "")


# A loss that would be shown as 0.000 counts as none.
_LEAST_LOSS = {Grade.BLUNDER: 0.16, Grade.MISTAKE: 0.08, Grade.DOUBTFUL: 0.04, Grade.GOOD: 0.0005}


def grade_of(loss: float) -> Grade:
    return next((grade for grade, least in _LEAST_LOSS.items() if loss >= least), Grade.BEST)


def played(analysis: PlayAnalysis, after: Position) -> MoveAnalysis:
    """The analysis of the legal move that leaves `after`."""
    return next(candidate for candidate in analysis.moves if candidate.move.after == after)


def move_loss(analysis: PlayAnalysis, after: Position) -> float:
    """Search with `keep=after`, so that both moves are valued at the same depth."""
    return max(0.0, analysis.moves[0].equity - played(analysis, after).equity)


def gain_from_doubling(cube: CubeAnalysis) -> float:
    return min(cube.double_take, cube.double_pass) - cube.no_double


def doubling_loss(cube: CubeAnalysis, doubled: bool) -> float:
    """The loss of doubling or of rolling on, against an opponent who answers correctly."""
    if not cube.available and not doubled:
        return 0.0
    gain = gain_from_doubling(cube)
    return max(0.0, -gain if doubled else gain)


def taking_loss(cube: CubeAnalysis, took: bool) -> float:
    cost_of_taking = cube.double_take - cube.double_pass
    return max(0.0, cost_of_taking if took else -cost_of_taking)
