"""How much equity a backgammon decision gave up, and which grade that earns."""

from ai.backgammon.analysis import CubeAnalysis, MoveAnalysis, PlayAnalysis
from ai.coach.grades import Grade
from games.backgammon.match import Call, Match, Phase
from games.backgammon.position import Position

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
    return cube.doubled - cube.no_double


def doubling_loss(cube: CubeAnalysis, doubled: bool) -> float:
    """The loss of doubling or of rolling on, against an opponent who answers correctly."""
    if not cube.available and not doubled:
        return 0.0
    gain = gain_from_doubling(cube)
    return max(0.0, -gain if doubled else gain)


def answer_equities(match: Match, cube: CubeAnalysis) -> dict[Call, float]:
    """What each legal answer to a double, a beaver or a raccoon is worth to whoever must give it.

    `cube` is the analysis of `match.position` and `match.stakes`. A pass is always worth -1.
    """
    # After a beaver the cube is already with its new owner, so a take only doubles the stakes.
    taken = cube.double_take if match.phase is Phase.DOUBLED else 2 * cube.no_double
    if match.phase is not Phase.BEAVERED:
        taken = -taken
    worth = {Call.TAKE: taken, Call.PASS: -1.0}
    if match.may_beaver or match.may_raccoon:
        # The other side may pass if that is cheaper, or raccoon if the beaver was wrong.
        is_raccooned = match.may_beaver and taken < 0 and match.after(Call.BEAVER).may_raccoon
        raised = max(4 * taken, -4.0) if is_raccooned else min(2 * taken, 2.0)
        worth[Call.BEAVER if match.may_beaver else Call.RACCOON] = raised
    return worth


def best_answer(match: Match, cube: CubeAnalysis) -> Call:
    worth = answer_equities(match, cube)
    return max(worth, key=worth.__getitem__)


def answer_loss(match: Match, cube: CubeAnalysis, answer: Call) -> float:
    worth = answer_equities(match, cube)
    # A file may hold a beaver that the rules do not allow. It is graded as a take.
    return max(worth.values()) - worth.get(answer, worth[Call.TAKE])
