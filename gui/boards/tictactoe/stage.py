"""Tic-tac-toe's board as a stage."""

from collections.abc import Iterable
from functools import cached_property

from games.tictactoe import Board, X, run_length
from gui.access import words
from gui.boards.stage import Marks, Stage
from gui.boards.tictactoe.view import TicTacToeView
from gui.box import Box
from gui.ui import Ui
from languages import phrase, tr
from play.events import Event
from play.record import Record


class TicTacToeStage(Stage[Board, int]):
    hint_words = phrase("The hint is marked. Play it, or any other square.")

    @cached_property
    def view(self) -> TicTacToeView:
        return TicTacToeView(self.app)

    @property
    def busy(self) -> bool:
        return self.view.busy

    @property
    def complaint(self) -> str:
        return self._taken and tr("{square} is taken. Choose an empty square.", square=self._taken)

    def show(self, state: Board, past: Iterable[Event[Board, int]] = ()) -> None:
        self.state, self.invited, self._taken = state, False, ""
        self._last = next((event.action for event in past), None)

    def animate(self, event: Event[Board, int]) -> None:
        self.show(event.after, [event])
        self.view.animate(event.action)

    def update(self) -> None:
        self.view.speed = self.speed

    def instruction(self, who: str) -> str:
        task = phrase("{who}: choose a square for {mark}, and get three in a row.")
        if run_length(self.state.size) == 4:
            task = phrase("{who}: choose a square for {mark}, and get four in a row.")
        return self.complaint or tr(task, who=who or tr("Your turn"), mark=self.state.mover)

    def introduction(self, record: Record[Board, int]) -> str:
        seat = record.setup.lone_person
        return words.squares_introduction(record.state.size, None if seat is None else "XO"[seat])

    def narrate(self, record: Record[Board, int]) -> str:
        before, cell, _ = next(record.events_back())
        name = record.setup.names[before.mover != X]
        return words.marked(name, before.mover, before.cell_name(cell))

    def _choose(self, cell: int) -> None:
        if cell in self.state.empty_cells():
            self.on_choose(cell)
        else:
            self._taken = self.state.cell_name(cell)
            self.app.say(self.complaint)
            self.app.sounds.play("illegal")

    def draw(self, ui: Ui, box: Box, marks: Marks[int]) -> None:
        if marks.played is not None:
            self.view.draw(ui, box, self.state.play(marks.played), last=marks.played)
        else:
            on_cell = self._choose if self.invited else None
            self.view.draw(ui, box, self.state, on_cell, marks, self._last)
