"""The options before a game or a demo. Those used last time are already chosen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from threading import Event
from typing import Any

from ai.opponent import Level, level_of
from ai.worker import NO_JOB, Priority
from gui.boards.registry import FACES
from gui.box import Box
from gui.scene import Context, Scene
from gui.scenes.new_game.opponents import draw_opponents
from gui.scenes.new_game.people import PeopleForm
from gui.ui import Id, Ui
from gui.widgets.buttons import button, button_width, segmented
from gui.widgets.page import field_row, page
from languages import phrase, tr, tr_in
from play.history.library import LevelRecord, level_records
from play.kit import Kit
from play.kits.registry import KITS
from play.record import Record
from play.setup import Seat, Setup

_START = Id()
_LOWEST_PICTURE = 80
_TALLEST = 720
_PLAYERS = {1: phrase("Against the computer"), 2: phrase("Two people"), 0: phrase("Two computers")}
"""By the number of people."""
_Records = dict[tuple[str, Level], LevelRecord]


class NewGameScene(Scene):
    def __init__(self, app: Context, setup: Setup) -> None:
        super().__init__(app)
        self.setup = setup
        self._for_watching = setup.is_demo
        self._edited_seat = 0
        self._form = PeopleForm(app, setup)
        self._rules: dict[Kit, Any] = {}  # of the games that were looked at before
        self._opponent = next((seat for seat in setup.seats[::-1] if seat), Level.CASUAL)
        self._records: _Records = {}
        self._counting = NO_JOB

    def enter(self) -> None:
        self.app.focus(_START)
        if not self._for_watching:
            keep = partial(setattr, self, "_records")
            self._counting = self.app.worker.submit(
                self._count_results, Priority.BACKGROUND, on_result=keep
            )

    def leave(self) -> None:
        self._counting.cancel()

    def _count_results(self, _stop: Event) -> Iterator[_Records]:
        """Runs on the worker, so that a long history never holds up the screen."""
        library = self.app.library
        for _ in library.refresh():
            yield self._records
        yield level_records(library.listings())

    @property
    def _people(self) -> int:
        return self.setup.seats.count(None)

    def _change(self, **changes: Any) -> None:
        self.setup = replace(self.setup, **changes)

    def _choose_people(self, people: int) -> None:
        if people != self._people:
            self._change(
                seats=(None if people else Level.MASTER, None if people == 2 else self._opponent)
            )

    def _choose_opponent(self, seat: int, opponent: Seat) -> None:
        self.setup = self.setup.with_seat(seat, opponent)
        self._opponent = opponent or self._opponent

    def _choose_side(self, seat: int) -> None:
        if self.setup.seats[seat] is not None:
            self._change(seats=self.setup.seats[::-1])

    def _choose_game(self, kit: Kit) -> None:
        """A style or a custom opponent belongs to one game, and cannot come along to another."""
        if kit is not self.setup.kit:
            self._rules[self.setup.kit] = self.setup.rules
            kept = (None, *kit.levels)
            plain = (level_of(seat) or seat for seat in self.setup.seats)
            seats = tuple(seat if seat in kept else Level.MASTER for seat in plain)
            self._change(kit=kit, seats=seats, rules=self._rules.get(kit), manual_dice=False)
            self._opponent = Level.CASUAL

    def _start(self) -> None:
        by_hand = self.setup.manual_dice and not self.setup.is_demo
        if setup := self._form.filled_in(replace(self.setup, manual_dice=by_hand)):
            self.app.settings.remember(replace(setup, played_on=None))
            if self._people != 2:  # The names are remembered, but are no part of this game.
                setup = replace(setup, people=("", ""), turns_board=False)
            self.app.go.game(Record.new(setup))

    def draw(self, ui: Ui) -> None:
        kit = self.setup.kit
        bar, body = page(
            ui, tr("Watch") if self._for_watching else tr(kit.title), self.back, width=1120
        )
        if FACES[kit.name].rule_pages:
            label = tr("How to play")
            place, bar = bar.cut_right(button_width(ui, label, icon=True, least=156), 4)
            explain = partial(self.app.go.how_to_play, kit)
            button(ui, "rules", place, label, explain, "quiet", icon="help", key="h")
        options, players = body.cut_top(min(body.h, _TALLEST))[0].cut_right(380, 16)
        ui.panel(players)
        self._draw_players(ui, players.inset(18))
        ui.panel(options)
        start, options = options.inset(18).cut_bottom(50, 12)
        self._draw_options(ui, options)
        button(ui, _START, start, tr("Start"), self._start, "primary", icon="play", key="enter")

    def _draw_players(self, ui: Ui, box: Box) -> None:
        setup = self.setup
        row, box = box.cut_top(40, 10)
        if self._for_watching:
            games = {kit: tr(kit.title) for kit in (*KITS, setup.kit)}
            segmented(ui, "game", row, tr_in("kind", "Game"), games, setup.kit, self._choose_game)
        else:
            names = {people: tr(name) for people, name in _PLAYERS.items()}
            segmented(ui, "players", row, tr("Players"), names, self._people, self._choose_people)
        if self._people == 2:
            self._form.draw(ui, box.cut_top(4)[1], setup, self._change)
            return
        if setup.is_demo:
            row, box = box.cut_top(40, 10)
            tabs = {n: f"{tr(setup.kit.sides[n])}: {name}" for n, name in enumerate(setup.names)}
            on_seat = partial(setattr, self, "_edited_seat")
            segmented(ui, "seat", row, tr("Seat"), tabs, self._edited_seat, on_seat)
            seat = self._edited_seat
        else:
            box = field_row(ui, box, tr("Level"), box.h - 23)[0]
            seat = 1 - setup.seats.index(None)
        choose = partial(self._choose_opponent, seat)
        records = {} if setup.is_demo else self._records
        draw_opponents(ui, box, self.app, setup.kit, setup.seats[seat], choose, records)

    def _draw_options(self, ui: Ui, box: Box) -> None:
        setup, seat = self.setup, self.setup.lone_person
        face = FACES[setup.kit.name]
        if (room := box.h - face.options_height) >= _LOWEST_PICTURE:
            picture, box = box.cut_top(room, 16)
            face.draw_showpiece(ui, picture, setup, near=seat or 0)
        if seat is not None:
            row, box = field_row(ui, box, tr("You play"))
            sides = dict(enumerate(map(tr, face.side_choices or setup.kit.sides)))
            segmented(ui, "side", row, tr("You play"), sides, seat, self._choose_side)
        face.draw_options(ui, box, setup, self._change)
