"""Backgammon's board as a stage: it turns a match's events into things that move."""

from collections.abc import Iterable
from functools import cached_property, partial

from games.backgammon.match import Action, Call, Match, Phase, Play, Roll
from games.backgammon.moves import legal_routes
from gui.access import words
from gui.boards.backgammon import spoken
from gui.boards.backgammon.marks import Arrows
from gui.boards.backgammon.view import BackgammonView, Cube, Offers
from gui.boards.stage import Marks, Stage
from gui.box import Box
from gui.ui import Ui
from languages import tr
from play.events import Event
from play.record import Record

_LONGEST_DRAWN_LINE = 2
"""More arrows than a move and its reply would hide the checkers."""


def cube_of(match: Match) -> Cube | None:
    if not match.rules.cube or match.crawford:
        return None
    if match.cube_offered:
        return Cube(2 * match.cube, 1 - match.turn, offered=True)
    return Cube(match.cube, match.owner)


class BackgammonStage(Stage[Match, Action]):
    has_steps = True

    @cached_property
    def view(self) -> BackgammonView:
        return BackgammonView(self.app, self.near)

    @property
    def faces_away(self) -> bool:
        return self.state.turn != self.near

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def entered(self) -> Play | None:
        entry = self.view.entry
        return Play(tuple(entry.steps)) if entry and entry.complete else None

    @property
    def is_touched(self) -> bool:
        return bool(self.view.entry and self.view.entry.steps)

    def take_back(self) -> None:
        self.view.take_back()

    def reset_entry(self) -> None:
        if self.is_touched:
            self.view.enter_steps(())

    def show(self, state: Match, past: Iterable[Event[Match, Action]] = ()) -> None:
        self.state, self.invited, self.view.cube = state, False, cube_of(state)
        self.view.show(state.position, state.turn)
        for before, action, _ in past:
            if isinstance(action, Play) and before.game == state.game:
                self.view.mark_move(before.turn, action.steps)
                self.view.show_dice(before.dice, before.turn)
                break
        if state.dice:
            self.view.show_dice(state.dice, state.turn)

    def recall(self, record: Record[Match, Action], index: int) -> Marks[Action]:
        """Checkers are shown about to move, with arrows; anything else, once it has happened."""
        if not isinstance(record.actions[index], Play):
            return super().recall(record, index)
        self.show(record.states[index])
        return Marks(hint=record.actions[index])

    def animate(self, event: Event[Match, Action]) -> None:
        before, action, after = event
        self.state, self.invited = after, False
        by_hand = action == self.entered
        if self.view.entry:
            if not by_hand:
                self.reset_entry()
            self.view.end_entry()
        self.view.cube = cube_of(after)
        if isinstance(action, Roll):
            self.view.roll(action.dice, after.turn, opening=before.phase is Phase.OPENING)
        elif isinstance(action, Play) and not by_hand:
            self.view.play(before.turn, action.steps)
        elif action is Call.NEXT_GAME:
            self.view.show(after.position, after.turn)
        elif action in (Call.DOUBLE, Call.TAKE, Call.BEAVER, Call.RACCOON):
            self.app.sounds.play("cube")

    def introduction(self, record: Record[Match, Action]) -> str:
        return words.points_introduction(record.setup.lone_person)

    def narrate(self, record: Record[Match, Action]) -> str:
        event, setup = next(record.events_back()), record.setup
        if self.is_touched and event.action == self.entered:  # Each step was spoken as it was made.
            return words.turn_ended(setup.names[event.before.turn])
        return spoken.event(event, setup.names, setup.lone_person)

    def invite(self) -> None:
        match, self.invited = self.state, True
        if match.phase is Phase.MOVE and match.dice and not self.view.entry:
            routes = legal_routes(match.position, match.dice)
            self.view.begin_entry(match.position, match.dice, match.turn, routes, self.on_change)

    def update(self) -> None:
        view, is_first_roll = self.view, self.state.phase is Phase.OPENING and self.state.game == 1
        view.speed, view.numbers_for_both = self.speed, self.for_both_sides
        view.home_name = tr("YOUR HOME") if self.for_one_person and is_first_roll else ""
        view.update()

    def draw(self, ui: Ui, box: Box, marks: Marks[Action]) -> None:
        match = self.state
        roller = self.near if match.phase is Phase.OPENING else match.turn
        offers = Offers(
            marks.on_confirm,
            roller if marks.on_confirm and match.phase is not Phase.MOVE else None,
            partial(self.on_choose, Call.DOUBLE) if self.invited and match.may_double else None,
        )
        arrows = [one._replace(numbered=not self.for_both_sides) for one in self._arrows(marks)]
        self.view.draw(ui, box, arrows, marks.hint is None, offers)

    def _arrows(self, marks: Marks[Action]) -> list[Arrows]:
        seat = self.state.turn
        if isinstance(marks.played, Play):
            return [Arrows(seat, marks.played.steps, played=True)]
        if isinstance(marks.hint, Play) and not self.entered:
            return [Arrows(seat, marks.hint.steps)]
        if self.is_touched or not marks.chosen:
            return []
        plays = zip(
            marks.chosen.line[:_LONGEST_DRAWN_LINE], ("", *marks.chosen.rolls), strict=False
        )
        return [
            Arrows((seat + ply) % 2, play.steps, label, strong=not ply)
            for ply, (play, label) in enumerate(plays)
            if isinstance(play, Play)
        ]
