"""The one list of the games that Plyboard has of its own."""

from games.errors import InputError
from languages import tr
from play.kit import Kit
from play.kits.backgammon.kit import BACKGAMMON
from play.kits.tictactoe.kit import TICTACTOE

KITS: tuple[Kit, ...] = (BACKGAMMON, TICTACTOE)
"""In the order of the menus. The first is the usual one."""


def kit_named(name: str) -> Kit:
    for kit in KITS:
        if kit.name == name:
            return kit
    names = ", ".join(kit.name for kit in KITS)
    raise InputError(tr("“game” must be one of {names}", names=names))


def kit_of(position: object) -> Kit:
    """For a position that was typed, pasted or set up."""
    return next(kit for kit in KITS if isinstance(position, kit.position_type))
