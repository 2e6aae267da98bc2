"""A match on the playing screen."""

from functools import cached_property

from games.backgammon.match import Action, Match
from gui.backgammon.playing.overlay import RollOverlay
from gui.backgammon.playing.real_dice import RealDice
from gui.boards.backgammon.stage import BackgammonStage
from gui.scenes.game.live import LiveGame


class LiveMatch(LiveGame[Match, Action]):
    stage: BackgammonStage
    overlay: RollOverlay

    @cached_property
    def real_dice(self) -> RealDice:
        return RealDice()

    def _changed(self) -> None:
        super()._changed()
        self.real_dice.clear()
