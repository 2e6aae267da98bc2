"""The bar that says what is searched: a typed tree, a seeded one, or a game's position."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from typing import TYPE_CHECKING

from games.backgammon.game import BackgammonState
from games.backgammon.ids import Situation, parse_id, xgid
from games.backgammon.position import START
from games.backgammon.stakes import Stakes
from games.errors import InputError
from games.tictactoe import Board, parse_board
from games.trees import MAX_CHARACTERS, MAX_LEVELS, Tree, parse_tree
from gui import routes
from gui.box import Box
from gui.lab.controls import Menu, menu_button, seeded_controls
from gui.text import SMALL
from gui.ui import Ui
from gui.widgets.buttons import button
from gui.widgets.dialog import Dialog
from gui.widgets.field import TextField
from play.lab.experiment import FIRST_TREE, Root
from play.lab.practice import Seeded

if TYPE_CHECKING:
    from gui.app import App

_SYNTAX = f"""Square brackets are a player's choice. MAX is at the root, and the players alternate:
    {FIRST_TREE}

Braces are a chance node. Its outcomes are equally likely, unless each has a probability:
    [{{[2, 4], [7, 4]}}, {{1/4: [6, 0], 3/4: [5, -2]}}]

Start with “min” to put MIN at the root. Press Enter to search the tree."""


class Source(Enum):
    TYPED = ("Typed tree", "Your own, such as [[3, 12, 8], [2, 4, 6]]. Chance nodes too.")
    RANDOM = ("Random tree", "Of any depth and width. A seed makes it the same for everyone.")
    TICTACTOE = ("Tic-tac-toe", "Any position on 3×3, 4×4 or 5×5.")
    BACKGAMMON = ("Backgammon", "Any position and roll, with the dice as chance nodes.")


class SourceBar:
    def __init__(self, app: "App", root: Root, on_root: Callable[[Root], object]) -> None:
        self.app, self._on_root = app, on_root
        self._seeded = Seeded(depth=3, width=3)
        self._roots: dict[Source, Root] = {
            Source.TYPED: parse_tree(FIRST_TREE),
            Source.RANDOM: self._seeded.tree(),
            Source.TICTACTOE: Board(),
            Source.BACKGAMMON: BackgammonState(START, (6, 5)),
        }
        self._field = TextField("Position", limit=MAX_CHARACTERS + 1, on_submit=self._submit)
        self._invalid = False
        self.source = Source.TYPED
        self._show(root)

    def follow(self, root: Root) -> None:
        """Catches up with a root that was changed elsewhere, such as by editing a leaf."""
        if root is not self._roots[self.source]:
            self._show(root)

    def _show(self, root: Root, source: Source | None = None) -> None:
        if isinstance(root, BackgammonState):
            self.source, text = Source.BACKGAMMON, xgid(_situation(root))
        else:
            kind = Source.TYPED if isinstance(root, Tree) else Source.TICTACTOE
            self.source, text = source or kind, str(root)
        self._roots[self.source], self._invalid = root, False
        self._field.set_text(text)

    def _use(self, root: Root, source: Source | None = None) -> None:
        self._show(root, source)
        self._on_root(root)

    def _submit(self, text: str) -> None:
        self._invalid = True
        if self.source is Source.TYPED:
            self._use(parse_tree(text))
        else:
            self._set_up(parse_board(text) if self.source is Source.TICTACTOE else parse_id(text))
        self.app.focus(None)

    def _set_up(self, found: Situation | Board) -> None:
        if found.is_over() if isinstance(found, Board) else found.position.result():
            raise InputError("that game is over, so there is nothing to search")
        self._use(
            found if isinstance(found, Board) else BackgammonState(found.position, found.dice)
        )

    def _reseed(self, seeded: Seeded) -> None:
        tree, self._seeded = seeded.tree(), seeded
        self._use(tree, Source.RANDOM)

    def _choose(self) -> None:
        options = {source: source.value for source in Source}
        self.app.open_dialog(
            Menu(
                self.app,
                "What to search",
                options,
                self.source,
                lambda to: self._use(self._roots[to], to),
            )
        )

    def draw(self, ui: Ui, row: Box) -> None:
        place, row = row.cut_left(160, 8)
        menu_button(ui, place, self.source.value[0], self._choose, "t")
        root, seeded = self._roots[self.source], self._seeded
        if self.source is Source.RANDOM:
            row = seeded_controls(self.app, ui, row, seeded, MAX_LEVELS, self._reseed)
            place = row.cut_left(min(row.w, ui.text_width("Chance", SMALL) + 56))[0]
            flip = replace(seeded, chance=not seeded.chance)
            about = "Toss a coin between the moves"
            button(
                ui,
                place,
                "Chance",
                lambda: self._reseed(flip),
                icon="dice",
                selected=seeded.chance,
                tooltip=about,
            )
            return
        if isinstance(root, Tree):
            place, row = row.cut_right(38, 6)
            help_text = Dialog(self.app, "Typing a tree", _SYNTAX)
            button(
                ui,
                place,
                "How to type a tree",
                lambda: self.app.open_dialog(help_text),
                icon="help",
            )
        else:
            place, row = row.cut_right(110, 6)
            start = root if isinstance(root, Board) else _situation(root)
            button(
                ui,
                place,
                "Set up",
                lambda: routes.editor(self.app, start, self._set_up),
                icon="edit",
            )
        self._field.draw(ui, row, invalid=self._invalid)


def _situation(state: BackgammonState) -> Situation:
    return Situation(state.position, Stakes(), state.dice)
