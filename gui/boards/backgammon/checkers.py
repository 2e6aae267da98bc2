"""Placing backgammon checkers with the mouse or the keyboard."""

from collections.abc import Callable
from dataclasses import replace

from games.backgammon.position import BAR, OFF, Position, facing
from gui.boards import BOARD
from gui.boards.backgammon.geometry import Spot
from gui.boards.backgammon.marks import Arrows
from gui.boards.backgammon.pieces import draw_checker
from gui.boards.backgammon.view import BackgammonView, Cube
from gui.box import Box, Point
from gui.shell import Shell
from gui.ui import Control, Ui
from languages import phrase, tr
from play.kits.backgammon.draft import Draft

_CLICK_HELP = phrase(
    "Click a point to fill it that high, or drag a checker. Right-click for the other colour."
)
_DRAG_HELP = phrase(
    "Drag a checker to move it or take it off. Or clear the board, and click to fill points."
)
_KEYS_HELP = phrase(
    "Arrows choose a point; + and − or a digit set its checkers; C changes the colour."
)


class CheckerEditor:
    """`seat` is the colour that a click places."""

    def __init__(self, app: Shell, on_change: Callable[[Draft], object]) -> None:
        self.view = BackgammonView(app)
        self.seat = 0
        self._has_focus = False
        self._app, self._on_change = app, on_change
        self._draft = Draft()
        self._pressed: Spot | None = None
        self._carried: int | None = None  # the seat whose checker is being dragged
        self._cursor = 6  # one of Light's points, or the bar

    @property
    def help(self) -> str:
        if self._has_focus:
            return tr(_KEYS_HELP)
        return tr(_CLICK_HELP if self._draft.count(self.seat, OFF) else _DRAG_HELP)

    def show(self, draft: Draft) -> None:
        self._draft, self._pressed, self._carried = draft, None, None
        self._put_on_view(draft)

    def _put_on_view(self, draft: Draft) -> None:
        stakes = draft.stakes
        self.view.show(draft.position, 0)
        self.view.numbers_for_both = bool(draft.turn)
        self.view.show_dice(draft.dice if all(draft.dice) else None, draft.turn)
        owner = {1: 0, -1: 1, 0: None}[stakes.owner.value]
        cube = Cube(2 * stakes.cube, 1 - draft.turn, True) if draft.doubled else None
        self.view.cube = None if stakes.cubeless else cube or Cube(stakes.cube, owner)

    def draw(self, ui: Ui, box: Box, arrows: list[Arrows]) -> None:
        control = ui.add(
            Control(
                BOARD,
                box,
                tr("Board"),
                on_press=self._press,
                on_drag=self._drag,
                on_release=self._release,
                on_right_click=lambda at: self._fill(at, 1 - self.seat),
                on_key=self._on_key,
            )
        )
        self._has_focus = ui.shows_focus(control)
        pointed = self.view.spot_at(ui.pointer) if control.hovered else None
        cursor = Spot(self.seat, self._cursor_point()) if self._has_focus else pointed
        self.view.draw(ui, box, arrows, cursor=cursor)
        ui.shortcut("+ -", tr("On the board: add or remove a checker"), None)
        if control.pressed and self._carried is not None:
            draw_checker(ui, ui.pointer, self.view.box.w / 36, self._carried)

    def _occupant(self, spot: Spot) -> int | None:
        """The seat that has checkers there."""
        seats = (spot.seat,) if spot.point in (OFF, BAR) else (0, 1)
        return next(
            (seat for seat in seats if self._draft.count(seat, _point_for(seat, spot))), None
        )

    def _press(self, at: Point) -> None:
        self._pressed = self.view.spot_at(at)

    def _drag(self, at: Point) -> None:
        source = self._pressed
        if source and self.view.spot_at(at) != source and self._carried is None:
            self._carried = seat = self._occupant(source)
            if seat is not None:
                sides = [list(side) for side in self._draft.position]
                sides[seat][_point_for(seat, source)] -= 1
                self._put_on_view(replace(self._draft, position=Position(*map(tuple, sides))))

    def _release(self, at: Point) -> None:
        source, target, seat = self._pressed, self.view.spot_at(at), self._carried
        self.show(self._draft)
        if seat is None and source == target:
            self._fill(at, self.seat)
        elif source and seat is not None:
            # A checker that is dropped beside the board comes off it.
            goal = _point_for(seat, target) if target else OFF
            self._on_change(self._draft.with_checker_moved(seat, _point_for(seat, source), goal))

    def _fill(self, at: Point, seat: int) -> None:
        spot = self.view.spot_at(at)
        if not spot or spot.point == OFF:
            return
        seat = spot.seat if spot.point == BAR else seat
        point, count = _point_for(seat, spot), self.view.count_at(at)
        # A click on the top checker takes it off again.
        self._set(seat, point, count - (count == self._draft.count(seat, point)))

    def _set(self, seat: int, point: int, count: int) -> None:
        self._on_change(self._draft.with_count(seat, point, count))

    def _cursor_point(self) -> int:
        return facing(self._cursor) if self.seat and self._cursor != BAR else self._cursor

    def _on_key(self, key: str) -> bool:
        point = self._cursor_point()
        count = self._draft.count(self.seat, point)
        counts = {"+": count + 1, "=": count + 1, "space": count + 1, "enter": count + 1}
        counts |= {"-": count - 1, "backspace": count - 1, "delete": 0}
        counts |= {str(digit): digit for digit in range(10)}
        if key in counts:
            self._set(self.seat, point, counts[key])
        elif key in ("left", "right"):
            self._cursor = self._beside(1 if key == "right" else -1)
        elif key in ("up", "down"):
            self._cursor = self._cursor if self._cursor == BAR else facing(self._cursor)
        else:
            return False
        return True

    def _beside(self, step: int) -> int:
        """The next spot along the row, as the board is drawn. The bar lies in the middle."""
        top = 12 < self._cursor < BAR
        row = (
            [*range(13, 19), BAR, *range(19, 25)]
            if top
            else [*range(12, 6, -1), BAR, *range(6, 0, -1)]
        )
        step = -step if self._app.settings.current.clockwise else step
        return row[(row.index(self._cursor) + step) % len(row)]


def _point_for(seat: int, spot: Spot) -> int:
    return spot.point if spot.seat == seat or spot.point in (OFF, BAR) else facing(spot.point)
