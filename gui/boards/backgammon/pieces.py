"""Checkers, dice and the doubling cube."""

import pygame
from pygame import Surface

from gui import sprites
from gui.boards.materials import shade
from gui.box import Box, Point
from gui.canvas import Canvas
from gui.sprites import blank, blit_centred, cached, shaded
from gui.text import Style
from gui.theme import WHITE, Colour, mix

_PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_WARM_SHADE: Colour = (122, 92, 48)


def _tone(colour: Colour, light: float) -> Colour:
    """The colour in more or less light. Ivory's shadows are warm; ebony shows only highlights."""
    if sum(colour) < 380:
        return shade(colour, light * 0.42 if light > 0 else light)
    return shade(colour, light) if light > 0 else mix(colour, _WARM_SHADE, -light)


def _layered(
    size: int, roundness: float, colour: Colour, layers: tuple[tuple[float, float, float], ...]
) -> Surface:
    """Concentric shapes over a soft shadow. A layer is a width, then the light above and below."""
    blur = max(1, round(size * 0.11))
    sprite = blank(size + 4 * blur, size + 4 * blur)
    shadow = sprites.blurred(size, size, round(size * roundness), blur, (0, 0, 0, 150))
    blit_centred(sprite, shadow, down=size * 0.05)
    for share, top, bottom in layers:
        width = max(1, size - 2 * (share < 1) * max(1, round(size * (1 - share) / 2)))
        shape = sprites.rounded(width, width, width * roundness, WHITE, 0)
        blit_centred(sprite, shaded(shape, _tone(colour, top), _tone(colour, bottom)))
    return sprite


@cached
def _checker(size: int, colour: Colour) -> Surface:
    rim = ((1, 0.0, -0.62), (0.97, 0.9, -0.34), (0.91, 0.3, -0.12))
    dish = ((0.68, -0.5, 0.75), (0.63, -0.17, 0.14))
    if sum(colour) < 380:
        rim = ((1, 1.1, 0.5), (0.96, 0.6, -0.1), (0.9, 0.32, 0.0))
        dish = ((0.68, -0.6, 0.5), (0.63, -0.22, 0.16))
    return _layered(size, 0.5, colour, rim + dish if size >= 14 else rim[::2])


@cached
def _block(size: int, colour: Colour, pip_colour: Colour, value: int) -> Surface:
    edge = (1, 0.2, -0.55) if sum(colour) >= 380 else (1, 0.9, 0.35)
    sprite = _layered(size, 0.21, colour, (edge, (0.95, 0.6, -0.2), (0.86, 0.3, -0.04)))
    for across, down in _PIPS.get(value, ()):
        centre = (
            sprite.width / 2 - 0.5 + across * size / 4,
            sprite.height / 2 - 0.5 + down * size / 4,
        )
        pygame.draw.aacircle(
            sprite, pip_colour, centre, max(1, size * (0.12 if value == 1 else 0.088))
        )
    return sprite


def draw_checker(canvas: Canvas, centre: Point, radius: float, seat: int) -> None:
    size = max(2, round(2 * radius * canvas.scale))
    colours = canvas.theme.board.checkers
    canvas.stamp(_checker(size, colours[seat]), centre)
    if canvas.theme.high_contrast:  # a projector loses the shading that sets a checker off
        canvas.circle(centre, radius, colours[1 - seat], radius * 0.075)


def draw_borne_off(canvas: Canvas, centre: Point, unit: float, seat: int) -> None:
    """A checker standing on its edge in the tray."""
    width, height = max(2, round(0.94 * unit * canvas.scale)), round(0.22 * unit * canvas.scale)
    canvas.stamp(_edge_on(width, max(1, height), canvas.theme.board.checkers[seat]), centre)


@cached
def _edge_on(width: int, height: int, colour: Colour) -> Surface:
    shape = sprites.rounded(width, height, height * 0.4, WHITE, 0)
    return shaded(shape, _tone(colour, 0.8), _tone(colour, -0.3 if sum(colour) >= 380 else 0.08))


def draw_die(
    canvas: Canvas, box: Box, value: int, seat: int = 0, *, spent: bool = False, angle: float = 0
) -> None:
    colours = canvas.theme.board.checkers
    size = max(4, round(min(box.w, box.h) * canvas.scale))
    sprite = _block(size, colours[seat], colours[1 - seat], value)
    if angle or spent:
        sprite = pygame.transform.rotozoom(sprite, angle, 1) if angle else sprite.copy()
        sprite.set_alpha(84 if spent else 255)
    canvas.stamp(sprite, box.centre)


def draw_cube(canvas: Canvas, centre: Point, size: float, value: int) -> None:
    """An unturned cube shows 64, as a real one does."""
    ivory, ink = canvas.theme.board.checkers
    canvas.stamp(_block(max(4, round(size * canvas.scale)), ivory, ink, 0), centre)
    text = str(64 if value == 1 else value)
    canvas.label(centre, text, Style(size * min(0.54, 0.98 / len(text)), "Bold"), ink)
