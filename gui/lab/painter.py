"""Draws placed nodes: MAX as △, MIN as ▽, chance as ○ and a leaf as □."""

import math
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass

from ai.search.context import Basis
from ai.search.trace import Look, Node, Status
from games.protocol import Turn
from games.tictactoe import Board
from games.trees import Tree
from gui.box import Box, Point, between, clamp
from gui.canvas import Canvas
from gui.lab.layout import Spot
from gui.lab.thumbnails import aspect, draw_thumbnail
from gui.text import Style
from gui.theme import Colour, Theme, mix
from play.lab.wording import PLAYERS, chance_label, cut_reason, move_label, number, value_text

_NOTE = Style(12, "SemiBold")
_NOTE_HEIGHT = 16
_SMALLEST_BOARD = 24
_BESIDE = 34
_SMALLEST_NUMBERED = 17


@dataclass(frozen=True)
class Scenery:
    """The moment to be drawn."""

    look: Callable[[Node], Look]
    current: Node | None = None
    principal: Set[Node] = frozenset()
    windows: bool = False
    changed: str = ""
    """α or β, if the last step moved it."""
    strict: bool = False
    negamax: bool = False
    worksheet: bool = False
    """Values are for the student to fill in."""
    cuttable: bool = False


def turn_colour(theme: Theme, turn: Turn) -> Colour:
    colours = {Turn.FIRST: theme.first, Turn.SECOND: theme.second, Turn.CHANCE: theme.good}
    return colours.get(turn, theme.text)


def draw_shape(canvas: Canvas, box: Box, turn: Turn, fill: Colour, edge: Colour) -> None:
    width = clamp(box.h / 18, 1.2, 2.2)
    if turn is Turn.OVER:
        canvas.rect(box, fill, box.h / 6)
        canvas.rect(box, edge, box.h / 6, width * 0.75)
    elif turn is Turn.CHANCE:
        canvas.circle(box.centre, box.h / 2, fill)
        canvas.circle(box.centre, box.h / 2, edge, width)
    else:
        base = int(turn is Turn.FIRST)
        corners = [box.at(0, base), box.at(0.5, 1 - base), box.at(1, base)]
        canvas.polygon(corners, fill)
        canvas.lines([*corners, corners[0]], edge, width)


def body(spot: Spot) -> Box:
    """What the node itself covers: its shape, or its board and the value under it."""
    side, compact = _board_side(spot)
    if side:
        height = side if compact else side + 20
        return Box.around((spot.x, spot.y), side * aspect(spot.node.state), height)
    size = round(clamp(min(spot.room * 0.88, spot.gap * 0.52), 3, 54))
    if spot.node.turn in (Turn.FIRST, Turn.SECOND):
        width = min(size * 1.3, max(3, round(spot.room * 0.92)))
        return Box.around((spot.x, spot.y), width, min(size, width * 0.9))
    size = min(size, 42 if spot.node.turn is Turn.OVER else 48)
    return Box.around((spot.x, spot.y), size, size)


def cut_handle(spot: Spot) -> Point:
    """The place on the edge above a node where it is cut."""
    return between(body(spot.parent or spot).at(0.5, 1), body(spot).at(0.5, 0), 0.55)


def _board_side(spot: Spot) -> tuple[int, bool]:
    """A board's height, or 0 for none; and whether its value goes beside it to save height."""
    state = spot.node.state
    if isinstance(state, Tree) or spot.room < _SMALLEST_BOARD:
        return 0, False
    tall = min(spot.room * 0.86 / aspect(state), (spot.gap - 44) * 0.62, 2 * spot.headroom - 30)
    wide = min((spot.room - _BESIDE) / aspect(state), spot.gap * 0.68)
    compact = spot.gap < 100 and wide > tall and isinstance(state, Board)
    side = min(wide if compact else tall, 110)
    # A few sizes only, so that zooming reuses the cached boards.
    return 0 if side < _SMALLEST_BOARD else int(side / 4) * 4, compact


@dataclass
class _Figure:
    spot: Spot
    look: Look
    box: Box
    greyed: bool
    faint: bool
    labels: Sequence[str]


class Painter:
    def __init__(self, canvas: Canvas, scenery: Scenery, folded: Set[Node]) -> None:
        self.canvas, self.scenery, self.folded = canvas, scenery, folded
        self.theme = theme = canvas.theme
        self.grey = mix(theme.panel, theme.muted, 0.3)
        self.pale = mix(theme.panel, theme.muted, 0.55)
        self.highlight = mix(
            theme.panel, theme.board.mark, 0.75 if sum(theme.panel) > 384 else 0.45
        )
        self.figures: dict[Node, _Figure] = {}

    def paint(self, spots: Sequence[Spot]) -> None:
        for spot in spots:
            look = self.scenery.look(spot.node)
            above = self.figures[spot.parent.node].greyed if spot.parent else False
            greyed = above or look.status is Status.CUT
            faint = greyed or (look.status is Status.WAITING and not self.scenery.worksheet)
            labels = self._edge_labels(spot)
            self.figures[spot.node] = _Figure(spot, look, body(spot), greyed, faint, labels)
        for layer in (self._hidden_part, self._glow, self._edge, self._node, self._notes):
            for figure in self.figures.values():
                layer(figure)

    def name_levels(self, gutter: Box) -> None:
        """MAX, MIN or Chance beside each level whose nodes all agree."""
        turns: dict[float, set[Turn]] = {}
        for node, figure in self.figures.items():
            if node.turn is not Turn.OVER and figure.spot.gap > _NOTE_HEIGHT:
                turns.setdefault(figure.spot.y, set()).add(node.turn)
        for y, (turn, *others) in turns.items():
            if not others:
                place = Box(gutter.x, y - 10, gutter.w, 20)
                self.canvas.text(place, PLAYERS[turn], _NOTE, turn_colour(self.theme, turn))

    def _edge_labels(self, spot: Spot) -> Sequence[str]:
        if spot.room < 18 or spot.gap < (64 if isinstance(spot.node.state, Tree) else 100):
            return ()
        move, chance = move_label(spot.node), chance_label(spot.node)
        words = [*move.split(), *chance.split()]
        middle = (len(words) + 1) // 2
        halves = [" ".join(words[:middle]), " ".join(words[middle:])]
        for lines in ([" · ".join(filter(None, (move, chance)))], halves, [chance or move]):
            if all(line and self.canvas.text_width(line, _NOTE) < spot.room for line in lines):
                return lines
        return ()

    def _ends(self, figure: _Figure) -> tuple[Point, Point] | None:
        if figure.spot.parent is None:
            return None
        top = figure.box.y - _NOTE_HEIGHT * len(figure.labels)
        return self.figures[figure.spot.parent.node].box.at(0.5, 1), (figure.spot.x, top)

    def _hidden_part(self, figure: _Figure) -> None:
        """A subtree too narrow to draw is a bar as deep as it goes."""
        spot = figure.spot
        if spot.closed and spot.node not in self.folded:
            colour = mix(self.theme.panel, self.theme.muted, 0.14 if figure.faint else 0.4)
            width = max(1, spot.room * 0.55)
            self.canvas.rect(Box(spot.x - width / 2, spot.y, width, spot.floor - spot.y), colour)

    def _glow(self, figure: _Figure) -> None:
        if figure.spot.node in self.scenery.principal and (ends := self._ends(figure)):
            self.canvas.line(*ends, self.highlight, clamp(figure.spot.room / 4, 4, 9))
        if figure.spot.node is self.scenery.current:
            halo = figure.box.inset(-7)
            self.canvas.rect(halo, self.theme.selected, 12)
            self.canvas.rect(halo, self.theme.accent, 12, 2.5)

    def _edge(self, figure: _Figure) -> None:
        if not (ends := self._ends(figure)):
            return
        theme, roomy = self.theme, figure.spot.room > 12
        colour, width = theme.muted if roomy else self.pale, theme.line_width if roomy else 1
        if figure.spot.node is self.scenery.current or figure.look.status is Status.OPEN:
            colour, width = theme.text, 3
        elif figure.faint:
            colour, width = self.grey if figure.greyed or not roomy else self.pale, 1
        self.canvas.line(*ends, colour, width)
        if figure.look.status is Status.CUT and roomy:
            self._slash(*ends)
        elif self.scenery.cuttable and not figure.greyed:
            self.canvas.circle(cut_handle(figure.spot), 5.5, theme.panel)
            self.canvas.circle(cut_handle(figure.spot), 5.5, theme.muted, 1.5)

    def _slash(self, start: Point, end: Point) -> None:
        angle = math.atan2(end[1] - start[1], end[0] - start[0])
        dx, dy = math.cos(angle), math.sin(angle)
        x, y = between(start, end, 0.55)
        for along in (-2.5, 2.5):
            ends = [(x + along * dx - side * dy, y + along * dy + side * dx) for side in (-7, 7)]
            self.canvas.line(ends[0], ends[1], self.theme.bad, 2)

    def _node(self, figure: _Figure) -> None:
        canvas, theme, node, box = self.canvas, self.theme, figure.spot.node, figure.box
        colour = turn_colour(theme, node.turn)
        edge = self.grey if figure.greyed else mix(theme.panel, colour, 0.5 if figure.faint else 1)
        if box.h < 7:
            canvas.circle(box.centre, 2, edge)
            return
        fill = mix(theme.panel, colour, 0.13 * (figure.look.status is Status.DONE))
        if node in self.scenery.principal and not node.children:
            fill = self.highlight
        ink = self.pale if figure.greyed else theme.muted if figure.faint else theme.text
        value = self._value(figure)
        side, compact = _board_side(figure.spot)
        if side:
            board, strip = box.cut_top(side, 2)
            fade = 0.7 if figure.greyed else 0.4 if figure.faint and node.parent else 0
            draw_thumbnail(canvas, board, node.state, node.move, fade)
            if compact:
                above, below = Box.around((box.x - _BESIDE / 2, box.centre[1]), 30, 32).rows(2)
                self._chip(above, figure, "", edge, ink)
                canvas.label(below.centre, value, _NOTE, ink)
            else:
                self._chip(strip, figure, value, edge, ink)
        else:
            draw_shape(canvas, box, node.turn, fill, edge)
            if value and box.h >= _SMALLEST_NUMBERED + 5 * bool(node.children):
                self._number(figure, value, fill, ink)
        for row, label in enumerate(reversed(figure.labels)):
            canvas.label((box.centre[0], box.y - _NOTE_HEIGHT * (row + 0.5)), label, _NOTE, ink)
        if node in self.folded:
            badge = (box.centre[0], box.bottom + 11)
            canvas.circle(badge, 8, theme.muted)
            canvas.icon("plus", badge, theme.panel, 12)

    def _value(self, figure: _Figure) -> str:
        node = figure.spot.node
        text = value_text(node, figure.look, self.scenery.negamax)
        if isinstance(node.state, Tree) and node.turn is Turn.OVER:
            return text or number(node.state.value)
        return "" if figure.greyed else text or "?" * self.scenery.worksheet

    def _number(self, figure: _Figure, value: str, fill: Colour, ink: Colour) -> None:
        box, turn = figure.box, figure.spot.node.turn
        centre = box.at(0.5, {Turn.FIRST: 0.68, Turn.SECOND: 0.32}.get(turn, 0.5))
        pointed = turn in (Turn.FIRST, Turn.SECOND)
        style = Style(round(clamp(box.h * (0.36 if pointed else 0.46), 10, 17)), "Bold")
        inside = box.w * (0.56 if pointed else 0.92)
        if self.canvas.text_width(value, style) > inside:
            style = style._replace(size=max(10, style.size - 3))
        width = self.canvas.text_width(value, style)
        if width > figure.spot.room and figure.spot.node is not self.scenery.current:
            return
        if width > inside:
            self.canvas.rect(Box.around(centre, width + 2, style.size + 3), fill, 4)
        self.canvas.label(centre, value, style, ink)

    def _chip(self, strip: Box, figure: _Figure, value: str, edge: Colour, ink: Colour) -> None:
        """A game node's shape and value, in a line under its board."""
        style = Style(14 if figure.spot.room > 64 else 11, "Bold")
        width = self.canvas.text_width(value, style) + 3 if value else 0
        if width > figure.spot.room + 3:
            value, width = "", 0
        icon = 13 if width + 13 < figure.spot.room else 0
        shape, words = Box.around(strip.centre, icon + width, strip.h).cut_left(icon)
        if figure.spot.node in self.scenery.principal:
            self.canvas.rect(Box.around(strip.centre, icon + width + 8, 18), self.highlight, 5)
        if icon:
            turn = figure.spot.node.turn
            size = (10, 10) if turn is Turn.OVER else (12, 11)
            draw_shape(self.canvas, shape.centred(*size), turn, edge, edge)
        self.canvas.label(words.centre, value, style, ink)

    def _notes(self, figure: _Figure) -> None:
        spot, look = figure.spot, figure.look
        if not self.scenery.windows or figure.faint:
            return
        if look.basis is Basis.TABLE and spot.room > 30:
            self._tag((spot.x, figure.box.bottom + 12), "table", self.theme.good)
        if look.skipped and not spot.closed:
            self._reason(figure)
        roomy = spot.room > figure.box.w + 110 and spot.gap > 60
        if look.status is Status.OPEN or (roomy and look.basis is Basis.CHILDREN):
            self._window(figure)

    def _window(self, figure: _Figure) -> None:
        canvas, theme, look = self.canvas, self.theme, figure.look
        is_open, is_current = look.status is Status.OPEN, figure.spot.node is self.scenery.current
        style = Style(14 if is_open and figure.spot.gap > 60 else 12, "SemiBold")
        texts = [f"α {number(look.alpha)}", f"β {number(look.beta)}"]
        width = max(canvas.text_width(text, style) for text in texts) + 10
        stacked, line = figure.spot.gap > 40, style.size + 5
        box = Box.around(figure.box.centre, width * (2 - stacked), line * (1 + stacked))
        shift = (figure.box.w + box.w) / 2 + (10 if is_current else 3)
        box = box.moved(shift if box.right + shift < canvas.visible.right else -shift, 0)
        if is_open:
            canvas.rect(box, theme.raised, 6)
        for text, cell in zip(texts, box.rows(2) if stacked else box.columns(2), strict=True):
            changed = is_current and text[0] == self.scenery.changed
            if changed:
                canvas.rect(cell, theme.accent, 6)
            ink = theme.on_accent if changed else theme.text if is_open else theme.muted
            canvas.text(cell.inset(4, 0), text, style, ink)

    def _reason(self, figure: _Figure) -> None:
        """Why the branches were cut, written under them."""
        shown = (self.figures.get(child) for child in figure.spot.node.children)
        cut = [child for child in shown if child and child.look.status is Status.CUT]
        text = cut_reason(figure.spot.node, figure.look, self.scenery.strict)
        width = self.canvas.text_width(text, _NOTE) + 10
        fits = sum(child.spot.room for child in cut if child.spot.room > 20) > width * 0.6
        if not cut or not (fits or figure.spot.node is self.scenery.current):
            return
        middle = sum(child.spot.x for child in cut) / len(cut)
        middle = min(middle, self.canvas.visible.right - width / 2)
        self._tag((middle, max(child.box.bottom for child in cut) + 12), text, self.theme.bad)

    def _tag(self, centre: Point, text: str, colour: Colour) -> None:
        box = Box.around(centre, self.canvas.text_width(text, _NOTE) + 10, 18)
        self.canvas.rect(box, mix(self.theme.panel, colour, 0.12), 6)
        self.canvas.label(centre, text, _NOTE, colour)
