"""What `show` gives, on the chosen board: rows of characters as a grid, anything else as words."""

from collections.abc import Sequence

from pygame import Surface

from gui import sprites
from gui.boards import materials
from gui.box import Box, clamp
from gui.canvas import Canvas
from gui.text import Style
from gui.theme import BLACK, WHITE, BoardColours, Colour, faded, mix
from play.kits.plain.grid import Grid, grid_in

_RAIL, _GAP = 0.36, 0.07  # as shares of a cell
_TEXT_ASPECT = 1.6
_LARGEST_TEXT = 40
_NAMED: dict[str, Colour] = {
    **dict.fromkeys("Rr", (228, 96, 80)),
    **dict.fromkeys("Yy", (250, 208, 84)),
    **dict.fromkeys("Gg", (126, 206, 132)),
    **dict.fromkeys("Ww○", (246, 238, 220)),
    **dict.fromkeys("Bb●#", (38, 39, 45)),
}


def aspect_of(text: str) -> float:
    grid = grid_in(text)
    return (grid.columns + 2 * _RAIL) / (grid.rows + 2 * _RAIL) if grid else _TEXT_ASPECT


def cells_of(board: Box, grid: Grid) -> list[Box]:
    side = board.w / (grid.columns + 2 * _RAIL)
    rows = board.inset(side * _RAIL).rows(grid.rows)
    return [cell.inset(side * _GAP / 2) for row in rows for cell in row.columns(grid.columns)]


@sprites.cached
def _slab(size: tuple[int, int], columns: int, rows: int, colours: BoardColours) -> Surface:
    """With one column, it is a single sheet of felt for words."""
    whole = Box(0, 0, *size)
    cells = cells_of(whole, Grid(columns, ("",) * columns * rows, (), (), ()))
    if columns == 1:
        cells = [whole.inset(min(size) * 0.045)]
    slab = materials.frame(size, max(1, round(min(size) * 0.03)), round(cells[0].y), colours)
    for cell in cells:
        depth = max(2, round(min(cell.w * 0.09, min(size) * 0.022)))
        materials.inlay_square(slab, cell, depth, colours)
    return slab


def _lay(canvas: Canvas, board: Box, columns: int, rows: int) -> None:
    width, height = (max(16, side) for side in canvas.pixels(board).size)
    slab = _slab((width, height), columns, rows, canvas.theme.board)
    materials.lay_board(canvas, slab, board, min(board.w, board.h) * 0.03)


def draw_empty_grid(canvas: Canvas, board: Box, grid: Grid) -> list[Box]:
    """`board` must have the grid's aspect. Returns the cells."""
    _lay(canvas, board, grid.columns, grid.rows)
    cells = cells_of(board, grid)
    if (rail := cells[0].y - board.y) >= 14:
        style, ink = Style(min(rail * 0.52, 17), "SemiBold"), canvas.theme.board.label
        for name, cell in zip(grid.across, cells, strict=False):
            canvas.label((cell.centre[0], board.y + rail / 2), name, style, ink)
        for name, cell in zip(grid.down, cells[:: grid.columns], strict=False):
            canvas.label((board.x + rail / 2, cell.centre[1]), name, style, ink)
    return cells


def _colour(canvas: Canvas, sign: str) -> Colour:
    is_second = sign in ("O", "0", "2") or (sign.islower() and sign != "x")
    return _NAMED.get(sign) or canvas.theme.board.signs[is_second]


@sprites.cached
def _disc(size: int, colour: Colour) -> Surface:
    side, inner = round(size * 0.8), round(size * 0.6)
    shape, sprite = sprites.rounded(side, side, side / 2, colour, 0), sprites.blank(size, size)
    sprites.blit_centred(sprite, sprites.shadow_of(shape, size * 0.03), down=size * 0.03)
    sprites.blit_centred(sprite, sprites.shaded(shape, WHITE, (205, 198, 192)))
    ring = faded(BLACK if sum(colour) > 300 else WHITE, 0.14)
    sprites.blit_centred(sprite, sprites.rounded(inner, inner, inner / 2, ring, size / 40))
    return sprite


def draw_piece(canvas: Canvas, cell: Box, sign: str, opacity: float = 1) -> None:
    """A disc that bears its character, so that colour is not the only signal."""
    colour = _colour(canvas, sign)
    if opacity < 1 or cell.w < 16 or canvas.theme.board.name == "flat":
        canvas.circle(cell.centre, cell.w * 0.4, faded(colour, opacity))
    else:
        canvas.stamp(_disc(round(cell.w * canvas.scale), colour), cell.centre)
    if cell.w >= 16 and sign not in ("○", "●") and opacity == 1:
        ink = mix(colour, BLACK if sum(colour) > 300 else WHITE, 0.68)
        canvas.label(cell.centre, sign, Style(round(cell.w * 0.36), "Bold"), ink)


def draw_words(canvas: Canvas, board: Box, text: str) -> None:
    _lay(canvas, board, 1, 1)
    _write(canvas, board.inset(board.h * 0.1), text.splitlines(), canvas.theme.board.checkers[0])


def _write(canvas: Canvas, box: Box, lines: Sequence[str], ink: Colour) -> None:
    """As large as fits. Lines that are padded with spaces keep their columns."""
    lines = [line.rstrip() for line in lines[: max(1, int(box.h / 9))]] or [""]
    in_columns = any("  " in line for line in lines) and len(lines) > 1
    unit = Style(20, "SemiBold", aligned=True)
    widths = (14 * len(line) if in_columns else canvas.text_width(line, unit) for line in lines)
    widest = max(1, *widths) / 20
    size = int(clamp(min(box.w / widest / 1.08, box.h / len(lines) / 1.6), 6, _LARGEST_TEXT))
    block = box.centred(widest * size * 1.08, 1.6 * size * len(lines))
    style = unit._replace(size=size)
    for row, line in zip(block.rows(len(lines)), lines, strict=True):
        if not in_columns:
            canvas.text(row, line, style, ink)
            continue
        for place, character in enumerate(line[: int(box.w / (0.7 * size))]):
            canvas.label((row.x + (place + 0.5) * 0.7 * size, row.centre[1]), character, style, ink)


def draw_still(canvas: Canvas, box: Box, text: str) -> None:
    board = box.fitted(aspect_of(text))
    if not (grid := grid_in(text)):
        draw_words(canvas, board, text)
        return
    for cell, sign in zip(draw_empty_grid(canvas, board, grid), grid.cells, strict=True):
        if sign:
            draw_piece(canvas, cell, sign)


def draw_small(canvas: Canvas, box: Box, text: str) -> None:
    """Flat, for a list or a tree."""
    colours = canvas.theme.board
    if not (grid := grid_in(text)):
        canvas.rect(box, colours.felt, box.h * 0.08)
        with canvas.clipped(box):
            _write(canvas, box.inset(2), text.splitlines(), colours.checkers[0])
        return
    board = box.fitted(aspect_of(text))
    canvas.rect(board, colours.felt, board.h * 0.08)
    for cell, sign in zip(cells_of(board, grid), grid.cells, strict=True):
        colour = _colour(canvas, sign) if sign else materials.shade(colours.felt, -0.3)
        canvas.circle(cell.centre, cell.w * (0.5 if sign else 0.3), colour)
