"""What is written beside the nodes: α and β, the reason for each cut, and the players' names."""

from collections import defaultdict

from ai.search.context import Basis
from ai.search.trace import Node, Status
from classroom.lab.wording import cut_reasons, cutter, is_dropped, mover_name, number, side_name
from games.protocol import Turn
from gui.box import Box, Point, clamp
from gui.canvas import Canvas
from gui.classroom.lab.figures import NOTE_HEIGHT, Figure, Scenery, node_colour, note_style
from gui.theme import Colour, mix
from languages import tr, tr_in


class Notes:
    def __init__(self, canvas: Canvas, scenery: Scenery, figures: dict[Node, Figure]) -> None:
        self.canvas, self.scenery, self.figures = canvas, scenery, figures
        self.note = note_style(canvas.theme)
        self._tags: list[Box] = []

    def paint(self) -> None:
        scenery, theme = self.scenery, self.canvas.theme
        if scenery.played and (played := self.figures.get(scenery.played)):
            top = played.whole.at(0.5, 0)
            self._tag((top[0], top[1] - 11), scenery.played_tag, theme.accent)
        if scenery.windows:
            self._reasons()
        for figure in self.figures.values():
            spot, look = figure.spot, figure.look
            if look.basis is Basis.TABLE and spot.room > 30:
                self._tag(
                    (spot.x, figure.box.bottom + 12), tr_in("a node’s tag", "table"), theme.good
                )
            roomy = spot.room > figure.box.w + 11 * self.note.size and spot.gap > 60
            is_wanted = look.status is Status.OPEN or (roomy and look.basis is Basis.CHILDREN)
            if scenery.windows and is_wanted:
                self._window(figure)

    def mark_horizon(self, area: Box, levels: list[float]) -> None:
        """A dashed line at the depth limit, if the tree goes on below it."""
        horizon, theme = self.scenery.horizon, self.canvas.theme
        if horizon is None or horizon + 1 >= len(levels):
            return
        # Keep the line away from the labels below it.
        y = 0.57 * levels[horizon] + 0.43 * levels[horizon + 1]
        word = tr("horizon")
        name, line = Box(area.x, y - 9, area.w, 18).cut_right(
            self.canvas.text_width(word, self.note), 6
        )
        for x in range(int(line.x), int(line.right) - 6, 12):
            self.canvas.rect(Box(x, y - 0.75, 6, 1.5), theme.warning)
        self.canvas.text(name, word, self.note, theme.warning)

    def name_levels(self, gutter: Box) -> None:
        """Writes MAX, MIN or Chance beside each level whose nodes are all of that kind."""
        levels: dict[float, dict[str, Figure]] = defaultdict(dict)
        for node, figure in self.figures.items():
            if node.turn is not Turn.OVER and figure.spot.gap > NOTE_HEIGHT:
                levels[figure.spot.y][mover_name(node)] = figure
        for y, by_name in levels.items():
            (name, figure), *others = by_name.items()
            room = min((abs(other - y) for other in levels if other != y), default=gutter.h)
            side = side_name(figure.spot.node) if room > 44 else ""
            lines = [name, side] if side else [name]
            place = Box(gutter.x, y - 9 * len(lines), gutter.w, 18 * len(lines))
            style = self.note._replace(size=min(self.note.size, 13))  # The margin is narrow.
            while max(self.canvas.text_width(line, style) for line in lines) > 1.1 * gutter.w:
                style = style._replace(size=style.size - 1)
            if not others and gutter.y <= place.y and place.bottom <= gutter.bottom:
                for row, line in zip(place.rows(len(lines)), lines, strict=True):
                    ink = node_colour(self.canvas.theme, figure.spot.node)
                    self.canvas.text(row, line, style, ink)

    def _window(self, figure: Figure) -> None:
        canvas, theme, look = self.canvas, self.canvas.theme, figure.look
        is_open, is_current = look.status is Status.OPEN, figure.spot.node is self.scenery.current
        extra = (5 if theme.large_text else 2) * (is_open and figure.spot.gap > 60)
        style = self.note._replace(size=self.note.size + extra)
        texts = [f"α = {number(look.alpha)}", f"β = {number(look.beta)}"]
        width = max(canvas.text_width(text, style) for text in texts) + 10
        spot, line = figure.spot, style.size + 5
        crowded = spot.room < figure.box.w + 2 * width and spot.gap > 90 and spot.parent
        stacked = spot.gap > 40 and not crowded
        box = Box.around(figure.box.centre, width * (2 - stacked), line * (1 + stacked))
        if crowded:
            # The label goes above the node: at its side, it would hide a neighbour.
            x = clamp(box.x, canvas.visible.x, canvas.visible.right - box.w)
            box = box._replace(x=x, y=figure.whole.y - box.h - (8 if is_current else 2))
        else:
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

    def _reasons(self) -> None:
        """Writes under each cut branch why it was cut, more briefly where room is short."""
        canvas, scenery = self.canvas, self.scenery
        groups: dict[Node, list[Figure]] = defaultdict(list)
        for node, figure in self.figures.items():
            if is_dropped(figure.look):
                if figure.spot.room > 4 * self.note.size:
                    tag = tr_in("a node’s tag", "dropped")
                    self._tag((figure.spot.x, figure.box.bottom + 12), tag, canvas.theme.bad)
            elif figure.look.status is Status.CUT:
                groups[cutter(node, scenery.look)].append(figure)
        lowest = max(figure.spot.floor for figure in self.figures.values()) if groups else 0
        for node in sorted(groups, key=lambda node: node is not scenery.current):
            level = min(figure.spot.y for figure in groups[node])
            cut = [figure for figure in groups[node] if figure.spot.y == level]
            room = sum(figure.spot.room for figure in cut if figure.spot.room > 16)
            middle = sum(figure.spot.x for figure in cut) / len(cut)
            if not canvas.visible.x <= middle <= canvas.visible.right:
                continue
            place = (middle, max(figure.box.bottom for figure in cut) + 12)
            # There is free space under leaves. Higher up, a wide tag would hide neighbours.
            reach = 4 if place[1] > lowest else 1.6
            for text in cut_reasons(node, scenery.look(node), scenery.strict):
                fits = node is scenery.current or canvas.text_width(text, self.note) < room * reach
                if fits and self._tag(place, text, canvas.theme.bad):
                    break

    def _tag(self, centre: Point, text: str, colour: Colour) -> bool:
        """Draws a tag. Returns False, and draws nothing, if another tag is in the way."""
        canvas = self.canvas
        half = canvas.text_width(text, self.note) / 2 + 5
        x = clamp(centre[0], canvas.visible.x + half, canvas.visible.right - half)
        box = Box.around((x, centre[1]), 2 * half, self.note.size + 6)
        if abs(x - centre[0]) > half or any(all(box.overlap(tag)[2:]) for tag in self._tags):
            return False
        self._tags.append(box.inset(-2, 0))
        canvas.rect(box, mix(canvas.theme.panel, colour, 0.14), 6)
        canvas.label(box.centre, text, self.note, colour)
        return True
