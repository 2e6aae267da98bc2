"""A one-file game's board. A move that adds one piece is made on the grid; any other, by button."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property, partial

from ai.students.snapshot import Snapshot
from gui.access import words
from gui.boards import BOARD
from gui.boards.plain import picture
from gui.boards.plain.keys import named_keys
from gui.boards.stage import Marks, Stage
from gui.boards.values import draw_value
from gui.box import Box, between, clamp
from gui.interaction import DIRECTIONS
from gui.text import BODY
from gui.theme import WHITE, faded
from gui.ui import Control, Role, Ui
from gui.widgets.buttons import button, show_key
from gui.widgets.scrolling import ScrollArea
from languages import phrase, tr
from play.events import Event
from play.kits.plain.grid import Grid, grid_in

_SECONDS = 0.3
_BUTTON, _GAP, _BUTTON_ROWS = 42, 8, 3
_NUMBER_KEYS = 9


def _added(grid: Grid, text: str) -> int | None:
    """The one empty cell that is filled in the other picture."""
    cells = [at for at in grid.changes(grid_in(text)) if not grid.cells[at]]
    after = grid_in(text)
    is_moved = after and any(not after.cells[at] for at in grid.changes(after))
    return cells[0] if len(cells) == 1 and not is_moved else None


def _falls(grid: Grid, targets: Sequence[int]) -> bool:
    """Whether each move fills the lowest empty cell of a column of its own."""
    step, cells = grid.columns, grid.cells
    return len({at % step for at in targets}) == len(targets) and all(
        all(cells[at + step :: step]) and not any(cells[at % step : at : step]) for at in targets
    )


def _key_at(place: int) -> str:
    return str(place + 1) if place < _NUMBER_KEYS else ""


class PlainStage(Stage[Snapshot, Snapshot]):
    """The screen sets `offers`, the legal actions, when the child process has listed them."""

    offers: Sequence[Snapshot] = ()
    _before = ""
    _began = -math.inf
    _cursor = 0
    _laid_out: Sequence[Snapshot] = ()
    _targets: Sequence[int] = ()
    """The cell of each offer, if every one has its own."""
    _named_keys: Sequence[str] = ()
    _drops = False
    _labels: Sequence[str] = ()
    """The latest buttons. Their space is kept between turns, so the board does not move."""

    @cached_property
    def _buttons(self) -> ScrollArea:
        return ScrollArea(phrase("Moves on offer"))

    @property
    def _seconds(self) -> float:
        return _SECONDS * (self.speed or self.app.settings.current.speed).scale

    @property
    def busy(self) -> bool:
        return self.app.clock() < self._began + self._seconds

    def show(self, state: Snapshot, past: Iterable[Event[Snapshot, Snapshot]] = ()) -> None:
        self.state, self.invited, self.offers, self._began = state, False, (), -math.inf
        self._before = next((event.before.text for event in past), "")

    def animate(self, event: Event[Snapshot, Snapshot]) -> None:
        self.show(event.after, [event])
        self._began = self.app.clock()
        self.app.sounds.play("dice" if event.before.chances else "move")

    def update(self) -> None:
        if self.offers is self._laid_out:
            return
        self._laid_out, self._targets = self.offers, ()
        if not self.offers or self.state.chances:
            return
        self._named_keys = named_keys([offer.label for offer in self.offers])
        grid = grid_in(self.state.text)
        added = [_added(grid, offer.text) for offer in self.offers] if grid else []
        targets = [at for at in added if at is not None]
        if grid and len(set(targets)) == len(self.offers):
            # A single move is not enough to tell whether pieces drop down columns.
            self._drops = _falls(grid, targets) and (self._drops or len(targets) > 2)
            self._targets, self._labels = targets, ()
        elif len(self.offers) > len(self._labels):
            self._labels = [offer.label for offer in self.offers]
        self._cursor = min(self._cursor, len(self.offers) - 1)

    def instruction(self, who: str) -> str:
        if not self._targets:
            return super().instruction(who)
        task = (
            phrase("{who}: choose a column.")
            if self._drops
            else phrase("{who}: choose a marked square.")
        )
        return tr(task, who=who or tr("Your turn"))

    def draw(self, ui: Ui, box: Box, marks: Marks[Snapshot]) -> None:
        grid, pointed = grid_in(self.state.text), None
        if ui.listening:
            ui.tell(Control("state", box._replace(h=0), self.state.text, role=Role.TEXT))
            ui.shortcut("f2", words.board_key(), partial(self.app.say, self.state.text))
        if self._labels:
            widest = max(ui.text_width(label) for label in self._labels[:200]) + 36
            across = max(1, int(box.w // (max(widest, 96) + _GAP)))
            rows = min(math.ceil(len(self._labels) / across), _BUTTON_ROWS + 0.5)
            strip, box = box.cut_bottom(rows * (_BUTTON + _GAP), 12)
            if self.invited and not self._targets:
                pointed = self._draw_buttons(ui, strip, across, marks)
        if not grid:
            picture.draw_words(ui, box.fitted(picture.aspect_of(self.state.text)), self.state.text)
            return
        if grid.words:
            line, box = box.cut_bottom(26, 6)
            ui.text(line, "  ·  ".join(grid.words), BODY, align="centre")
        board = box.fitted(picture.aspect_of(self.state.text))
        cells = picture.draw_empty_grid(ui, board, grid)
        if self.invited and self._targets:
            pointed = self._offer_cells(ui, board, cells, grid)
        self._draw_pieces(ui, grid, cells)
        self._draw_marks(ui, grid, cells, marks, pointed)

    def _draw_pieces(self, ui: Ui, grid: Grid, cells: list[Box]) -> None:
        changed = grid.changes(grid_in(self._before))
        share = (
            clamp((ui.now - self._began) / self._seconds) if self._seconds and not ui.still else 1
        )
        for at, (cell, sign) in enumerate(zip(cells, grid.cells, strict=True)):
            if sign and at in changed and share < 1:
                if self._drops and len(changed) == 1:
                    centre = between(cells[at % grid.columns].centre, cell.centre, share**2)
                    picture.draw_piece(ui, Box.around(centre, cell.w, cell.h), sign)
                else:
                    picture.draw_piece(ui, cell, sign, share)
            elif sign:
                picture.draw_piece(ui, cell, sign)
        for at in changed:
            ui.circle(cells[at].at(0.89, 0.11), max(2, cells[at].w * 0.045), ui.theme.board.label)

    def _draw_marks(
        self, ui: Ui, grid: Grid, cells: list[Box], marks: Marks[Snapshot], pointed: Snapshot | None
    ) -> None:
        advised = marks.hint or marks.held or (marks.chosen.line[0] if marks.chosen else None)
        for move in filter(None, {pointed, advised}):
            after = grid_in(move.text)
            for at in grid.changes(after):
                if after and after.cells[at] and not grid.cells[at]:
                    picture.draw_piece(ui, cells[at], after.cells[at], 0.4)
                if move == advised or not self._targets:
                    ink = ui.theme.board.mark if move == advised else WHITE
                    ui.rect(cells[at].inset(2), ink, cells[at].w * 0.08, 3)
        places = [_added(grid, option.line[0].text) for option in marks.options]
        if len(set(places)) == len(places) and cells[0].w >= 44:
            for place, option in zip(places, marks.options, strict=True):
                if place is not None:
                    draw_value(ui, cells[place], option)

    def _offer_cells(self, ui: Ui, board: Box, cells: list[Box], grid: Grid) -> Snapshot | None:
        """Returns the move that is pointed at."""
        columns = grid.columns
        label = tr("Board")
        whole = ui.add(Control(BOARD, board, label, on_key=partial(self._on_key, ui, columns)))
        ui.shortcut("left right up down", tr("Choose a move"), None)
        ui.shortcut("enter space", tr("Play it"), None)
        pointed = None
        for index, (offer, at) in enumerate(zip(self.offers, self._targets, strict=True)):
            area, play = cells[at], partial(self.on_choose, offer)
            if self._drops:
                top, foot = cells[at % columns], cells[-1].bottom
                area = top._replace(h=foot - top.y).inset(-top.w * 0.04, 0)
                if key := self._column_key(grid, index):
                    ui.shortcut(key, tr("Play in that column"), play)
            control = ui.add(Control((BOARD, index), area, offer.label, play, focusable=False))
            control.part_of, control.current = BOARD, index == self._cursor
            keyed = ui.shows_focus(whole) and control.current
            if keyed or control.hovered:
                pointed = offer
                ui.rect(area, faded(WHITE, 0.1), cells[at].w * 0.08)
            elif not self._drops:
                ui.circle(area.centre, area.w * 0.07, faded(ui.theme.board.mark, 0.6))
            if keyed:
                ui.rect(area, WHITE, cells[at].w * 0.08, 3)
        return pointed

    def _column_key(self, grid: Grid, index: int) -> str:
        """The number that the board shows at the column, or else the move's own, or its place."""
        column = self._targets[index] % grid.columns
        if keys := named_keys(grid.across):
            return keys[column]
        return self._named_keys[index] if self._named_keys else _key_at(column)

    def _on_key(self, ui: Ui, columns: int, key: str) -> bool:
        if key in ("enter", "space"):
            if ui.attention.by_keyboard:
                self.on_choose(self.offers[self._cursor])
            ui.attention.by_keyboard = True
            return True
        if key not in DIRECTIONS:
            return False
        # Left and right go through the moves by column, and up and down by row.
        across, down = DIRECTIONS[key]
        places = [divmod(at, columns)[:: -1 if self._drops or down else 1] for at in self._targets]
        order = sorted(range(len(places)), key=places.__getitem__)
        self._cursor = order[(order.index(self._cursor) + across + down) % len(order)]
        return True

    def _draw_buttons(
        self, ui: Ui, box: Box, across: int, marks: Marks[Snapshot]
    ) -> Snapshot | None:
        """Returns the move that is pointed at."""
        step, count, pointed = _BUTTON + _GAP, len(self.offers), None
        with self._buttons.showing(ui, box, math.ceil(count / across) * step) as content:
            width = min((content.w - 8) / min(across, count), 220)
            left = content.centre[0] - width * min(across, count) / 2
            for index, offer in enumerate(self.offers):
                row, column = divmod(index, across)
                place = Box(left + column * width, content.y + row * step, width, step).inset(4)
                play = partial(self.on_choose, offer)
                if key := self._named_keys[index] if self._named_keys else _key_at(index):
                    ui.shortcut(key, offer.label, play)
                if not box.y - 2 * step < place.y < box.bottom + step:
                    continue
                control = button(
                    ui,
                    ("offer", index) if index else BOARD,
                    place,
                    offer.label,
                    play,
                    selected=offer in (marks.hint, marks.held),
                )
                if key and not self._named_keys:
                    show_key(ui, control, key)
                pointed = offer if control.hovered or ui.shows_focus(control) else pointed
        return pointed
