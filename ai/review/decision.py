"""One graded decision, in the same shape for both games."""

from dataclasses import dataclass, field

from ai.backgammon.analysis import CubeAnalysis, PlayAnalysis
from ai.backgammon.coach.themes import PlayTheme
from ai.coach.grades import Grade
from games.backgammon.match import Action, Call, Match, Place, Play
from games.backgammon.notation import move_text
from games.tictactoe import Board
from languages import phrase_in, tr
from languages.later import SILENCE, Words

# Translators: a choice, as in “In the game: pass”. A title gives it a capital.
_NO_DOUBLE = phrase_in("choice", "no double")
_ILLEGAL = phrase_in("choice", "illegal play")
_CALLS = {
    Call.DOUBLE: phrase_in("choice", "double"),
    Call.TAKE: phrase_in("choice", "take"),
    Call.PASS: phrase_in("choice", "pass"),
    Call.BEAVER: phrase_in("choice", "beaver"),
    Call.RACCOON: phrase_in("choice", "raccoon"),
}


@dataclass(frozen=True)
class Decision:
    """`action` was taken by `seat` in the state `before`; the engine would take `best`.

    In backgammon `loss` and `luck` are equities, and a `best` of None means "roll the dice".
    In tic-tac-toe an action is a cell, and `loss` is the win chance given up.
    Its texts are made when they are read, in the language of that moment.
    """

    game: int
    before: Match | Board
    seat: int
    action: Action | int
    best: Action | int | None
    loss: float
    grade: Grade
    chance: float
    """Seat 0's chance of winning this game afterwards."""
    reasons: Words
    had_choice: bool = True
    """False for a forced move or an obvious cube decision, which no error rate counts."""
    is_cube: bool = False
    luck: float = 0.0
    """How much better the roll was than the average roll."""
    flag: str = ""
    nudge: Words = SILENCE
    """Why an error was one, without giving the better move away."""
    theme: PlayTheme | None = None
    """Only in backgammon, and only where there was a choice."""
    counts_for_pr: bool = False
    analysis: PlayAnalysis | CubeAnalysis | None = field(default=None, compare=False, repr=False)
    """What the grade rests on. The played move was searched as deeply as the best one."""

    @property
    def is_error(self) -> bool:
        return self.grade.is_error

    @property
    def comment(self) -> str:
        return str(self.reasons)

    @property
    def clue(self) -> str:
        return str(self.nudge)

    @property
    def played_text(self) -> str:
        return self._text(self.action)

    @property
    def best_text(self) -> str:
        return self._text(self.best)

    def _text(self, action: Action | int | None) -> str:
        if not isinstance(action, int):
            return choice_text(action)
        assert isinstance(self.before, Board)
        return self.before.cell_name(action)


def choice_text(action: Action | None) -> str:
    if isinstance(action, Play):
        return move_text(action.steps)
    if isinstance(action, Place):
        return tr(_ILLEGAL)
    return tr(_CALLS.get(action, action.value) if isinstance(action, Call) else _NO_DOUBLE)
