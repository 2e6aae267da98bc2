"""The four boards: choosing one, and telling its parts apart with any colour vision."""

import json
import math
import shutil
from functools import cache
from itertools import product
from pathlib import Path

import numpy as np
import pygame
import pytest

from games.backgammon.position import BAR, START
from games.tictactoe import Board
from gui.boards.backgammon.geometry import Geometry, Spot
from gui.boards.backgammon.painter import draw_board
from gui.boards.backgammon.pieces import draw_checker, draw_cube, draw_die
from gui.boards.backgammon.thumbnail import paint_thumbnail
from gui.boards.plain import picture
from gui.boards.tictactoe import view
from gui.box import Box
from gui.canvas import Canvas
from gui.theme import BOARDS, THEMES, theme_with
from play.settings import BoardName, SettingsStore
from play.storage import Storage
from tests.gui.test_looks import luminance

NAMES = {
    "walnut": "Walnut and felt",
    "pearl": "Mother of pearl",
    "leather": "Stitched leather",
    "flat": "High contrast",
}
# Machado, Oliveira and Fernandes (2009), at full severity, for linear red, green and blue.
VISIONS = {
    "usual": np.eye(3),
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}
TO_XYZ = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]]  # white is 1, 1, 1


def distance(first, second, vision):
    """In CIELAB, where about 2 is the least that can be seen."""

    def lab(colour):
        linear = ((np.array(colour[:3]) / 255 + 0.055) / 1.055) ** 2.4
        xyz = TO_XYZ @ np.clip(VISIONS[vision] @ linear, 0, 1)
        x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
        return 116 * y, 500 * (x - y), 200 * (y - z)

    return math.dist(lab(first), lab(second))


def contrast(*pair):
    return max(map(luminance, pair)) / min(map(luminance, pair))


def canvas_for(name, size):
    pygame.font.init()
    return Canvas(pygame.Surface(size, pygame.SRCALPHA), 1, theme_with("dark", name))


@cache
def as_drawn(name):
    """The colours on the screen, since grain and shading darken those in the palette."""
    canvas = canvas_for(name, (900, 700))
    board = Geometry(canvas.box, 0, False)
    draw_board(canvas, board)

    def around(centre, share):
        area = canvas.pixels(Box.around(centre, board.unit * share, board.unit * share))
        return pygame.transform.average_color(canvas.surface, area)

    seen = {
        "field": around(board.home.at(0.1, 0.5), 0.5),
        "points": [around(board.slot(Spot(0, point), 0), 0.5) for point in (1, 2)],
        "frame": around(board.box.at(0.25, 0.026), 0.2),
    }
    places = [board.slot(Spot(seat, BAR), 0) for seat in (0, 1)]
    for seat, place in enumerate(places):
        draw_checker(canvas, place, board.unit * 0.49, seat)
    return seen | {"checkers": [around(place, 0.66) for place in places]}


@pytest.mark.parametrize(("name", "vision"), list(product(BOARDS, VISIONS)))
def test_the_parts_of_a_board_stay_apart_for_colour_blind_players(name, vision):
    seen, colours = as_drawn(name), BOARDS[name]
    marks = [colours.mark, colours.trace]
    for least, pairs in (
        (60, [seen["checkers"]]),
        (15, product(seen["checkers"], seen["points"])),
        # Walnut's dark checkers are closest to their field, and also have a lit rim.
        (10 if name == "walnut" else 15, product(seen["checkers"], [seen["field"]])),
        (20, [seen["points"]]),
        (15, product(marks, [*seen["points"], *seen["checkers"]])),
        (40, product([*marks, *colours.signs], [seen["field"]])),
        (20, [marks, colours.signs]),
    ):
        for pair in pairs:
            assert distance(*pair, vision) >= least, pair


@pytest.mark.parametrize("vision", ["protanopia", "deuteranopia"])
def test_the_simulation_confuses_red_with_green(vision):
    red, green = {"protanopia": (200, 60, 50), "deuteranopia": (170, 60, 50)}[vision], (70, 110, 45)
    assert distance(red, green, vision) < 15 < 50 < distance(red, green, "usual")


@pytest.mark.parametrize("name", BOARDS)
def test_words_can_be_read_on_the_frame_and_the_field(name):
    for ground in ("frame", "field"):
        assert contrast(BOARDS[name].label, as_drawn(name)[ground]) >= 4.5


def test_the_flat_board_has_the_contrast_of_the_released_projectors_board():
    def weakest(grounds):
        return [min(contrast(ink, ground) for ground in grounds) for ink in flat.checkers]

    flat = BOARDS["flat"]
    released = weakest([(0x17, 0x59, 0x4E), (0x6F, 0xB5, 0xA3), (0xB5, 0x71, 0x3A)])
    assert all(np.array(weakest([flat.felt, *flat.points])) >= released)


def test_the_projector_keeps_a_flat_board_after_an_upgrade_until_another_is_chosen(
    driver, tmp_path
):
    old = tmp_path / "old" / "settings.json"
    old.parent.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples/settings-v2.json", old)
    old.write_text(json.dumps(json.loads(old.read_text()) | {"theme": "projector"}))
    driver.app.settings = SettingsStore(Storage(old.parent))
    driver.click("Settings")
    assert driver.find("High contrast").chosen
    driver.click("Dark")
    assert driver.find("Walnut and felt").chosen
    driver.click("Stitched leather")
    for theme in THEMES:
        driver.click(theme.capitalize())
        assert (driver.app.ui.theme.name, driver.app.ui.theme.board.name) == (theme, "leather")


def test_a_board_is_chosen_by_a_click_or_the_arrow_keys_and_is_kept(driver):
    driver.click("Settings")
    for name, label in reversed(NAMES.items()):
        driver.click(label)
        assert driver.app.ui.theme.board is BOARDS[name]
    driver.app.focus(driver.find("Board").id)
    driver.press("down")
    assert SettingsStore(Storage(driver.app.storage.folder)).current.board is BoardName.PEARL


PICTURES = {
    "thumbnail": lambda canvas: paint_thumbnail(canvas, canvas.box, START),
    "backgammon": lambda canvas: draw_board(canvas, Geometry(canvas.box, 0, True)),
    "tic-tac-toe": lambda canvas: view.draw_still(canvas, canvas.box, Board(5)),
    "grid": lambda canvas: picture.draw_still(canvas, canvas.box, "X . O\n. . .\nO . X"),
    "words": lambda canvas: picture.draw_still(canvas, canvas.box, "Seven stones are left"),
    "checker": lambda canvas: draw_checker(canvas, canvas.box.centre, canvas.box.w / 3, 1),
    "die": lambda canvas: draw_die(canvas, canvas.box, 5),
    "cube": lambda canvas: draw_cube(canvas, canvas.box.centre, canvas.box.w, 2),
}


@pytest.mark.parametrize("kind", PICTURES)
def test_every_picture_follows_the_board_and_can_be_drawn_however_small(kind):
    def drawn(name, side):
        canvas = canvas_for(name, (side, side))
        PICTURES[kind](canvas)
        return pygame.image.tobytes(canvas.surface, "RGBA")

    for name, side in product(BOARDS, (3, 9, 17, 40)):
        drawn(name, side)
    assert len({drawn(name, 120) for name in BOARDS}) == len(BoardName)
