"""A match on the playing screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from games.backgammon.match import Action, Match, Play
from games.backgammon.position import CHECKERS, OFF
from gui.backgammon.playing.overlay import RollOverlay
from gui.backgammon.playing.real_dice import RealDice
from gui.backgammon.playing.turning import Turning
from gui.backgammon.playing.typed_turns import TurnField
from gui.boards import BOARD
from gui.boards.backgammon.stage import BackgammonStage
from gui.scenes.game.live import LiveGame


class LiveMatch(LiveGame[Match, Action]):
    stage: BackgammonStage
    past_stage: BackgammonStage
    overlay: RollOverlay

    @cached_property
    def real_dice(self) -> RealDice:
        return RealDice()

    @cached_property
    def turn_field(self) -> TurnField:
        return TurnField(self)

    @cached_property
    def turning(self) -> Turning:
        return Turning(self.app, self.stage)

    def enter(self) -> None:
        super().enter()
        if self.record.setup.manual_dice:
            self.app.focus(self.turn_field.id)

    @contextmanager
    def _typing_on(self) -> Iterator[None]:
        """The board takes the keyboard at each move or click, but must not from a typist."""
        attention = self.app.ui.attention
        is_typing = attention.focused == self.turn_field.id
        is_typing |= self.turn_field.is_in_use and not attention.by_keyboard
        yield
        if is_typing and attention.focused == BOARD:
            self.app.focus(self.turn_field.id)

    def return_to_game(self) -> None:
        with self._typing_on():
            super().return_to_game()

    def update(self, now: float) -> None:
        entry = self.stage.view.entry
        if entry and entry.position.mine[OFF] == CHECKERS:  # A win needs no confirming.
            self.act(Play(entry.steps))
        with self._typing_on():
            super().update(now)
        if self.record.setup.turns_board and self.record.setup.seats == (None, None):
            self.turning.update()
            self.past_stage.near = self.past_stage.view.near = self.stage.near

    def _changed(self) -> None:
        super()._changed()
        self.real_dice.clear()
