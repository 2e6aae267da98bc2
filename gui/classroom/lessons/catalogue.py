"""The lessons, in the order of a lecture. The names are those of `plyboard --lesson`."""

from gui.classroom.lessons import basics, beyond, dice, learning, pruning
from gui.classroom.lessons.pages import Lesson

LESSONS: dict[str, Lesson] = {
    "zero-sum": basics.ZERO_SUM,
    "minimax": basics.MINIMAX,
    "evaluation": basics.EVALUATION,
    "alpha-beta": pruning.ALPHA_BETA,
    "ordering": pruning.ORDERING,
    "deepening": pruning.DEEPENING,
    "horizon": pruning.HORIZON,
    "chance": dice.CHANCE,
    "learning": learning.LEARNING,
    "forward-pruning": beyond.FORWARD_PRUNING,
    "monte-carlo": beyond.MONTE_CARLO,
    "more-players": beyond.MORE_PLAYERS,
}
