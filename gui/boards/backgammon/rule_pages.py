"""The words and pictures of How to play backgammon."""

from dataclasses import dataclass

from games.backgammon.moves import Dice, Move, legal_routes
from games.backgammon.position import BAR, OFF, START, Position, side_with
from gui.boards.backgammon.marks import Arrows
from gui.boards.backgammon.view import BackgammonView, Cube
from gui.boards.face import RulePage
from gui.box import Box
from gui.shell import Shell
from gui.ui import Ui
from languages import phrase, tr


@dataclass(frozen=True)
class _Picture:
    """With dice, the reader may play them. `move` is suggested, as each step's two points."""

    position: Position
    dice: Dice | None = None
    move: tuple[tuple[int, int], ...] = ()
    cube: int = 0
    shows_the_way: bool = False

    def __call__(self, app: Shell) -> "_Trial":
        return _Trial(app, self)


class _Trial:
    def __init__(self, app: Shell, picture: "_Picture") -> None:
        self.view = view = BackgammonView(app)
        self._suggested: Move | None = None
        view.show(picture.position)
        self._names_home = picture.shows_the_way
        view.cube = Cube(picture.cube, offered=True) if picture.cube else None
        if picture.dice:
            routes = legal_routes(picture.position, picture.dice)
            view.begin_entry(picture.position, picture.dice, 0, routes)
            self._suggested = next(
                route
                for route in routes
                if tuple((step.source, step.target) for step in route.steps) == picture.move
            )

    @property
    def touched(self) -> bool:
        return bool(self.view.entry and self.view.entry.steps)

    @property
    def missed(self) -> str:
        entry = self.view.entry
        return (
            tr("That is legal too, but not the move asked for.") if entry and entry.complete else ""
        )

    @property
    def solved(self) -> bool:
        entry = self.view.entry
        return bool(entry and self._suggested and entry.position == self._suggested.after)

    def update(self) -> None:
        self.view.home_name = tr("YOUR HOME") if self._names_home else ""
        self.view.update()

    def draw(self, ui: Ui, box: Box) -> None:
        steps = self._suggested.steps if self._suggested and not self.touched else ()
        self.view.draw(ui, box, [Arrows(0, steps)])


def _position(mine: dict[int, int], theirs: dict[int, int]) -> Position:
    return Position(side_with(mine), side_with(theirs))


PAGES = (
    RulePage(
        phrase("A race home"),
        phrase(
            "You have the 15 light checkers. They travel from point 24 down to point 1, and "
            "the dark ones go the other way.\n\n"
            "Points 1 to 6 are your home board. Bring all your checkers there, then take them "
            "off. The first to take off all 15 wins."
        ),
        _Picture(START, shows_the_way=True),
    ),
    RulePage(
        phrase("Roll and move"),
        phrase(
            "Each die moves one checker that many points. Use two checkers, or the same one "
            "twice. Doubles are played four times.\n\n"
            "Click a checker to play the left die; a click on the dice swaps them. Or click "
            "where it should land, or drag it there."
        ),
        _Picture(START, (3, 1), ((8, 5), (6, 5))),
        phrase("Try it: bring two checkers to point 5."),
    ),
    RulePage(
        phrase("Block and hit"),
        phrase(
            "Two or more checkers own a point: the other side cannot land there.\n\n"
            "A checker on its own is a blot. Land on it, and it goes to the bar in the middle "
            "and must start again.\n\n"
            "You must play both dice if you can; if only one, the larger."
        ),
        _Picture(
            _position({24: 2, 13: 5, 8: 3, 6: 5}, {24: 1, 16: 1, 13: 5, 8: 3, 6: 5}),
            (4, 2),
            ((13, 9), (13, 11)),
        ),
        phrase("Try it: hit the blot on 9, then play 13 to 11."),
    ),
    RulePage(
        phrase("Back from the bar"),
        phrase(
            "A checker on the bar must come in before any other moves. It enters at the far "
            "end: a 1 on point 24, a 6 on point 19.\n\n"
            "If both dice lead to blocked points, you lose the turn."
        ),
        _Picture(
            _position({BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}, {24: 2, 13: 3, 8: 2, 6: 4, 5: 2, 4: 2}),
            (6, 3),
            ((BAR, 22), (22, 16)),
        ),
        phrase("Try it: enter with the 3, then run on with the 6."),
    ),
    RulePage(
        phrase("Bear off and win"),
        phrase(
            "Once all your checkers are home, a die takes one off the point with its number. A "
            "larger die takes one from your highest point.\n\n"
            "A win scores 1. If the loser has none off, it is a gammon and scores 2; with one "
            "still on the bar or in your home, a backgammon, 3."
        ),
        _Picture(_position({4: 1, 2: 1}, {6: 2, 4: 2, 3: 2, 1: 1}), (6, 2), ((4, OFF), (2, OFF))),
        phrase("Try it: take both off, into the tray."),
    ),
    RulePage(
        phrase("The doubling cube"),
        phrase(
            "Matches and unlimited play add the cube. Before you roll, you may offer to double "
            "the stakes.\n\n"
            "Your opponent can pass and lose the game as it stands, or take and play on for "
            "twice as much. Whoever takes owns the cube, and only they may double next."
        ),
        _Picture(
            _position({9: 1, 8: 2, 6: 4, 5: 3, 4: 3, 3: 2}, {11: 1, 10: 2, 8: 2, 6: 4, 5: 3, 4: 3}),
            cube=2,
        ),
    ),
)
