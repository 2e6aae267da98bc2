"""The tic-tac-toe board, from 3×3 to 5×5."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from games.tictactoe import EMPTY, SIZES, Board, X, other
from gui import sprites
from gui.access import words
from gui.boards import BOARD, materials, textures
from gui.boards.stage import Marks
from gui.boards.tictactoe.diagram import mark_colour
from gui.boards.values import draw_value
from gui.box import Box, Point, between, clamp
from gui.canvas import Canvas
from gui.icons import arc
from gui.interaction import DIRECTIONS
from gui.shell import Shell
from gui.text import Style
from gui.theme import BLACK, WHITE, BoardColours, Colour, Theme, faded
from gui.ui import Control, Role, Ui
from languages import tr
from play.settings import Speed

SIZE_NAMES = {size: f"{size}×{size}" for size in SIZES}
_RAIL, _GAP, _CORNER = 0.058, 0.02, 0.03  # as shares of the board's width
_MARK_SECONDS, _LINE_SECONDS = 0.26, 0.4
_FRAMES = 10  # a mark is drawn in so many stages, each of them cached
_UNMARKED = Marks()


def _cells(box: Box, size: int, rail: float, gap: float) -> list[Box]:
    rows = box.inset(box.w * rail).rows(size, box.w * gap)
    return [cell for row in rows for cell in row.columns(size, box.w * gap)]


@sprites.cached
def _empty_board(width: int, size: int, colours: BoardColours) -> Surface:
    corner, rail = max(1, round(width * _CORNER)), round(width * _RAIL)
    slab = materials.frame((width, width), corner, rail, colours)
    for cell in _cells(Box(0, 0, width, width), size, _RAIL, _GAP):
        materials.inlay_square(slab, cell, max(2, round(width * 0.022)), colours)
    return slab


def _strokes(box: Box, mark: str, progress: float) -> list[list[Point]]:
    """The part of a mark's strokes that has been drawn so far, inside a square."""
    if mark != X:
        return [arc(*box.centre, box.w * 0.53, -90, -90 + 360 * progress)]
    ends = ((box.at(0.04, 0.04), box.at(0.96, 0.96)), (box.at(0.96, 0.04), box.at(0.04, 0.96)))
    shares = (clamp(2 * progress), clamp(2 * progress - 1))
    return [[a, between(a, b, share)] for (a, b), share in zip(ends, shares, strict=True) if share]


@sprites.cached
def _mark_sprite(size: int, mark: str, colour: Colour, progress: float, finish: str) -> Surface:
    def paint(ink: Colour, large: Surface, _factor: int) -> None:
        square = Box(0, 0, *large.size).inset(large.width * 0.27)
        for points in _strokes(square, mark, progress):
            sprites.draw_stroke(large, points, ink, large.width * 0.115)

    shape = sprites.oversampled((size, size), colour, partial(paint, colour))
    if finish == "flat":
        return shape
    sprite = sprites.blank(size, size)
    sprites.blit_centred(sprite, sprites.shadow_of(shape, size * 0.03), down=size * 0.022)
    sprite.blit(sprites.shaded(shape, (255, 255, 255), (212, 204, 198)), (0, 0))
    if finish == "pearl":
        textures.add_sheen(sprite, size / 12, 0, strength=0.8)
    return sprite


def _ink(canvas: Canvas, mark: str) -> Colour:
    return canvas.theme.board.signs[mark != X]


def _stamp(
    canvas: Canvas, cell: Box, mark: str, colour: Colour, progress: float = 1, raised: bool = False
) -> None:
    size = max(2, round(min(cell.w, cell.h) * canvas.scale))
    finish = canvas.theme.board.name if raised else "flat"
    canvas.stamp(_mark_sprite(size, mark, colour, progress, finish), cell.centre)


def draw_still(canvas: Canvas, box: Box, board: Board) -> list[Box]:
    """The board, its marks and any winning line, in a square box. Returns the cells."""
    slab = _empty_board(max(16, canvas.pixels(box).w), board.size, canvas.theme.board)
    materials.lay_board(canvas, slab, box, box.w * _CORNER)
    cells = _cells(box, board.size, _RAIL, _GAP)
    for line in board.winning_lines():
        _draw_win(canvas, [cells[index] for index in line], 1)
    for cell, mark in zip(cells, board.cells, strict=True):
        if mark != EMPTY:
            _stamp(canvas, cell, mark, _ink(canvas, mark), raised=True)
    return cells


def draw_mark(canvas: Canvas, box: Box, mark: str) -> None:
    """An X or an O that fills the box, in that player's colour for a panel."""
    _stamp(canvas, box.inset(-min(box.w, box.h) * 0.25), mark, mark_colour(canvas.theme, mark))


@sprites.cached
def thumbnail(width: int, board: Board, theme: Theme) -> Surface:
    """A small, flat board."""
    canvas = Canvas(sprites.blank(width, width), 1, theme)
    colours = canvas.theme.board
    canvas.rect(canvas.box, colours.wood, width * 0.08)
    gap = max(0.03, 1 / width)
    for index, cell in enumerate(_cells(canvas.box, board.size, gap * 1.3, gap)):
        canvas.rect(cell, materials.shade(colours.felt, -0.1), width * 0.04)
        if (mark := board.cells[index]) != EMPTY:
            _stamp(canvas, cell.inset(-cell.w * 0.12), mark, _ink(canvas, mark))
    return canvas.surface


class TicTacToeView:
    def __init__(self, app: Shell) -> None:
        self._app = app
        self.box = Box(0, 0, 0, 0)  # where it was last drawn
        self.speed: Speed | None = None  # in place of the one in the settings
        self._cells: list[Box] = []
        self._cursor: int | None = None
        self._newest: int | None = None
        self._marked_at = self._busy_until = 0.0

    def animate(self, cell: int) -> None:
        """Draw in the mark that has just been made there, and then any line that it completes."""
        self._newest, self._marked_at = cell, self._app.clock()
        self._busy_until = self._marked_at + _MARK_SECONDS * self._pace
        self._app.sounds.play("mark")
        self._app.redraw()

    @property
    def busy(self) -> bool:
        return self._app.clock() < self._busy_until

    @property
    def _pace(self) -> float:
        return (self.speed or self._app.settings.current.speed).scale

    def centre_of(self, cell: int) -> Point:
        return self._cells[cell].centre

    def _progress(self, ui: Ui, delay: float, seconds: float) -> float:
        scale = self._pace
        if self._newest is None or not scale or ui.still:
            return 1
        progress = clamp(((ui.now - self._marked_at) / scale - delay) / seconds)
        if progress < 1:
            ui.animate()
        return round((1 - (1 - progress) ** 2) * _FRAMES) / _FRAMES

    def draw(
        self,
        ui: Ui,
        box: Box,
        board: Board,
        on_cell: Callable[[int], object] | None = None,
        marks: Marks = _UNMARKED,
        last: int | None = None,
    ) -> None:
        """Draws the board. `on_cell` is also called for cells that are already taken."""
        box, colours, hint = box.fitted(1), ui.theme.board, marks.hint
        line = marks.chosen.line if marks.chosen else ()
        ghosts = line if marks.held is None else (marks.held,)
        self.box = box
        self._cells = cells = draw_still(ui, box, Board(board.size))
        _draw_names(ui, box, board, cells)
        if on_cell:
            self._add_controls(ui, board, on_cell, preview=not ghosts and not marks.options)
        if ui.listening:
            self._describe(ui, board, on_cell)
        for won in board.winning_lines():
            share = self._progress(ui, _MARK_SECONDS, _LINE_SECONDS)
            _draw_win(ui, [cells[index] for index in won], share)
        drawn = self._progress(ui, 0, _MARK_SECONDS)
        for index, (cell, mark) in enumerate(zip(cells, board.cells, strict=True)):
            if mark != EMPTY:
                _stamp(ui, cell, mark, _ink(ui, mark), drawn if index == self._newest else 1, True)
        if last is not None:
            ui.circle(cells[last].at(0.88, 0.12), cells[last].w * 0.035, colours.label)
        for order, index in enumerate(ghosts):
            mark = other(board.mover) if order % 2 else board.mover
            _draw_ghost(ui, cells[index], mark, order + 1)
        if hint is not None:
            if hint not in ghosts:
                _stamp(ui, cells[hint], board.mover, faded(_ink(ui, board.mover), 0.35))
            ui.rect(cells[hint].inset(5), colours.mark, box.w * 0.014, 3.5)
        for option in marks.options:
            draw_value(ui, cells[option.line[0]], option)

    def _cursor_on(self, board: Board) -> int:
        if self._cursor is None or self._cursor >= len(board.cells):
            return board.size // 2 * (board.size + 1)
        return self._cursor

    def _choose(self, on_cell: Callable[[int], object], index: int) -> None:
        self._cursor = index
        on_cell(index)

    def _describe(self, ui: Ui, board: Board, on_cell: Callable[[int], object] | None) -> None:
        ui.tell(Control(BOARD, self.box, words.board(), role=Role.GROUP))
        names: dict[str, list[str]] = {X: [], other(X): [], EMPTY: []}
        for index, (cell, mark) in enumerate(zip(self._cells, board.cells, strict=True)):
            names[mark].append(board.cell_name(index))
            name = words.square(board.cell_name(index), None if mark == EMPTY else mark)
            square = Control((BOARD, index), cell, name, role=Role.PLACE, part_of=BOARD)
            square.on_click = partial(self._choose, on_cell, index) if on_cell else None
            square.current = index == self._cursor_on(board)
            ui.tell(square)
        empty = words.empty_squares(names.pop(EMPTY))
        whole = words.in_turn([*(words.squares_of(*held) for held in names.items()), empty])
        ui.shortcut("f2", words.board_key(), partial(self._app.say, whole))

    def _add_controls(
        self, ui: Ui, board: Board, on_cell: Callable[[int], object], preview: bool
    ) -> None:
        size, cursor = board.size, self._cursor_on(board)

        def on_key(key: str) -> bool:
            if key in DIRECTIONS:
                dx, dy = DIRECTIONS[key]
                self._cursor = (cursor // size + dy) % size * size + (cursor + dx) % size
            elif key in ("enter", "space") and not board.is_over():
                if ui.attention.by_keyboard:
                    on_cell(cursor)
                ui.attention.by_keyboard = True
            else:
                return False
            return True

        ui.resting_focus = BOARD
        whole = ui.add(Control(BOARD, self.box, tr("Board"), on_key=on_key))
        ui.shortcut("left right up down", tr("Choose a square"), None)
        ui.shortcut("enter space", tr("Play there"), None)
        for index, cell in enumerate(self._cells):
            pick = partial(self._choose, on_cell, index)
            label = board.cell_name(index)
            control = ui.add(
                Control(("cell", index), cell, label, pick, focusable=False, role=Role.SILENT)
            )
            if size == 3:
                ui.shortcut(str(index + 1), tr("Play a square, in reading order"), pick)
            keyed = ui.shows_focus(whole) and index == cursor
            if keyed:
                ui.rect(cell, WHITE, self.box.w * 0.012, 3)
            if (keyed or control.hovered) and board.cells[index] == EMPTY and not board.is_over():
                ui.rect(cell, (255, 255, 255, 14), self.box.w * 0.012)
                if preview:
                    _stamp(ui, cell, board.mover, faded(_ink(ui, board.mover), 0.16))


def _draw_names(ui: Ui, box: Box, board: Board, cells: list[Box]) -> None:
    """Letters for the columns and numbers for the rows, as moves are written."""
    if (rail := box.w * _RAIL) < 14:
        return
    style, colour = Style(rail * 0.46, "SemiBold"), ui.theme.board.label
    for index in range(board.size):
        name = board.cell_name(index * (board.size + 1))
        x, y = cells[index * (board.size + 1)].centre
        ui.label((x, box.y + rail / 2), name[0], style, colour)
        ui.label((box.x + rail / 2, y), name[1], style, colour)


def _draw_ghost(ui: Ui, cell: Box, mark: str, number: int) -> None:
    ink, radius = _ink(ui, mark), max(8, cell.w * 0.09)
    _stamp(ui, cell.inset(cell.w * 0.1), mark, faded(ink, 0.48 if ui.theme.high_contrast else 0.36))
    centre = (cell.x + radius * 1.5, cell.y + radius * 1.5)
    ui.circle(centre, radius, ink)
    ui.label(centre, str(number), Style(radius * 1.2, "Bold"), BLACK)


def _draw_win(canvas: Canvas, cells: list[Box], share: float) -> None:
    """The winning cells light up one after another, beneath their marks."""
    colours = canvas.theme.board
    for order, cell in enumerate(cells):
        if lit := clamp(share * len(cells) - order):
            corner = cell.w * 0.035
            canvas.rect(cell, faded(materials.shade(colours.felt, 0.16), lit), corner)
            canvas.rect(cell, faded(colours.mark, lit), corner, max(2, cell.w * 0.035))
