"""Drawing in layout units, anti-aliased, at whatever scale the window has."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Rect, Surface, Vector2

from gui import sprites
from gui.box import Box, Point
from gui.icons import icon_sprite
from gui.text import BODY, Style, Typeface, caret_offset, rendered, shortened, width_of, wrapped
from gui.theme import BLACK, Colour, Theme, faded

Align = Literal["left", "centre", "right"]

_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LINE_SPACING = 1.42
_LARGE_TEXT = 1.14
_FEW_POINTS = 32
_LARGEST_SPRITE = 160_000  # pixels; a larger shape is drawn directly instead
_LARGEST_KEPT_RECT = 20_000


class Canvas:
    """Any surface can be a canvas, for example to export a picture."""

    def __init__(self, surface: Surface, scale: float, theme: Theme) -> None:
        self.surface = surface
        self.scale = scale
        self.theme = theme
        self.box = Box(0, 0, surface.width / scale, surface.height / scale)
        self.visible = self.box
        self.written: list[str] = []  # every text on the screen, for tests to read
        self._faces: dict[Style, Typeface] = {}

    def pixels(self, box: Box) -> Rect:
        (x, y, w, h), scale = box, self.scale
        left, top = round(x * scale), round(y * scale)
        return Rect(left, top, round((x + w) * scale) - left, round((y + h) * scale) - top)

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        """Nothing outside the box is drawn, or can be clicked."""
        visible, clip = self.visible, self.surface.get_clip()
        self.visible = visible.overlap(box)
        self.surface.set_clip(clip.clip(self.pixels(box)))
        try:
            yield
        finally:
            self.visible = visible
            self.surface.set_clip(clip)

    def stamp(self, sprite: Surface, centre: Point) -> None:
        x, y = centre[0] * self.scale - sprite.width / 2, centre[1] * self.scale - sprite.height / 2
        self.surface.blit(sprite, (round(x), round(y)))

    def rect(self, box: Box, colour: Colour, radius: float = 0, width: float = 0) -> None:
        """A rectangle with round corners: filled, or an outline of this width."""
        area = self.pixels(box)
        if area.w <= 0 or area.h <= 0:
            return
        line = max(1, round(width * self.scale)) if width else 0
        corner = min(max(round(radius * self.scale), line), area.w // 2, area.h // 2)
        if corner and area.w * area.h <= _LARGEST_KEPT_RECT:
            self.surface.blit(sprites.small_rect(area.w, area.h, corner, colour, line), area)
        else:
            sprites.draw_rect(self.surface, area, corner, colour, line)

    def panel(self, box: Box, radius: float = 14, colour: Colour | None = None) -> None:
        """The card on which a group of things lies."""
        self.rect(box, colour or self.theme.panel, radius)
        self.rect(box, self.theme.border, radius, self.theme.line_width)

    def shadow(self, box: Box, radius: float, blur: float, opacity: float = 0.4) -> None:
        """The soft edge below something that will be drawn over `box`."""
        reach, corner = max(1, round(blur * self.scale)), round(radius * self.scale)
        area = self.pixels(box.moved(0, blur / 3)).inflate(2 * reach, 2 * reach)
        half = min(2 * reach + corner, area.w // 2, area.h // 2)
        side = max(1, 2 * (half - reach))
        sprite = sprites.glow(side, side, corner, reach, faded(BLACK, opacity))

        # One small sprite serves every size: its corners are copied and its edges stretched.
        def thirds(start: int, length: int) -> list[tuple[int, int, int, int]]:
            middle = (start + half, length - 2 * half, half - 1, 1)
            return [(start, half, 0, half), middle, (start + length - half, half, half, half)]

        for row, (y, h, from_y, from_h) in enumerate(thirds(area.y, area.h)):
            for column, (x, w, from_x, from_w) in enumerate(thirds(area.x, area.w)):
                if w and h and (row, column) != (1, 1):
                    piece = sprite.subsurface(from_x, from_y, from_w, from_h)
                    self.surface.blit(pygame.transform.scale(piece, (w, h)), (x, y))

    def circle(self, centre: Point, radius: float, colour: Colour, width: float = 0) -> None:
        size = max(1, round(2 * radius * self.scale))
        if size * size > _LARGEST_SPRITE:
            self.rect(Box.around(centre, 2 * radius, 2 * radius), colour, radius, width)
            return
        line = round(width * self.scale * 4) / 4
        self.stamp(sprites.rounded(size, size, size / 2, colour, line), centre)

    def line(self, start: Point, end: Point, colour: Colour, width: float = 1) -> None:
        """A straight opaque line. It is not cached, so thousands can change every frame."""
        thickness = max(1, round(width * self.scale))
        ends = [value * self.scale for value in (*start, *end)]
        reach = self.surface.get_clip().inflate(4 * thickness, 4 * thickness)
        if not (seen := reach.clipline(ends)):
            return
        x0, y0, x1, y1 = ends if max(map(abs, ends)) < 10_000 else [*seen[0], *seen[1]]
        if x0 == x1 or y0 == y1:
            pygame.draw.line(self.surface, colour[:3], (x0, y0), (x1, y1), thickness)
        else:
            # pygame measures a line's width along an axis, which would make slanting ones thin.
            slant = math.hypot(x1 - x0, y1 - y0) / max(abs(x1 - x0), abs(y1 - y0))
            thickness = max(1, round(width * self.scale * slant))
            pygame.draw.aaline(self.surface, colour[:3], (x0, y0), (x1, y1), thickness)

    def lines(
        self, points: Sequence[Point], colour: Colour, width: float = 1, edge: Colour | None = None
    ) -> None:
        """A cached line through the points, with round ends and perhaps an outline."""
        if not points:
            return
        (left, top), shape = self._placed(points)
        if max(map(max, shape)) > 2 * max(self.surface.size):
            for start, end in pairwise(points):
                self.line(start, end, colour, width)
            return
        thickness = round(width * self.scale * 4) / 4
        outline = ((edge, thickness + 2.5 * self.scale),) if edge else ()
        layers = (*outline, (colour, thickness))
        for (x, y), segments in sprites.stroke_tiles(shape, layers[0][1]).items():
            self.surface.blit(sprites.stroke_tile(segments, layers), (left + x, top + y))

    def polygon(self, points: Sequence[Point], colour: Colour) -> None:
        (left, top), shape = self._placed(points)
        if math.prod(map(max, zip(*shape, strict=True))) <= _LARGEST_SPRITE:
            self.surface.blit(sprites.polygon(shape, colour), (left, top))
            return
        corners = [(left + x, top + y) for x, y in shape]
        pygame.draw.polygon(self.surface, colour[:3], corners)
        pygame.draw.aalines(self.surface, colour[:3], True, corners)

    def outlined(self, points: Sequence[Point], colour: Colour, edge: Colour) -> None:
        """An opaque shape of any size, not cached. Smooth outlines hide the fill's jagged rim."""
        corners = [Vector2(point) * self.scale for point in points]
        turning = sum(a.cross(b) for a, b in pairwise([*corners, corners[0]]))
        inward = [
            (after - before).normalize().rotate(math.copysign(90, turning))
            for before, after in zip(
                [corners[-1], *corners], [*corners[1:], corners[0]], strict=False
            )
        ]

        def inset(pixels: float) -> list[Vector2]:
            return [at + way * pixels for at, way in zip(corners, inward, strict=True)]

        pygame.draw.polygon(self.surface, colour, [round(at) for at in inset(0.7)])
        pygame.draw.aalines(self.surface, colour, True, inset(1))
        for ring in range(round(2 * self.scale)):
            pygame.draw.aalines(self.surface, edge, True, inset(-0.6 * ring))

    def curve(
        self, points: Sequence[Point], colour: Colour, width: float, base: float | None = None
    ) -> None:
        """A graph's line, shaded down or up to the level `base`."""
        if base is None and len(points) <= _FEW_POINTS:
            # A chart may hold a dozen such lines: a picture of the whole plot for each is too much.
            self.lines(points, colour, width)
        elif points:
            floor = [] if base is None else [(points[-1][0], base), (points[0][0], base)]
            (left, top), shape = self._placed([*points, *floor])
            margin = math.ceil(width * self.scale)
            sprite = sprites.curve(shape, len(points), colour, width * self.scale, margin)
            self.surface.blit(sprite, (left - margin, top - margin))

    def ripple(self, centre: Point, radius: float, colour: Colour, width: float) -> None:
        """An opaque ring that is different in every frame, and so not cached."""
        at, line = (centre[0] * self.scale, centre[1] * self.scale), round(width * self.scale)
        if line > 0:
            pygame.draw.aacircle(self.surface, colour, at, radius * self.scale, line)

    def _placed(self, points: Sequence[Point]) -> tuple[tuple[int, int], tuple[Point, ...]]:
        """A shape's corner in pixels, and its points from there: a moved shape keeps its sprite."""
        left, top = (min(axis) * self.scale for axis in zip(*points, strict=True))
        shape = tuple(
            (round((x * self.scale - left) * 4) / 4, round((y * self.scale - top) * 4) / 4)
            for x, y in points
        )
        return (round(left), round(top)), shape

    def icon(
        self, name: str, centre: Point, colour: Colour | None = None, size: float = 20
    ) -> None:
        self.stamp(icon_sprite(name, round(size * self.scale), colour or self.theme.text), centre)

    def _face(self, style: Style) -> Typeface:
        if style not in self._faces:
            large = _LARGE_TEXT if self.theme.large_text and style.size < 20 else 1
            pixels = max(1, round(style.size * large * self.scale))
            self._faces[style] = Typeface(pixels, style.weight, style.aligned)
        return self._faces[style]

    def text_width(self, text: str, style: Style = BODY) -> float:
        return (width_of(text, self._face(style)) + 1) / self.scale

    def caret_offset(self, text: str, index: int, style: Style = BODY) -> float:
        return caret_offset(text, index, self._face(style)) / self.scale

    def line_height(self, style: Style = BODY) -> float:
        return self._face(style).pixels * _LINE_SPACING / self.scale

    def text(
        self,
        box: Box,
        text: str,
        style: Style = BODY,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> None:
        """One line, centred in the box's height. If too wide it shrinks a little, then ends in …"""
        self.written.append(text)
        face, area = self._face(style), self.pixels(box)
        smallest = face.pixels * (0.78 if self.theme.large_text else 0.88)
        while width_of(text, face) > area.w and face.pixels - 1 >= smallest:
            face = face._replace(pixels=face.pixels - 1)
        self._set(area, shortened(text, face, area.w), face, colour, align)

    def label(
        self, centre: Point, text: str, style: Style = BODY, colour: Colour | None = None
    ) -> None:
        """One line around a point, however wide."""
        self.written.append(text)
        self.stamp(rendered(text, self._face(style), colour or self.theme.text), centre)

    def _set(
        self, area: Rect, text: str, face: Typeface, colour: Colour | None, align: Align
    ) -> None:
        line = rendered(text, face, colour or self.theme.text)
        x = area.x + round((area.w - line.width) * _SHARE[align])
        self.surface.blit(line, (x, area.y + (area.h - line.height) // 2))

    def wrap(self, text: str, width: float, style: Style = BODY) -> tuple[str, ...]:
        return wrapped(text, self._face(style), round(width * self.scale))

    def paragraph_height(self, text: str, width: float, style: Style = BODY) -> float:
        return len(self.wrap(text, width, style)) * self.line_height(style)

    def paragraph(
        self,
        box: Box,
        text: str,
        style: Style = BODY,
        colour: Colour | None = None,
        align: Align = "left",
    ) -> float:
        """Wrapped text from the box's top, ending in … if it runs out. Returns the height used."""
        self.written.append(text)
        face, width = self._face(style), round(box.w * self.scale)
        height = self.line_height(style)
        lines = list(wrapped(text, face, width))
        room = max(1, math.floor(box.h / height + 0.25))
        if len(lines) > room:
            lines[room - 1 :] = [shortened(" ".join(lines[room - 1 :]), face, width)]
        for row, line in enumerate(lines):
            area = self.pixels(Box(box.x, box.y + row * height, box.w, height))
            self._set(area, line, face, colour, align)
        return len(lines) * height
