"""What is drawn on the board to explain it: choices, the last move, and arrows."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from pygame import Vector2

from games.backgammon.moves import Step
from games.backgammon.notation import checker_paths
from games.backgammon.position import BAR, HOME_POINTS, OFF, facing
from gui.boards.backgammon.geometry import Geometry, Sides, Spot, pile_limit, with_change
from gui.boards.backgammon.hand import Hand
from gui.boards.materials import shade
from gui.box import Box, Point, between
from gui.canvas import Canvas
from gui.icons import arc
from gui.text import Style
from gui.theme import BLACK, Colour, faded

_ARROW_JOINTS = 18


class Arrows(NamedTuple):
    """One move. In a list of them, each goes on from where the one before has left the board."""

    seat: int
    steps: Sequence[Step]
    label: str = ""
    strong: bool = True
    played: bool = False  # what happened, as against what is advised
    numbered: bool = False  # whether a far seat's own numbers for its points go on the rail


def draw_outline(canvas: Canvas, board: Geometry, spot: Spot) -> None:
    """The keyboard's place on the board."""
    area = board.area(spot)
    if spot.point not in (OFF, BAR):  # it stops short of the dice
        cut = area.cut_bottom if board.is_at_bottom(spot) else area.cut_top
        area = cut(min(area.h, 5.15 * board.unit))[0]
    canvas.rect(area.inset(-1.5), faded(BLACK, 0.55), board.unit * 0.2 + 1.5, 5.5)
    canvas.rect(area, canvas.theme.board.mark, board.unit * 0.2, 2.5)


def draw_pill(canvas: Canvas, box: Box, lit: bool) -> Colour:
    """The ground of something on the felt that can be clicked. Returns the ink to use on it."""
    mark = canvas.theme.board.mark
    canvas.rect(box, mark if lit else faded(shade(mark, -0.8), 0.72), box.h / 2)
    canvas.rect(box, mark, box.h / 2, box.h * 0.06)
    return shade(mark, -0.85) if lit else mark


def draw_choices(
    canvas: Canvas,
    board: Geometry,
    hand: Hand,
    pointed: int | None,
    all_rings: bool,
    click: Sequence[Step],
) -> None:
    """Rings on the checkers that can move; with one in hand, discs where it can land.

    `click` is what a click would play now. Pale checkers show where those steps end.
    """
    seat, position, unit = hand.entry.seat, hand.entry.position, board.unit
    mark = canvas.theme.board.mark
    paths = checker_paths(click)
    for index, moved in enumerate(paths):
        end = moved[-1].target
        centre = board.slot(Spot(seat, end), position.mine[end] + index)
        if end == OFF:
            canvas.rect(board.area(Spot(seat, OFF)), mark, unit * 0.1, unit * 0.06)
        elif end not in hand.ways:
            canvas.circle(centre, unit * 0.47, faded(mark, 0.38))
            canvas.circle(centre, unit * 0.47, mark, unit * 0.05)
    if not click and hand.held is None and pointed is not None and pointed in hand.entry.sources:
        for target in hand.entry.ways_from(pointed):
            canvas.circle(_landing(board, hand, target), unit * 0.17, shade(mark, -0.72))
            canvas.circle(_landing(board, hand, target), unit * 0.135, mark)
    for source in hand.entry.sources if hand.held is None else [hand.held]:
        centre = board.slot(Spot(seat, source), position.mine[source] - 1)
        bold = source in (hand.held, pointed, *(moved[0].source for moved in paths))
        if not hand.dragged_to and (bold or all_rings):
            canvas.circle(centre, unit * (0.66 if bold else 0.6), faded(mark, 0.3), unit * 0.14)
            canvas.circle(centre, unit * 0.45, faded(BLACK, 0.35), unit * 0.025)
            canvas.circle(
                centre, unit * (0.57 if bold else 0.535), mark, unit * (0.13 if bold else 0.09)
            )
    for target, (path, *_) in hand.ways.items():
        spot, lit = Spot(seat, target), target == pointed
        if target == OFF:
            canvas.rect(board.area(spot), faded(mark, 0.4 if lit else 0.2), unit * 0.1)
            canvas.rect(board.area(spot), mark, unit * 0.1, unit * 0.06)
        centre = _landing(board, hand, target)
        ink = draw_pill(canvas, Box.around(centre, unit * 0.94, unit * 0.94), lit)
        canvas.label(centre, str(sum(step.die for step in path)), Style(unit * 0.4, "Bold"), ink)


def _landing(board: Geometry, hand: Hand, target: int) -> Point:
    seat = hand.entry.seat
    if target == OFF:
        # Nearer the middle of the tray than the count of checkers that are off.
        return between(board.free_end(seat), board.area(Spot(seat, OFF)).centre, 0.62)
    return board.slot(Spot(seat, target), hand.entry.position.mine[target])


def draw_the_way(canvas: Canvas, board: Geometry, name: str) -> None:
    """The horseshoe along which the near checkers travel, ending in their home board."""
    unit, (_, middle) = board.unit, board.bar.centre
    start, turn, six, end = (
        board.area(Spot(board.near, point)).centre[0] for point in (24, 9, HOME_POINTS, 1)
    )
    onward, radius = (1 if start > turn else -1), unit * 0.8
    bend = [(turn + x * onward, middle + y) for x, y in arc(0, 0, radius, 270, 90)]
    lane, tip = middle + radius, end + onward * unit * 0.3
    head = [(tip - onward * unit * 0.26, lane + side * unit * 0.22) for side in (-1, 1)]
    ink = shade(canvas.theme.board.felt, 0.62)
    canvas.lines([(start, middle - radius), *bend, (tip, lane)], ink, unit * 0.06)
    canvas.lines([head[0], (tip, lane), head[1]], ink, unit * 0.06)
    canvas.circle((start, middle - radius), unit * 0.11, ink)
    style = Style(max(10, unit * 0.27), "SemiBold")
    label = Box.around(
        ((six + end) / 2, lane), canvas.text_width(name, style) + unit * 0.5, unit * 0.48
    )
    canvas.rect(label, ink, label.h / 2)
    canvas.label(label.centre, name, style, shade(canvas.theme.board.felt, -0.6))


def draw_last_move(
    canvas: Canvas, board: Geometry, sides: Sides, seat: int, steps: Sequence[Step]
) -> None:
    """An empty ring where each checker stood, and a dot on it where it is now."""
    paths, unit, colour = checker_paths(steps), board.unit, canvas.theme.board.trace
    for source, count in Counter(path[0].source for path in paths).items():
        if source == BAR or not sides[1 - seat][facing(source)]:
            left = sides[seat][source]
            for index in range(left, min(left + count, pile_limit(source))):
                centre = board.slot(Spot(seat, source), index)
                canvas.circle(centre, unit * 0.44, faded(BLACK, 0.3))
                canvas.circle(centre, unit * 0.44, colour, unit * 0.045 * canvas.theme.line_width)
    for target, count in Counter(path[-1].target for path in paths).items():
        there, limit = sides[seat][target], pile_limit(target)
        for index in range(max(0, min(there, limit) - count), min(there, limit)):
            centre = board.slot(Spot(seat, target), index)
            if there > limit and index == limit - 1:
                canvas.circle(centre, unit * 0.35, colour, unit * 0.06)
            else:
                size = unit * (0.08 if target == OFF else 0.14)
                canvas.circle(centre, size + unit * 0.03, shade(colour, -0.65))
                canvas.circle(centre, size, colour)


def draw_arrows(
    canvas: Canvas,
    board: Geometry,
    sides: Sides,
    moves: Sequence[Arrows],
    weight: float = 1,
    targets: Sequence[int] = (),
) -> None:
    """A small picture needs a `weight` above 1, or its arrows would be hairs.

    An arrow keeps clear of the disc with a number that lies on one of the `targets`.
    """
    colours, shafts = canvas.theme.board, []
    for move in moves:
        for step in _legs(move.steps):
            source, target = Spot(move.seat, step.source), Spot(move.seat, step.target)
            sides = with_change(sides, source, -1)
            start = board.slot(source, sides[move.seat][step.source])
            end = board.slot(target, sides[move.seat][step.target])
            gap = min(0.4, 0.55 * board.unit / max(1, math.dist(start, end)))
            start, end = (
                between(start, end, gap * (step.source in targets)),
                between(end, start, gap * (step.target in targets)),
            )
            shafts.append((move, start, end))
            sides = with_change(sides, target, 1)
            if step.hit:
                sides = with_change(sides, Spot(1 - move.seat, facing(step.target)), -1)
                sides = with_change(sides, Spot(1 - move.seat, BAR), 1)
    _uncross(shafts, board.bar.centre[1])
    for move, start, end in reversed(shafts):
        colour = colours.trace if move.played or move.seat != moves[0].seat else colours.mark
        _draw_arrow(canvas, board, start, end, colour, move, weight)
    if moves and moves[0].numbered and moves[0].seat != board.near:
        _draw_far_numbers(canvas, board, moves[0])


def _draw_far_numbers(canvas: Canvas, board: Geometry, move: Arrows) -> None:
    """The far seat counts the other way, so the points of its move get its numbers and colour."""
    colours, style = canvas.theme.board.checkers, Style(max(9, board.unit * 0.31), "Bold")
    points = {point for leg in _legs(move.steps) for point in (leg.source, leg.target)}
    for point in sorted(points - {BAR, OFF}):
        y = board.box.y + board.rail / 2 if point <= 12 else board.box.bottom - board.rail / 2
        centre = board.area(Spot(move.seat, point)).centre[0], y
        chip = Box.around(centre, board.unit * 0.7, board.rail * 0.8)
        canvas.rect(chip, colours[move.seat], chip.h / 2)
        canvas.label(centre, str(point), style, colours[board.near])


def _uncross(shafts: list[tuple[Arrows, Point, Point]], middle: float) -> None:
    """Two checkers bound for one pile trade places in it, if their arrows are then shorter."""
    for first, second in combinations(range(len(shafts)), 2):
        (move, start, end), (other, other_start, other_end) = shafts[first], shafts[second]
        one_pile = end[0] == other_end[0] and (end[1] > middle) == (other_end[1] > middle)
        if move is other and one_pile:
            now = math.dist(start, end) + math.dist(other_start, other_end)
            if math.dist(start, other_end) + math.dist(other_start, end) < now:
                shafts[first], shafts[second] = (move, start, other_end), (move, other_start, end)


def _legs(steps: Sequence[Step]) -> list[Step]:
    """One leg for each checker, broken only where it enters or hits."""
    legs: list[Step] = []
    for path in checker_paths(steps):
        source = path[0].source
        for step in path:
            if step.hit or step.source == BAR or step is path[-1]:
                legs.append(step._replace(source=source))
                source = step.target
    return legs


def _draw_arrow(
    canvas: Canvas,
    board: Geometry,
    start: Point,
    end: Point,
    colour: Colour,
    move: Arrows,
    weight: float,
) -> None:
    tail, tip, unit = Vector2(start), Vector2(end), board.unit * weight
    if (length := tail.distance_to(tip)) < 0.3 * board.unit:
        return
    # It bows towards the open middle of the board, clear of the piles between its ends.
    middle, bow = (tail + tip) / 2, (tip - tail).rotate(90) * 0.16
    bend = middle + (bow if bow.dot(board.bar.centre - middle) > 0 else -bow)
    width = unit * (0.17 if move.strong else 0.125)
    head = min(length * 0.45, unit * (0.48 if move.strong else 0.38))
    shares = [index / _ARROW_JOINTS * (1 - head / length) for index in range(_ARROW_JOINTS + 1)]
    spine = [tail.lerp(bend, share).lerp(bend.lerp(tip, share), share) for share in shares]
    across = [(ahead - at).normalize().rotate(90) for at, ahead in pairwise([*spine, tip])]

    def flank(side: int) -> list[Vector2]:
        """From the narrow tail to the barb."""
        reaches = (side * width * (0.38 + 0.24 * share) for share in shares)
        shaft = [at + out * reach for at, out, reach in zip(spine, across, reaches, strict=True)]
        return [*shaft, spine[-1] + across[-1] * side * head * 0.56]

    edge = shade(colour, -0.72)
    canvas.outlined([(x, y) for x, y in (*flank(1), tip, *flank(-1)[::-1])], colour, edge)
    radius = max(8, unit * 0.24) if move.label else width * 0.8
    style = Style(radius * 1.2, "Bold")
    wide = max(2 * radius, canvas.text_width(move.label, style) + radius * 0.7)
    knob = Box.around(start, wide if move.label else 2 * radius, 2 * radius)
    canvas.rect(knob.inset(-1.2), edge, math.ceil(radius) + 2)
    canvas.rect(knob, colour, math.ceil(radius))
    canvas.label(start, move.label, style, edge)
