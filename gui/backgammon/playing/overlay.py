"""Backgammon's overlay also follows a line of rolls beyond the present position."""

from functools import partial
from typing import NamedTuple

from ai.backgammon.analysis import RollAnalysis
from ai.worker import NO_JOB
from games.backgammon.match import Match, Phase, Play, Roll
from games.backgammon.notation import move_text
from gui.boards.backgammon.marks import Arrows
from gui.boards.backgammon.stage import cube_of
from gui.boards.backgammon.view import BackgammonView
from gui.box import Box
from gui.scenes.game.overlay import Overlay, SeatChances
from gui.shell import Shell
from gui.ui import Ui
from languages import phrase
from play.controller import Controller
from play.events import Names
from play.kits.backgammon.outlook import gammons, roll_map
from play.kits.backgammon.words import dashed, line_text
from play.record import Record


class _Reply(NamedTuple):
    """One roll of an explored line, with its best play. `before` has yet to roll."""

    before: Match
    best: RollAnalysis


class RollOverlay(Overlay[Match]):
    def __init__(self, app: Shell, record: Record) -> None:
        super().__init__(app, record)
        self._line_view = BackgammonView(app)
        self.line: list[_Reply] = []
        self._map_job = NO_JOB
        self.map_of: Match | None = None
        self.rolls: tuple[RollAnalysis, ...] = ()

    @property
    def is_exploring(self) -> bool:
        return bool(self.line) or super().is_exploring

    def clear(self) -> None:
        super().clear()
        self._map_job.cancel()
        self.map_of, self.line, self.rolls = None, [], ()

    def follow(self, controller: Controller) -> None:
        super().follow(controller)
        self._follow_map()

    def _is_a_move(self, state: Match) -> bool:
        return state.phase is Phase.MOVE

    def _follow_map(self) -> None:
        wanted = self._before_next_roll()
        if wanted == self.map_of:
            return
        self._map_job.cancel()
        self.map_of, self.rolls = wanted, ()
        if wanted:
            show = partial(setattr, self, "rolls")
            self._map_job = self._app.worker.submit(partial(roll_map, wanted), on_result=show)

    def _before_next_roll(self) -> Match | None:
        match = self.state
        if match is None:
            return None
        if self.line:
            before, best = self.line[-1]
            match = before.after(Roll(best.dice)).after(Play(best.move.steps))
        elif self.option and match.phase is Phase.MOVE:
            play = self.option.line[0]
            match = match.after(play) if isinstance(play, Play) else match
        return match if match.phase is Phase.ROLL else None

    def choose(self, index: int | None) -> None:
        self.choice, self.line = index, []

    def choose_roll(self, best: RollAnalysis) -> None:
        if self.map_of:
            self.line.append(_Reply(self.map_of, best))
            self._line_changed()

    def step_back(self) -> None:
        self.line.pop()
        self._line_changed()

    def _line_changed(self) -> None:
        self._follow_map()
        if self.line:
            before, best = self.line[-1]
            self._line_view.show(before.position, before.turn)
            self._line_view.show_dice(best.dice, before.turn)
            self._line_view.cube = cube_of(before)

    @property
    def standing(self) -> SeatChances | None:
        if not self.line:
            return super().standing
        before, best = self.line[-1]
        return SeatChances(before.turn, best.probabilities.win, gammons(best.probabilities))

    @property
    def sequel(self) -> str:
        return line_text((best.dice, best.move) for _, best in self.line) or super().sequel

    def caption(self, names: Names) -> str:
        before, best = self.line[-1]
        fields = {"dice": dashed(best.dice), "play": move_text(best.move.steps)}
        sentences = (
            phrase("If you roll {dice}, there is no move."),
            phrase("If {name} rolls {dice}, there is no move."),
        )
        if best.move.steps:
            sentences = (
                phrase("If you roll {dice}, the best play is {play}."),
                phrase("If {name} rolls {dice}, the best play is {play}."),
            )
        return names[before.turn].says(*sentences, **fields)

    def draw_line(self, ui: Ui, box: Box, near: int) -> None:
        """Draws the explored line in place of the game's own board."""
        before, best = self.line[-1]
        self._line_view.near = near
        self._line_view.draw(ui, box, [Arrows(before.turn, best.move.steps, numbered=True)])
