"""Where everything on the board lies. Measures are in checker diameters."""

from typing import NamedTuple

from games.backgammon.position import BAR, CHECKERS, OFF, Position, Side, facing
from gui.box import Box, Point, clamp

_EDGE, _RAIL, _BAR, _TRAY = 0.3, 0.58, 1.12, 1.12
_FIXED_WIDTH = 3 * _EDGE + _BAR + _TRAY
_PITCH = (1.06, 1.3)  # from point to point, at the least and the most
_FIELD_HEIGHT = (11.4, 13.0)
_TRAY_HEIGHT = 4.0
_PILE = 5
_PILE_ON_BAR = 4

ASPECT = (_FIXED_WIDTH + 12 * 1.12) / (2 * _RAIL + _FIELD_HEIGHT[0])
"""The board's natural width over its height. It stretches a little to fill other boxes."""

Sides = tuple[Side, Side]
"""The light checkers and the dark ones, each counted in its own direction."""


def sides_of(position: Position, seat: int) -> Sides:
    return (position.theirs, position.mine) if seat else (position.mine, position.theirs)


class Spot(NamedTuple):
    """A point, the bar or the tray, by one seat's own numbering."""

    seat: int
    point: int

    def seen_by(self, seat: int) -> int | None:
        """That seat's number for the same place; None for the other side's bar or tray."""
        if seat == self.seat:
            return self.point
        return None if self.point in (OFF, BAR) else facing(self.point)


def with_change(sides: Sides, spot: Spot, change: int) -> Sides:
    side = list(sides[spot.seat])
    side[spot.point] = max(0, side[spot.point] + change)
    return (sides[0], tuple(side)) if spot.seat else (tuple(side), sides[1])


def pile_limit(point: int) -> int:
    """A taller pile is shown at this height, with its count on top."""
    return {OFF: CHECKERS, BAR: _PILE_ON_BAR}.get(point, _PILE)


class Geometry:
    """`near` sits at the bottom, with their home board on the right unless `clockwise`."""

    def __init__(self, room: Box, near: int, clockwise: bool) -> None:
        self.near, self.clockwise = near, clockwise
        self._areas: dict[Spot, Box] = {}
        narrowest, lowest = _FIXED_WIDTH + 12 * _PITCH[0], 2 * _RAIL + _FIELD_HEIGHT[0]
        self.unit = unit = max(1.0, min(room.w / narrowest, room.h / lowest))
        self.pitch = clamp((room.w / unit - _FIXED_WIDTH) / 12, *_PITCH) * unit
        height = clamp(room.h / unit - 2 * _RAIL, *_FIELD_HEIGHT) * unit
        self.rail = _RAIL * unit
        self.corner = 0.3 * unit
        width = _FIXED_WIDTH * unit + 12 * self.pitch
        self.box = Box.around(room.centre, width, height + 2 * self.rail)

        inside = self.box.inset(_EDGE * unit, self.rail)
        tray, inside = inside.cut_right(_TRAY * unit, _EDGE * unit)
        outer, inside = inside.cut_left(6 * self.pitch)
        bar, home = inside.cut_left(_BAR * unit)
        self.outer, self.bar, self.home, tray = map(self._mirrored, (outer, bar, home, tray))
        self._far_tray, tray = tray.cut_top(_TRAY_HEIGHT * unit, _EDGE * unit)
        self._near_tray, self.cube_well = tray.cut_bottom(_TRAY_HEIGHT * unit, _EDGE * unit)

    def _mirrored(self, box: Box) -> Box:
        return box._replace(x=self.box.x + self.box.right - box.right) if self.clockwise else box

    def is_at_bottom(self, spot: Spot) -> bool:
        """A checker on the bar waits on the side where it will enter."""
        return (spot.point <= 12) == (spot.seat == self.near)

    def area(self, spot: Spot) -> Box:
        if spot not in self._areas:
            self._areas[spot] = self._find_area(spot)
        return self._areas[spot]

    def _find_area(self, spot: Spot) -> Box:
        if spot.point == OFF:
            return self._near_tray if spot.seat == self.near else self._far_tray
        if spot.point == BAR:
            column = self.bar
        else:
            from_tray = spot.point - 1 if spot.point <= 12 else 24 - spot.point
            half, index = (self.home, self.outer)[from_tray // 6], from_tray % 6
            x = half.x + self.pitch * (index if self.clockwise else 5 - index)
            column = Box(x, half.y, self.pitch, half.h)
        return column._replace(h=column.h / 2).moved(0, column.h / 2 * self.is_at_bottom(spot))

    def slot(self, spot: Spot, index: int) -> Point:
        """The centre of a pile's checker; the first has index 0."""
        area, up = self.area(spot), self.is_at_bottom(spot)
        index = max(0, min(index, pile_limit(spot.point) - 1))
        if spot.point == BAR:
            depth = area.h - (1.1 + index) * self.unit
        elif spot.point == OFF:
            depth = (index + 0.8) * area.h / (CHECKERS + 0.6)
        else:
            depth = (index + 0.54) * self.unit
        return area.centre[0], area.bottom - depth if up else area.y + depth

    def free_end(self, seat: int) -> Point:
        """The end of a seat's tray that fills last."""
        tray = self.area(Spot(seat, OFF))
        return tray.at(0.5, 0.14 if seat == self.near else 0.86)

    def spot_at(self, point: Point) -> Spot | None:
        """Points are given in the near seat's numbers. The rail counts as part of its point."""
        far = 1 - self.near
        spots = [*(Spot(self.near, number) for number in range(26)), Spot(far, OFF), Spot(far, BAR)]
        x, y = point[0], clamp(point[1], self.bar.y + 0.01, self.bar.bottom - 0.01)
        if not self.box.contains(point):
            return None
        return next((spot for spot in spots if self.area(spot).contains((x, y))), None)

    def dice_half(self, seat: int) -> Box:
        """Each player rolls on their own right hand."""
        left, right = sorted((self.outer, self.home))
        return right if seat == self.near else left

    def dice_area(self, seat: int) -> Box:
        return self.dice_half(seat).centred(4.6 * self.unit, 1.2 * self.unit)

    def cube_centre(self, owner: int | None, offered: bool) -> Point:
        """An offered cube lies where the doubler would have rolled."""
        if offered:
            return self.dice_half(self.near if owner is None else 1 - owner).centre
        if owner is None:
            return self.cube_well.centre
        # An owned cube lies at its owner's end of the bar, beyond the tallest pile there.
        towards = 1 if owner == self.near else -1
        return self.bar.moved(0, towards * (self.bar.h / 2 - 0.3 * self.unit)).centre
