"""The checker in a person's hand. Dragging, the keyboard and two clicks come down to `choose`."""

import math
from collections.abc import Callable

from games.backgammon.position import BAR, OFF
from gui.boards.backgammon.clicks import ways_by_click
from gui.boards.backgammon.entry import MoveEntry, Path
from gui.boards.backgammon.geometry import Geometry, Spot
from gui.box import Point
from languages import tr

_DRAG_THRESHOLD = 0.2  # in checker diameters
_UNSTEADY_CLICK = 0.5  # A drag this short was meant as a click.
_DOUBLE_CLICK_SECONDS = 0.4


class Hand:
    def __init__(
        self,
        entry: MoveEntry,
        move: Callable[[Path, Point | None], None],
        complain: Callable[[str, bool], None],
    ) -> None:
        """`move` gets a path and where it was dropped; `complain`, words and if it was illegal."""
        self.entry = entry
        self._move, self._complain = move, complain
        self.one_click = True
        self.cursor: int | None = None
        self.dragged_to: Point | None = None
        self._pressed_at: Point | None = None
        self._last_click: tuple[int | None, float] = (None, 0.0)
        self.empty()

    def empty(self) -> None:
        """Put the checker down, unless it is on the bar and so the only one that may move."""
        self._hold(BAR if self.entry.sources == [BAR] else None)
        self.dragged_to = self._pressed_at = None

    def _hold(self, source: int | None) -> None:
        self.held = source
        self.is_asking = False
        """Whether `ways` holds the points on the way, of which the person must choose one."""
        self.ways = {} if source is None else self.entry.ways_from(source)
        if self.cursor not in self.options:
            last = BAR if self.cursor is None else self.cursor
            self.cursor = min(self.options, key=lambda point: abs(point - last), default=None)

    @property
    def options(self) -> list[int]:
        """The points that can be chosen now."""
        return self.entry.sources if self.held is None else list(self.ways)

    def choose(self, point: int | None, dropped_at: Point | None = None) -> None:
        """`point` is in the mover's numbers; None is the other side's bar or tray."""
        entry = self.entry
        if point in self.ways:
            self._go(self.ways[point], dropped_at)
        elif self.held is not None and point == self.held:
            self.empty()
        elif point in entry.sources and not dropped_at:
            self._hold(point)
        elif self.held == BAR and point and entry.position.mine[point] and not dropped_at:
            self._complain(entry.why_not_from(point), True)
        elif self.held is not None:
            self._complain(entry.why_not(self.held, point), True)
        elif source := self._only_source_for(point):
            self._hold(source)
            self.choose(point)
        else:
            self._complain(entry.why_not_from(point), True)

    def _only_source_for(self, target: int | None) -> int | None:
        """A click on an open point that just one checker can reach needs no further question."""
        entry = self.entry
        if target and entry.position.mine[target]:
            return None
        sources = [source for source in entry.sources if target in entry.ways_from(source)]
        return sources[0] if len(sources) == 1 else None

    def _go(self, paths: list[Path], dropped_at: Point | None) -> None:
        if len(paths) == 1:
            self.cursor = paths[0][-1].target
            self._move(paths[0], dropped_at)
            return
        self._hold(paths[0][0].source)
        self.ways = {path[0].target: [path] for path in paths}
        self.cursor, self.is_asking = max(self.ways), True
        self._complain(
            tr("Two ways lead there, with different hits. Choose the point on the way."), False
        )

    def _point_at(self, board: Geometry, at: Point) -> int | None:
        spot = board.spot_at(at)
        if spot and spot.point == BAR and self.entry.position.mine[BAR]:
            return BAR
        return spot.seen_by(self.entry.seat) if spot else None

    def press(self, at: Point) -> None:
        self._pressed_at = at

    def drag(self, board: Geometry, at: Point) -> None:
        if self.dragged_to:
            self.dragged_to = at
        elif self._pressed_at and math.dist(self._pressed_at, at) > _DRAG_THRESHOLD * board.unit:
            source = self._point_at(board, self._pressed_at)
            if source in self.entry.sources:
                self._hold(source)
                self.dragged_to = at

    def release(self, board: Geometry, at: Point, now: float) -> None:
        pressed_at, self._pressed_at = self._pressed_at, None
        dragged, self.dragged_to = self.dragged_to, None
        if pressed_at is None:
            return
        pressed, released = self._point_at(board, pressed_at), self._point_at(board, at)
        entry, travelled = self.entry, released != pressed and board.spot_at(at)
        is_click = math.dist(pressed_at, at) < _UNSTEADY_CLICK * board.unit
        if self.one_click and is_click and board.spot_at(pressed_at):
            self._play_click(pressed)
        elif dragged:
            if travelled:
                self.choose(released, dropped_at=at)
            if self.one_click and not self.is_asking:
                self.empty()
        elif travelled and pressed and entry.is_stuck(pressed):
            self._complain(entry.why_not(pressed, released), True)
        elif board.spot_at(pressed_at) and self.one_click:
            self._complain(entry.why_not_from(pressed), True)
        elif board.spot_at(pressed_at):
            self._pick_or_put(pressed, now)

    def ways_by_click(self, point: int | None) -> list[Path]:
        """A checker that was picked up by a key, or that waits for an answer, comes first."""
        if point in self.ways and (self.is_asking or self.held != BAR):
            return self.ways[point]
        return ways_by_click(self.entry, point)

    def _play_click(self, point: int | None) -> None:
        entry, paths = self.entry, self.ways_by_click(point)
        self.empty()
        if len({path[0].source for path in paths}) > 1:
            self._complain(tr("More than one checker can go there. Drag the one you mean."), False)
        elif paths:
            self._go(paths, None)
        elif point is None or entry.complete or (point != OFF and entry.position.mine[point]):
            self._complain(entry.why_not_from(point), True)
        else:
            self._complain(entry.why_not_onto(point), True)

    def _pick_or_put(self, point: int | None, now: float) -> None:
        """A double click moves the checker by the larger die, or else by the smaller."""
        (before, then), self._last_click = self._last_click, (point, now)
        if self.held and point == before == self.held and now - then < _DOUBLE_CLICK_SECONDS:
            self._last_click = (None, now)
            ways = self.entry.ways_from(self.held)
            self._go(ways[min(to for to, paths in ways.items() if len(paths[0]) == 1)], None)
        else:
            self.choose(point)

    def on_key(self, board: Geometry, key: str) -> bool:
        if self.cursor is None:
            return False
        if key == "enter":
            self.choose(self.cursor)
        elif key == "escape" and self.held not in (None, BAR):
            self.cursor = self.held
            self.empty()
        elif key in ("left", "right", "up", "down"):
            self.cursor = self._next_option(board, self.cursor, key)
        elif key in ("1", "2", "3", "4", "5", "6"):
            self._play_die(self.held or self.cursor, int(key))
        else:
            return False
        return True

    def _play_die(self, source: int, die: int) -> None:
        self._hold(source)
        target = max(0, source - die)
        if die not in self.entry.dice_left:
            self._complain(tr("You have no {die} to play.", die=die), True)
        elif target in self.ways:
            self.choose(target)
        else:
            self._complain(self.entry.why_not(source, target), True)

    def _next_option(self, board: Geometry, cursor: int, key: str) -> int:
        def place(point: int) -> tuple[bool, float]:
            spot = Spot(self.entry.seat, point)
            return board.is_at_bottom(spot), board.area(spot).centre[0]

        if key in ("left", "right"):
            order = sorted(self.options, key=place)
            return order[(order.index(cursor) + (1 if key == "right" else -1)) % len(order)]
        row = [point for point in self.options if place(point)[0] == (key == "down")]
        return min(row, key=lambda point: abs(place(point)[1] - place(cursor)[1]), default=cursor)
