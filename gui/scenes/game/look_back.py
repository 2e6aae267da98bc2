"""An earlier move, picked from the list and shown in place of the game's own board."""

from games.backgammon.match import Play
from gui.box import Box
from gui.scenes.game.stage import Marks, Stage
from gui.ui import Ui
from play.record import Record, State


class LookBack:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.index: int | None = None
        """Which of the record's actions is being looked at."""

    def show(self, record: Record, index: int) -> None:
        """Checkers are shown about to move, with arrows; anything else, once it has happened."""
        self.index, action = index, record.actions[index]
        is_play = isinstance(action, Play)
        self._then = record.first(index + (not is_play))
        self._marks = Marks(hint=action if is_play else None)
        self.stage.show(self._then, with_last_move=not is_play)

    @property
    def state(self) -> State | None:
        return None if self.index is None else self._then.state

    def draw(self, ui: Ui, box: Box) -> None:
        self.stage.draw(ui, box, self._then.state, self._marks)
