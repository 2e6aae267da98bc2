"""The words and pictures of How to play."""

from typing import NamedTuple

from games.backgammon.moves import Dice
from games.backgammon.position import BAR, OFF, START, Position, side_with
from play.setup import GameKind


class BackgammonPicture(NamedTuple):
    """With dice, the reader may play them. `move` is suggested, as each step's two points."""

    position: Position
    dice: Dice | None = None
    move: tuple[tuple[int, int], ...] = ()
    cube: int = 0
    shows_the_way: bool = False


class TicTacToePicture(NamedTuple):
    """The reader plays one move. The first of the right answers is shown as a hint."""

    rows: str
    answers: tuple[int, ...]


class Page(NamedTuple):
    title: str
    text: str
    picture: BackgammonPicture | TicTacToePicture
    task: str = ""


def _position(mine: dict[int, int], theirs: dict[int, int]) -> Position:
    return Position(side_with(mine), side_with(theirs))


_BACKGAMMON = (
    Page(
        "A race home",
        "You have the 15 light checkers. They travel from point 24 down to point 1, and the dark "
        "ones go the other way.\n\nPoints 1 to 6 are your home board. Bring all your checkers "
        "there, then take them off. The first to take off all 15 wins.",
        BackgammonPicture(START, shows_the_way=True),
    ),
    Page(
        "Roll and move",
        "Each die moves one checker that many points. Use two checkers, or the same one twice. "
        "Doubles are played four times.\n\nClick a checker with a ring and then a marked point, "
        "or drag it. A right click takes the step back.",
        BackgammonPicture(START, (3, 1), ((8, 5), (6, 5))),
        "Try it: bring two checkers to point 5.",
    ),
    Page(
        "Block and hit",
        "Two or more checkers own a point: the other side cannot land there.\n\nA checker on its "
        "own is a blot. Land on it, and it goes to the bar in the middle and must start again."
        "\n\nYou must play both dice if you can; if only one, the larger.",
        BackgammonPicture(
            _position({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 16: 1, 13: 5, 8: 3, 6: 5}),
            (4, 2),
            ((13, 9), (13, 11)),
        ),
        "Try it: hit the blot on 9, then play 13 to 11.",
    ),
    Page(
        "Back from the bar",
        "A checker on the bar must come in before any other moves. It enters at the far end: "
        "a 1 on point 24, a 6 on point 19.\n\nIf both dice lead to blocked points, you lose the "
        "turn.",
        BackgammonPicture(
            _position({BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}),
            (6, 3),
            ((BAR, 22), (22, 16)),
        ),
        "Try it: enter with the 3, then run on with the 6.",
    ),
    Page(
        "Bear off and win",
        "Once all your checkers are home, a die takes one off the point with its number. A larger "
        "die takes one from your highest point.\n\nA win scores 1. If the loser has none off, it "
        "is a gammon and scores 2; with one still on the bar or in your home, a backgammon, 3.",
        BackgammonPicture(
            _position({4: 1, 2: 1}, {6: 2, 4: 2, 3: 2, 1: 1}), (6, 2), ((4, OFF), (2, OFF))
        ),
        "Try it: take both off, into the tray.",
    ),
    Page(
        "The doubling cube",
        "Matches and unlimited play add the cube. Before you roll, you may offer to double the "
        "stakes.\n\nYour opponent can pass and lose the game as it stands, or take and play on "
        "for twice as much. Whoever takes owns the cube, and only they may double next.",
        BackgammonPicture(
            _position({9: 1, 8: 2, 6: 4, 5: 3, 4: 3, 3: 2}, {11: 1, 10: 2, 8: 2, 6: 4, 5: 3, 4: 3}),
            cube=2,
        ),
    ),
)

_TICTACTOE = (
    Page(
        "Three in a row",
        "X moves first, and then you take turns to mark an empty square.\n\nThree of your marks in "
        "a row win: across, down or diagonally. A full board with no row is a draw.",
        TicTacToePicture("XO./.XO/...", (8,)),
        "Try it: finish the diagonal.",
    ),
    Page(
        "Block, and fork",
        "When your opponent has two in a row, take the third square.\n\nTo win, make two threats "
        "with one move. That is a fork: only one of them can be blocked.",
        TicTacToePicture("XO./.X./..O", (6, 3)),
        "Try it: make two threats at once.",
    ),
    Page(
        "Four in a row",
        "On 4×4 and 5×5 you need four in a row.\n\nOn 5×5, three with both ends open cannot be "
        "stopped. These boards are too large for the computer to see to the end, so it has to "
        "judge.",
        TicTacToePicture("...../.O.../.XX../..O../.....", (13,)),
        "Try it: make an open three.",
    ),
)

PAGES = {GameKind.BACKGAMMON: _BACKGAMMON, GameKind.TICTACTOE: _TICTACTOE}
