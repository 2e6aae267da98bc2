"""The kinds of backgammon. To add one, make a `Variant` and put it in `VARIANTS`."""

from typing import NamedTuple

from games.backgammon.position import START, Position, side_with


class Opening(NamedTuple):
    """By default each player throws one die, and the higher one starts by playing both dice."""

    starter_rolls_again: bool = False
    winner_starts_next: bool = False


class Variant(NamedTuple):
    """`payoffs` are the points for a single win, a gammon and a backgammon."""

    name: str
    start: Position = START
    payoffs: tuple[int, int, int] = (1, 2, 3)
    opening: Opening = Opening()
    allows_cube: bool = True


_FOUR_BACK = side_with({24: 2, 23: 2, 13: 4, 8: 3, 6: 4})

STANDARD = Variant("backgammon")
NACKGAMMON = Variant("nackgammon", Position(_FOUR_BACK, _FOUR_BACK))
TAVLA = Variant("tavla", START, (1, 2, 2), Opening(True, True), allows_cube=False)
VARIANTS = (STANDARD, NACKGAMMON, TAVLA)
VARIANT_NAMED = {variant.name: variant for variant in VARIANTS}
