"""The dice as they lie on the board: each side's last roll, and what a click on them does."""

from typing import NamedTuple

from games.backgammon.moves import Dice
from gui.boards.backgammon.entry import MoveEntry
from gui.boards.backgammon.geometry import Geometry
from gui.boards.backgammon.marks import draw_pill
from gui.boards.backgammon.pieces import draw_die
from gui.box import Box
from gui.canvas import Canvas
from gui.text import Style
from gui.ui import Callback, Control, Role, Ui
from languages import phrase, tr, tr_in

_LABEL = phrase("Dice on the board")


class Thrown(NamedTuple):
    dice: Dice
    spent: tuple[int, ...] = ()


def dice_boxes(board: Geometry, seat: int, count: int) -> list[Box]:
    size, (x, y) = board.unit * 0.92, board.dice_area(seat).centre
    return [
        Box.around((x + (i - (count - 1) / 2) * size * 1.24, y), size, size) for i in range(count)
    ]


def _faces(dice: Dice) -> tuple[int, ...]:
    return dice * 2 if dice[0] == dice[1] else dice


def draw_roll(canvas: Canvas, board: Geometry, seat: int, thrown: Thrown) -> None:
    """Doubles are shown as the four dice that they are played as."""
    faces, spent = _faces(thrown.dice), list(thrown.spent)
    for box, face in zip(dice_boxes(board, seat, len(faces)), faces, strict=True):
        draw_die(canvas, box, face, seat, spent=face in spent)
        if face in spent:
            spent.remove(face)


def draw_earlier_roll(canvas: Canvas, board: Geometry, seat: int, dice: Dice) -> None:
    for box, face in zip(dice_boxes(board, seat, 2), dice, strict=True):
        draw_die(canvas, box.inset(box.w * 0.15), face, seat)


def offer_roll(ui: Ui, board: Geometry, seat: int, on_click: Callback) -> None:
    """A Roll button on the board, so that the pointer need not travel to the bar below."""
    label, place = tr(_LABEL), board.dice_area(seat)
    control = ui.add(Control("roll", place, label, on_click, focusable=False, role=Role.SILENT))
    pill = board.dice_area(seat).centred(board.unit * 2.2, board.unit * 0.84)
    ink = draw_pill(ui, pill, control.hovered)
    ui.label(pill.centre, tr_in("button", "Roll"), Style(board.unit * 0.36, "SemiBold"), ink)


def draw_order(ui: Ui, board: Geometry, entry: MoveEntry, on_swap: Callback) -> None:
    """The dice of a person who moves by single clicks. A line marks the die that is next."""
    faces, left = _faces(entry.dice), entry.dice_left
    boxes = dice_boxes(board, entry.seat, len(faces))
    area = boxes[0]._replace(w=boxes[-1].right - boxes[0].x + entry.can_swap * board.unit)
    # Even with nothing to swap, a click on the dice must not reach the point under them.
    swap = on_swap if entry.can_swap else None
    control = Control("swap", area.inset(-0.1 * board.unit), tr("Swap the dice"), swap)
    control.focusable, control.role = False, Role.SILENT
    ui.add(control)
    if len(faces) == 2:
        for place, face in enumerate(faces):
            slid = ui.ease((entry, face), place)
            box = boxes[0].moved(slid * (boxes[1].x - boxes[0].x), 0)
            draw_die(ui, box, face, entry.seat, spent=face not in left)
    else:
        draw_roll(ui, board, entry.seat, Thrown(entry.dice, faces[len(left) :]))
    if entry.can_swap:
        line = boxes[0].centred(0.6 * board.unit, 0.09 * board.unit).moved(0, 0.62 * board.unit)
        ui.rect(line, ui.theme.board.mark, line.h / 2)
        _draw_badge(ui, board, boxes[-1], "swap", control.hovered)


def offer_done(ui: Ui, board: Geometry, seat: int, dice: Dice, on_click: Callback) -> None:
    """A click on the dice ends the turn, as picking them up does at a real table."""
    area = board.dice_area(seat).inset(-0.8 * board.unit, 0)
    control = ui.add(Control("done", area, tr(_LABEL), on_click, focusable=False, role=Role.SILENT))
    last = dice_boxes(board, seat, len(_faces(dice)))[-1]
    _draw_badge(ui, board, last, "check", control.hovered)


def _draw_badge(ui: Ui, board: Geometry, last: Box, icon: str, lit: bool) -> None:
    badge = Box.around((last.right + 0.5 * board.unit, last.centre[1]), *(board.unit * 0.68,) * 2)
    ui.icon(icon, badge.centre, draw_pill(ui, badge, lit), board.unit * 0.42)
