"""Checkers, dice and the doubling cube."""

import pygame
from pygame import Surface

from gui import sprites
from gui.boards import ornaments, textures
from gui.boards.materials import shade
from gui.box import Box, Point
from gui.canvas import Canvas
from gui.sprites import blank, blit_centred, cached, shaded
from gui.text import Style
from gui.theme import WHITE, BoardColours, Colour, mix

_PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: ((-1, -1), (1, -1), (-1, 1), (1, 1)),
    5: ((-1, -1), (1, -1), (0, 0), (-1, 1), (1, 1)),
    6: ((-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)),
}
_WARM_SHADE: Colour = (122, 92, 48)
_PALE_SHEEN = 0.45  # A piece is paler than the shell that it stands on.
_SMALLEST_TRIMMED = 20  # pixels; on a smaller piece, inlay and stitches would be mere specks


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


def _flat(size: int, roundness: float, colour: Colour, edge: Colour) -> Surface:
    sprite, inner = blank(size, size, edge), max(1, size - 2 * max(1, round(size * 0.04)))
    blit_centred(sprite, sprites.rounded(size, size, size * roundness, edge, 0))
    corner = size * roundness - (size - inner) / 2
    blit_centred(sprite, sprites.rounded(inner, inner, corner, colour, 0))
    return sprite


@cached
def _checker(size: int, seat: int, colours: BoardColours) -> Surface:
    """The middle stays plain, because a count or the last move's dot may lie there."""
    colour = colours.checkers[seat]
    if colours.name == "walnut":
        return _turned(size, colour)
    if colours.name == "flat":
        sprite, ring = _flat(size, 0.5, colour, colours.checkers[1 - seat]), size - size // 6 * 2
        tone = mix(colour, colours.checkers[1 - seat], 0.2)
        blit_centred(sprite, sprites.rounded(ring, ring, ring / 2, tone, size / 32))
        return sprite
    rim = (1, 1.1, 0.5) if seat else (1, -0.5, -0.95)
    dome = (0.95, 0.8, -0.3), (0.88, 0.35, -0.03)
    if colours.name == "pearl":
        sprite = _layered(size, 0.5, colour, (rim, *dome))
        textures.add_sheen(sprite, size / 4, 5, _PALE_SHEEN)
        trim = ornaments.zigzag(mix(ornaments.AMBER, colour, 0.2), 0.22), 8, 0.55, 0.8
    else:
        sprite = _layered(size, 0.5, colour, (rim, *dome, (0.6, -0.3, 0.5), (0.56, 0.4, -0.08)))
        trim = ornaments.stitches(ornaments.AMBER), 18, 0.69, 0.78
    if size >= _SMALLEST_TRIMMED:
        blit_centred(sprite, ornaments.rings(size, trim))
    return sprite


def _turned(size: int, colour: Colour) -> Surface:
    rim = ((1, 0.0, -0.62), (0.97, 0.9, -0.34), (0.91, 0.3, -0.12))
    dish = ((0.68, -0.5, 0.75), (0.63, -0.17, 0.14))
    if sum(colour) < 380:
        rim = ((1, 1.1, 0.5), (0.96, 0.6, -0.1), (0.9, 0.32, 0.0))
        dish = ((0.68, -0.6, 0.5), (0.63, -0.22, 0.16))
    return _layered(size, 0.5, colour, rim + dish if size >= 14 else rim[::2])


@cached
def _block(size: int, seat: int, colours: BoardColours, value: int) -> Surface:
    """A die or, with the value 0, the cube."""
    colour, pip_colour = colours.checkers[seat], colours.checkers[1 - seat]
    edge = (1, 0.9, 0.35) if seat else (1, 0.2, -0.55)
    if colours.name == "flat":
        sprite = _flat(size, 0.21, colour, pip_colour)
    else:
        sprite = _layered(size, 0.21, colour, (edge, (0.95, 0.6, -0.2), (0.86, 0.3, -0.04)))
    if colours.name == "pearl":
        textures.add_sheen(sprite, size / 4, 5, _PALE_SHEEN)
    face = sprite.get_rect().inflate((-2 * round((sprite.width - size * 0.87) / 2),) * 2)
    if colours.name == "pearl" and size >= _SMALLEST_TRIMMED:
        blit_centred(sprite, sprites.rounded(*face.size, size * 0.15, ornaments.AMBER, size / 40))
    elif colours.name == "leather" and size >= _SMALLEST_TRIMMED:
        thread = ornaments.stitches(mix(ornaments.AMBER, colour, 0.3))[-1:]  # without its shadow
        ornaments.border(sprite, face, size * 0.15, size * 0.045, thread, 3)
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
    colours = canvas.theme.board
    canvas.stamp(_checker(size, seat, colours), centre)
    # A projector loses the shading that sets a checker off.
    if canvas.theme.high_contrast and colours.name != "flat":
        canvas.circle(centre, radius, colours.checkers[1 - seat], radius * 0.075)


def draw_borne_off(canvas: Canvas, centre: Point, unit: float, seat: int) -> None:
    """A checker standing on its edge in the tray."""
    width, height = max(2, round(0.94 * unit * canvas.scale)), round(0.22 * unit * canvas.scale)
    canvas.stamp(_edge_on(width, max(1, height), seat, canvas.theme.board), centre)


@cached
def _edge_on(width: int, height: int, seat: int, colours: BoardColours) -> Surface:
    colour = colours.checkers[seat]
    if colours.name == "flat":
        sprite = sprites.rounded(width, height, height * 0.4, colour, 0).copy()
        edge = mix(colour, WHITE, 0.8)
        sprite.blit(sprites.rounded(width, height, height * 0.4, edge, max(1, height / 9)))
        return sprite
    shape = sprites.rounded(width, height, height * 0.4, WHITE, 0)
    return shaded(shape, _tone(colour, 0.8), _tone(colour, -0.3 if sum(colour) >= 380 else 0.08))


def draw_die(
    canvas: Canvas, box: Box, value: int, seat: int = 0, *, spent: bool = False, angle: float = 0
) -> None:
    size = max(4, round(min(box.w, box.h) * canvas.scale))
    sprite = _block(size, seat, canvas.theme.board, value)
    if angle or spent:
        sprite = pygame.transform.rotozoom(sprite, angle, 1) if angle else sprite.copy()
        sprite.set_alpha(84 if spent else 255)
    canvas.stamp(sprite, box.centre)


def draw_cube(canvas: Canvas, centre: Point, size: float, value: int) -> None:
    """An unturned cube shows 64, as a real one does."""
    ink = canvas.theme.board.checkers[1]
    canvas.stamp(_block(max(4, round(size * canvas.scale)), 0, canvas.theme.board, 0), centre)
    text = str(64 if value == 1 else value)
    canvas.label(centre, text, Style(size * min(0.54, 0.98 / len(text)), "Bold"), ink)
